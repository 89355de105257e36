#include "engine/schedule/scheduler.h"

#include "engine/run/ship/couriers.h"
#include "engine/schedule/consumers.h"
#include "engine/schedule/timetable.h"
#include "engine/schedule/triggers.h"
#include "engine/webhook/webhooks.h"
#include "engine/workspace/job_graph.h"

#include <QElapsedTimer>
#include <QSet>
#include <QThreadPool>
#include <QTimer>

#include <atomic>
#include <map>

namespace penstock {
namespace {

constexpr int maxPipelinesAtOnce = 4;
/// Writers have threads of their own, so that no number of slow destinations holds up another job.
constexpr int maxWritersAtOnce = 256;

/// How long the process that ran a sync has to act on its end, before it is taken for killed.
constexpr int settleSeconds = 5;

/// A request this soon after a scheduled start is answered by that sync.
constexpr int sameSyncMilliseconds = 2000;

} // namespace

class Scheduler::Private {
public:
    enum class Cause { Request, Schedule, Claim, Errand };

    /// What the clerk found in the workspace.
    struct Agenda {
        QMap<QString, QDateTime> times;
        QDateTime nextTrigger;
        std::vector<std::shared_ptr<StartClaim>> claims;
        QSet<QString> writers;
    };

    struct Job {
        std::stop_source stop;
        QElapsedTimer sinceScheduled; ///< invalid for a sync on demand
    };

