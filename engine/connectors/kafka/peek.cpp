#include "engine/connectors/kafka/client.h"
#include "engine/connectors/kafka/platform.h"
#include "engine/connectors/queue/link/patience.h"

#include <QScopeGuard>

namespace penstock::kafka {

QStringList topics(const Settings& settings, std::stop_token stop) {
    return Client(settings, {}, std::move(stop)).topics();
}

/// With no group.
std::vector<queue::Message> peek(const Settings& settings, const Settings& object, size_t most,
                                 std::stop_token stop) {
    const std::string name = topicOf(object);
    Client client(settings, {.properties = readingProperties()}, std::move(stop));
    const std::vector<qint32> partitions = client.describe(name).partitions;
    const Offsets firsts = client.edges(name, partitions, RD_KAFKA_OFFSET_BEGINNING);
    const Owned<rd_kafka_topic_t> topic(rd_kafka_topic_new(client.handle(), name.c_str(), nullptr),
                                        rd_kafka_topic_destroy);
    const Owned<rd_kafka_queue_t> fetched(rd_kafka_queue_new(client.handle()), rd_kafka_queue_destroy);
    std::vector<qint32> started;
    const auto stopAll = qScopeGuard([&] {
        for (const qint32 partition : started)
            rd_kafka_consume_stop(topic.get(), partition);
    });
    qint64 expected = 0;
    for (const auto& [partition, end] : client.edges(name, partitions, RD_KAFKA_OFFSET_END)) {
        const qint64 start =
            std::max(firsts.at(partition), object["start"] == "latest" ? end - qint64(most) : 0);
        if (start < end && expected < qint64(most) &&
            rd_kafka_consume_start_queue(topic.get(), partition, start, fetched.get()) == 0) {
            started.push_back(partition);
            expected += end - start;
        }
    }

    std::vector<queue::Message> messages;
    const QDeadlineTimer deadline{std::chrono::seconds(5)};
    for (size_t ended = 0; std::ssize(messages) < std::min(expected, qint64(most)) &&
                           ended < started.size() && !deadline.hasExpired();) {
        client.serve();
        const Owned<rd_kafka_message_t> message(
            rd_kafka_consume_queue(fetched.get(), queue::sliceOf(deadline)), rd_kafka_message_destroy);
        if (!message)
            continue;
        if (message->err == RD_KAFKA_RESP_ERR_NO_ERROR)
            messages.push_back(messageOf(*message, name));
        else if (message->err == RD_KAFKA_RESP_ERR__PARTITION_EOF ||
                 message->err == RD_KAFKA_RESP_ERR__AUTO_OFFSET_RESET)
            ++ended;
        else
            throw client.errorOf(message->err, object["topic"]);
    }
    return messages;
}

} // namespace penstock::kafka
