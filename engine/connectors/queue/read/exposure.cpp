#include "engine/connectors/queue/read/exposure.h"

#include "engine/connectors/files/read/column_rules.h"
#include "engine/core/value_text.h"

#include <algorithm>
#include <cctype>

namespace penstock::queue {
namespace {

/// A shorter value is found by chance, as in a part of a UUID.
constexpr size_t shortestTelling = 5;

bool hasWord(std::string_view text, std::string_view word) {
    const auto isGap = [&](size_t at) { return at >= text.size() || std::isalnum(uchar(text[at])) == 0; };
    for (size_t at = 0; (at = text.find(word, at)) != std::string_view::npos; ++at) {
        if ((at == 0 || isGap(at - 1)) && isGap(at + word.size()))
            return true;
    }
    return false;
}

/// The envelope's fields that have the value.
QStringList partsWith(const Message& message, const std::string& value, bool isKey, bool hasOwnTopic) {
    if (value.size() < shortestTelling)
        return isKey && !value.empty() && message.key == value ? QStringList{keyField} : QStringList();
    const auto has = [&](const std::optional<std::string>& text) { return text && hasWord(*text, value); };
    QStringList parts;
    if (has(message.key))
        parts << keyField;
    if (std::ranges::any_of(message.headers, has, &Message::Header::value))
        parts << "_headers";
    if (hasWord(message.id, value))
        parts << "_message_id";
    if (hasWord(message.correlationId, value))
        parts << "_correlation_id";
    if (hasOwnTopic && hasWord(message.topic, value))
        parts << "_topic";
    return parts;
}

} // namespace

std::map<size_t, QString> exposing(Arrivals arrivals, const Bodies& bodies, const Secrecy& secrecy) {
    std::map<size_t, QString> found;
    for (size_t i = 0; i < bodies.fields.size() && !secrecy.hidden.isEmpty(); ++i) {
        const Field& field = bodies.fields[i];
        if (!files::isAmong(field.name, secrecy.hidden))
            continue;
        const bool isKey = files::isAmong(field.name, secrecy.key);
        auto owner = bodies.owners.begin();
        for (const Batch& batch : bodies.batches) {
            const ColumnView column = viewsOf(batch, {int(i)}).front();
            for (int64_t row = 0, rows = rowCount(batch); row < rows; ++row, ++owner) {
                QStringList parts = partsWith(arrivals.messages[*owner], valueText(field.type, column, row),
                                              isKey, !arrivals.hasOffsets);
                parts.removeIf(
                    [&](const QString& part) { return secrecy.ruled.contains(part, Qt::CaseInsensitive); });
                if (!parts.isEmpty())
                    found[*owner] =
                        Text::tr(
                            "The protected field \"%1\" would land in clear in %2. Set that to hash, skip or replicate in the object's fields.")
                            .arg(field.name, parts.join(", "));
            }
        }
    }
    return found;
}

} // namespace penstock::queue