    Private(Scheduler& scheduler, Engine& syncEngine, Clock timeSource)
        : owner(scheduler), engine(syncEngine), clock(std::move(timeSource)),
          timetable(syncEngine.workspace()), triggers(syncEngine),
          webhooks(syncEngine.workspace(), webhookEvents()),
          consumers(syncEngine.workspace(), {webhookEvents().logged, webhookEvents().refused}),
          couriers(syncEngine.workspace(), webhookEvents().refused) {
        if (!clock)
            clock = QDateTime::currentDateTimeUtc;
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
        QSet<QString> busy;
        for (const auto& job : jobs)
            busy << job.first;
        clerk.start([this, known = attempts, busy] {
            try {
                post([this, known, agenda = readAgenda(known, busy)]() mutable {
                    polled(std::move(agenda), known);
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
                post([this, sync = recordUnstarted(name, overlap)] { Q_EMIT owner.syncFinished(sync); });
            });
        } else {
            Job& job = jobs[name];
            if (cause == Cause::Schedule)
                job.sinceScheduled.start();
            QThreadPool& pool = writers.contains(name) ? writerWorkers : workers;
            pool.start([this, name, work, cause, claim = std::move(claim), stop = job.stop.get_token()] {
                const Sync sync = execute(name, work, cause, stop);
                if (claim)
                    release(*claim, sync);
                post([this, name, sync] { finished(name, sync); });
            });
            Q_EMIT owner.syncStarted(name);
        }
        poll();
    }

    Work plainSync() {
        return [this](const Plan& plan, const SyncOptions& options) { return triggers.sync(plan, options); };
    }

    void setTimes(const QMap<QString, QDateTime>& times) {
        if (std::exchange(due, times) != times)
            Q_EMIT owner.scheduleChanged();
    }

    Scheduler& owner;
    Engine& engine;
    Clock clock;
    Timetable timetable; ///< the clerk's
    Triggers triggers;
    std::atomic<bool> isLeaving = false; ///< what is canceled now stays due
    QMap<QString, WebhookState> webhookStates;
    Webhooks webhooks;       ///< the clerk's
    Consumers consumers;     ///< the clerk's
    ship::Couriers couriers; ///< the clerk's
    QSet<QString> writers;
    QTimer timer;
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

    Webhooks::Events webhookEvents() {
        const auto changed = [this](const QString& name, const WebhookState& state) {
            post([this, name, state] {
                if (std::exchange(webhookStates[name], state) != state)
                    Q_EMIT owner.webhookChanged(name);
            });
        };
        return {changed, [this](const QString&) { post([this] { poll(); }); },
                [this](const QString& name, const QString& text) { warn(name, text); }};
    }

    void warn(const QString& name, const QString& text) {
        post([this, name, text] { Q_EMIT owner.warned(name, text); });
    }

    /// For the record-keeping around a sync, which must not change its result.
    void tryTo(const std::function<void()>& work) {
        try {
            work();
        } catch (...) {
            post([this, text = currentError().text()] { Q_EMIT owner.workspaceFailed(text); });
        }
    }

    void settle(const Plan& plan, qint64 ignored = 0) {
        tryTo([&] {
            for (const QString& problem : triggers.settle(plan, {}, ignored))
                warn(plan.name, problem);
        });
    }

    Agenda readAgenda(const QMap<QString, QDateTime>& known, const QSet<QString>& busy) {
        const QDateTime now = clock();
        Agenda agenda{timetable.read(now, known)};
        for (const QString& name : triggers.unsettled(now.addSecs(-settleSeconds))) {
            if (const std::shared_ptr<const Plan> plan = timetable.jobs()[name].plan)
                writerWorkers.start([this, plan] { settle(*plan); }); // a failure call may take a while
        }
        QSet<QString> triggered;
        for (const DueTrigger& trigger : triggers.pending()) {
            if (trigger.time > now) {
                agenda.nextTrigger = trigger.time;
                break;
            }
            triggered << trigger.job;
        }
        std::vector<std::shared_ptr<const Plan>> served;
        std::vector<std::shared_ptr<const Plan>> consumed;
        for (const auto [name, job] : timetable.jobs().asKeyValueRange()) {
            const JobKind kind = job.plan ? jobKind(*job.plan) : JobKind::Direct;
            if (kind == JobKind::Webhook && job.plan->enabled)
                served.push_back(job.plan);
            if (consumes(kind) && job.mayStart && !job.plan->schedule.manual)
                consumed.push_back(job.plan);
            if (isFed(kind) || kind == JobKind::Writer)
                agenda.writers << name;
            if (!job.mayStart && triggered.contains(name))
                triggers.drop(name, now);
            if (job.plan && !triggered.contains(name) && triggers.isEarly(*job.plan)) {
                agenda.times.remove(name);
                continue;
            }
            if (!job.mayStart || busy.contains(name) ||
                !(triggered.contains(name) || (job.plan && triggers.hasNewLogs(*job.plan, now))))
                continue;
            if (std::shared_ptr<StartClaim> claim = triggers.claim(name, job.plan.get(), now))
                agenda.claims.push_back(std::move(claim));
        }
        webhooks.serve(served);
        consumers.serve(consumed);
        std::vector<std::shared_ptr<const Plan>> plans;
        for (const Timetable::Job& job : timetable.jobs())
            plans.push_back(job.plan);
        couriers.serve(plans);
        return agenda;
    }

    void release(StartClaim& claim, const Sync& sync) {
        if (sync.status != Status::Skipped && !(sync.status == Status::Canceled && isLeaving))
            tryTo([&] { triggers.complete(claim); });
        claim.lock.reset();
    }

    void polled(Agenda agenda, const QMap<QString, QDateTime>& knownAttempts) {
        writers = agenda.writers;
        for (std::shared_ptr<StartClaim>& claim : agenda.claims) {
            const QString name = claim->job;
            if (following && !jobs.contains(name))
                launch(name, plainSync(), Cause::Claim, std::move(claim));
            else
                clerk.start([claim] { claim->lock.reset(); });
        }
        const QDateTime now = clock();
        std::chrono::milliseconds wait = pollInterval;
        if (agenda.nextTrigger.isValid())
            wait = std::clamp(std::chrono::milliseconds(now.msecsTo(agenda.nextTrigger) + 1), {}, wait);
        for (const auto [name, time] : agenda.times.asKeyValueRange()) {
            if (time > now)
                wait = std::min(wait, std::chrono::milliseconds(now.msecsTo(time) + 1));
            else if (following &&
                     attempts.value(name) == knownAttempts.value(name)) // else it began meanwhile
                launch(name, plainSync(), Cause::Schedule);
        }
        polling = false;
        if (!following)
            return;
        setTimes(agenda.times);
        timer.start(pollAgain ? std::chrono::milliseconds(0) : wait);
    }

    Sync execute(const QString& name, const Work& work, Cause cause, const std::stop_token& stop) {
        std::optional<Plan> plan;
        Sync sync;
        try {
            throwIfCanceled(stop);
            plan = engine.workspace().pipelines().planOf(name);
            const auto report = [this](const Run& run) {
                post([this, run] { Q_EMIT owner.runChanged(run); });
            };
            sync = work(*plan, {.stop = stop, .onProgress = report});
        } catch (...) {
            sync = recordUnstarted(name, currentError());
        }
        // Without runs, nothing in the history tells a failed undo or replay from a failed sync.
        if (plan)
            settle(*plan, cause == Cause::Errand && sync.runs.empty() ? sync.id : 0);
        return sync;
    }

    Sync recordUnstarted(const QString& name, const Error& error) {
        const QDateTime now = clock();
        Sync sync{
            .pipeline = name, .status = Status::Failed, .started = now, .finished = now, .error = error};
        if (error.kind() == ErrorKind::Busy)
            sync.status = Status::Skipped;
        else if (error.kind() == ErrorKind::Canceled)
            sync.status = Status::Canceled;
        tryTo([&] {
            if (engine.workspace().pipelines().find(name))
                engine.workspace().history().add(sync);
        });
        return sync;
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
    m_private->isLeaving = true;
    cancelAll();
}

void Scheduler::start(std::chrono::milliseconds pollInterval) {
    m_private->pollInterval = pollInterval;
    m_private->following = true;
    m_private->isLeaving = false;
    m_private->poll();
}

void Scheduler::stop() {
    m_private->following = false;
    m_private->isLeaving = true;
    m_private->setTimes({});
    cancelAll();
    m_private->clerk.start([own = m_private.get()] {
        own->webhooks.serve({});
        own->consumers.serve({});
        own->couriers.serve({});
    });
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

QString Scheduler::webhookAddress(const QString& name) const {
    return m_private->webhookStates.value(name).address;
}

QString Scheduler::webhookError(const QString& name) const {
    return m_private->webhookStates.value(name).error;
}

} // namespace penstock
