#pragma once

#include "engine/connectors/connector.h"
#include "engine/connectors/queue/message.h"

#include <QJsonObject>
#include <QRegularExpression>

#include <chrono>

/// What Kafka, RabbitMQ and MQTT have in common. Every call throws Error: Transient for a broker that is
/// away, Canceled soon after a stop. What has thrown is thrown away, and only one thread calls each.
namespace penstock::queue {

struct SubscribeRequest {
    Settings object; ///< "topic", and the connector's other object settings
    /// Lasts as long as the pipeline and its object do, and no other has it: for naming a group, a session or
    /// a queue. Letters, digits, dots and dashes.
    QString identity;
    QJsonObject progress; ///< Subscription::progress(), as it was saved with the last log
    int window = 0;       ///< the most messages that will be taken before they are acknowledged
};

/// One object's messages. Those that are not acknowledged when it ends come again.
class Subscription {
public:
    virtual ~Subscription() = default;

    /// Appends the messages that are at hand, in order, up to `most` and about a megabyte. Waits up to `wait`
    /// for the first. Gives none that SubscribeRequest::progress covers.
    virtual void receive(std::vector<Message>& messages, size_t most, std::chrono::milliseconds wait) = 0;

    /// How far receive() has got. Empty without offsets.
    virtual QJsonObject progress() const { return {}; }
    /// The messages up to `upTo`, which progress() gave, are safe. Without offsets: all that were received.
    virtual void acknowledge(const QJsonObject& upTo) = 0;

    /// Whether all that waited when it began has been received. Asked only while all is acknowledged that
    /// could hold the broker back.
    virtual bool isDrained() = 0;
    /// How many messages wait at the broker, if it tells. Called about once a second.
    virtual std::optional<qint64> lag() = 0;
    /// What the user must know, each once, such as messages that the broker dropped before they were read.
    virtual QStringList takeWarnings() { return {}; }
};

class Publisher {
public:
    virtual ~Publisher() = default;

    /// Messages of one topic and key arrive in the order in which they were sent. It waits while many are
    /// unconfirmed. What the platform has no place for is left out. Throws Error (Refused) for a message that
    /// the broker will never take.
    virtual void send(const Message& message) = 0;
    /// Returns once the broker has taken charge of all that was sent.
    virtual void confirm() = 0;
};

/// What the name of a topic may be.
struct TopicRules {
    /// Controls and noncharacters, for a class in `illegal`.
    static constexpr auto odd = R"(\p{Cc}\x{FDD0}-\x{FDEF}\x{FFFE}\x{FFFF})";

    QRegularExpression illegal{QString("[%1]").arg(odd)};
    QRegularExpression reserved{"(?!)"}; ///< topics that the broker keeps for itself
    qsizetype mostBytes = 255;
    QChar separator; ///< of levels, if the wildcards + and # go by it
};

struct Platform {
    /// The platform's own word for each part of a Message. Empty where it has no place for that.
    struct Parts {
        QString key;
        QString headers;
        QString id;
        QString contentType;
        QString correlationId;
        QString time;
        bool hasBinaryHeaders = true; ///< otherwise they must be UTF-8
        bool hasTombstones = false;   ///< otherwise an absent body is sent as an empty one
        qint64 timeMicros = 1;        ///< the unit of its times
    };

    /// By the connection's settings, since versions of a protocol differ. Does no I/O.
    std::function<Parts(const Settings&)> parts;
    TopicRules topicRules;
    bool hasOffsets = false;
    /// It may drop a message that too many subscriptions have ended without acknowledging.
    bool countsDeliveries = false;

    /// Those that the broker lists. Optional.
    std::function<QStringList(const Settings&, std::stop_token)> topics;
    /// Up to `most` of an object's messages, within a few seconds. None is taken from any consumer. With 0
    /// it only checks that there is such a topic.
    std::function<std::vector<Message>(const Settings&, const Settings& object, size_t most, std::stop_token)>
        peek;
    std::function<std::unique_ptr<Subscription>(const Settings&, const SubscribeRequest&, std::stop_token)>
        subscribe;
    std::function<std::unique_ptr<Publisher>(const Settings&, std::stop_token)> publish;
    /// Removes what collects messages at the broker for a SubscribeRequest::identity. Optional.
    std::function<void(const Settings&, const QString& identity, std::stop_token)> leave;
};

/// Completes a broker's connector, which has its `queue`, its own settings and its object setting "topic":
/// adds the settings that all queues have, the source and the destination.
Connector completed(Connector broker);

} // namespace penstock::queue
