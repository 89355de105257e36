#include "engine/connectors/mqtt/client.h"
#include "engine/connectors/mqtt/platform.h"
#include "engine/connectors/queue/link/patience.h"

#include <QCryptographicHash>
#include <QElapsedTimer>
#include <QJsonArray>
#include <QSet>

namespace penstock::mqtt {
namespace {

using namespace std::chrono_literals;

QByteArray filterOf(const Settings& object) {
    QByteArray filter = object["topic"].toUtf8();
    if (filter.isEmpty() || mosquitto_sub_topic_check(filter) != MOSQ_ERR_SUCCESS ||
        mosquitto_validate_utf8(filter, int(filter.size())) != MOSQ_ERR_SUCCESS)
        throw Error(
            ErrorKind::Invalid, Text::tr("\"%1\" is not an MQTT topic filter.").arg(object["topic"]),
            Text::tr(
                "+ stands for one whole level and # for all the last ones, as in plant/+/readings or plant/#."));
    return filter;
}

/// "$share/group/a/b" as "a/b".
QByteArray unshared(const QByteArray& filter) {
    constexpr QByteArrayView prefix = "$share/";
    return filter.startsWith(prefix) ? filter.mid(filter.indexOf('/', prefix.size()) + 1) : filter;
}

void requireGranted(int code, const QByteArray& filter) {
    if (code >= MQTT_RC_UNSPECIFIED)
        throw Error(code == MQTT_RC_QUOTA_EXCEEDED ? ErrorKind::Transient : ErrorKind::Failed,
                    Text::tr("The broker refused the subscription to %1: %2").arg(filter, reasonText(code)),
                    Text::tr("Check that this user may subscribe to the topic."));
}

/// Version 3.1.1 sends the retained messages again with each subscribe. To subscribe only once would be
/// worse, since a session that the broker has kept may still lack the subscription.
class RetainedOnce {
public:
    RetainedOnce() = default;
    explicit RetainedOnce(const QJsonValue& saved) : m_isResumed(true), m_hasAll(saved.toBool()) {
        for (const QJsonValue digest : saved.toArray())
            m_digests << digest.toString();
    }

    bool isRepeat(const Client::Arrival& arrival) {
        if (!arrival.isRetained) {
            m_hasAll = m_hasAll || arrival.isQueued; // it was queued behind them
            return false;
        }
        if (m_isResumed && m_hasAll)
            return true;
        const std::string whole = arrival.message.topic + '\0' + arrival.message.body.value_or("");
        const QString digest = QCryptographicHash::hash(whole, QCryptographicHash::Sha256).left(9).toBase64();
        if (m_digests.contains(digest))
            return true;
        if (m_digests.size() < mostDigests)
            m_digests << digest;
        return false;
    }

    QJsonValue saved() const {
        return m_hasAll ? QJsonValue(true) : QJsonArray::fromStringList(m_digests.values());
    }

private:
    static constexpr qsizetype mostDigests = 5000;

    bool m_isResumed = false;
    bool m_hasAll = false;
    QSet<QString> m_digests;
};

class Subscription : public queue::Subscription {
public:
    Subscription(const Settings& settings, const queue::SubscribeRequest& request, std::stop_token stop)
        : m_filter(filterOf(request.object)), m_pattern(unshared(m_filter)),
          // Twice the window, so that the next batch is on its way while one is stored.
          m_client(settings, {request.identity, 2 * request.window}, std::move(stop)) {
        const Client::Welcome& welcome = m_client.welcome();
        const QByteArray before = request.progress["filter"].toString().toUtf8();
        if (!before.isEmpty() && !welcome.hasSession)
            m_warnings << Text::tr(
                "The broker had lost this pipeline's session, so messages that were sent meanwhile are missing. Have the broker keep sessions on disk.");
        if (!welcome.hasSession && welcome.sessionSeconds)
            m_warnings << Text::tr(
                "The broker keeps messages for only %n second(s) while Penstock is not connected.", "",
                int(*welcome.sessionSeconds));
        if (!isVersion5(settings))
            m_retained = welcome.hasSession && before == m_filter ? RetainedOnce(request.progress["retained"])
                                                                  : RetainedOnce();

        m_subscribing = m_client.subscribe(m_filter, 1);
        if (!before.isEmpty() && before != m_filter)
            m_client.unsubscribe(before);
        const QDeadlineTimer deadline{std::chrono::seconds(connectSeconds)};
        while (m_subscribing && m_client.arrivals.empty()) {
            if (!m_client.read(deadline))
                throw queue::noAnswer(m_client.address());
            takeAnswers();
        }
    }

    /// All that was read is acknowledged together, so it gives a few more than `most` if TLS brings them at
    /// once.
    void receive(std::vector<queue::Message>& messages, size_t most,
                 std::chrono::milliseconds wait) override {
        const size_t first = messages.size();
        const QDeadlineTimer deadline(wait);
        size_t bytes = 0;
        while (messages.size() - first < most && bytes < queue::receivedBytes &&
               m_client.read(messages.size() == first ? deadline : QDeadlineTimer(0))) {
            for (Client::Arrival& arrival : m_client.arrivals) {
                m_queued += arrival.isQueued ? 1 : 0;
                bytes +=
                    arrival.message.topic.size() + (arrival.message.body ? arrival.message.body->size() : 0);
                if (isStray(arrival.message.topic) || (m_retained && m_retained->isRepeat(arrival)))
                    continue;
                m_client.hold();
                m_held += arrival.isQueued ? 1 : 0;
                messages.push_back(std::move(arrival.message));
            }
            m_client.arrivals.clear();
            m_mostHeld = std::max(m_mostHeld, m_held);
            takeAnswers();
        }
    }

