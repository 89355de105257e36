#pragma once

#include "engine/run/log_access.h"

namespace penstock {

/// The change logs that one of a pipeline's objects is filled from: its own, or its source job's.
class ObjectLogs {
public:
    ObjectLogs(Workspace& inWorkspace, const Plan& ofPlan, const QString& ofObject, ReaderState& ownersState)
        : workspace(inWorkspace), plan(ofPlan), object(ofObject), state(ownersState),
          store(workspace.pipelines().logFolder(logOwner(plan)), object) {}

    std::unique_ptr<LogReader> open(const QString& path) const { return openLog(workspace, path, state); }

    /// Where a destination that is at `from` is to go on from. See LogStore::between().
    std::vector<LogFile> after(const LogPosition& from, const LogPosition& to,
                               const QString& destination) const;
    /// The position of a kept log. Throws Error if it is gone.
    LogPosition positionOf(qint64 sequence) const;

    /// Whether they are a webhook's or a consumer's, so that there will never be a snapshot.
    bool arePosted() const;

    /// Has the next read of the source be whole, by whichever job makes it.
    void requireSnapshot(const QString& reason);
    /// The same, for a destination that is not to take the logs so far once there is a snapshot.
    void giveUp(const QString& destination, const QString& reason);
    qint64 givenUp(const QString& destination) const;

    Workspace& workspace;
    const Plan& plan;
    const QString object;
    ReaderState& state; ///< only the logs' owner may save it
    const LogStore store;
};

/// What a Writer does with deletes: what it says itself, or else what its source job does.
inline DeleteMode followedDeletes(const ObjectPlan& planned, const ReaderState& logged) {
    return planned.deletes != DeleteMode::Flag ? planned.deletes : logged.deletes;
}

} // namespace penstock
