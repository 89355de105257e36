#pragma once

#include "engine/connectors/kafka/settings.h"
#include "engine/connectors/queue/message.h"

#include <librdkafka/rdkafka.h>

#include <chrono>
#include <map>

namespace penstock::kafka {

template <class Thing>
using Owned = std::unique_ptr<Thing, void (*)(Thing*)>;

/// By partition.
using Offsets = std::map<qint32, qint64>;
Owned<rd_kafka_topic_partition_list_t> listOf(const std::string& topic, const Offsets& offsets);

/// Whether a request that failed so may succeed if it is repeated.
bool mayPass(rd_kafka_resp_err_t code);

queue::Message messageOf(const rd_kafka_message_t& message, const std::string& topic);

struct Topic {
    QString id; ///< empty before Kafka 2.8
    std::vector<qint32> partitions;
};

/// A consumer or a producer, and the requests that either makes.
class Client {
public:
    struct Setup {
        rd_kafka_type_t type = RD_KAFKA_CONSUMER;
        Settings properties;
        /// These are called by polling, and must not throw.
        std::function<void(rd_kafka_resp_err_t, const rd_kafka_topic_partition_list_t&)> onRebalance;
        std::function<void(const rd_kafka_message_t&)> onDelivery;
    };

    Client(const Settings& settings, Setup setup, std::stop_token stop);
    Q_DISABLE_COPY_MOVE(Client)

    rd_kafka_t* handle() const { return m_handle.get(); }
    const queue::Address& address() const { return m_address; }

    /// Calls back for what has happened, and throws Error if the brokers are away or refuse this client.
    void serve(int milliseconds = 0);
    /// For a code that is not the caller's to explain.
    Error errorOf(rd_kafka_resp_err_t code, const QString& topic = {}) const;

    QStringList topics();
    Topic describe(const std::string& topic);
    QString clusterId() const;
    /// `edge` is RD_KAFKA_OFFSET_BEGINNING or RD_KAFKA_OFFSET_END. The end is before any open transaction.
    Offsets edges(const std::string& topic, const std::vector<qint32>& partitions, qint64 edge);
    /// Those that the group has.
    Offsets committed(const std::string& topic, const std::vector<qint32>& partitions);
    rd_kafka_resp_err_t commit(const std::string& topic, const Offsets& offsets);

private:
    void note(rd_kafka_resp_err_t code, const QString& reason);
    void throwIfRefused() const;
    Error unanswered() const;
    rd_kafka_resp_err_t askForId(const std::string& topic, qint32 broker, int milliseconds, QString& id);
    /// Repeats a blocking request with longer timeouts, so that a stop or a refusal is noticed in between.
    void insist(const std::function<rd_kafka_resp_err_t(int milliseconds)>& request,
                const QString& topic = {});
    Offsets ask(const std::string& topic, const std::vector<qint32>& partitions, qint64 offset,
                rd_kafka_resp_err_t (*request)(rd_kafka_t*, rd_kafka_topic_partition_list_t*, int));

    queue::Address m_address;
    Setup m_setup;
    std::stop_token m_stop;
    std::exception_ptr m_refusal;
    QString m_lastTrouble;
    bool m_seemsDown = false;
    Owned<rd_kafka_t> m_handle; ///< last, since it calls back to the others
};

} // namespace penstock::kafka
