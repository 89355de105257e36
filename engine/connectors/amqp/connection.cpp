#include "engine/connectors/amqp/connection.h"

#include "engine/connectors/queue/link/patience.h"
#include "engine/connectors/queue/link/tls.h"

#include <amqp_ssl_socket.h>
#include <amqp_tcp_socket.h>

#include <array>

namespace penstock::amqp {
namespace {

amqp_table_entry_t flag(const char* name) {
    return {bytesOf(name), {AMQP_FIELD_KIND_BOOLEAN, {.boolean = 1}}};
}

QString textOf(amqp_bytes_t bytes) {
    return QString::fromUtf8(viewOf(bytes));
}

QString statusText(int status) {
    return QString(amqp_error_string2(status)) + '.';
}

} // namespace

const queue::UrlForm& urlForm() {
    static const queue::UrlForm form{.schemes = {{"amqp", 5672}, {"amqps", 5671, true}},
                                     .example = "amqps://app@rabbit.example.com/shop",
                                     .hasPath = true};
    return form;
}

queue::Address addressOf(const Settings& settings) {
    queue::Address address = queue::addressOf(urlForm(), settings);
    queue::validateTls(settings, address, penstock::Text::tr("Start the URL with %1.").arg("amqps://"));
    for (const QString& name : {address.path, settings["exchange"]}) {
        if (size_t(name.toUtf8().size()) > longestName)
            throw Error(ErrorKind::Invalid,
                        penstock::Text::tr("A name in RabbitMQ has at most %1 bytes.").arg(longestName));
    }
    return address;
}

struct Connection::Link {
    queue::Tls tls;
    std::unique_ptr<amqp_connection_state_t_, decltype(&amqp_destroy_connection)> state{
        amqp_new_connection(), amqp_destroy_connection};
};

Connection::Connection(const Settings& settings, std::stop_token stop)
    : m_address(addressOf(settings)), m_stop(std::move(stop)), m_link(std::make_shared<Link>()) {
    open(settings);
    signIn(settings);
    m_isOpen = true;
    openChannel();
}

/// The broker answers once it has dealt with all that was sent before, acknowledgements included.
Connection::~Connection() {
    if (!m_isOpen || !m_blockage.isEmpty())
        return;
    const timeval timeout{queue::partingTime.count(), 0};
    amqp_connection_close_t close{.reply_code = AMQP_REPLY_SUCCESS};
    const QDeadlineTimer deadline(queue::partingTime);
    amqp_frame_t frame{};
    for (int status = amqp_send_method(state(), 0, AMQP_CONNECTION_CLOSE_METHOD, &close);
         status == AMQP_STATUS_OK && !deadline.hasExpired() &&
         (frame.frame_type != AMQP_FRAME_METHOD ||
          frame.payload.method.id != AMQP_CONNECTION_CLOSE_OK_METHOD);
         status = amqp_simple_wait_frame_noblock(state(), &frame, &timeout))
        amqp_maybe_release_buffers(state());
}

amqp_connection_state_t Connection::state() const {
    return m_link->state.get();
}

void Connection::open(const Settings& settings) {
    amqp_socket_t* socket = m_address.isTls ? amqp_ssl_socket_new(state()) : amqp_tcp_socket_new(state());
    if (socket == nullptr)
        throw std::bad_alloc();
    if (m_address.isTls) {
        m_link->tls.prepare(static_cast<SSL_CTX*>(amqp_ssl_socket_get_context(socket)), settings, m_address);
        amqp_ssl_socket_set_verify_hostname(socket, 0); // OpenSSL does now, and it knows addresses too
    }
    const std::optional<int> status = queue::connectAside(
        [link = m_link, socket, host = m_address.hosts.front()] {
            const timeval timeout{connectSeconds, 0};
            return amqp_socket_open_noblock(socket, host.name.toUtf8(), host.port, &timeout);
        },
        m_stop);
    if (!status || status == AMQP_STATUS_TIMEOUT)
        throw queue::noAnswer(m_address);
    m_link->tls.explainFailure(m_address);
    if (status == AMQP_STATUS_SSL_CONNECTION_FAILED)
        throw Error(
            ErrorKind::Transient, Text::tr("The broker hung up before it answered."),
            Text::tr("Check that the port is one for TLS, and whether it wants a client certificate."),
            m_address.place());
    if (status != AMQP_STATUS_OK)
        throw unreachable(status == AMQP_STATUS_SOCKET_ERROR ? Text::tr("Nothing answers at that port.")
                                                             : statusText(*status),
                          m_address.place());
}

void Connection::signIn(const Settings& settings) {
    const SocketBreaker breaker(amqp_get_sockfd(state()), m_stop);
    std::array capabilities{flag("consumer_cancel_notify"), flag("connection.blocked"), flag("basic.nack"),
                            flag("publisher_confirms")};
    std::array entries{
        amqp_table_entry_t{bytesOf("capabilities"),
                           {AMQP_FIELD_KIND_TABLE, {.table = {capabilities.size(), capabilities.data()}}}},
        amqp_table_entry_t{bytesOf("connection_name"),
                           {AMQP_FIELD_KIND_UTF8, {.bytes = bytesOf("Penstock")}}}};
    const amqp_table_t properties{entries.size(), entries.data()};
    const bool byCertificate = !settings["certificate"].isEmpty() && m_address.password.isEmpty();
    const bool isGuest = !byCertificate && m_address.password.isEmpty() &&
                         (m_address.user.isEmpty() || m_address.user == "guest");
    // The library cannot send an empty name, and beside a certificate RabbitMQ heeds none.
    const QByteArray user = m_address.user.isEmpty() ? "guest" : m_address.user.toUtf8();
    const QByteArray password = isGuest ? "guest" : m_address.password.toUtf8();
    const QByteArray host = m_address.path.isEmpty() ? "/" : m_address.path.toUtf8();
    const amqp_rpc_reply_t reply =
        amqp_login_with_properties(state(), host, 0, AMQP_DEFAULT_FRAME_SIZE, silenceSeconds, &properties,
                                   byCertificate ? AMQP_SASL_METHOD_EXTERNAL : AMQP_SASL_METHOD_PLAIN,
                                   user.constData(), password.constData());
    if (reply.reply_type == AMQP_RESPONSE_NORMAL)
        return;
    throwIfCanceled(m_stop);
    if (reply.reply_type == AMQP_RESPONSE_SERVER_EXCEPTION) {
        const auto& close = *static_cast<amqp_connection_close_t*>(reply.reply.decoded);
        if (close.reply_code == AMQP_ACCESS_REFUSED)
            throw queue::signInRefused(textOf(close.reply_text), m_address);
        // It also says so of a virtual host that has its fill of connections.
        if (close.reply_code == AMQP_NOT_ALLOWED && !textOf(close.reply_text).contains("limit"))
            throw Error(ErrorKind::Failed,
                        Text::tr("The broker refused the virtual host: %1").arg(textOf(close.reply_text)),
                        Text::tr("Check the URL's path, and that the user has permissions there."),
                        m_address.place());
        throw unreachable(textOf(close.reply_text), m_address.place());
    }
    m_link->tls.explainFailure(m_address);
    if (reply.library_error == AMQP_STATUS_BROKER_UNSUPPORTED_SASL_METHOD)
        throw Error(
            ErrorKind::Failed,
            Text::tr("The broker does not offer the sign-in %1.").arg(byCertificate ? "EXTERNAL" : "PLAIN"),
            byCertificate
                ? Text::tr("Set a user and password, or enable the plugin rabbitmq_auth_mechanism_ssl.")
                : Text::tr("Set a client certificate and no password."),
            m_address.place());
    throw Error(
        ErrorKind::Transient,
        Text::tr("The server did not answer as a broker of AMQP 0-9-1: %1")
            .arg(statusText(reply.library_error)),
        m_address.isTls
            ? Text::tr("Check that the port is one for TLS, and whether it wants a client certificate.")
            : Text::tr("If the port is one for TLS, start the URL with %1.").arg("amqps://"),
        m_address.place());
}

void Connection::openChannel() {
    amqp_channel_open_t fields{};
    call(AMQP_CHANNEL_OPEN_METHOD, &fields, AMQP_CHANNEL_OPEN_OK_METHOD);
}

void Connection::breakOnStop() {
    m_breaker.emplace(amqp_get_sockfd(state()), m_stop);
}

void Connection::send(amqp_method_number_t method, void* fields) {
    check(amqp_send_method(state(), channel, method, fields));
}

std::optional<amqp_frame_t> Connection::next(const QDeadlineTimer& deadline) {
    // The library sends heartbeats and watches the broker's while it waits.
    for (timeval timeout{};; timeout.tv_usec = suseconds_t(queue::sliceOf(deadline)) * 1000) {
        throwIfCanceled(m_stop);
        amqp_maybe_release_buffers_on_channel(state(), channel);
        amqp_frame_t frame{};
        const int status = amqp_simple_wait_frame_noblock(state(), &frame, &timeout);
        if (status == AMQP_STATUS_TIMEOUT) {
            if (deadline.hasExpired())
                return std::nullopt;
            continue;
        }
        check(status);
        if (frame.frame_type != AMQP_FRAME_METHOD)
            return frame;
        void* fields = frame.payload.method.decoded;
        switch (frame.payload.method.id) {
        case AMQP_CONNECTION_BLOCKED_METHOD:
            m_blockage = textOf(static_cast<amqp_connection_blocked_t*>(fields)->reason) + '.';
            break;
        case AMQP_CONNECTION_UNBLOCKED_METHOD: m_blockage.clear(); break;
        case AMQP_CONNECTION_CLOSE_METHOD: {
            m_isOpen = false;
            amqp_connection_close_ok_t answer{};
            amqp_send_method(state(), 0, AMQP_CONNECTION_CLOSE_OK_METHOD, &answer);
            throw queue::connectionLost(textOf(static_cast<amqp_connection_close_t*>(fields)->reply_text),
                                        m_address);
        }
        case AMQP_CHANNEL_CLOSE_METHOD: {
            amqp_channel_close_ok_t answer{};
            send(AMQP_CHANNEL_CLOSE_OK_METHOD, &answer);
            const auto& close = *static_cast<amqp_channel_close_t*>(fields);
            closed(close.reply_code, close.reply_text);
        }
        default: return frame;
        }
    }
}

void Connection::closed(int code, amqp_bytes_t text) const {
    const QString reason = textOf(text);
    const QString message = Text::tr("The broker refused: %1.").arg(reason);
    // A queue whose node is down or still starting is "not found" too.
    if (code == AMQP_NOT_FOUND && (reason.contains("no queue") || reason.contains("no exchange")))
        throw NotFound(ErrorKind::Failed, message, Text::tr("Check the name and the virtual host."),
                       m_address.place());
    if (code == AMQP_ACCESS_REFUSED)
        throw Error(ErrorKind::Failed, message, Text::tr("Check the user's permissions in the virtual host."),
                    m_address.place());
    if (code == AMQP_PRECONDITION_FAILED && reason.contains("message size"))
        throw Error(ErrorKind::Refused, message, Text::tr("Raise the broker's max_message_size."),
                    m_address.place());
    const bool isLasting = code == AMQP_PRECONDITION_FAILED && !reason.contains("timed out");
    throw Error(isLasting ? ErrorKind::Failed : ErrorKind::Transient, message, {}, m_address.place());
}

void* Connection::call(amqp_method_number_t method, void* fields, amqp_method_number_t answer) {
    send(method, fields);
    const QDeadlineTimer deadline{std::chrono::seconds(silenceSeconds)};
    while (const std::optional<amqp_frame_t> frame = next(deadline)) {
        if (frame->frame_type == AMQP_FRAME_METHOD && frame->payload.method.id == answer)
            return frame->payload.method.decoded;
    }
    throw queue::noAnswer(m_address);
}

void Connection::check(int status) {
    if (status == AMQP_STATUS_OK)
        return;
    m_isOpen = false;
    throwIfCanceled(m_stop);
    if (status == AMQP_STATUS_TABLE_TOO_BIG)
        throw Error(ErrorKind::Refused, Text::tr("A message's headers are larger than the broker takes."));
    throw queue::connectionLost(statusText(status), m_address);
}

std::optional<qint64> Connection::findQueue(const std::string& name) {
    amqp_queue_declare_t fields{.queue = bytesOf(name), .passive = 1};
    try {
        return static_cast<amqp_queue_declare_ok_t*>(
                   call(AMQP_QUEUE_DECLARE_METHOD, &fields, AMQP_QUEUE_DECLARE_OK_METHOD))
            ->message_count;
    } catch (const NotFound&) {
        openChannel();
        return std::nullopt;
    }
}

std::string Connection::declareQueue(const std::string& name) {
    amqp_queue_declare_t fields{
        .queue = bytesOf(name), .durable = name.empty() ? 0 : 1, .exclusive = name.empty() ? 1 : 0};
    return std::string(viewOf(static_cast<amqp_queue_declare_ok_t*>(
                                  call(AMQP_QUEUE_DECLARE_METHOD, &fields, AMQP_QUEUE_DECLARE_OK_METHOD))
                                  ->queue));
}

void Connection::requireExchange(const std::string& name) {
    amqp_exchange_declare_t fields{.exchange = bytesOf(name), .type = bytesOf("direct"), .passive = 1};
    call(AMQP_EXCHANGE_DECLARE_METHOD, &fields, AMQP_EXCHANGE_DECLARE_OK_METHOD);
}

} // namespace penstock::amqp
