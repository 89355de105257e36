#include "engine/schedule/performer.h"

#include "engine/schedule/timetable.h"

#include <algorithm>

namespace penstock {

Sync Performer::execute(const QString& name, const Work& work, bool isErrand, const std::stop_token& stop) {
    std::optional<Plan> plan;
    Sync sync;
    try {
        throwIfCanceled(stop);
        plan = m_workspace.pipelines().planOf(name);
        sync = work(*plan, {.stop = stop, .onProgress = m_events.runChanged});
    } catch (...) {
        sync = recordUnstarted(name, currentError());
    }
    // Without runs, nothing in the history tells a failed undo or replay from a failed sync.
    if (plan)
        settle(*plan, isErrand && sync.runs.empty() ? sync.id : 0);
    return sync;
}

Sync Performer::recordUnstarted(const QString& name, const Error& error) {
    const QDateTime now = m_clock();
    Sync sync{.pipeline = name, .status = Status::Failed, .started = now, .finished = now, .error = error};
    if (error.kind() == ErrorKind::Busy)
        sync.status = Status::Skipped;
    else if (error.kind() == ErrorKind::Canceled)
        sync.status = Status::Canceled;
    tryTo([&] {
        if (m_workspace.pipelines().find(name))
            m_workspace.history().add(sync);
    });
    return sync;
}

void Performer::settle(const Plan& plan, qint64 ignored) {
    tryTo([&] {
        for (const QString& problem : m_triggers.settle(plan, {}, ignored))
            m_events.warned(plan.name, problem);
    });
}

void Performer::release(StartClaim& claim, const Sync& sync, bool isLeaving) {
    const bool staysDue = isLeaving && (sync.status == Status::Canceled ||
                                        std::ranges::count(sync.runs, Status::Canceled, &Run::status) > 0);
    if (claim.isScheduled && isLeaving)
        tryTo([&] { setStillDue(m_workspace, claim.job, staysDue); });
    else if (!claim.isScheduled && sync.status != Status::Skipped && !staysDue)
        tryTo([&] { m_triggers.complete(claim); });
    claim.lock.reset();
}

void Performer::tryTo(const std::function<void()>& work) const {
    try {
        work();
    } catch (...) {
        m_events.workspaceFailed(currentError().text());
    }
}

} // namespace penstock
