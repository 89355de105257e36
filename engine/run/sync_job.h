#pragma once

#include "engine/run/reader_state.h"
#include "engine/run/sync_context.h"

#include <deque>
#include <map>

class QLockFile;

namespace penstock {

class ObjectSync;

/// One sync of a pipeline: finds its objects, runs them side by side, and retries passing faults.
class SyncJob {
public:
    /// Takes the pipeline's lock. Throws Error (Invalid or Busy) with nothing touched.
    SyncJob(Workspace& workspace, const Plan& plan, const SyncOptions& options);
    ~SyncJob();

    Sync sync();
    Sync approve(const QString& object);
    std::vector<Hold> discard(const QString& object);

private:
    struct Task {
        ObjectPlan planned;
        size_t firstRun = 0; ///< one run for each of `destinations`, in order
        std::vector<size_t> destinations;
        ObjectInfo info;             ///< for an approval, only its name
        std::vector<size_t> waiting; ///< positions in `destinations` whose runs are still to be tried
    };

    Sync execute(const std::function<void()>& attempt);
    bool waitForRetry(const std::optional<Error>& error, size_t attempt);
    void addTasks(const std::vector<ObjectPlan>& all);
    void describeTasks(const std::vector<ObjectInfo>& catalog);
    std::vector<ObjectPlan> everyTable(const std::vector<ObjectInfo>& catalog);
    void runTasks(int concurrency, const std::function<void(ObjectSync&, const Task&)>& work);
    void failWaiting(Task& task, const Error& error, std::optional<size_t> destination = {});
    std::vector<Hold> holdsOf(const QString& object);
    std::optional<ObjectPlan> plannedFor(const QString& object) const;
    void pruneOldLogs();

    Workspace& m_workspace;
    const Plan& m_plan;
    const SyncOptions& m_options;
    std::unique_ptr<QLockFile> m_lock;
    SourceEnd m_source;
    std::deque<DestinationEnd> m_destinations;
    PipelineEntry m_entry;
    std::map<QString, ReaderState> m_states;
    std::optional<RunBoard> m_board;
    std::unique_ptr<SyncContext> m_context;
    std::vector<Task> m_tasks;
    QMap<QString, QMap<QString, qint64>> m_reached; ///< each object's sequence at each destination
};

} // namespace penstock
