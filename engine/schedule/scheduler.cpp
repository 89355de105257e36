#include "engine/schedule/scheduler.h"

#include "engine/plan/plan_file.h"
#include "engine/run/engine.h"
#include "engine/schedule/timetable.h"

#include <QElapsedTimer>
#include <QThreadPool>
#include <QTimer>

#include <map>

namespace penstock {
namespace {

constexpr int maxPipelinesAtOnce = 4;

/// A request this soon after a scheduled start is answered by that sync.
constexpr int sameSyncMilliseconds = 2000;

} // namespace

class Scheduler::Private {
public:
    struct Job {
        std::stop_source stop;
        QElapsedTimer sinceScheduled; ///< invalid for a sync on demand
    };

    Private(Scheduler& scheduler, Engine& syncEngine, Clock timeSource)
        : owner(scheduler), engine(syncEngine), clock(std::move(timeSource)),
          timetable(syncEngine.workspace()) {
        if (!clock)
            clock = QDateTime::currentDateTimeUtc;
        workers.setMaxThreadCount(maxPipelinesAtOnce);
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
        clerk.start([this, known = attempts] {
            try {
                post([this, known, times = timetable.read(clock(), known)] { polled(times, known); });
            } catch (...) {
                post([this, text = currentError().text()] {
                    Q_EMIT owner.workspaceFailed(text);
                    polling = false;
                    timer.start(pollInterval);
                });
            }
        });
    }

    void launch(const QString& name, const Work& work, bool scheduled = false) {
        attempts[name] = clock();
        if (jobs.contains(name)) {
            const Error overlap(ErrorKind::Busy, Text::tr("The previous sync was still running."));
            clerk.start([this, name, overlap] {
                post([this, sync = recordUnstarted(name, overlap)] { Q_EMIT owner.syncFinished(sync); });
            });
        } else {
            Job& job = jobs[name];
            if (scheduled)
                job.sinceScheduled.start();
            workers.start([this, name, work, stop = job.stop.get_token()] {
                post([this, name, sync = execute(name, work, stop)] { finished(name, sync); });
            });
            Q_EMIT owner.syncStarted(name);
        }
        poll();
    }

    Work plainSync() {
        return [this](const Plan& plan, const SyncOptions& options) { return engine.sync(plan, options); };
    }

    void setTimes(const QMap<QString, QDateTime>& times) {
        if (std::exchange(due, times) != times)
            Q_EMIT owner.scheduleChanged();
    }

    Scheduler& owner;
    Engine& engine;
    Clock clock;
    Timetable timetable; ///< the clerk's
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
    QThreadPool clerk; ///< for short reads and writes, which must not queue behind syncs

private:
    template <typename Function>
    void post(Function function) {
        QMetaObject::invokeMethod(&owner, std::move(function), Qt::QueuedConnection);
    }

    void polled(const QMap<QString, QDateTime>& times, const QMap<QString, QDateTime>& knownAttempts) {
        const QDateTime now = clock();
        std::chrono::milliseconds wait = pollInterval;
        for (const auto [name, time] : times.asKeyValueRange()) {
            if (time > now)
                wait = std::min(wait, std::chrono::milliseconds(now.msecsTo(time) + 1));
            else if (following &&
                     attempts.value(name) == knownAttempts.value(name)) // else it began meanwhile
                launch(name, plainSync(), true);
        }
        polling = false;
        if (!following)
            return;
        setTimes(times);
        timer.start(pollAgain ? std::chrono::milliseconds(0) : wait);
    }

    Sync execute(const QString& name, const Work& work, const std::stop_token& stop) {
        try {
            throwIfCanceled(stop);
            const Plan plan = engine.workspace().pipelines().planOf(name);
            const auto report = [this](const Run& run) {
                post([this, run] { Q_EMIT owner.runChanged(run); });
            };
            return work(plan, {.stop = stop, .onProgress = report});
        } catch (...) {
            return recordUnstarted(name, currentError());
        }
    }

    Sync recordUnstarted(const QString& name, const Error& error) {
        const QDateTime now = clock();
        Sync sync{
            .pipeline = name, .status = Status::Failed, .started = now, .finished = now, .error = error};
        if (error.kind() == ErrorKind::Busy)
            sync.status = Status::Skipped;
        else if (error.kind() == ErrorKind::Canceled)
            sync.status = Status::Canceled;
        try {
            if (engine.workspace().pipelines().find(name))
                engine.workspace().history().add(sync);
        } catch (...) {
            post([this, text = currentError().text()] { Q_EMIT owner.workspaceFailed(text); });
        }
        return sync;
    }

    void finished(const QString& name, const Sync& sync) {
        jobs.erase(name);
        Q_EMIT owner.syncFinished(sync);
        if (jobs.empty())
            Q_EMIT owner.idle();
    }
};

Scheduler::Scheduler(Engine& engine, QObject* parent, Clock clock)
    : QObject(parent), m_private(std::make_unique<Private>(*this, engine, std::move(clock))) {}

Scheduler::~Scheduler() {
    cancelAll();
}

void Scheduler::start(std::chrono::milliseconds pollInterval) {
    m_private->pollInterval = pollInterval;
    m_private->following = true;
    m_private->poll();
}

void Scheduler::stop() {
    m_private->following = false;
    m_private->setTimes({});
    cancelAll();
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
    m_private->launch(name, [&engine = m_private->engine, object](const Plan& plan, SyncOptions options) {
        options.resync = object;
        return engine.sync(plan, options);
    });
}

void Scheduler::approve(const QString& name, const QString& object) {
    m_private->launch(name,
                      [&engine = m_private->engine, object](const Plan& plan, const SyncOptions& options) {
                          return engine.approve(plan, object, options);
                      });
}

void Scheduler::perform(const QString& name, const Work& work) {
    m_private->launch(name, work);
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

} // namespace penstock
