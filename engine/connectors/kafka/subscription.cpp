#include "engine/connectors/kafka/client.h"
#include "engine/connectors/kafka/platform.h"
#include "engine/connectors/queue/link/patience.h"

#include <set>
#include <span>

namespace penstock::kafka {
namespace {

using namespace std::chrono_literals;

/// How often the topic is looked at for new partitions, and for being another one.
constexpr auto reviewTime = 5s;

Offsets offsetsOf(const QJsonObject& progress) {
    Offsets offsets;
    const QJsonObject saved = progress["offsets"].toObject();
    for (auto each = saved.begin(); each != saved.end(); ++each)
        offsets[each.key().toInt()] = each.value().toString().toLongLong();
    return offsets;
}

qint64 valueIn(const Offsets& offsets, qint32 partition) {
    const auto found = offsets.find(partition);
    return found == offsets.end() ? -1 : found->second;
}

void raise(Offsets& offsets, qint32 partition, qint64 offset) {
    if (offset > valueIn(offsets, partition))
        offsets[partition] = offset;
}

/// Rows are known by their offsets, which would now stand for other messages.
Error otherHistory(const QString& message) {
    return {
        ErrorKind::Failed, message,
        Text::tr(
            "Its offsets no longer mean what they did. Give the object a new name, to read the topic afresh into a new table.")};
}

class Subscription : public queue::Subscription {
public:
    Subscription(const Settings& settings, const queue::SubscribeRequest& request, std::stop_token stop)
        : m_topic(topicOf(request.object)), m_name(request.object["topic"]),
          m_isShared(!settings["group"].isEmpty()),
          // What was its group's to read must not be skipped now that it reads alone.
          m_startsAtEnd(request.object["start"] == "latest" &&
                        (m_isShared || !request.progress["isShared"].toBool())),
          m_topicId(request.progress["topicId"].toString()),
          m_clusterId(request.progress["clusterId"].toString()), m_next(offsetsOf(request.progress)),
          m_safe(m_isShared ? Offsets() : m_next),
          m_client(settings, setup(settings, request.identity), std::move(stop)) {
        review();
        if (!m_isShared)
            return;
        const auto topics = listOf(m_topic, {{RD_KAFKA_PARTITION_UA, RD_KAFKA_OFFSET_INVALID}});
        if (const rd_kafka_resp_err_t code = rd_kafka_subscribe(m_client.handle(), topics.get()))
            throw m_client.errorOf(code, m_name);
    }

    /// Leaves the group, so that the others need not wait for this member's session to end.
    ~Subscription() override {
        if (!m_isShared)
            return;
        m_isClosing = true;
        if (m_offered)
            rd_kafka_assign(m_client.handle(), listOf(m_topic, {}).get());
        const Owned<rd_kafka_queue_t> events(rd_kafka_queue_get_consumer(m_client.handle()),
                                             rd_kafka_queue_destroy);
        rd_kafka_error_destroy(rd_kafka_consumer_close_queue(m_client.handle(), events.get()));
        for (const QDeadlineTimer deadline(queue::partingTime);
             rd_kafka_consumer_closed(m_client.handle()) == 0 && !deadline.hasExpired();)
            poll(5);
    }
    Q_DISABLE_COPY_MOVE(Subscription)

    void receive(std::vector<queue::Message>& messages, size_t most,
                 std::chrono::milliseconds wait) override {
        m_client.serve();
        if (m_review.hasExpired())
            review();
        const size_t first = messages.size();
        const QDeadlineTimer deadline(wait);
        for (size_t bytes = 0; messages.size() - first < most && bytes < queue::receivedBytes;) {
            const Owned<rd_kafka_message_t> message =
                poll(messages.size() == first ? queue::sliceOf(deadline) : 0);
            if (!message) {
                if (m_offered)
                    acceptOffer();
                if (messages.size() > first || deadline.hasExpired())
                    break;
                m_client.serve();
            } else if (message->err != RD_KAFKA_RESP_ERR_NO_ERROR) {
                takeNotice(*message);
            } else if (qint64& next = m_next[message->partition]; message->offset >= next) {
                next = message->offset + 1;
                bytes += message->len + message->key_len;
                messages.push_back(messageOf(*message, m_topic));
            }
        }
        if (messages.size() > first)
            m_patience.renew();
    }

    QJsonObject progress() const override {
        QJsonObject offsets;
        for (const auto& [partition, offset] : m_next)
            offsets[QString::number(partition)] = QString::number(offset);
        return {{"offsets", offsets},
                {"topicId", m_topicId},
                {"clusterId", m_clusterId},
                {"isShared", m_isShared}};
    }

    void acknowledge(const QJsonObject& upTo) override {
        for (const auto& [partition, offset] : offsetsOf(upTo))
            raise(m_safe, partition, offset);
        commit();
    }

