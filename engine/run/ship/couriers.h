#pragma once

#include "engine/plan/plan.h"

#include <list>

namespace penstock {
class Workspace;
}

namespace penstock::ship {

/// Keeps up the traffic with stores between syncs: heartbeats, receipts, requests and logs. Each job has
/// threads of its own, so a store that is away holds up nothing else. For one thread at a time.
class Couriers {
public:
    /// Called on those threads, once for each new fault or warning.
    using Warn = std::function<void(const QString& job, const QString& text)>;

    Couriers(Workspace& workspace, Warn warn);
    /// Stops them, and waits.
    ~Couriers();

    /// Serves those of these jobs that ship logs or take shipped ones, and no others. It does not wait.
    void serve(const std::vector<std::shared_ptr<const Plan>>& plans);

private:
    class Courier;

    Workspace& m_workspace;
    Warn m_warn;
    std::list<Courier> m_couriers;
};

} // namespace penstock::ship
