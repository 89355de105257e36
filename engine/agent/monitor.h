#pragma once

#include <QString>

#include <memory>

namespace penstock {

class Scheduler;
class Workspace;

struct ListenAddress {
    /// Takes "[HOST:]PORT". Throws Error (Invalid).
    explicit ListenAddress(const QString& text);

    QString host = "127.0.0.1";
    int port = 0; ///< 0: any that is free
};

/// Serves /healthz and /metrics on a thread of its own, so that it answers while the scheduler is stuck.
class Monitor {
public:
    /// Call it on the scheduler's thread. Throws Error if it cannot listen.
    Monitor(Workspace& workspace, Scheduler& scheduler, const ListenAddress& address);
    ~Monitor();

    /// "http://127.0.0.1:9464"
    QString address() const;

private:
    class Private;
    std::unique_ptr<Private> m_private;
};

} // namespace penstock
