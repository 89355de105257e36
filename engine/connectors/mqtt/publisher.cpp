#include "engine/connectors/mqtt/messages.h"
#include "engine/connectors/mqtt/platform.h"
#include "engine/connectors/network.h"

#include <map>

namespace penstock::mqtt {
namespace {

constexpr size_t mostUnconfirmed = 200;
constexpr size_t mostUnconfirmedBytes = size_t(8) << 20;

Error badTopic(const std::string& topic) {
    return {ErrorKind::Refused,
            Text::tr("\"%1\" is not a topic that MQTT can publish to.").arg(QString::fromStdString(topic)),
            Text::tr("It must be text, without + or #.")};
}

Error rejection(int code, const std::string& topic) {
    const QString message = Text::tr("The broker did not take a message for %1: %2")
                                .arg(QString::fromStdString(topic), reasonText(code));
    switch (code) {
    case MQTT_RC_NOT_AUTHORIZED:
        return {ErrorKind::Failed, message, Text::tr("Check that this user may publish to the topic.")};
    case MQTT_RC_TOPIC_NAME_INVALID: return badTopic(topic);
    case MQTT_RC_PACKET_TOO_LARGE: return tooLarge();
    case MQTT_RC_PAYLOAD_FORMAT_INVALID: return {ErrorKind::Refused, message};
    default: return {ErrorKind::Transient, message};
    }
}

class Publisher : public queue::Publisher {
public:
    Publisher(const Settings& settings, std::stop_token stop)
        : m_hasProperties(isVersion5(settings)), m_client(settings, {}, std::move(stop)) {
        if (!m_client.welcome().hasQos1)
            throw noQos1();
    }

    void send(const queue::Message& message) override {
        const std::string_view body = message.body ? std::string_view(*message.body) : "";
        if (body.size() > MQTT_MAX_PAYLOAD)
            throw tooLarge();
        if (message.topic.empty() || message.topic.find('\0') != std::string::npos)
            throw badTopic(message.topic);
        Properties properties;
        if (m_hasProperties)
            describe(message, properties);
        int request = 0;
        const int result = mosquitto_publish_v5(m_client.handle(), &request, message.topic.c_str(),
                                                int(body.size()), body.data(), 1, false, properties.list);
        if (result == MOSQ_ERR_OVERSIZE_PACKET || result == MOSQ_ERR_PAYLOAD_SIZE)
            throw tooLarge();
        if (result == MOSQ_ERR_INVAL || result == MOSQ_ERR_MALFORMED_UTF8)
            throw badTopic(message.topic);
        if (result != MOSQ_ERR_SUCCESS)
            throw queue::connectionLost(mosquitto_strerror(result), m_client.address());
        m_unconfirmed[request] = {message.topic, body.size()};
        m_bytes += body.size();
        while (m_unconfirmed.size() >= mostUnconfirmed || m_bytes > mostUnconfirmedBytes)
            takeAnswers();
    }

    void confirm() override {
        while (!m_unconfirmed.empty())
            takeAnswers();
    }

private:
    struct Sent {
        std::string topic;
        size_t bytes = 0;
    };

    void takeAnswers() {
        if (!m_client.read(QDeadlineTimer(std::chrono::seconds(silenceSeconds))))
            throw queue::noAnswer(m_client.address());
        m_client.arrivals.clear(); // some brokers subscribe their clients unasked
        for (const Client::Answer& answer : std::exchange(m_client.answers, {})) {
            const Sent& sent = m_unconfirmed[answer.request];
            if (answer.code >= MQTT_RC_UNSPECIFIED)
                throw rejection(answer.code, sent.topic);
            m_bytes -= sent.bytes;
            m_unconfirmed.erase(answer.request);
        }
    }

    bool m_hasProperties;
    Client m_client;
    std::map<int, Sent> m_unconfirmed;
    size_t m_bytes = 0;
};

} // namespace

Error noQos1() {
    return {ErrorKind::Failed, Text::tr("The broker confirms no messages: it allows only QoS 0."),
            Text::tr("Have it allow QoS 1, as with Mosquitto's max_qos.")};
}

std::unique_ptr<queue::Publisher> publish(const Settings& settings, std::stop_token stop) {
    return std::make_unique<Publisher>(settings, std::move(stop));
}

} // namespace penstock::mqtt
