#include "engine/connectors/kafka/client.h"
#include "engine/connectors/queue/link/patience.h"

#include <span>

namespace penstock::kafka {
namespace {

rd_kafka_resp_err_t firstError(const rd_kafka_topic_partition_list_t& list) {
    const std::span partitions(list.elems, size_t(list.cnt));
    const auto failed = std::ranges::find_if(
        partitions, [](const auto& each) { return each.err != RD_KAFKA_RESP_ERR_NO_ERROR; });
    return failed == partitions.end() ? RD_KAFKA_RESP_ERR_NO_ERROR : failed->err;
}

/// Null stands for none in time.
rd_kafka_resp_err_t errorIn(rd_kafka_event_t* event) {
    return event == nullptr ? RD_KAFKA_RESP_ERR__TIMED_OUT : rd_kafka_event_error(event);
}

} // namespace

void Client::insist(const std::function<rd_kafka_resp_err_t(int)>& request, const QString& topic) {
    const QDeadlineTimer deadline{std::chrono::seconds(connectSeconds)};
    for (int milliseconds = 250;; milliseconds = std::min(2 * milliseconds, 4000)) {
        const rd_kafka_resp_err_t code = request(milliseconds);
        if (code == RD_KAFKA_RESP_ERR_NO_ERROR)
            return;
        serve(code == RD_KAFKA_RESP_ERR__TIMED_OUT ? 0 : 50);
        if (!mayPass(code))
            throw errorOf(code, topic);
        if (deadline.hasExpired())
            throw code == RD_KAFKA_RESP_ERR__TIMED_OUT || code == RD_KAFKA_RESP_ERR__TRANSPORT
                ? unanswered()
                : errorOf(code, topic);
    }
}

QStringList Client::topics() {
    const rd_kafka_metadata_t* metadata = nullptr;
    insist(
        [&](int milliseconds) { return rd_kafka_metadata(handle(), 1, nullptr, &metadata, milliseconds); });
    const Owned<const rd_kafka_metadata_t> owner(metadata, rd_kafka_metadata_destroy);
    QStringList names;
    for (const rd_kafka_metadata_topic_t& topic : std::span(metadata->topics, size_t(metadata->topic_cnt))) {
        if (const QString name = topic.topic; !name.startsWith("__")) // Kafka's own
            names << name;
    }
    names.sort();
    return names;
}

Topic Client::describe(const std::string& topic) {
    Topic described;
    const Owned<rd_kafka_topic_t> named(rd_kafka_topic_new(handle(), topic.c_str(), nullptr),
                                        rd_kafka_topic_destroy);
    const auto request = [&](int milliseconds) {
        const rd_kafka_metadata_t* metadata = nullptr;
        if (const rd_kafka_resp_err_t code =
                rd_kafka_metadata(handle(), 0, named.get(), &metadata, milliseconds))
            return code;
        const Owned<const rd_kafka_metadata_t> owner(metadata, rd_kafka_metadata_destroy);
        if (metadata->topic_cnt == 0 || metadata->topics->err != RD_KAFKA_RESP_ERR_NO_ERROR)
            return metadata->topic_cnt == 0 ? RD_KAFKA_RESP_ERR_UNKNOWN_TOPIC_OR_PART : metadata->topics->err;
        described.partitions.clear();
        qint32 leader = -1;
        for (const auto& partition :
             std::span(metadata->topics->partitions, size_t(metadata->topics->partition_cnt))) {
            described.partitions.push_back(partition.id);
            leader = std::max(leader, partition.leader);
        }
        return leader < 0 ? RD_KAFKA_RESP_ERR_LEADER_NOT_AVAILABLE
                          : askForId(topic, leader, milliseconds, described.id);
    };
    insist(request, QString::fromStdString(topic));
    return described;
}

/// Only an administrator's request shows it. That would go to the controller, which not every cluster names.
rd_kafka_resp_err_t Client::askForId(const std::string& topic, qint32 broker, int milliseconds, QString& id) {
    const char* name = topic.c_str();
    const Owned<rd_kafka_TopicCollection_t> names(rd_kafka_TopicCollection_of_topic_names(&name, 1),
                                                  rd_kafka_TopicCollection_destroy);
    const Owned<rd_kafka_AdminOptions_t> options(
        rd_kafka_AdminOptions_new(handle(), RD_KAFKA_ADMIN_OP_DESCRIBETOPICS), rd_kafka_AdminOptions_destroy);
    rd_kafka_AdminOptions_set_broker(options.get(), broker, nullptr, 0);
    rd_kafka_AdminOptions_set_request_timeout(options.get(), milliseconds, nullptr, 0);
    const Owned<rd_kafka_queue_t> answers(rd_kafka_queue_new(handle()), rd_kafka_queue_destroy);
    rd_kafka_DescribeTopics(handle(), names.get(), options.get(), answers.get());
    const Owned<rd_kafka_event_t> event(rd_kafka_queue_poll(answers.get(), milliseconds),
                                        rd_kafka_event_destroy);
    if (const rd_kafka_resp_err_t code = errorIn(event.get()))
        return code;
    size_t count = 0;
    const auto* const* topics =
        rd_kafka_DescribeTopics_result_topics(rd_kafka_event_DescribeTopics_result(event.get()), &count);
    if (count == 0)
        return RD_KAFKA_RESP_ERR_UNKNOWN_TOPIC_OR_PART;
    const rd_kafka_Uuid_t* uuid = rd_kafka_TopicDescription_topic_id(*topics);
    if (rd_kafka_Uuid_most_significant_bits(uuid) != 0 || rd_kafka_Uuid_least_significant_bits(uuid) != 0)
        id = rd_kafka_Uuid_base64str(uuid);
    return rd_kafka_error_code(rd_kafka_TopicDescription_error(*topics));
}

QString Client::clusterId() const {
    char* id = rd_kafka_clusterid(handle(), 1000);
    QString text = id;
    rd_kafka_mem_free(handle(), id);
    return text;
}

Offsets Client::ask(const std::string& topic, const std::vector<qint32>& partitions, qint64 offset,
                    rd_kafka_resp_err_t (*request)(rd_kafka_t*, rd_kafka_topic_partition_list_t*, int)) {
    Offsets asked;
    for (const qint32 partition : partitions)
        asked[partition] = offset;
    Offsets answered;
    const auto once = [&](int milliseconds) {
        const auto list = listOf(topic, asked);
        const rd_kafka_resp_err_t code = request(handle(), list.get(), milliseconds);
        answered.clear();
        for (const rd_kafka_topic_partition_t& each : std::span(list->elems, size_t(list->cnt))) {
            if (each.offset >= 0)
                answered[each.partition] = each.offset;
        }
        if (code != RD_KAFKA_RESP_ERR_NO_ERROR)
            return code;
        if (const rd_kafka_resp_err_t first = firstError(*list))
            return first;
        const bool isWhole = offset == RD_KAFKA_OFFSET_INVALID || answered.size() == asked.size();
        return isWhole ? RD_KAFKA_RESP_ERR_NO_ERROR : RD_KAFKA_RESP_ERR_LEADER_NOT_AVAILABLE;
    };
    if (!asked.empty())
        insist(once, QString::fromStdString(topic));
    return answered;
}

Offsets Client::edges(const std::string& topic, const std::vector<qint32>& partitions, qint64 edge) {
    return ask(topic, partitions, edge, rd_kafka_offsets_for_times); // as times, they have the same meaning
}

Offsets Client::committed(const std::string& topic, const std::vector<qint32>& partitions) {
    return ask(topic, partitions, RD_KAFKA_OFFSET_INVALID, rd_kafka_committed);
}

rd_kafka_resp_err_t Client::commit(const std::string& topic, const Offsets& offsets) {
    const Owned<rd_kafka_queue_t> answers(rd_kafka_queue_new(handle()), rd_kafka_queue_destroy);
    if (const rd_kafka_resp_err_t code =
            rd_kafka_commit_queue(handle(), listOf(topic, offsets).get(), answers.get(), nullptr, nullptr))
        return code;
    const Owned<rd_kafka_event_t> event(
        rd_kafka_queue_poll(answers.get(), int(queue::partingTime.count()) * 1000), rd_kafka_event_destroy);
    if (const rd_kafka_resp_err_t code = errorIn(event.get()))
        return code;
    const rd_kafka_topic_partition_list_t* results = rd_kafka_event_topic_partition_list(event.get());
    return results == nullptr ? RD_KAFKA_RESP_ERR_NO_ERROR : firstError(*results);
}

} // namespace penstock::kafka
