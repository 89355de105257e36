#include "engine/connectors/mqtt/client.h"

#include "engine/connectors/mqtt/messages.h"
#include "engine/connectors/queue/link/patience.h"
#include "engine/connectors/queue/link/tls.h"

#include <QRandomGenerator>

#include <fcntl.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <openssl/ssl.h>
#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>

#include <array>

namespace penstock::mqtt {
namespace {

/// A ping waits while a batch is held, for 30 seconds at most, and a broker allows half of this for that.
constexpr int keepAliveSeconds = 120;
constexpr quint32 sessionSeconds = 30 * 24 * 3600;
constexpr int unconfirmedInVersion3 = 100;

Client& clientOf(void* self) {
    return *static_cast<Client*>(self);
}

QString resultText(int result, int error) {
    return result == MOSQ_ERR_ERRNO ? qt_error_string(error) : QString(mosquitto_strerror(result));
}

Error refusal(int code, bool isVersion5, const queue::Address& address) {
    const QString reason = isVersion5 ? reasonText(code) : QString(mosquitto_connack_string(code));
    switch (code) {
    case CONNACK_REFUSED_PROTOCOL_VERSION:
    case MQTT_RC_UNSUPPORTED_PROTOCOL_VERSION:
        return {ErrorKind::Failed, Text::tr("The broker does not speak this version of MQTT."),
                Text::tr("Set \"version\" to %1.").arg(isVersion5 ? "3.1.1" : "5"), address.place()};
    case CONNACK_REFUSED_SERVER_UNAVAILABLE:
    case MQTT_RC_SERVER_UNAVAILABLE:
    case MQTT_RC_SERVER_BUSY:
    case MQTT_RC_QUOTA_EXCEEDED:
    case MQTT_RC_CONNECTION_RATE_EXCEEDED: return unreachable(reason, address.place());
    default: return queue::signInRefused(reason, address);
    }
}

} // namespace

const queue::UrlForm& urlForm() {
    static const queue::UrlForm form{.schemes = {{"mqtt", 1883}, {"mqtts", 8883, true}},
                                     .example = "mqtts://broker.example.com:8883"};
    return form;
}

queue::Address addressOf(const Settings& settings) {
    queue::Address address = queue::addressOf(urlForm(), settings);
    queue::validateTls(settings, address, penstock::Text::tr("Start the URL with %1.").arg("mqtts://"));
    return address;
}

bool isVersion5(const Settings& settings) {
    return settings["version"] != "3.1.1";
}

QString reasonText(int code) {
    return QString(mosquitto_reason_string(code)) + '.';
}

struct Client::Link {
    queue::Tls tls;
    std::unique_ptr<mosquitto, decltype(&mosquitto_destroy)> handle{nullptr, mosquitto_destroy};
    Properties properties;
};

Client::Client(const Settings& settings, const Session& session, std::stop_token stop)
    : m_address(addressOf(settings)), m_isVersion5(isVersion5(settings)), m_stop(std::move(stop)),
      m_link(std::make_shared<Link>()) {
    [[maybe_unused]] static const int started = mosquitto_lib_init();
    const bool isPassing = session.window == 0;
    const QString name = session.name.isEmpty()
                             ? "penstock" + QString::number(QRandomGenerator::system()->generate64(), 36)
                             : session.name;
    m_link->handle.reset(mosquitto_new(name.toUtf8(), isPassing, this));
    if (!m_link->handle)
        throw std::bad_alloc();
    mosquitto_threaded_set(handle(), true);
    mosquitto_int_option(handle(), MOSQ_OPT_PROTOCOL_VERSION,
                         m_isVersion5 ? MQTT_PROTOCOL_V5 : MQTT_PROTOCOL_V311);
    mosquitto_int_option(handle(), MOSQ_OPT_TCP_NODELAY, 1);
    mosquitto_int_option(handle(), MOSQ_OPT_SEND_MAXIMUM, unconfirmedInVersion3);
    const QByteArray password = m_address.password.toUtf8();
    if (!m_address.user.isEmpty() &&
        mosquitto_username_pw_set(handle(), m_address.user.toUtf8(),
                                  password.isEmpty() ? nullptr : password.constData()) != MOSQ_ERR_SUCCESS)
        throw Error(ErrorKind::Invalid, Text::tr("The user's name has characters that MQTT does not allow."));
    if (m_address.isTls) {
        const std::unique_ptr<SSL_CTX, decltype(&SSL_CTX_free)> context(SSL_CTX_new(TLS_client_method()),
                                                                        SSL_CTX_free);
        m_link->tls.prepare(context.get(), settings, m_address);
        mosquitto_int_option(handle(), MOSQ_OPT_SSL_CTX_WITH_DEFAULTS, 0);
        if (mosquitto_void_option(handle(), MOSQ_OPT_SSL_CTX, context.get()) != MOSQ_ERR_SUCCESS)
            throw Error(ErrorKind::Failed, Text::tr("This system's libmosquitto was built without TLS."));
    }
    connect(session);
    m_socket = ::fcntl(mosquitto_socket(handle()), F_DUPFD_CLOEXEC, 0);
}

Client::~Client() {
    part();
    ::close(m_socket);
}

mosquitto* Client::handle() const {
    return m_link->handle.get();
}

void Client::listen() {
    mosquitto_connect_v5_callback_set(handle(), [](mosquitto*, void* self, int code, int flags,
                                                   const mosquitto_property* properties) {
        Client& client = clientOf(self);
        uint8_t qos = 1;
        uint32_t seconds = 0;
        mosquitto_property_read_byte(properties, MQTT_PROP_MAXIMUM_QOS, &qos, false);
        client.m_connectCode = code;
        client.m_welcome = {.hasSession = (flags & 1) != 0, .hasQos1 = qos > 0};
        if (mosquitto_property_read_int32(properties, MQTT_PROP_SESSION_EXPIRY_INTERVAL, &seconds, false) !=
                nullptr &&
            seconds < sessionSeconds)
            client.m_welcome.sessionSeconds = seconds;
    });
    mosquitto_disconnect_callback_set(handle(), [](mosquitto*, void* self, int code) {
        if (code >= MQTT_RC_UNSPECIFIED) // below are the library's own
            clientOf(self).m_disconnectCode = code;
    });
    mosquitto_message_v5_callback_set(handle(), [](mosquitto*, void* self, const mosquitto_message* message,
                                                   const mosquitto_property* properties) {
        clientOf(self).arrivals.push_back(
            {messageOf(*message, properties), message->retain, message->qos > 0});
    });
    mosquitto_subscribe_callback_set(
        handle(), [](mosquitto*, void* self, int request, int count, const int* codes) {
            clientOf(self).answers.push_back({request, count > 0 ? codes[0] : int(MQTT_RC_UNSPECIFIED)});
        });
    mosquitto_unsubscribe_callback_set(
        handle(), [](mosquitto*, void* self, int request) { clientOf(self).answers.push_back({request}); });
    mosquitto_publish_v5_callback_set(
        handle(), [](mosquitto*, void* self, int request, int code, const mosquitto_property*) {
            clientOf(self).answers.push_back({request, code});
        });
}

void Client::connect(const Session& session) {
    if (m_isVersion5 && session.window > 0) {
        mosquitto_property_add_int32(&m_link->properties.list, MQTT_PROP_SESSION_EXPIRY_INTERVAL,
                                     sessionSeconds);
        mosquitto_property_add_int16(&m_link->properties.list, MQTT_PROP_RECEIVE_MAXIMUM,
                                     uint16_t(std::clamp(session.window, 1, 65535)));
    }
    const auto opened = queue::connectAside(
        [link = m_link, host = m_address.hosts.front()] {
            const int result =
                mosquitto_connect_bind_v5(link->handle.get(), host.name.toUtf8().constData(), host.port,
                                          keepAliveSeconds, nullptr, link->properties.list);
            return std::pair(result, errno);
        },
        m_stop);
    if (!opened)
        throw queue::noAnswer(m_address);
    auto [result, error] = *opened;
    if (result == MOSQ_ERR_ERRNO || result == MOSQ_ERR_EAI)
        throw unreachable(resultText(result, error), m_address.place());

    listen();
    const QDeadlineTimer deadline{std::chrono::seconds(connectSeconds)};
    for (int hangUps = 0; result == MOSQ_ERR_SUCCESS && !m_connectCode;) {
        throwIfCanceled(m_stop);
        if (deadline.hasExpired())
            throw queue::noAnswer(m_address);
        // After a failed write there may still be an alert to read, but the library has closed the socket.
        result = mosquitto_loop_write(handle(), 1);
        if (result != MOSQ_ERR_SUCCESS)
            break;
        hangUps += (await(POLLIN, queue::sliceOf(deadline)) & (POLLHUP | POLLERR)) != 0 ? 1 : 0;
        // The library would go on with a handshake whose connection was reset.
        result = hangUps > 2 ? MOSQ_ERR_CONN_LOST : mosquitto_loop_read(handle(), 1);
    }
    if (m_connectCode && *m_connectCode != 0)
        throw refusal(*m_connectCode, m_isVersion5, m_address);
    if (result == MOSQ_ERR_SUCCESS)
        return;
    m_link->tls.explainFailure(m_address);
    throw Error(
        ErrorKind::Transient, Text::tr("The broker hung up before it answered."),
        m_address.isTls
            ? Text::tr("Check that the port is one for TLS, and whether it wants a client certificate.")
            : Text::tr("If the port is one for TLS, start the URL with %1.").arg("mqtts://"),
        m_address.place());
}

int Client::subscribe(const QByteArray& filter, int qos) {
    int request = 0;
    check(mosquitto_subscribe_v5(handle(), &request, filter, qos,
                                 m_isVersion5 ? MQTT_SUB_OPT_SEND_RETAIN_NEW : 0, nullptr));
    return request;
}

int Client::unsubscribe(const QByteArray& filter) {
    int request = 0;
    check(mosquitto_unsubscribe(handle(), &request, filter));
    return request;
}

bool Client::read(const QDeadlineTimer& deadline) {
    while (arrivals.empty() && answers.empty()) {
        throwIfCanceled(m_stop);
        if (mayWrite())
            write();
        // Before it waits, since TLS may hold what the socket no longer shows.
        check(mosquitto_loop_read(handle(), 1));
        if (!arrivals.empty() || !answers.empty())
            break;
        if (mayWrite())
            check(mosquitto_loop_misc(handle()));
        if (await(POLLIN, queue::sliceOf(deadline)) == 0 && deadline.hasExpired())
            return false;
    }
    return true;
}

void Client::release() {
    m_holds = false;
    if (mayWrite())
        write();
}

void Client::write() {
    if (!mosquitto_want_write(handle()))
        return;
    // The library writes each packet by itself, and an acknowledgement has four bytes.
    const auto cork = [this](int isOn) { ::setsockopt(m_socket, IPPROTO_TCP, TCP_CORK, &isOn, sizeof isOn); };
    cork(1);
    QDeadlineTimer deadline{std::chrono::seconds(silenceSeconds)};
    for (check(mosquitto_loop_write(handle(), 1)); mosquitto_want_write(handle());
         check(mosquitto_loop_write(handle(), 1))) {
        throwIfCanceled(m_stop);
        if (await(POLLOUT, queue::sliceOf(deadline)) != 0)
            deadline.setRemainingTime(std::chrono::seconds(silenceSeconds));
        else if (deadline.hasExpired())
            throw queue::noAnswer(m_address);
    }
    cork(0);
}

short Client::await(short events, int milliseconds) const {
    pollfd socket{mosquitto_socket(handle()), events, 0};
    return ::poll(&socket, 1, milliseconds) > 0 ? socket.revents : short(0);
}

void Client::check(int result) const {
    if (result == MOSQ_ERR_SUCCESS && mosquitto_socket(handle()) >= 0)
        return;
    const int error = errno;
    if (m_disconnectCode == MQTT_RC_PACKET_TOO_LARGE)
        throw tooLarge();
    if (m_disconnectCode == MQTT_RC_SESSION_TAKEN_OVER)
        throw Error(ErrorKind::Transient, Text::tr("Another client has taken over this pipeline's session."),
                    Text::tr("Check that no copy of this workspace is consuming."), m_address.place());
    throw queue::connectionLost(
        m_disconnectCode != 0 ? reasonText(m_disconnectCode)
                              : resultText(result == MOSQ_ERR_SUCCESS ? MOSQ_ERR_CONN_LOST : result, error),
        m_address);
}

/// To close a socket with something unread resets it, and the broker would lose the last acknowledgements.
void Client::part() {
    if (mosquitto_socket(handle()) < 0)
        return;
    if (mayWrite() && !mosquitto_want_write(handle()) && mosquitto_disconnect(handle()) == MOSQ_ERR_SUCCESS)
        mosquitto_loop_write(handle(), 1);
    ::shutdown(m_socket, SHUT_WR);
    const QDeadlineTimer deadline(queue::partingTime);
    std::array<char, 1 << 16> unread{};
    pollfd socket{m_socket, POLLIN, 0};
    while (!deadline.hasExpired() && ::poll(&socket, 1, int(deadline.remainingTime())) > 0 &&
           ::recv(m_socket, unread.data(), unread.size(), 0) > 0) {
    }
}

} // namespace penstock::mqtt
