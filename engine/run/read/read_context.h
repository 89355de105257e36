#pragma once

#include "engine/run/read/reader_state.h"
#include "engine/run/stepping/step_services.h"
#include "engine/run/sync_options.h"
#include "engine/workspace/workspace.h"

#include <atomic>

namespace penstock {

/// What it takes to put a pipeline's reads on record.
class ReadContext {
public:
    /// `sync` is the id that its logs are to name, or 0.
    ReadContext(Workspace& inWorkspace, const Plan& ofPlan, const SyncOptions& withOptions, qint64 sync);

    void reach(Step step, const QString& object) const;
    void save(const QString& object, const ReaderState& state) const;

    /// Encrypts or signs an object's kept logs if the pipeline or one of its Writers has come to need that,
    /// and notes it in `state`. Returns the fields that are hashed or masked on the write side.
    QStringList protectLogs(const QString& object, const ObjectPlan& planned, ReaderState& state) const;

    /// Whether one of the tables that take an object's logs is rebuilt from all of them. See needsAllRows().
    bool keepsAllRows(const QString& object, const ObjectPlan& planned, const ReaderState& state) const;

    /// A job that takes this one's logs. Its plan is absent while its file does not load.
    struct Follower {
        QString name;
        std::optional<Plan> plan;

        /// Its rules for one of this job's objects; absent if it does not take that.
        std::optional<ObjectPlan> rulesFor(const QString& object, const ReaderState& state) const;
    };

    Workspace& workspace;
    const Plan& plan;
    const SyncOptions& options;
    const qint64 syncId;
    const QString logFolder; ///< of the logs that its destinations take
    const StepServices services;
    std::vector<Follower> followers;
    /// False if every sealed log is known to be in the state, which saves listing a large folder.
    bool mayHaveStrayLogs = true;
    std::atomic<bool> wroteLogs = false;
};

/// The entry of a Writer's `objects` that means this logged object. Absent if there is none.
std::optional<ObjectPlan> followedAs(const Plan& writer, const QString& object, const ReaderState& state);

} // namespace penstock
