#include "engine/schedule/agent_seat.h"

#include "engine/workspace/columns.h"
#include "engine/workspace/files.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QProcessEnvironment>

#include <thread>

#include <sys/file.h>
#include <sys/time.h>

// Not a QLockFile, which writes and flushes a file to find out that another process holds it.
namespace penstock {
namespace {

QString infoPath(const QString& home) {
    return home + "/agent.json";
}

QJsonObject toJson(const AgentInfo& info) {
    QJsonObject webhooks;
    for (const auto [job, state] : info.webhooks.asKeyValueRange())
        webhooks[job] = QJsonObject{{"address", state.address}, {"error", state.error}};
    return {{"pid", info.pid},
            {"started", info.started.toMSecsSinceEpoch()},
            {"version", info.version},
            {"address", info.address},
            {"variables", QJsonArray::fromStringList(info.variables)},
            {"webhooks", webhooks}};
}

AgentInfo infoFrom(const QJsonDocument& json) {
    AgentInfo info{json["pid"].toInteger(), timeFrom(json["started"].toVariant()), json["version"].toString(),
                   json["address"].toString(), json["variables"].toVariant().toStringList()};
    for (const QString& job : json["webhooks"].toObject().keys())
        info.webhooks[job] = {json["webhooks"][job]["address"].toString(),
                              json["webhooks"][job]["error"].toString()};
    return info;
}

} // namespace

QString agentBell(const QString& home) {
    return home + "/agent.lock";
}

void wakeAgent(const QString& home) {
    utimes(QFile::encodeName(agentBell(home)).constData(), nullptr);
}

std::optional<AgentInfo> findAgent(const QString& home) {
    if (QFile lock(agentBell(home));
        !lock.open(QFile::ReadOnly) || flock(lock.handle(), LOCK_SH | LOCK_NB) == 0)
        return std::nullopt;
    QFile file(infoPath(home));
    return file.open(QFile::ReadOnly) ? infoFrom(QJsonDocument::fromJson(file.readAll())) : AgentInfo();
}

AgentSeat::AgentSeat(QString home, const QString& address)
    : m_home(std::move(home)), m_info{QCoreApplication::applicationPid(), QDateTime::currentDateTimeUtc(),
                                      QCoreApplication::applicationVersion(), address,
                                      QProcessEnvironment::systemEnvironment().keys()} {}

std::optional<AgentInfo> AgentSeat::take() {
    if (!m_lock.isOpen()) {
        m_lock.setFileName(agentBell(privateFolder(m_home)));
        if (!m_lock.open(QFile::ReadWrite, QFile::ReadOwner | QFile::WriteOwner))
            failWorkspace(m_lock.fileName(), m_lock.errorString());
    }
    while (!m_isTaken && flock(m_lock.handle(), LOCK_EX | LOCK_NB) != 0) {
        if (errno != EWOULDBLOCK)
            failWorkspace(m_lock.fileName(), qt_error_string(errno));
        if (std::optional<AgentInfo> other = findAgent(m_home))
            return other;
        std::this_thread::sleep_for(std::chrono::milliseconds(1)); // someone was only looking
    }
    m_isTaken = true;
    tell(m_info.webhooks);
    return std::nullopt;
}

void AgentSeat::tell(const QMap<QString, WebhookState>& webhooks) {
    m_info.webhooks = webhooks;
    // Tried once, since a full disk must not stop the polls.
    if (m_isTaken && std::exchange(m_told, m_info) != m_info)
        writePrivately(infoPath(m_home), jsonColumn(toJson(m_info)));
}

} // namespace penstock
