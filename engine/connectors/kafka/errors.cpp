#include "engine/connectors/kafka/client.h"
#include "engine/connectors/queue/link/tls.h"

#include <QRegularExpression>

namespace penstock::kafka {

bool mayPass(rd_kafka_resp_err_t code) {
    switch (code) {
    case RD_KAFKA_RESP_ERR__TIMED_OUT:
    case RD_KAFKA_RESP_ERR__TIMED_OUT_QUEUE:
    case RD_KAFKA_RESP_ERR__MSG_TIMED_OUT:
    case RD_KAFKA_RESP_ERR__TRANSPORT:
    case RD_KAFKA_RESP_ERR__ALL_BROKERS_DOWN:
    case RD_KAFKA_RESP_ERR__DESTROY_BROKER:
    case RD_KAFKA_RESP_ERR__RESOLVE:
    case RD_KAFKA_RESP_ERR__WAIT_COORD:
    case RD_KAFKA_RESP_ERR__UNKNOWN_PARTITION:
    case RD_KAFKA_RESP_ERR_REQUEST_TIMED_OUT:
    case RD_KAFKA_RESP_ERR_NETWORK_EXCEPTION:
    case RD_KAFKA_RESP_ERR_BROKER_NOT_AVAILABLE:
    case RD_KAFKA_RESP_ERR_LEADER_NOT_AVAILABLE:
    case RD_KAFKA_RESP_ERR_NOT_LEADER_FOR_PARTITION:
    case RD_KAFKA_RESP_ERR_FENCED_LEADER_EPOCH:
    case RD_KAFKA_RESP_ERR_UNKNOWN_LEADER_EPOCH:
    case RD_KAFKA_RESP_ERR_OFFSET_NOT_AVAILABLE:
    case RD_KAFKA_RESP_ERR_KAFKA_STORAGE_ERROR:
    case RD_KAFKA_RESP_ERR_COORDINATOR_LOAD_IN_PROGRESS:
    case RD_KAFKA_RESP_ERR_COORDINATOR_NOT_AVAILABLE:
    case RD_KAFKA_RESP_ERR_NOT_COORDINATOR:
    case RD_KAFKA_RESP_ERR_UNSTABLE_OFFSET_COMMIT:
    case RD_KAFKA_RESP_ERR_NOT_ENOUGH_REPLICAS:
    case RD_KAFKA_RESP_ERR_NOT_ENOUGH_REPLICAS_AFTER_APPEND: return true;
    default: return false;
    }
}

void Client::note(rd_kafka_resp_err_t code, const QString& reason) {
    // What the library adds for those who configure it: which connection, since when, and its own settings.
    static const QRegularExpression asides(
        R"(^\S+://\S+/\S+: | \(after \d+ms in state .*$|: (broker certificate could not|connecting to a|client SSL auth|requesting ApiVersion|verify that security).*$)");
    static const QRegularExpression passing("transport failure|disconnected|timed out",
                                            QRegularExpression::CaseInsensitiveOption);
    const QString text = QString(reason).remove(asides) + '.';
    if (code == RD_KAFKA_RESP_ERR__ALL_BROKERS_DOWN) {
        m_seemsDown = true;
    } else if (code == RD_KAFKA_RESP_ERR__FATAL) { // to this client only
        m_refusal = std::make_exception_ptr(errorOf(rd_kafka_fatal_error(handle(), nullptr, 0)));
    } else if (reason.contains("certificate verify failed")) {
        m_refusal = std::make_exception_ptr(queue::untrustedBroker(text, m_address));
    } else if (reason.contains(QRegularExpression("alert (.*certificate|unknown ca)"))) {
        m_refusal = std::make_exception_ptr(queue::untrustedClient(text, m_address));
    } else if (code == RD_KAFKA_RESP_ERR__AUTHENTICATION && !reason.contains(passing)) {
        m_refusal = std::make_exception_ptr(
            Error(ErrorKind::Failed, queue::signInRefused(text, m_address).message(),
                  Text::tr("Check the user, the password and \"sasl\"."), m_address.place()));
    } else {
        m_lastTrouble = text;
    }
}

Error Client::errorOf(rd_kafka_resp_err_t code, const QString& topic) const {
    const QString message = Text::tr("Kafka reports: %1.").arg(rd_kafka_err2str(code));
    switch (code) {
    case RD_KAFKA_RESP_ERR_UNKNOWN_TOPIC_OR_PART:
    case RD_KAFKA_RESP_ERR__UNKNOWN_TOPIC:
        return {ErrorKind::Failed, Text::tr("There is no topic %1.").arg(topic),
                Text::tr("Check the name, or create the topic. Penstock creates none."), m_address.place()};
    case RD_KAFKA_RESP_ERR_TOPIC_AUTHORIZATION_FAILED:
        return {ErrorKind::Failed, Text::tr("This user may not use the topic %1.").arg(topic),
                Text::tr("Allow it Describe, and Read or Write."), m_address.place()};
    case RD_KAFKA_RESP_ERR_GROUP_AUTHORIZATION_FAILED:
        return {ErrorKind::Failed,
                Text::tr("This user may not use the group %1.").arg(m_setup.properties["group.id"]),
                Text::tr("Allow it Read on that group, or set \"group\" to one that it may use."),
                m_address.place()};
    case RD_KAFKA_RESP_ERR_CLUSTER_AUTHORIZATION_FAILED:
        return {
            ErrorKind::Failed, message,
            Text::tr(
                "Allow the user Write on the topic, and before Kafka 2.8 IdempotentWrite on the cluster."),
            m_address.place()};
    case RD_KAFKA_RESP_ERR_MSG_SIZE_TOO_LARGE:
    case RD_KAFKA_RESP_ERR_RECORD_LIST_TOO_LARGE:
        return {ErrorKind::Refused, Text::tr("A message is larger than the topic %1 takes.").arg(topic),
                Text::tr("Raise the topic's max.message.bytes.")};
    case RD_KAFKA_RESP_ERR_INVALID_RECORD:
    case RD_KAFKA_RESP_ERR_INVALID_TIMESTAMP:
        return {ErrorKind::Refused, message,
                Text::tr("A compacted topic wants a key, and a topic may limit how old a message's time is."),
                topic};
    case RD_KAFKA_RESP_ERR_OUT_OF_ORDER_SEQUENCE_NUMBER:
    case RD_KAFKA_RESP_ERR_UNKNOWN_PRODUCER_ID:
    case RD_KAFKA_RESP_ERR_UNKNOWN: return {ErrorKind::Transient, message, {}, m_address.place()};
    default:
        return {mayPass(code) ? ErrorKind::Transient : ErrorKind::Failed, message, {}, m_address.place()};
    }
}

Error Client::unanswered() const {
    return {
        ErrorKind::Transient, Text::tr("The brokers do not answer. %1").arg(m_lastTrouble).trimmed(),
        Text::tr(
            "Check the URL, and that this machine reaches each broker by the address that it advertises."),
        m_address.place()};
}

} // namespace penstock::kafka
