#include "engine/connectors/kafka/client.h"
#include "engine/connectors/kafka/platform.h"
#include "engine/connectors/network.h"
#include "engine/connectors/queue/link/carried.h"

#include <array>
#include <set>

namespace penstock::kafka {
namespace {

constexpr int pollMillis = 50;

Owned<rd_kafka_headers_t> headersOf(const queue::Message& message) {
    Owned<rd_kafka_headers_t> headers(nullptr, rd_kafka_headers_destroy);
    const auto add = [&](std::string_view name, const std::string* value) {
        if (!headers)
            headers.reset(rd_kafka_headers_new(message.headers.size() + 3));
        rd_kafka_header_add(headers.get(), name.data(), std::ssize(name),
                            value == nullptr ? nullptr : value->data(),
                            value == nullptr ? 0 : std::ssize(*value));
    };
    for (const queue::Message::Header& header : message.headers)
        add(header.name, header.value ? &*header.value : nullptr);
    if (!message.id.empty())
        add(queue::idHeader, &message.id);
    if (!message.contentType.empty())
        add(queue::contentTypeHeader, &message.contentType);
    if (!message.correlationId.empty())
        add(queue::correlationHeader, &message.correlationId);
    return headers;
}

class Publisher : public queue::Publisher {
public:
    Publisher(const Settings& settings, std::stop_token stop)
        : m_client(settings, setup(), std::move(stop)) {}

    ~Publisher() override {
        rd_kafka_purge(m_client.handle(),
                       RD_KAFKA_PURGE_F_QUEUE | RD_KAFKA_PURGE_F_INFLIGHT | RD_KAFKA_PURGE_F_NON_BLOCKING);
    }
    Q_DISABLE_COPY_MOVE(Publisher)

    void send(const queue::Message& message) override {
        if (!m_topics.contains(message.topic)) {
            requireTopicName(message.topic, ErrorKind::Failed);
            m_client.describe(message.topic); // the library would wait half a minute for it to appear
            m_topics.insert(message.topic);
        }
        rd_kafka_resp_err_t code = produce(message);
        for (; code == RD_KAFKA_RESP_ERR__QUEUE_FULL; code = produce(message))
            serve(pollMillis);
        if (code == RD_KAFKA_RESP_ERR__FATAL)
            code = rd_kafka_fatal_error(m_client.handle(), nullptr, 0);
        if (code != RD_KAFKA_RESP_ERR_NO_ERROR)
            throw m_client.errorOf(code, QString::fromStdString(message.topic));
        ++m_unconfirmed;
        if (++m_sent % 1000 == 0)
            serve(0);
    }

    void confirm() override {
        while (m_unconfirmed > 0) {
            rd_kafka_flush(m_client.handle(), pollMillis); // which does not wait for batches to fill
            serve(0);
        }
    }

private:
    Client::Setup setup() {
        return {.type = RD_KAFKA_PRODUCER,
                .properties = {{"enable.idempotence", "true"},
                               {"acks", "all"},
                               // As the Java client's, but messages without a key share a partition, and so
                               // keep their order.
                               {"partitioner", "murmur2"},
                               {"sticky.partitioning.linger.ms", "0"},
                               {"message.timeout.ms", QString::number(silenceSeconds * 1000)},
                               {"message.max.bytes",
                                "64000000"}, // the topic decides; batches stay under its usual limit
                               {"queue.buffering.max.kbytes", "65536"}},
                .onDelivery = [this](const rd_kafka_message_t& message) {
                    --m_unconfirmed;
                    if (message.err != RD_KAFKA_RESP_ERR_NO_ERROR && !m_failure)
                        m_failure = m_client.errorOf(message.err, rd_kafka_topic_name(message.rkt));
                }};
    }

    rd_kafka_resp_err_t produce(const queue::Message& message) {
        const auto data = [](const std::optional<std::string>& text) {
            return text ? const_cast<char*>(text->data()) : nullptr;
        };
        const auto size = [](const std::optional<std::string>& text) { return text ? text->size() : 0; };
        Owned<rd_kafka_headers_t> headers = headersOf(message);
        const std::array<rd_kafka_vu_t, 6> fields{{
            {RD_KAFKA_VTYPE_TOPIC, {.cstr = message.topic.c_str()}},
            {RD_KAFKA_VTYPE_MSGFLAGS, {.i = RD_KAFKA_MSG_F_COPY}},
            {RD_KAFKA_VTYPE_VALUE, {.mem = {data(message.body), size(message.body)}}},
            {RD_KAFKA_VTYPE_KEY, {.mem = {data(message.key), size(message.key)}}},
            {RD_KAFKA_VTYPE_TIMESTAMP,
             {.i64 = std::max<qint64>(message.time.value_or(0) / 1000, 0)}}, // 0 is now
            {RD_KAFKA_VTYPE_HEADERS, {.headers = headers.get()}},
        }};
        const Owned<rd_kafka_error_t> error(
            rd_kafka_produceva(m_client.handle(), fields.data(), fields.size()), rd_kafka_error_destroy);
        if (!error)
            std::ignore = headers.release(); // the message has them now
        return rd_kafka_error_code(error.get());
    }

    void serve(int milliseconds) {
        m_client.serve(milliseconds);
        if (m_failure)
            throw Error(*m_failure);
    }

    std::set<std::string> m_topics;
    qint64 m_sent = 0;
    qint64 m_unconfirmed = 0;
    std::optional<Error> m_failure;
    Client m_client; ///< last, since it calls back to the others
};

} // namespace

std::unique_ptr<queue::Publisher> publish(const Settings& settings, std::stop_token stop) {
    return std::make_unique<Publisher>(settings, std::move(stop));
}

} // namespace penstock::kafka
