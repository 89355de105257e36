#pragma once

#include "engine/connectors/queue/link/address.h"
#include "engine/connectors/socket_breaker.h"

#include <QDeadlineTimer>

#include <amqp.h>

namespace penstock::amqp {

const queue::UrlForm& urlForm();
/// Throws Error (Invalid) for settings that cannot work.
queue::Address addressOf(const Settings& settings);

/// Names, routing keys and most properties are no longer. The library would corrupt a longer one.
constexpr size_t longestName = 255;

/// These borrow.
inline amqp_bytes_t bytesOf(std::string_view text) {
    return {text.size(), const_cast<char*>(text.data())};
}
inline std::string_view viewOf(amqp_bytes_t bytes) {
    return {static_cast<const char*>(bytes.bytes), bytes.len};
}

/// A connection with one channel.
class Connection {
public:
    static constexpr amqp_channel_t channel = 1;

    Connection(const Settings& settings, std::stop_token stop);
    ~Connection();
    Q_DISABLE_COPY_MOVE(Connection)

    const queue::Address& address() const { return m_address; }
    amqp_connection_state_t state() const;
    /// Why the broker takes no messages now; empty if it does.
    const QString& blockage() const { return m_blockage; }
    /// Lets a stop end a write that the broker does not read. What was written may then be lost.
    void breakOnStop();

    void send(amqp_method_number_t method, void* fields);
    /// The channel's next frame, which lasts until the next call. Absent if the deadline came first.
    std::optional<amqp_frame_t> next(const QDeadlineTimer& deadline);
    /// Sends a request and gives the fields of its answer. Only while nothing else is coming.
    void* call(amqp_method_number_t method, void* fields, amqp_method_number_t answer);
    /// Throws Error for a status of the library's other than success.
    void check(int status);

    /// How many messages are ready in the queue. Absent if there is no such queue; the channel is then a new
    /// one.
    std::optional<qint64> findQueue(const std::string& name);
    /// A durable queue; or without a name, one that ends with the connection. Gives its name.
    std::string declareQueue(const std::string& name);
    void requireExchange(const std::string& name);

private:
    struct Link;
    struct NotFound : Error {
        using Error::Error;
    };

    void open(const Settings& settings);
    void signIn(const Settings& settings);
    void openChannel();
    [[noreturn]] void closed(int code, amqp_bytes_t text) const;

    queue::Address m_address;
    std::stop_token m_stop;
    std::shared_ptr<Link> m_link;
    std::optional<SocketBreaker> m_breaker;
    bool m_isOpen = false;
    QString m_blockage;
};

} // namespace penstock::amqp
