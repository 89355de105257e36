#include "engine/run/consume/sample.h"

#include "engine/connectors/queue/platform.h"
#include "engine/connectors/queue/read/message_scan.h"
#include "engine/core/value_text.h"
#include "engine/run/read/scan_reader.h"

namespace penstock {

QueueSample peekAt(Workspace& workspace, const Plan& plan, const ObjectPlan& object, std::stop_token stop) {
    constexpr size_t most = 100;
    const ResolvedEndpoint source = SourceEnd(workspace, plan, stop).endpoint;
    const queue::Platform& platform = *source.connector->queue;
    const QJsonObject state = workspace.pipelines().readerStates(plan.name).value(object.name);
    return {platform.peek(source.settings, object.settings, most, std::move(stop)),
            readerStateFromJson(state).readFields(), platform.hasOffsets};
}

SampleRows rowsOf(const QueueSample& sample, const ObjectPlan& object, int rows) {
    ScanRequest request = scanRequestFor(object);
    request.previous = sample.known;
    if (object.steps.empty() && !object.deletedFlag.isEmpty())
        request.replicated << object.deletedFlag;
    const std::vector<qint64> times(sample.messages.size(), QDateTime::currentMSecsSinceEpoch() * 1000);
    queue::MessageScan scan({sample.messages, times, sample.hasOffsets}, request);

    Fields kept = scan.info().fields;
    std::erase_if(
        kept, [&](const Field& field) { return request.skipped.contains(field.name, Qt::CaseInsensitive); });
    SampleRows result{scan.info(), gridOf(scan.read(kept, rows, {}), rows), std::ssize(scan.unread())};
    for (Grid::Row& row : result.grid.rows) {
        for (size_t i = 0; i < kept.size(); ++i) {
            if (row[i] && request.hashed.contains(kept[i].name, Qt::CaseInsensitive))
                row[i] = Text::tr("(hashed)");
        }
    }
    if (result.unread > 0)
        result.reason = scan.unread().begin()->second;
    return result;
}

Grid messagesOf(const QueueSample& sample, int rows) {
    const auto cellOf = [](const std::optional<std::string>& bytes) {
        return bytes ? std::optional(QString::fromStdString(queue::asText(*bytes)).left(longestCell))
                     : std::nullopt;
    };
    Grid grid{{Text::tr("Topic"), Text::tr("Key"), Text::tr("Body")}};
    for (size_t i = 0; i < sample.messages.size() && i < size_t(rows); ++i) {
        const queue::Message& message = sample.messages[i];
        grid.rows.push_back({cellOf(message.topic), cellOf(message.key), cellOf(message.body)});
    }
    return grid;
}

} // namespace penstock
