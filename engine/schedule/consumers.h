#pragma once

#include "engine/plan/plan.h"

#include <map>
#include <thread>

namespace penstock {

class Workspace;

/// Consumes queues without end, each object on a thread of its own, and reports to Flows. An object that
/// another process consumes is taken over when that one ends. For one thread at a time.
class Consumers {
public:
    /// Called from any thread.
    struct Events {
        std::function<void(const QString& job)> logged;
        /// What `isKept` is also in Flows or among the dead letters, for as long as it is true.
        std::function<void(const QString& job, const QString& text, bool isKept)> warned;
    };

    Consumers(Workspace& workspace, Events events) : m_workspace(workspace), m_events(std::move(events)) {}
    ~Consumers() { serve({}); }

    /// Consumes these and no others. One whose plan has changed starts again.
    void serve(const std::vector<std::shared_ptr<const Plan>>& plans);

private:
    struct Served {
        std::shared_ptr<const Plan> plan;
        std::vector<std::jthread> threads;
    };

    Workspace& m_workspace;
    const Events m_events;
    std::map<QString, Served> m_served;
};

} // namespace penstock
