#pragma once

#include "engine/plan/plan.h"

#include <map>

namespace penstock {

class Workspace;

/// Neither is set for a webhook that is not served.
struct WebhookState {
    QString address; ///< "http://127.0.0.1:8080", also if another process on the workspace serves it
    QString error;   ///< why it does not listen; that is tried again every few seconds

    bool operator==(const WebhookState&) const = default;
};

/// Serves webhook jobs, each on a thread of its own. For one thread at a time.
class Webhooks {
public:
    /// Called from any thread.
    struct Events {
        std::function<void(const QString& job, const WebhookState&)> changed;
        std::function<void(const QString& job)> logged;
        /// A sender who was let in has been refused.
        std::function<void(const QString& job, const QString& reason)> refused;
    };

    Webhooks(Workspace& workspace, Events events);
    ~Webhooks();

    /// Serves these and no others. One whose plan has changed starts again; a request in hand ends first.
    void serve(const std::vector<std::shared_ptr<const Plan>>& plans);

private:
    class Served;

    Workspace& m_workspace;
    const Events m_events;
    std::map<QString, std::unique_ptr<Served>> m_served;
};

} // namespace penstock
