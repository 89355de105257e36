#pragma once

#include "engine/run/engine.h"

#include <QDeadlineTimer>

#include <mutex>

namespace penstock {

struct DueTrigger {
    QString job;
    QString source; ///< the job that set it off; empty for a request()
    QDateTime time;
};

/// The right to start a job by itself, which one process has at a time. What made the job due stays in the
/// workspace until complete(), so it outlives a kill.
struct StartClaim {
    std::unique_ptr<QLockFile> lock;
    QString job;
    qint64 lastSync = 0;
    QString followedLogs; ///< as the workspace had them
    QString presentLogs;
    bool isScheduled = false; ///< it is due by its schedule, and needs no complete()
};

/// What starts jobs besides their schedules: other jobs' syncs, and new change logs. It is all kept in the
/// workspace. Any thread may call it, and every call does I/O.
class Triggers {
public:
    explicit Triggers(Engine& engine) : m_engine(engine), m_workspace(engine.workspace()) {}

    /// Engine::sync(), noting which change logs it had before it.
    Sync sync(const Plan& plan, const SyncOptions& options);

    /// Makes due what the job's ended syncs set off, once for each sync, and tells its failure URL. The sync
    /// `ignored` sets off nothing. Returns what went wrong with that, which is in the audit log too.
    QStringList settle(const Plan& plan, const std::stop_token& stop, qint64 ignored = 0);
    /// The jobs with a sync that ended before `time` and still waits for settle(), as after a kill.
    QStringList unsettled(const QDateTime& time) const;

    /// Makes the job due now, also if it is paused, for the process that is in charge.
    void request(const QString& job);
    /// Earliest first.
    std::vector<DueTrigger> pending() const;
    /// Requests stay.
    void drop(const QString& job, const QDateTime& now);

    /// Whether it is a Writer that could only fail now, since its source job has yet to finish a first read.
    bool isEarly(const Plan& plan) const;
    /// Whether a Writer or webhook has change logs that no sync has loaded. After a failed sync new ones
    /// wait a little, or a busy webhook would make a broken destination fail many times a second. Those that
    /// it failed with wait for as long as its syncs have been failing, within limits.
    bool hasNewLogs(const Plan& plan, const QDateTime& now) const;

    /// A claim for no reason yet. Null if the job is claimed.
    std::shared_ptr<StartClaim> reserve(const QString& job);
    /// Null if nothing makes the job due at `now`, or if it is running or claimed. `plan` is null if its file
    /// does not load.
    std::shared_ptr<StartClaim> claim(const QString& job, const Plan* plan, const QDateTime& now);
    void complete(const StartClaim& claim);

private:
    QString logsOf(const Plan& plan) const;
    QString followedLogs(const QString& job) const;
    qint64 lastSync(const QString& job) const;
    std::vector<Sync> takeEnded(const QString& job);
    QStringList queue(const Plan& plan, const Sync& sync);

    Engine& m_engine;
    Workspace& m_workspace;
    mutable std::mutex m_mutex;
    QMap<QString, QDeadlineTimer> m_unrecorded; ///< the rests after syncs that the history could not take
};

} // namespace penstock
