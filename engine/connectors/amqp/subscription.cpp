#include "engine/connectors/amqp/messages.h"
#include "engine/connectors/amqp/platform.h"
#include "engine/connectors/queue/link/patience.h"

namespace penstock::amqp {
namespace {

using namespace std::chrono_literals;

/// Without an exchange, the key is a queue's name.
struct Binding {
    std::string exchange;
    std::string key;

    bool operator==(const Binding&) const = default;
};

Binding bindingOf(const Settings& object) {
    Binding binding{object["exchange"].toStdString(), object["topic"].toStdString()};
    if (binding.exchange.size() > longestName || binding.key.size() > longestName)
        throw Error(ErrorKind::Invalid,
                    penstock::Text::tr("A name in RabbitMQ has at most %1 bytes.").arg(longestName));
    return binding;
}

qint64 readyIn(Connection& connection, const std::string& queue) {
    const std::optional<qint64> ready = connection.findQueue(queue);
    if (!ready)
        throw Error(
            ErrorKind::Failed, Text::tr("There is no queue %1.").arg(QString::fromStdString(queue)),
            Text::tr(
                "Check the name and the virtual host. To read from an exchange, set the object's \"exchange\"."),
            connection.address().place());
    return *ready;
}

constexpr auto streamOffset = "x-stream-offset";

/// Only a stream takes a consumer that names an offset. The broker logs the refusal of any other queue, so
/// this is asked only where there are signs of one.
void requireNoStream(const Settings& settings, const std::string& queue, const std::stop_token& stop) {
    Connection connection(settings, stop);
    amqp_basic_qos_t qos{.prefetch_count = 1};
    connection.call(AMQP_BASIC_QOS_METHOD, &qos, AMQP_BASIC_QOS_OK_METHOD);
    amqp_table_entry_t offset{bytesOf(streamOffset), {AMQP_FIELD_KIND_UTF8, {.bytes = bytesOf("next")}}};
    amqp_basic_consume_t consume{.queue = bytesOf(queue), .arguments = {1, &offset}};
    try {
        connection.call(AMQP_BASIC_CONSUME_METHOD, &consume, AMQP_BASIC_CONSUME_OK_METHOD);
    } catch (const Error& error) {
        if (error.kind() == ErrorKind::Transient || error.kind() == ErrorKind::Canceled)
            throw;
        return;
    }
    throw Error(
        ErrorKind::Invalid,
        Text::tr(
            "The queue %1 is a stream, of which only the messages that come while Penstock is connected could be read.")
            .arg(QString::fromStdString(queue)),
        Text::tr(
            "Read a classic or quorum queue, or set the object's \"exchange\" to the one that feeds the stream."),
        connection.address().place());
}

class Subscription : public queue::Subscription {
public:
    Subscription(const Settings& settings, const queue::SubscribeRequest& request, int prefetch,
                 std::stop_token stop)
        : m_binding(bindingOf(request.object)), m_connection(settings, stop) {
        m_checkKind = [this, settings, stop = std::move(stop)] { requireNoStream(settings, m_queue, stop); };
        if (m_binding.exchange.empty())
            m_ready = readyIn(m_connection, m_queue = m_binding.key);
        else
            bindQueue(request);
        amqp_basic_qos_t qos{.prefetch_count = uint16_t(std::clamp(prefetch, 1, 65535))};
        m_connection.call(AMQP_BASIC_QOS_METHOD, &qos, AMQP_BASIC_QOS_OK_METHOD);
        amqp_basic_consume_t consume{.queue = bytesOf(m_queue)};
        m_connection.call(AMQP_BASIC_CONSUME_METHOD, &consume, AMQP_BASIC_CONSUME_OK_METHOD);
    }

    qint64 ready() const { return m_ready; }

