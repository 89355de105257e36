#include "engine/connectors/amqp/messages.h"
#include "engine/connectors/amqp/platform.h"
#include "engine/connectors/network.h"

#include <QElapsedTimer>

#include <map>
#include <set>

namespace penstock::amqp {
namespace {

using namespace std::chrono_literals;

constexpr size_t mostUnconfirmed = 5000;
/// About what a socket holds. A write to a broker that has stopped reading would never return.
constexpr size_t mostUnconfirmedBytes = size_t(1) << 20;
constexpr size_t framingBytes = 200;

class Publisher : public queue::Publisher {
public:
    Publisher(const Settings& settings, std::stop_token stop)
        : m_exchange(settings["exchange"].toStdString()), m_connection(settings, std::move(stop)) {
        m_connection.breakOnStop();
        if (!m_exchange.empty())
            m_connection.requireExchange(m_exchange);
        askForConfirms();
    }

    void send(const queue::Message& message) override {
        const amqp_bytes_t key = shortBytes(message.topic, "routing key");
        const amqp_basic_properties_t properties = propertiesOf(message, m_headers);
        if (m_exchange.empty() && !m_queues.contains(message.topic))
            provideQueue(message.topic);
        const std::string_view body = message.body ? std::string_view(*message.body) : "";
        // Mandatory, or the broker would confirm a message that no queue wants.
        m_connection.check(amqp_basic_publish(m_connection.state(), Connection::channel, bytesOf(m_exchange),
                                              key, 1, 0, &properties, bytesOf(body)));
        m_bytes += m_unconfirmed[++m_lastTag] = body.size() + framingBytes;
        while (m_unconfirmed.size() >= mostUnconfirmed || m_bytes > mostUnconfirmedBytes)
            takeAnswer();
    }

    void confirm() override {
        while (!m_unconfirmed.empty())
            takeAnswer();
    }

private:
    void askForConfirms() {
        amqp_confirm_select_t fields{};
        m_connection.call(AMQP_CONFIRM_SELECT_METHOD, &fields, AMQP_CONFIRM_SELECT_OK_METHOD);
        m_lastTag = 0;
    }

    /// One that exists is left as it is: to declare it with other arguments would be an error.
    void provideQueue(const std::string& name) {
        if (name.empty())
            throw Error(ErrorKind::Refused, Text::tr("A message has no topic to name its queue."));
        confirm();
        if (!m_connection.findQueue(name)) {
            m_connection.declareQueue(name);
            askForConfirms();
        }
        m_queues.insert(name);
    }

    amqp_frame_t nextFrame() {
        QElapsedTimer waited;
        for (waited.start(); !waited.hasExpired(silenceSeconds * 1000LL);) {
            if (const std::optional<amqp_frame_t> frame = m_connection.next(QDeadlineTimer(1s)))
                return *frame;
            if (!m_connection.blockage().isEmpty() && waited.hasExpired(connectSeconds * 1000LL))
                throw Error(ErrorKind::Transient,
                            Text::tr("The broker takes no messages now: %1").arg(m_connection.blockage()),
                            Text::tr("Free its memory or disk, for instance by consuming what waits."),
                            m_connection.address().place());
        }
        throw queue::noAnswer(m_connection.address());
    }

    void takeAnswer() {
        const amqp_frame_t frame = nextFrame();
        if (frame.frame_type != AMQP_FRAME_METHOD)
            return;
        const amqp_method_t& method = frame.payload.method;
        if (method.id == AMQP_BASIC_RETURN_METHOD) { // it comes before that message's confirm
            const QString key =
                QString::fromUtf8(viewOf(static_cast<amqp_basic_return_t*>(method.decoded)->routing_key));
            if (m_exchange.empty())
                throw Error(ErrorKind::Transient, Text::tr("The queue %1 was deleted.").arg(key));
            throw Error(ErrorKind::Failed,
                        Text::tr("No queue is bound to the exchange %1 for the routing key %2.")
                            .arg(QString::fromStdString(m_exchange), key),
                        Text::tr("Bind one, or give the exchange an alternate exchange."));
        }
        if (method.id == AMQP_BASIC_NACK_METHOD)
            throw Error(ErrorKind::Transient, Text::tr("The broker did not take a message."),
                        Text::tr("Check whether its queue is full."), m_connection.address().place());
        if (method.id != AMQP_BASIC_ACK_METHOD)
            return;
        const auto& ack = *static_cast<amqp_basic_ack_t*>(method.decoded);
        auto each = ack.multiple != 0 ? m_unconfirmed.begin() : m_unconfirmed.lower_bound(ack.delivery_tag);
        for (; each != m_unconfirmed.end() && each->first <= ack.delivery_tag;
             each = m_unconfirmed.erase(each))
            m_bytes -= each->second;
    }

    std::string m_exchange;
    Connection m_connection;
    std::set<std::string> m_queues;
    std::vector<amqp_table_entry_t> m_headers;
    uint64_t m_lastTag = 0;
    std::map<uint64_t, size_t> m_unconfirmed; ///< their bytes
    size_t m_bytes = 0;
};

} // namespace

std::unique_ptr<queue::Publisher> publish(const Settings& settings, std::stop_token stop) {
    return std::make_unique<Publisher>(settings, std::move(stop));
}

} // namespace penstock::amqp
