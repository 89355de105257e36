#pragma once

#include "engine/run/cancel_watch.h"
#include "engine/run/task_list.h"

namespace penstock {

/// One table of one destination. The object goes by the source's name for it.
struct Target {
    QString object;
    QString destination;
};

/// One sync of a pipeline: finds its objects, and says what is done with each.
class SyncJob {
public:
    /// Takes the pipeline's lock. Throws Error (Invalid or Busy) with nothing touched.
    SyncJob(Workspace& workspace, const Plan& plan, const SyncOptions& options);
    ~SyncJob();

    OpenJob& job() { return m_job; }

    /// Only one of these may be called, once.
    Sync sync();
    /// For a consumer: a sync of these objects, in which `feed` takes the place of the broker.
    Sync syncWith(const std::vector<ObjectPlan>& objects, const std::function<void(ObjectRuns&)>& feed);
    /// Makes a run for each target, of `kind` or else of its object's usual kind. `work` gets each object's
    /// runs, and is to perform them.
    Sync visitObjects(std::optional<SyncKind> kind, const std::vector<Target>& targets,
                      const std::function<void(ObjectRuns&)>& work);
    /// What `work` returns or throws ends each target's run.
    Sync visit(SyncKind kind, const std::vector<Target>& targets,
               const std::function<Counts(const LoadSite&)>& work);

private:
    void read();
    void follow();
    void consume(const std::vector<ObjectPlan>& objects, const std::function<void(ObjectRuns&)>& feed);
    /// `conclude` is told whether anything has failed. What it throws fails the sync.
    Sync execute(const std::function<void()>& attempt, const std::function<void(bool)>& conclude = {});

    void addTasks(const std::vector<ObjectPlan>& all);
    std::vector<ObjectPlan> everyTable();
    void describeTasks();

    const Plan& m_plan;
    CancelWatch m_cancel;
    SyncOptions m_options; ///< with the token of m_cancel
    OpenJob m_job;
    std::optional<RunBoard> m_board;
    std::unique_ptr<SyncContext> m_context;
    std::unique_ptr<TaskList> m_tasks;
};

} // namespace penstock
