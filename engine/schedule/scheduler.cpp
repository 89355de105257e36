#include "engine/schedule/scheduler.h"

#include "engine/run/cancel_watch.h"
#include "engine/run/ship/couriers.h"
#include "engine/schedule/agenda.h"
#include "engine/schedule/consumers.h"
#include "engine/schedule/memory_trimmer.h"
#include "engine/schedule/performer.h"
#include "engine/workspace/job_graph.h"

#include <QElapsedTimer>
#include <QThreadPool>
#include <QTimer>

#include <algorithm>
#include <atomic>
#include <map>

namespace penstock {
namespace {

/// Writers have threads of their own, so that no number of slow destinations holds up another job.
constexpr int maxWritersAtOnce = 256;

/// A request this soon after a scheduled start is answered by that sync.
constexpr int sameSyncMilliseconds = 2000;

} // namespace

class Scheduler::Private {
public:
    enum class Cause { Request, Schedule, Claim, Errand };

    struct Job {
        std::stop_source stop;
        QElapsedTimer sinceScheduled; ///< invalid for a sync on demand
    };

    Private(Scheduler& scheduler, Engine& syncEngine, Clock timeSource)
        : owner(scheduler), engine(syncEngine),
          clock(timeSource ? std::move(timeSource) : QDateTime::currentDateTimeUtc),
          timetable(syncEngine.workspace()), triggers(syncEngine),
          performer(syncEngine.workspace(), triggers, clock, performerEvents()),
          webhooks(syncEngine.workspace(), webhookEvents()),
          consumers(syncEngine.workspace(), {webhookEvents().logged, std::bind_front(&Private::warn, this)}),
          couriers(syncEngine.workspace(), webhookEvents().refused) {
        workers.setMaxThreadCount(maxPipelinesAtOnce);
        writerWorkers.setMaxThreadCount(maxWritersAtOnce);
        clerk.setMaxThreadCount(1);
        timer.setSingleShot(true);
        timer.setTimerType(Qt::PreciseTimer);
        connect(&timer, &QTimer::timeout, &owner, [this] { poll(); });
    }

    void poll() {
        if (!following)
            return;
        pollAgain = polling;
        if (std::exchange(polling, true))
            return;
        Standing standing{attempts};
        for (const auto& job : jobs)
            standing.busy << job.first;
        clerk.start([this, standing]() mutable {
            try {
                const std::optional<AgentInfo> other =
                    seat ? seat->take() : findAgent(engine.workspace().home());
                standing.isInCharge = !other;
                const Agenda agenda = readAgenda(timetable, triggers, clock(), standing);
                for (const std::shared_ptr<const Plan>& plan : agenda.unsettled)
                    writerWorkers.start(
                        [this, plan] { performer.settle(*plan); }); // a failure call may take a while
                serve(agenda);
                post([this, standing, agenda, other] {
                    setAgent(other);
                    polled(agenda, standing.attempts);
                });
            } catch (...) {
                post([this, text = currentError().text()] {
                    Q_EMIT owner.workspaceFailed(text);
                    polling = false;
                    timer.start(pollInterval);
                });
            }
        });
    }

    void launch(const QString& name, const Work& work, Cause cause = Cause::Request,
                std::shared_ptr<StartClaim> claim = {}) {
        attempts[name] = clock();
        if (jobs.contains(name)) {
            const Error overlap(ErrorKind::Busy, Text::tr("The previous sync was still running."));
            clerk.start([this, name, overlap] {
                post([this, sync = performer.recordUnstarted(name, overlap)] {
                    Q_EMIT owner.syncFinished(sync);
                });
            });
        } else {
            Job& job = jobs[name];
            if (cause == Cause::Schedule)
                job.sinceScheduled.start();
            QThreadPool& pool = writers.contains(name) ? writerWorkers : workers;
            pool.start([this, name, work, cause, claim = std::move(claim), stop = job.stop.get_token()] {
                const Sync sync = performer.execute(name, work, cause == Cause::Errand, stop);
                if (claim)
                    performer.release(*claim, sync, isLeaving);
                post([this, name, sync] { finished(name, sync); });
            });
            Q_EMIT owner.syncStarted(name);
        }
        poll();
    }

    Work plainSync() {
        return [this](const Plan& plan, const SyncOptions& options) { return triggers.sync(plan, options); };
    }

