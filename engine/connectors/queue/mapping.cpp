#include "engine/connectors/queue/mapping.h"

#include "engine/connectors/queue/write/settings.h"

namespace penstock::queue {
namespace {

Platform::Parts partsOf(const Connector& connector, const Settings& settings) {
    try {
        return connector.queue->parts(settings);
    } catch (const Error&) {
        return connector.queue->parts({});
    }
}

QString unitOf(qint64 micros) {
    return micros >= 1'000'000 ? Text::tr("Rounded down to seconds.")
                               : Text::tr("Rounded down to milliseconds.");
}

/// Those that Message has no place for.
QString otherParts(const Connector& connector, const Platform::Parts& parts) {
    if (connector.type == "amqp")
        return "priority, expiration, …";
    if (connector.type == "mqtt")
        return parts.headers.isEmpty() ? Text::tr("retain") : Text::tr("retain, response topic, expiry");
    return {};
}

} // namespace

std::vector<MappingLine> mappingOf(const Connector& source, const Settings& sourceSettings,
                                   const Connector& target, const Settings& targetSettings) {
    const Platform::Parts from = partsOf(source, sourceSettings);
    const Platform::Parts to = partsOf(target, targetSettings);
    // `otherwise` is what a part loses where both have it.
    const auto line = [&](const char* keyword, const QString& part, QString Platform::Parts::*name,
                          const QString& otherwise = {}) {
        const QString loss = (from.*name).isEmpty() ? QString()
                             : (to.*name).isEmpty() ? Text::tr("Left out: there is no place for it.")
                                                    : otherwise;
        return MappingLine{keyword, part, from.*name, to.*name, loss};
    };
    const QString unfit = !from.hasBinaryHeaders || to.hasBinaryHeaders ? QString()
                          : leavesOutUnfit(targetSettings)
                              ? Text::tr("Left out unless it is plain text.")
                              : Text::tr("The message is refused unless it is plain text.");
    const QString pattern = targetSettings["topic"].isEmpty() ? "{topic}" : targetSettings["topic"];
    const QString renamed = !pattern.contains("{topic}") ? Text::tr("The message's own topic is not kept.")
                            : source.type == target.type || source.type == "kafka"
                                ? QString()
                                : Text::tr("Characters that a topic cannot have there are replaced.");
    QStringList headerLosses{unfit};
    if (source.type == "amqp")
        headerLosses << Text::tr("Numbers, tables and the like arrive as text.");
    if (target.type == "amqp")
        headerLosses << Text::tr("CC and BCC are left out.");
    std::vector<MappingLine> lines = {
        {"topic", Text::tr("Topic"), "topic", pattern, renamed},
        {"body", Text::tr("Body"), "body", "body",
         from.hasTombstones && !to.hasTombstones ? Text::tr("A tombstone becomes an empty body.")
                                                 : QString()},
        line("key", Text::tr("Key"), &Platform::Parts::key, unfit),
        line("headers", Text::tr("Headers"), &Platform::Parts::headers, headerLosses.join(' ').trimmed()),
        line("id", Text::tr("Id"), &Platform::Parts::id),
        line("content_type", Text::tr("Content type"), &Platform::Parts::contentType),
        line("correlation_id", Text::tr("Correlation id"), &Platform::Parts::correlationId),
        line("time", Text::tr("Time"), &Platform::Parts::time,
             to.timeMicros > from.timeMicros ? unitOf(to.timeMicros) : QString())};
    if (const QString others = otherParts(source, from); !others.isEmpty())
        lines.push_back({"other", Text::tr("Other"), others, {}, Text::tr("Left out.")});
    return lines;
}

} // namespace penstock::queue
