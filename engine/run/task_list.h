#pragma once

#include "engine/run/object_runs.h"
#include "engine/run/open_job.h"
#include "engine/workspace/deliveries.h"

namespace penstock {

/// One object's share of a sync.
struct Task {
    ObjectPlan planned;
    ObjectInfo info;
    std::vector<DestinationEnd*> destinations; ///< a Reader's one run has null
    size_t firstRun = 0;                       ///< one run for each of `destinations`, in order
    std::vector<size_t> waiting; ///< positions in `destinations` whose runs are still to be tried
    Reading reading;
};

/// The tasks of one sync: runs them side by side, and again those that met a passing fault.
class TaskList {
public:
    using Work = std::function<void(ObjectRuns&, const Task&)>;

    TaskList(OpenJob& job, SyncContext& context) : m_job(job), m_context(context), m_board(context.board) {}

    bool isEmpty() const { return m_tasks.empty(); }
    auto begin() { return m_tasks.begin(); }
    auto end() { return m_tasks.end(); }

    /// Queues a run for each destination of each task. Call it only while there are none.
    void queue(std::vector<Task> tasks, const std::function<SyncKind(const Task&)>& expectedKind);
    /// Gives `work` each task that has waiting runs. Tables are named with `inView` in view, or else the
    /// tasks' own objects, so that a retry or an approval gives the same names.
    void run(std::vector<ObjectInfo> inView, const Work& work);
    /// Ends its waiting runs, or just the one into `only`.
    void fail(Task& task, const Error& error, const DestinationEnd* only = nullptr);
    /// False if nothing is to be tried again. `error` stopped the last attempt as a whole.
    bool waitForRetry(const std::optional<Error>& error, int attempt);

    /// How far the tables have got.
    const Positions& reached() const { return m_reached; }

private:
    QMap<QString, Landing> survey(DestinationEnd& destination, const std::vector<ObjectInfo>& objects);

    OpenJob& m_job;
    SyncContext& m_context;
    RunBoard& m_board;
    std::vector<Task> m_tasks;
    Positions m_reached;
};

} // namespace penstock