    void leave() {
        following = false;
        isLeaving = true;
        owner.cancelAll();
        for (const auto& job : jobs) {
            if (job.second.sinceScheduled.isValid())
                clerk.start([this, name = job.first] {
                    performer.tryTo([&] { keepRunningDue(engine.workspace(), name); });
                });
        }
        clerk.start([this] { serve({}); });
        attempts.clear(); // which would put off what stays due
    }

    /// On the clerk.
    void serve(const Agenda& agenda) {
        webhooks.serve(agenda.webhooks);
        consumers.serve(agenda.consumers);
        couriers.serve(agenda.plans);
    }

    WebhookState webhook(const QString& name) const {
        return (agent ? agent->webhooks : webhookStates).value(name);
    }

    Scheduler& owner;
    Engine& engine;
    Clock clock;
    Timetable timetable; ///< the clerk's
    Triggers triggers;
    Performer performer;
    std::optional<AgentSeat> seat; ///< the clerk's
    std::optional<AgentInfo> agent;
    QMap<QString, Timetable::Job> pipelines;
    std::atomic<bool> isLeaving = false; ///< what is canceled now stays due
    QMap<QString, WebhookState> webhookStates;
    Webhooks webhooks;       ///< the clerk's
    Consumers consumers;     ///< the clerk's
    ship::Couriers couriers; ///< the clerk's
    QSet<QString> writers;
    QTimer timer;
    MemoryTrimmer trimmer;
    std::chrono::milliseconds pollInterval{};
    bool following = false;
    bool polling = false;
    bool pollAgain = false;
    QMap<QString, QDateTime> due;
    QMap<QString, QDateTime> attempts;
    std::map<QString, Job> jobs;
    // Last, so that their tasks end before the rest is destroyed.
    QThreadPool workers;
    QThreadPool writerWorkers;
    QThreadPool clerk; ///< for short reads and writes, which must not queue behind syncs

private:
    template <typename Function>
    void post(Function function) {
        QMetaObject::invokeMethod(&owner, std::move(function), Qt::QueuedConnection);
    }

    Performer::Events performerEvents() {
        return {[this](const Run& run) { post([this, run] { Q_EMIT owner.runChanged(run); }); },
                [this](const QString& name, const QString& text) { warn(name, text, false); },
                [this](const QString& text) { post([this, text] { Q_EMIT owner.workspaceFailed(text); }); }};
    }

    Webhooks::Events webhookEvents() {
        const auto changed = [this](const QString& name, const WebhookState& state) {
            post([this, name, state] {
                if (std::exchange(webhookStates[name], state) == state)
                    return;
                if (state == WebhookState())
                    webhookStates.remove(name);
                if (seat)
                    clerk.start(
                        [this, states = webhookStates] { performer.tryTo([&] { seat->tell(states); }); });
                Q_EMIT owner.webhookChanged(name);
            });
        };
        return {changed, [this](const QString&) { post([this] { poll(); }); },
                [this](const QString& name, const QString& text) { warn(name, text, false); }};
    }

    void warn(const QString& name, const QString& text, bool isKept) {
        post([this, name, text, isKept] { Q_EMIT owner.warned(name, text, isKept); });
    }

    void setAgent(const std::optional<AgentInfo>& found) {
        if (agent == found)
            return;
        const AgentInfo former = std::exchange(agent, found).value_or(AgentInfo());
        Q_EMIT owner.agentChanged();
        for (const QString& name : former.webhooks.keys() + found.value_or(AgentInfo()).webhooks.keys())
            Q_EMIT owner.webhookChanged(name);
    }

    void polled(const Agenda& agenda, const QMap<QString, QDateTime>& knownAttempts) {
        const auto beganMeanwhile = [&](const QString& name) {
            return attempts.value(name) != knownAttempts.value(name);
        };
        writers = agenda.writers;
        pipelines = agenda.jobs;
        if (following)
            due = agenda.times;
        Q_EMIT owner.polled();
        for (const std::shared_ptr<StartClaim>& claim : agenda.claims) {
            const QString name = claim->job;
            if (following && !jobs.contains(name) && !(claim->isScheduled && beganMeanwhile(name)))
                launch(name, plainSync(), claim->isScheduled ? Cause::Schedule : Cause::Claim, claim);
            else
                clerk.start([claim] { claim->lock.reset(); });
        }
        for (const QString& name : agenda.overlaps) {
            if (following && jobs.contains(name) && !beganMeanwhile(name))
                launch(name, plainSync(), Cause::Schedule);
        }
        attempts.removeIf([&](QMap<QString, QDateTime>::iterator attempt) {
            return !pipelines.contains(attempt.key()) && !beganMeanwhile(attempt.key());
        });
        polling = false;
        if (following)
            timer.start(pollAgain ? std::chrono::milliseconds(0) : untilNextPoll(agenda));
    }

