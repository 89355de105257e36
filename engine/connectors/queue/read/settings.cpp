#include "engine/connectors/queue/read/settings.h"

#include "engine/connectors/files/read/byte_source.h"
#include "engine/connectors/files/read/csv_layout.h"
#include "engine/connectors/files/read/read_settings.h"
#include "engine/core/duration.h"

#include <QRegularExpression>

namespace penstock::queue {
namespace {

// AMQP and MQTT count unacknowledged messages in 16 bits, and hang up on a client that is silent for long.
constexpr int largestBatch = 60'000;
constexpr std::chrono::seconds longestWait{30};

std::optional<std::chrono::milliseconds> parseWait(const QString& text) {
    static const QRegularExpression millis(R"(\A(\d{1,9}) ?ms\z)", QRegularExpression::CaseInsensitiveOption);
    if (const QRegularExpressionMatch match = millis.match(text); match.hasMatch())
        return std::chrono::milliseconds(match.captured(1).toInt());
    return parseDuration(text);
}

} // namespace

std::vector<Setting> objectSettings() {
    using files::choiceSetting;
    using files::textSetting;
    const files::ReadSettings shared;
    return {choiceSetting("format", Text::tr("Format"),
                          Text::tr("text and raw keep each body whole, in one column of text or bytes."),
                          {"json", "csv", "xml", "text", "raw"}, false),
            shared.records,
            shared.nested,
            textSetting("columns", Text::tr("Columns"),
                        Text::tr("CSV: their names, if the messages have no header."), "id, name, total"),
            shared.delimiter,
            shared.encoding,
            shared.decimal,
            shared.dateOrder,
            shared.nullValues,
            textSetting("batch.size", Text::tr("Batch size"),
                        Text::tr("The most messages in one change log."), "20000"),
            textSetting("batch.wait", Text::tr("Batch wait"),
                        Text::tr("How long a message waits for others to join its change log."), "400ms")};
}

QStringList columnsOf(const Settings& object) {
    static const QRegularExpression comma(R"(\s*[,;]\s*)");
    const QString names = object["columns"].trimmed();
    return names.isEmpty() ? QStringList() : names.split(comma);
}

void requireReadable(const Settings& object) {
    if (const QString encoding = object["encoding"]; !encoding.isEmpty())
        files::requireEncoding(encoding);
    if (const QString delimiter = object["delimiter"]; !delimiter.isEmpty())
        files::findCsvLayout({.settings = {{"delimiter", delimiter}, {"header_line", "0"}}}, "1\n");
    if (columnsOf(object).removeDuplicates() > 0)
        throw Error(ErrorKind::Invalid, Text::tr("\"columns\" has a name twice."));
}

Batching batchingOf(const Settings& object) {
    Batching batching;
    if (const QString size = object["batch.size"].trimmed(); !size.isEmpty())
        batching.size = size.toInt();
    if (batching.size < 1 || batching.size > largestBatch)
        throw Error(ErrorKind::Invalid,
                    Text::tr("A batch's \"size\" is a whole number from 1 to %1.").arg(largestBatch));
    const QString text = object["batch.wait"].trimmed();
    const std::optional<std::chrono::milliseconds> wait = text.isEmpty() ? batching.wait : parseWait(text);
    if (!wait || *wait > longestWait)
        throw Error(ErrorKind::Invalid,
                    Text::tr("A batch's \"wait\" is a length of time up to %1s, such as 400ms or 5s.")
                        .arg(longestWait.count()));
    batching.wait = *wait;
    return batching;
}

} // namespace penstock::queue