    QJsonObject progress() const override {
        QJsonObject progress{{"filter", QString(m_filter)}};
        if (m_retained)
            progress["retained"] = m_retained->saved();
        return progress;
    }

    void acknowledge(const QJsonObject&) override {
        m_held = 0;
        m_client.release();
    }

    /// MQTT cannot ask what waits. But a broker that has the acknowledgements sends all that it may before it
    /// answers a later request. If that is less than it has sent at once before, nothing waits.
    bool isDrained() override {
        if (m_isDrained)
            return true;
        if (m_probe && m_probe->deadline.hasExpired())
            throw queue::noAnswer(m_client.address());
        if (!m_probe)
            m_probe = Probe{m_client.unsubscribe("penstock/never-subscribed"), m_queued,
                            QDeadlineTimer(std::chrono::seconds(silenceSeconds))};
        return false;
    }

    std::optional<qint64> lag() override { return std::nullopt; }
    QStringList takeWarnings() override { return std::exchange(m_warnings, {}); }

private:
    struct Probe {
        int request = 0;
        qint64 queued = 0;
        QDeadlineTimer deadline;
    };

    void takeAnswers() {
        for (const Client::Answer& answer : std::exchange(m_client.answers, {})) {
            if (answer.request == m_subscribing) {
                m_subscribing.reset();
                requireGranted(answer.code, m_filter);
                if (answer.code == MQTT_RC_GRANTED_QOS0)
                    m_warnings << Text::tr(
                        "The broker grants only QoS 0, so it would not send a lost message again.");
            } else if (m_probe && answer.request == m_probe->request) {
                judge(!m_subscribing && m_queued - m_probe->queued < std::max<qint64>(m_mostHeld, 1));
                m_probe.reset();
            }
        }
    }

    /// It must hold for a while, since some brokers fetch a session's messages beside answering requests.
    void judge(bool isEmpty) {
        const qint64 settlingMillis = isThisMachine(m_client.address().hosts.front().name) ? 50 : 500;
        if (!isEmpty)
            m_emptyFor.invalidate();
        else if (!m_emptyFor.isValid())
            m_emptyFor.start();
        else
            m_isDrained = m_emptyFor.hasExpired(settlingMillis);
    }

    /// Whether it came by a filter that the object had before.
    bool isStray(const std::string& topic) {
        bool matches = true;
        // Brokers give meanings of their own to prefixes with a "$".
        if (topic == m_pattern.constData() || m_pattern.startsWith('$') ||
            mosquitto_topic_matches_sub(m_pattern, topic.c_str(), &matches) != MOSQ_ERR_SUCCESS || matches)
            return false;
        if (!std::exchange(m_hasStrays, true))
            m_warnings
                << Text::tr(
                       "Messages on topics such as %1 were skipped. They came by an earlier filter, and do not match %2.")
                       .arg(QString::fromStdString(topic), m_filter);
        return true;
    }

    QByteArray m_filter;
    QByteArray m_pattern;
    Client m_client;
    std::optional<int> m_subscribing;
    std::optional<RetainedOnce> m_retained;
    QStringList m_warnings;
    bool m_hasStrays = false;

    /// These three count messages of QoS 1.
    qint64 m_queued = 0;
    qint64 m_held = 0;
    qint64 m_mostHeld = 0;
    std::optional<Probe> m_probe;
    QElapsedTimer m_emptyFor;
    bool m_isDrained = false;
};

} // namespace

std::vector<queue::Message> peek(const Settings& settings, const Settings& object, size_t most,
                                 std::stop_token stop) {
    const QByteArray filter = unshared(filterOf(object));
    Client client(settings, {}, std::move(stop));
    client.subscribe(filter, 0);
    std::vector<queue::Message> messages;
    const QDeadlineTimer deadline(3s);
    while (messages.size() < most && !deadline.hasExpired() &&
           client.read(messages.empty() ? deadline : QDeadlineTimer(300ms))) {
        for (const Client::Answer& answer : std::exchange(client.answers, {}))
            requireGranted(answer.code, filter);
        for (Client::Arrival& arrival : std::exchange(client.arrivals, {}))
            messages.push_back(std::move(arrival.message));
    }
    messages.resize(std::min(messages.size(), most));
    return messages;
}

std::unique_ptr<queue::Subscription> subscribe(const Settings& settings,
                                               const queue::SubscribeRequest& request, std::stop_token stop) {
    return std::make_unique<Subscription>(settings, request, std::move(stop));
}

void leave(const Settings& settings, const QString& identity, std::stop_token stop) {
    const Client replacement(settings, {identity}, std::move(stop));
}

} // namespace penstock::mqtt