    std::chrono::milliseconds untilNextPoll(const Agenda& agenda) const {
        const QDateTime now = clock();
        std::chrono::milliseconds wait = pollInterval;
        for (const QDateTime& time : agenda.times.values() + QList{agenda.nextTrigger}) {
            if (time.isValid() && time > agenda.time)
                wait = std::clamp(std::chrono::milliseconds(now.msecsTo(time) + 1), {}, wait);
        }
        return wait;
    }

    void finished(const QString& name, const Sync& sync) {
        jobs.erase(name);
        Q_EMIT owner.syncFinished(sync);
        if (jobs.empty())
            Q_EMIT owner.idle();
        poll(); // for what it has set off
    }
};

Scheduler::Scheduler(Engine& engine, QObject* parent, Clock clock)
    : QObject(parent), m_private(std::make_unique<Private>(*this, engine, std::move(clock))) {}

Scheduler::~Scheduler() {
    m_private->leave();
}

void Scheduler::beAgent(const QString& address) {
    m_private->seat.emplace(m_private->engine.workspace().home(), address);
}

void Scheduler::start(std::chrono::milliseconds pollInterval) {
    m_private->pollInterval = pollInterval;
    m_private->following = true;
    m_private->isLeaving = false;
    m_private->poll();
}

void Scheduler::stop() {
    m_private->leave();
    m_private->due = {};
}

void Scheduler::refresh() {
    m_private->poll();
}

void Scheduler::syncNow(const QString& name) {
    if (const auto found = m_private->jobs.find(name); found != m_private->jobs.end()) {
        const QElapsedTimer& age = found->second.sinceScheduled;
        if (age.isValid() && !age.hasExpired(sameSyncMilliseconds))
            return;
    }
    m_private->launch(name, m_private->plainSync());
}

void Scheduler::resync(const QString& name, const QString& object) {
    m_private->launch(name, [&triggers = m_private->triggers, object](const Plan& plan, SyncOptions options) {
        options.resync = object;
        return triggers.sync(plan, options);
    });
}

void Scheduler::approve(const QString& name, const QString& object) {
    m_private->launch(name,
                      [&engine = m_private->engine, object](const Plan& plan, const SyncOptions& options) {
                          checkLinkedJobs(engine.workspace().pipelines(), plan);
                          return engine.approve(plan, object, options);
                      });
}

void Scheduler::perform(const QString& name, const Work& work) {
    m_private->launch(name, work, Private::Cause::Errand);
}

void Scheduler::cancel(const QString& name) {
    const auto found = m_private->jobs.find(name);
    // A stop request runs the connectors' callbacks, which may talk to a server.
    if (found != m_private->jobs.end())
        m_private->clerk.start([stop = found->second.stop]() mutable { stop.request_stop(); }, 1);
    else
        m_private->clerk.start([own = m_private.get(), name] {
            own->performer.tryTo([&] { askToCancel(own->engine.workspace(), name); });
        });
}

void Scheduler::cancelAll() {
    for (const auto& job : m_private->jobs)
        cancel(job.first);
}

bool Scheduler::isBusy() const {
    return !m_private->jobs.empty();
}

bool Scheduler::isBusy(const QString& name) const {
    return m_private->jobs.contains(name);
}

QDateTime Scheduler::nextSync(const QString& name) const {
    return m_private->due.value(name);
}

const QMap<QString, QDateTime>& Scheduler::nextSyncs() const {
    return m_private->due;
}

const QMap<QString, Timetable::Job>& Scheduler::pipelines() const {
    return m_private->pipelines;
}

const std::optional<AgentInfo>& Scheduler::agent() const {
    return m_private->agent;
}

QString Scheduler::webhookAddress(const QString& name) const {
    return m_private->webhook(name).address;
}

QString Scheduler::webhookError(const QString& name) const {
    return m_private->webhook(name).error;
}

} // namespace penstock