    bool isDrained() override {
        if (m_hasAssignment &&
            std::ranges::all_of(m_assigned, [&](qint32 each) { return m_next[each] >= m_ends[each]; }))
            return true;
        if (m_patience.isOver())
            throw Error(ErrorKind::Transient,
                        Text::tr("The brokers send nothing of the topic %1.").arg(m_name),
                        Text::tr("Check that each partition has a leader, and that this machine reaches it."),
                        m_client.address().place());
        return false;
    }

    std::optional<qint64> lag() override {
        qint64 waiting = 0;
        for (const qint32 partition : m_assigned) {
            int64_t low = 0;
            int64_t high = 0;
            rd_kafka_get_watermark_offsets(m_client.handle(), m_topic.c_str(), partition, &low,
                                           &high); // as last fetched
            waiting += std::max<qint64>(std::max<qint64>(high, m_ends[partition]) - m_next[partition], 0);
        }
        return m_hasAssignment ? std::optional(waiting) : std::nullopt;
    }

    QStringList takeWarnings() override { return std::exchange(m_warnings, {}); }

private:
    Client::Setup setup(const Settings& settings, const QString& identity) {
        const qint64 session = sessionTimeout(settings).count();
        Settings properties = readingProperties();
        properties.insert({{"group.id", m_isShared ? settings["group"] : identity},
                           {"session.timeout.ms", QString::number(session)},
                           {"heartbeat.interval.ms", QString::number(std::min<qint64>(session / 3, 2000))},
                           {"topic.metadata.refresh.interval.ms", "10000"}});
        return {
            .properties = properties,
            .onRebalance = [this](rd_kafka_resp_err_t event, const rd_kafka_topic_partition_list_t& list) {
                rebalance(event, list);
            }};
    }

    Owned<rd_kafka_message_t> poll(int milliseconds) {
        return {rd_kafka_consumer_poll(m_client.handle(), milliseconds), rd_kafka_message_destroy};
    }

    /// An offer is accepted outside the library's callback, since that takes requests which may fail.
    void rebalance(rd_kafka_resp_err_t event, const rd_kafka_topic_partition_list_t& list) {
        m_assigned.clear();
        m_hasAssignment = false;
        m_offered.reset();
        if (event != RD_KAFKA_RESP_ERR__ASSIGN_PARTITIONS) {
            rd_kafka_assign(m_client.handle(), nullptr);
        } else if (m_isClosing) {
            rd_kafka_assign(m_client.handle(), listOf(m_topic, {}).get());
        } else {
            std::vector<qint32>& offered = m_offered.emplace();
            for (const rd_kafka_topic_partition_t& each : std::span(list.elems, size_t(list.cnt)))
                offered.push_back(each.partition);
            rd_kafka_yield(m_client.handle());
        }
    }

    void acceptOffer() {
        review();
        assign(m_offered.value());
    }

    void review() {
        const Topic topic = m_client.describe(m_topic);
        const bool hasRead = std::ranges::any_of(m_next, [](const auto& each) { return each.second > 0; });
        const auto requireSame = [&](QString& known, const QString& id, const QString& message) {
            if (hasRead && !known.isEmpty() && !id.isEmpty() && known != id)
                throw otherHistory(message.arg(m_name));
            known = id.isEmpty() ? known : id;
        };
        requireSame(m_clusterId, m_client.clusterId(),
                    Text::tr("The topic %1 was read from another cluster before."));
        requireSame(m_topicId, topic.id, Text::tr("The topic %1 was deleted and made again."));
        m_partitions = topic.partitions;
        m_review.setRemainingTime(reviewTime);
        // With no one to share the group, there is no joining it, and so no waiting for a member that was
        // killed.
        if (!m_isShared && m_assigned.size() != m_partitions.size())
            assign(m_partitions);
    }

    /// By value, since it may be the offer.
    void assign(std::vector<qint32> partitions) {
        m_committed = m_client.committed(m_topic, m_partitions);
        if (m_startsAtEnd && m_committed.empty() && m_next.empty())
            skipHistory();
        const Offsets firsts = m_client.edges(m_topic, partitions, RD_KAFKA_OFFSET_BEGINNING);
        const Offsets ends = m_client.edges(m_topic, partitions, RD_KAFKA_OFFSET_END);
        Offsets starts;
        for (const qint32 partition : partitions) {
            starts[partition] = startOf(partition, firsts.at(partition), ends.at(partition));
            m_ends.emplace(partition, ends.at(partition));
        }
        m_offered.reset();
        if (const rd_kafka_resp_err_t code =
                rd_kafka_assign(m_client.handle(), listOf(m_topic, starts).get()))
            throw m_client.errorOf(code, m_name);
        m_assigned = std::move(partitions);
        m_hasAssignment = true;
        commit(); // what was sealed just before a kill, or during the rebalance
    }

    /// Committed at once, or what comes before the next run would be skipped too.
    void skipHistory() {
        m_committed = m_client.edges(m_topic, m_partitions, RD_KAFKA_OFFSET_END);
        if (const rd_kafka_resp_err_t code = m_client.commit(m_topic, m_committed))
            throw isRebalancing(code) ? Error(ErrorKind::Transient, m_client.errorOf(code).message())
                                      : m_client.errorOf(code, m_name);
    }

