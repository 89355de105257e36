#pragma once

#include "engine/inspect/object_check.h"
#include "engine/run/read_plan.h"

#include <deque>

namespace penstock {

/// The comparison of all of a pipeline's tables. It holds the pipeline's lock while it lives.
class VerifyJob {
public:
    /// Throws Error (Invalid or Busy).
    VerifyJob(Workspace& workspace, const Plan& plan, const VerifyOptions& options);

    /// Throws Error (Invalid); other failures are in the verdicts.
    std::vector<Verdict> compare();
    /// Afterwards: for SyncOptions::repair of the job that reads the source. Valid while this object lives.
    QMap<QString, Mending> mendings() const;
    /// Lets go of the lock and of every connection.
    void release();

    /// The job that reads the source: the pipeline itself, or a Writer's source job.
    const Plan& reader() const { return m_reader; }

private:
    struct Task {
        ObjectPlan planned; ///< with a Writer's rules added to those of its source job
        ObjectInfo info;
        std::optional<Error> error;
        std::unique_ptr<ObjectCheck> check;
        QStringList notes;
    };

    void findTasks();
    std::vector<ObjectPlan> objectsOf(const std::vector<ObjectInfo>& catalog) const;
    void takeWriterRules();
    void keepChosen();
    void survey();
    void run(Task& task);
    void compareTable(Task& task, Source& source);
    void compareFiles(Task& task, Source& source);
    static Expectation expectationOf(const ReadPlan& read);
    std::function<void(qint64)> progressOf(const Task& task);
    ReaderState stateOf(const Task& task) const;

    Workspace& m_workspace;
    const Plan& m_plan;
    const VerifyOptions& m_options;
    const Plan m_reader;
    SourceEnd m_source;
    std::deque<DestinationEnd> m_destinations;
    std::unique_ptr<QLockFile> m_lock;
    QMap<QString, QJsonObject> m_states;
    std::vector<Task> m_tasks;
    std::mutex m_progress;
};

} // namespace penstock