    void receive(std::vector<queue::Message>& messages, size_t most,
                 std::chrono::milliseconds wait) override {
        const size_t first = messages.size();
        const QDeadlineTimer deadline(wait);
        const QDeadlineTimer now(0);
        for (size_t bytes = 0; messages.size() - first < most && bytes < queue::receivedBytes;) {
            const std::optional<amqp_frame_t> frame =
                m_connection.next(messages.size() == first ? deadline : now);
            if (!frame)
                break;
            if (!take(*frame))
                continue;
            if (m_checkKind &&
                std::ranges::count(m_coming.headers, streamOffset, &queue::Message::Header::name) > 0)
                std::exchange(m_checkKind, nullptr)();
            bytes += m_body.size();
            m_coming.body = std::exchange(m_body, {});
            messages.push_back(std::exchange(m_coming, {}));
            m_lastTag = m_comingTag;
            ++m_received;
        }
        if (messages.size() > first)
            m_patience.renew();
    }

    QJsonObject progress() const override {
        if (m_binding.exchange.empty())
            return {};
        return {{"exchange", QString::fromStdString(m_binding.exchange)},
                {"key", QString::fromStdString(m_binding.key)}};
    }

    void acknowledge(const QJsonObject&) override {
        if (m_lastTag == 0) // which would stand for all that the broker has sent
            return;
        amqp_basic_ack_t ack{.delivery_tag = std::exchange(m_lastTag, 0), .multiple = 1};
        m_connection.send(AMQP_BASIC_ACK_METHOD, &ack);
    }

    bool isDrained() override {
        if (m_goal && m_received >= *m_goal)
            return true;
        if (m_checkKind && m_received == 0 && m_ready > 0 && m_firstWait.hasExpired())
            std::exchange(m_checkKind, nullptr)();
        if (m_patience.isOver())
            throw Error(ErrorKind::Transient,
                        Text::tr("Messages wait in the queue %1, but the broker sends none.")
                            .arg(QString::fromStdString(m_queue)),
                        Text::tr("Check whether another consumer has the queue to itself."));
        m_drains = true;
        askForCount();
        return false;
    }

    std::optional<qint64> lag() override {
        askForCount();
        return m_ready;
    }

    QStringList takeWarnings() override { return std::exchange(m_warnings, {}); }

private:
    void bindQueue(const queue::SubscribeRequest& request) {
        m_connection.requireExchange(m_binding.exchange);
        m_queue = request.identity.toStdString();
        const Binding before{request.progress["exchange"].toString().toStdString(),
                             request.progress["key"].toString().toStdString()};
        const std::optional<qint64> ready = m_queue.empty() ? std::nullopt : m_connection.findQueue(m_queue);
        m_ready = ready.value_or(0);
        if (!ready)
            m_queue = m_connection.declareQueue(m_queue);
        if (!ready && !before.exchange.empty())
            m_warnings
                << Text::tr(
                       "The queue %1 had been deleted, so messages that were sent meanwhile are missing.")
                       .arg(request.identity);
        amqp_queue_bind_t bind{.queue = bytesOf(m_queue),
                               .exchange = bytesOf(m_binding.exchange),
                               .routing_key = bytesOf(m_binding.key)};
        m_connection.call(AMQP_QUEUE_BIND_METHOD, &bind, AMQP_QUEUE_BIND_OK_METHOD);
        if (before.exchange.empty() || before == m_binding)
            return;
        amqp_queue_unbind_t unbind{.queue = bytesOf(m_queue),
                                   .exchange = bytesOf(before.exchange),
                                   .routing_key = bytesOf(before.key)};
        m_connection.call(AMQP_QUEUE_UNBIND_METHOD, &unbind, AMQP_QUEUE_UNBIND_OK_METHOD);
    }

