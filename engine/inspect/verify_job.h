#pragma once

#include "engine/inspect/verified_object.h"
#include "engine/run/read/sources.h"

#include <deque>
#include <map>

class QThreadPool;

namespace penstock {

/// The comparison of all of a pipeline's tables. It holds the pipeline's lock while it lives.
class VerifyJob {
public:
    struct Repairs {
        QMap<QString, Mending> mendings; ///< for a sync of reader(); valid while this object lives
        QStringList replays;             ///< the objects that differ from their change logs
    };

    /// Throws Error (Invalid or Busy).
    VerifyJob(Workspace& workspace, const Plan& plan, const VerifyOptions& options);

    /// Throws Error (Invalid); other failures are in the verdicts.
    std::vector<Verdict> compare();
    Repairs repairs() const;
    /// Lets go of the lock and of every connection.
    void release();

    /// The job that reads the source: the pipeline itself, or a Writer's source job.
    const Plan& reader() const { return m_reader; }

private:
    struct Task {
        ObjectPlan planned;
        ObjectPlan read; ///< the reader's entry
        ObjectInfo info;
        std::optional<Error> error;
        WritePlan write; ///< its destination is empty if the task is for all that take the rows as they are
        std::vector<ObjectCheck::Target> targets;
        std::unique_ptr<VerifiedObject> object;
    };

    void findTasks();
    void addTasks(Task task);
    void survey();
    void start(Task& task, QThreadPool& pool);

    Workspace& m_workspace;
    const Plan& m_plan;
    const VerifyOptions& m_options;
    const Plan m_reader;
    Sources m_sources;
    const StepServices m_readServices;
    const StepServices m_writeServices;
    std::deque<DestinationEnd> m_destinations;
    std::unique_ptr<QLockFile> m_lock;
    std::map<QString, ReaderState> m_states;   ///< the reader's
    std::map<QString, ReaderState> m_followed; ///< the pipeline's own
    std::vector<Task> m_tasks;
    std::mutex m_progress;
};

} // namespace penstock