    qint64 startOf(qint32 partition, qint64 first, qint64 end) {
        const auto beyond = [&](const QString& message, qint64 offset) {
            return message.arg(m_name, QString::number(partition), QString::number(end),
                               QString::number(offset));
        };
        const qint64 read = valueIn(m_next, partition);
        const qint64 committed = valueIn(m_committed, partition);
        if (read > end)
            throw otherHistory(beyond(
                Text::tr("Partition %2 of the topic %1 ends at offset %3, but was read up to %4."), read));
        if (committed > end)
            throw Error(
                ErrorKind::Failed,
                beyond(Text::tr(
                           "Partition %2 of the topic %1 ends at offset %3, but the group has committed %4."),
                       committed),
                Text::tr("Reset the group's offsets, or use another group."));
        const qint64 wanted = std::max(read, committed);
        if (wanted >= 0 && wanted < first) {
            m_warnings
                << Text::tr(
                       "Kafka removed offsets %3 to %4 of partition %2 of the topic %1 before they were read. Keep messages longer, or consume sooner.")
                       .arg(m_name, QString::number(partition), QString::number(wanted),
                            QString::number(first - 1));
            if (read <=
                std::max(committed, valueIn(m_safe, partition))) // or it would commit what is not sealed
                raise(m_safe, partition, first);
        }
        return m_next[partition] = std::max(wanted, first);
    }

    void takeNotice(const rd_kafka_message_t& notice) {
        switch (notice.err) {
        case RD_KAFKA_RESP_ERR__PARTITION_EOF: // past the markers of transactions, and what compaction
                                               // removed
            return raise(m_next, notice.partition, notice.offset);
        case RD_KAFKA_RESP_ERR__AUTO_OFFSET_RESET: // out of range; startOf() tells on which side
            if (m_hasAssignment)
                assign(m_assigned);
            return;
        case RD_KAFKA_RESP_ERR__LOG_TRUNCATION:
            throw otherHistory(
                Text::tr("Kafka has lost messages of the topic %1 that were already read.").arg(m_name));
        case RD_KAFKA_RESP_ERR__MAX_POLL_EXCEEDED: // it joins again
            return;
        case RD_KAFKA_RESP_ERR_INVALID_SESSION_TIMEOUT:
            throw Error(
                ErrorKind::Failed, Text::tr("The brokers do not allow this \"session_timeout\"."),
                Text::tr(
                    "Set it between their group.min.session.timeout.ms and group.max.session.timeout.ms."));
        default:
            if (!mayPass(notice.err) && !isRebalancing(notice.err))
                throw m_client.errorOf(notice.err, m_name);
        }
    }

    static bool isRebalancing(rd_kafka_resp_err_t code) {
        return code == RD_KAFKA_RESP_ERR_REBALANCE_IN_PROGRESS ||
               code == RD_KAFKA_RESP_ERR_ILLEGAL_GENERATION || code == RD_KAFKA_RESP_ERR_UNKNOWN_MEMBER_ID ||
               code == RD_KAFKA_RESP_ERR__ASSIGNMENT_LOST;
    }

    /// The logs hold the offsets too, so a commit that fails loses nothing, and the next one makes up for it.
    void commit() {
        Offsets due;
        for (const qint32 partition : m_assigned) {
            if (const qint64 safe = valueIn(m_safe, partition); safe > valueIn(m_committed, partition))
                due[partition] = safe;
        }
        if (due.empty())
            return;
        const rd_kafka_resp_err_t code = m_client.commit(m_topic, due);
        if (code == RD_KAFKA_RESP_ERR_NO_ERROR) {
            for (const auto& [partition, offset] : due)
                m_committed[partition] = offset;
        } else if (!mayPass(code) && !isRebalancing(code) && m_commitFaults.insert(code).second) {
            m_warnings << Text::tr("The offsets were stored, but not committed to the group. %1")
                              .arg(m_client.errorOf(code, m_name).text());
        }
    }

    std::string m_topic;
    QString m_name;
    bool m_isShared;
    bool m_startsAtEnd;
    QString m_topicId;
    QString m_clusterId;
    std::vector<qint32> m_partitions;

    Offsets m_next;
    Offsets m_safe; ///< what lies before is acknowledged, or gone; in a group of its own, also sealed
    Offsets m_committed;
    Offsets m_ends; ///< when each partition was first assigned

    std::optional<std::vector<qint32>> m_offered;
    std::vector<qint32> m_assigned;
    bool m_hasAssignment = false;
    bool m_isClosing = false;

    QDeadlineTimer m_review;
    queue::Patience m_patience;
    QStringList m_warnings;
    std::set<rd_kafka_resp_err_t> m_commitFaults;
    Client m_client; ///< last, since it calls back to the others
};

} // namespace

std::unique_ptr<queue::Subscription> subscribe(const Settings& settings,
                                               const queue::SubscribeRequest& request, std::stop_token stop) {
    return std::make_unique<Subscription>(settings, request, std::move(stop));
}

} // namespace penstock::kafka