    /// Whether the frame completes a message.
    bool take(const amqp_frame_t& frame) {
        if (frame.frame_type == AMQP_FRAME_HEADER) {
            readProperties(*static_cast<amqp_basic_properties_t*>(frame.payload.properties.decoded),
                           m_coming);
            m_bodySize = frame.payload.properties.body_size;
            return m_bodySize == 0;
        }
        if (frame.frame_type == AMQP_FRAME_BODY) {
            m_body += viewOf(frame.payload.body_fragment);
            return m_body.size() >= m_bodySize;
        }
        const amqp_method_t& method = frame.payload.method;
        if (method.id == AMQP_BASIC_DELIVER_METHOD) {
            const auto& delivery = *static_cast<amqp_basic_deliver_t*>(method.decoded);
            m_coming.topic = viewOf(delivery.routing_key);
            m_comingTag = delivery.delivery_tag;
        } else if (method.id == AMQP_QUEUE_DECLARE_OK_METHOD) {
            counted(static_cast<amqp_queue_declare_ok_t*>(method.decoded)->message_count);
        } else if (method.id == AMQP_BASIC_CANCEL_METHOD) {
            throw Error(ErrorKind::Transient,
                        Text::tr("The broker ended the subscription to the queue %1.")
                            .arg(QString::fromStdString(m_queue)),
                        Text::tr("The queue was deleted, or its node is down."),
                        m_connection.address().place());
        }
        return false;
    }

    /// The answer comes among the messages.
    void askForCount() {
        amqp_queue_declare_t fields{.queue = bytesOf(m_queue), .passive = 1};
        if (!std::exchange(m_isCounting, true))
            m_connection.send(AMQP_QUEUE_DECLARE_METHOD, &fields);
    }

    /// A count may overtake messages that it no longer includes, but they arrive before the next count.
    void counted(qint64 ready) {
        if (m_hasCounted)
            m_goal = std::min(m_goal.value_or(std::numeric_limits<qint64>::max()), m_received + m_ready);
        m_ready = ready;
        m_isCounting = false;
        if (!std::exchange(m_hasCounted, true) && m_drains)
            askForCount();
    }

    Binding m_binding;
    Connection m_connection;
    std::string m_queue;
    QStringList m_warnings;
    std::function<void()> m_checkKind; ///< until it has been called
    QDeadlineTimer m_firstWait{1s};

    queue::Message m_coming;
    std::string m_body;
    uint64_t m_bodySize = 0;
    uint64_t m_comingTag = 0;
    uint64_t m_lastTag = 0; ///< 0 while all are acknowledged

    qint64 m_received = 0;
    qint64 m_ready = 0;
    std::optional<qint64> m_goal; ///< with so many received, all that waited are
    bool m_isCounting = false;
    bool m_hasCounted = false;
    bool m_drains = false;
    queue::Patience m_patience;
};

} // namespace

/// They go back to their places in the queue, since none is acknowledged. An exchange keeps no messages, so
/// for one it waits for some, in a queue that ends with the connection.
std::vector<queue::Message> peek(const Settings& settings, const Settings& object, size_t most,
                                 std::stop_token stop) {
    if (most == 0) {
        const Binding binding = bindingOf(object);
        Connection connection(settings, std::move(stop));
        if (binding.exchange.empty())
            readyIn(connection, binding.key);
        else
            connection.requireExchange(binding.exchange);
        return {};
    }
    Subscription subscription(settings, {.object = object}, int(most), std::move(stop));
    const size_t wanted = object["exchange"].isEmpty() ? std::min(most, size_t(subscription.ready())) : most;
    std::vector<queue::Message> messages;
    for (const QDeadlineTimer deadline(3s); messages.size() < wanted && !deadline.hasExpired();)
        subscription.receive(messages, wanted - messages.size(), 100ms);
    return messages;
}

std::unique_ptr<queue::Subscription> subscribe(const Settings& settings,
                                               const queue::SubscribeRequest& request, std::stop_token stop) {
    // Twice the window, so that the next batch is on its way while one is stored.
    return std::make_unique<Subscription>(settings, request, 2 * request.window, std::move(stop));
}

void leave(const Settings& settings, const QString& identity, std::stop_token stop) {
    const std::string name = identity.toStdString();
    amqp_queue_delete_t fields{.queue = bytesOf(name)};
    Connection(settings, std::move(stop))
        .call(AMQP_QUEUE_DELETE_METHOD, &fields, AMQP_QUEUE_DELETE_OK_METHOD);
}

} // namespace penstock::amqp
