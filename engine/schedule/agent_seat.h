#pragma once

#include "engine/webhook/webhooks.h"

#include <QDateTime>
#include <QFile>

namespace penstock {

/// What the agent of a workspace tells other processes about itself.
struct AgentInfo {
    qint64 pid = 0;
    QDateTime started;
    QString version;
    QString address;       ///< of its health and metrics; empty if it serves none
    QStringList variables; ///< the names in its environment, without their values
    QMap<QString, WebhookState> webhooks;

    bool operator==(const AgentInfo&) const = default;
};

/// Absent if no agent runs on the workspace. It writes nothing, so it may be asked at every poll.
std::optional<AgentInfo> findAgent(const QString& home);

/// The file that the agent watches, and that wakeAgent() touches to make it poll now.
QString agentBell(const QString& home);
void wakeAgent(const QString& home);

/// The place of a workspace's agent, which one process has at a time, until it ends or dies.
class AgentSeat {
public:
    AgentSeat(QString home, const QString& address);

    /// Takes the seat, or keeps it. If another process has it, returns that one instead. Throws Error.
    std::optional<AgentInfo> take();
    /// Throws Error.
    void tell(const QMap<QString, WebhookState>& webhooks);

private:
    const QString m_home;
    AgentInfo m_info;
    std::optional<AgentInfo> m_told;
    QFile m_lock;
    bool m_isTaken = false;
};

} // namespace penstock
