#pragma once

#include "engine/connectors/queue/link/address.h"
#include "engine/connectors/queue/message.h"

#include <QDeadlineTimer>

#include <mosquitto.h>
#include <mqtt_protocol.h>

namespace penstock::mqtt {

const queue::UrlForm& urlForm();
/// Throws Error (Invalid) for settings that cannot work.
queue::Address addressOf(const Settings& settings);
bool isVersion5(const Settings& settings);

struct Properties {
    Properties() = default;
    ~Properties() { mosquitto_property_free_all(&list); }
    Q_DISABLE_COPY_MOVE(Properties)

    mosquitto_property* list = nullptr;
};

/// One connection, driven by its owner's thread.
///
/// libmosquitto acknowledges a message as it reads it. But told that it has threads, it only queues what it
/// would send. So nothing is written while a message is held, and the broker keeps it until release().
class Client {
public:
    struct Session {
        QString name;   ///< made up if it is empty
        int window = 0; ///< 0: it replaces any of that name, and ends with the connection
    };
    struct Arrival {
        queue::Message message;
        bool isRetained = false;
        bool isQueued = false; ///< QoS 1: the broker waits for its acknowledgement
    };
    /// To a subscribe, an unsubscribe or a publish.
    struct Answer {
        int request = 0;
        int code = 0;
    };
    /// What the broker said as it let the client in.
    struct Welcome {
        bool hasSession = false;
        bool hasQos1 = true;
        std::optional<quint32> sessionSeconds;
    };

    Client(const Settings& settings, const Session& session, std::stop_token stop);
    ~Client();
    Q_DISABLE_COPY_MOVE(Client)

    const queue::Address& address() const { return m_address; }
    const Welcome& welcome() const { return m_welcome; }
    mosquitto* handle() const;

    /// These give the number of the request.
    int subscribe(const QByteArray& filter, int qos);
    int unsubscribe(const QByteArray& filter);

    /// Reads until something is in `arrivals` or `answers`. False if the deadline came first.
    bool read(const QDeadlineTimer& deadline);
    /// The messages in `arrivals` are held, and after hold() so are those that were taken from there.
    void hold() { m_holds = true; }
    void release();

    std::vector<Arrival> arrivals;
    std::vector<Answer> answers;

private:
    struct Link;

    void listen();
    void connect(const Session& session);
    bool mayWrite() const { return !m_holds && arrivals.empty(); }
    void write();
    short await(short events, int milliseconds) const;
    void check(int result) const;
    void part();

    queue::Address m_address;
    bool m_isVersion5;
    std::stop_token m_stop;
    std::shared_ptr<Link> m_link;
    int m_socket = -1; ///< a copy, which outlasts the library's
    std::optional<int> m_connectCode;
    int m_disconnectCode = 0;
    Welcome m_welcome;
    bool m_holds = false;
};

/// The broker's reason in words, for a code of version 5.
QString reasonText(int code);

} // namespace penstock::mqtt
