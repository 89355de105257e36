#include "engine/schedule/agenda.h"

#include <algorithm>

namespace penstock {
namespace {

/// How long the process that ran a sync has to act on its end, before it is taken for killed.
constexpr int settleSeconds = 5;

/// The longest overdue first, and no more than can start now: the rest stay due, for whoever has room.
void claimSchedules(Agenda& agenda, const Timetable& timetable, Triggers& triggers,
                    const Standing& standing) {
    QSet<QString> taken = standing.busy;
    for (const std::shared_ptr<StartClaim>& claim : agenda.claims)
        taken << claim->job;
    qsizetype room = maxPipelinesAtOnce - (taken - agenda.writers).size();
    std::vector<std::pair<QDateTime, QString>> due;
    for (const auto [name, time] : agenda.times.asKeyValueRange()) {
        if (time <= agenda.time)
            due.emplace_back(time, name);
    }
    std::ranges::sort(due, std::less());
    for (const auto& [time, name] : due) {
        const bool needsRoom = !agenda.writers.contains(name);
        if (standing.busy.contains(name))
            agenda.overlaps << name;
        if (taken.contains(name) || (needsRoom && room <= 0))
            continue;
        // Whoever fires a schedule holds the claim until its sync is in the history. So a time is used up
        // exactly when a sync is recorded for it, however short that is and whenever a process dies.
        std::shared_ptr<StartClaim> claim = triggers.reserve(name);
        if (!claim || timetable.hasBegun(name))
            continue;
        claim->isScheduled = true;
        agenda.claims.push_back(std::move(claim));
        room -= int(needsRoom);
    }
}

} // namespace

Agenda readAgenda(Timetable& timetable, Triggers& triggers, const QDateTime& now, const Standing& standing) {
    Agenda agenda{.time = now, .times = timetable.read(now, standing.attempts)};
    agenda.jobs = timetable.jobs();
    QSet<QString> triggered;
    QSet<QString> requested;
    for (const DueTrigger& trigger : triggers.pending()) {
        if (trigger.time > now) {
            agenda.nextTrigger = trigger.time;
            break;
        }
        (trigger.source.isEmpty() ? requested : triggered) << trigger.job;
    }
    for (const auto [name, job] : timetable.jobs().asKeyValueRange()) {
        const JobKind kind = job.plan ? jobKind(*job.plan) : JobKind::Direct;
        if (isFed(kind) || kind == JobKind::Writer)
            agenda.writers << name;
        const bool isCalled = requested.contains(name) || (job.mayStart && triggered.contains(name));
        const bool isEarly = job.plan && !isCalled && triggers.isEarly(*job.plan);
        if (isEarly)
            agenda.times.remove(name);
        if (!standing.isInCharge)
            continue;
        if (job.plan)
            agenda.plans.push_back(job.plan);
        if (kind == JobKind::Webhook && job.plan->enabled)
            agenda.webhooks.push_back(job.plan);
        if (consumes(kind) && job.mayStart && !job.isPaused && !job.plan->schedule.manual)
            agenda.consumers.push_back(job.plan);
        if (!job.mayStart && triggered.contains(name))
            triggers.drop(name, now);
        if (isEarly || standing.busy.contains(name) ||
            !(isCalled || (job.mayStart && !job.isPaused && job.plan && triggers.hasNewLogs(*job.plan, now))))
            continue;
        if (std::shared_ptr<StartClaim> claim = triggers.claim(name, job.plan.get(), now))
            agenda.claims.push_back(std::move(claim));
    }
    if (!standing.isInCharge)
        return agenda;
    for (const QString& name : triggers.unsettled(now.addSecs(-settleSeconds))) {
        if (std::shared_ptr<const Plan> plan = agenda.jobs.value(name).plan)
            agenda.unsettled.push_back(std::move(plan));
    }
    claimSchedules(agenda, timetable, triggers, standing);
    return agenda;
}

} // namespace penstock
