#include "engine/connectors/http/read/first_page.h"

#include <QSet>

namespace penstock::http {
namespace {

constexpr int mostTries = 3;

using Marks = QSet<size_t>;

} // namespace

size_t markOf(std::string_view record, const QStringList& key) {
    thread_local FieldFinder finder;
    std::string values;
    for (const QString& field : key) {
        const std::string_view value = finder.find(record, field.toStdString());
        if (value.empty())
            return qHash(QByteArrayView(record));
        values.append(value) += ',';
    }
    return qHash(QByteArrayView(key.isEmpty() ? record : std::string_view(values)));
}

// An API that counts from 1 refuses page 0, leaves it empty, or gives the records of page 1.
int findFirstPage(Api& api, const Call& call, Variables variables, const QStringList& key) {
    const auto recordsOn = [&](int page) {
        variables["page"] = Json::number(page);
        const Answer answer = api.send(call, api.request(call, variables), variables);
        Marks marks;
        if (answer.action)
            return marks;
        if (answer.document.lines)
            forEachLine(*answer.document.lines, [&](std::string_view line) { marks << markOf(line, key); });
        for (const Json& record : answer.records)
            marks << markOf(record.dump(), key);
        return marks;
    };
    const auto pageZero = [&]() -> std::optional<Marks> {
        try {
            return recordsOn(0);
        } catch (const Error& error) {
            if (error.kind() == ErrorKind::Canceled)
                throw;
            return std::nullopt;
        }
    };

    std::optional<Marks> zero = pageZero();
    for (int tries = 0; tries < mostTries; ++tries) {
        if (zero && zero->isEmpty())
            return 1;
        const Marks one = recordsOn(1);
        if (zero && !one.isEmpty() && zero->contains(one))
            return 1;
        // A refusal may have been a passing fault, and a difference a change of the list.
        const std::optional<Marks> before = std::exchange(zero, pageZero());
        if (zero == before)
            return zero ? 0 : 1;
    }
    throw Error(ErrorKind::Failed,
                Text::tr("The API's replies keep changing, so it is not clear which page is the first."),
                Text::tr("Give the object's paging \"start: 0\" or \"start: 1\", as the API's docs say."));
}

} // namespace penstock::http
