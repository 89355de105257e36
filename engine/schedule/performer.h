#pragma once

#include "engine/schedule/triggers.h"

namespace penstock {

/// What a scheduler's workers do: a sync, and the record-keeping around it. No call throws.
class Performer {
public:
    using Work = std::function<Sync(const Plan&, SyncOptions)>;

    /// Called on the worker.
    struct Events {
        std::function<void(const Run&)> runChanged;
        std::function<void(const QString& job, const QString& text)> warned;
        std::function<void(const QString& text)> workspaceFailed;
    };

    Performer(Workspace& workspace, Triggers& triggers, std::function<QDateTime()> clock, Events events)
        : m_workspace(workspace), m_triggers(triggers), m_clock(std::move(clock)),
          m_events(std::move(events)) {}

    /// An errand is work that may be no sync at all, such as an undo.
    Sync execute(const QString& name, const Work& work, bool isErrand, const std::stop_token& stop);
    Sync recordUnstarted(const QString& name, const Error& error);
    void settle(const Plan& plan, qint64 ignored = 0);
    /// Ends the claim that `sync` answered. What was canceled because the scheduler is leaving stays due.
    void release(StartClaim& claim, const Sync& sync, bool isLeaving);
    /// For record-keeping, whose failure must not change a sync's result.
    void tryTo(const std::function<void()>& work) const;

private:
    Workspace& m_workspace;
    Triggers& m_triggers;
    const std::function<QDateTime()> m_clock;
    const Events m_events;
};

} // namespace penstock
