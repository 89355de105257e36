#pragma once

#include "engine/core/diff.h"
#include "engine/core/schema.h"
#include "engine/plan/plan.h"
#include "engine/run/sync_options.h"
#include "engine/workspace/workspace.h"

namespace penstock {

/// A table that a pipeline fills.
struct LandedTable {
    QString object;
    QString name;
    QString select; ///< a query for its rows, in the destination's SQL
};

/// What one hold would change.
struct Review {
    Hold hold;
    Diff diff; ///< hashed fields are as they would land
};

/// The kept logs to apply again. Sequence numbers count for each object by itself.
struct Replay {
    QString object;    ///< empty: all
    qint64 from = 0;   ///< 0: from the oldest that is kept
    bool only = false; ///< that log alone, which puts back old values
};

/// What the window, the command line and the agent call. Every call blocks, may come from any
/// thread, and throws Error.
class Engine {
public:
    explicit Engine(Workspace& workspace) : m_workspace(workspace) {}

    Workspace& workspace() { return m_workspace; }

    /// Runs one sync and records it. Throws only Invalid and Busy; other failures are in the result.
    Sync sync(const Plan& plan, const SyncOptions& options = {});
    /// Publishes what is held, for one object or, if `object` is empty, for all. Throws like sync().
    Sync approve(const Plan& plan, const QString& object = {}, const SyncOptions& options = {});
    /// Drops what is held, and returns it. The next sync reads those objects whole.
    std::vector<Hold> discard(const Plan& plan, const QString& object = {});

    /// What is held, with up to `rows` inserts, updates and deletes of each hold. Changes nothing.
    std::vector<Review> review(const Plan& plan, const QString& object, int rows, std::stop_token stop);
    /// Applies kept logs again, as one load for each table. Throws like sync().
    Sync replay(const Plan& plan, const Replay& replay, const SyncOptions& options = {});
    /// Puts the destinations back to before the last sync that changed them, and pauses the pipeline.
    /// Throws like sync(), and Error (Failed) with nothing changed if the kept logs do not allow it.
    Sync undo(const Plan& plan, const SyncOptions& options = {});

    /// "Test connection". Paths are relative to `folder`.
    std::vector<Check> check(const Endpoint& endpoint, Role role, const QString& folder,
                             std::stop_token stop);
    /// The source's tables and views; for a Writer, the objects of its source job.
    std::vector<ObjectInfo> discover(const Plan& plan, std::stop_token stop);
    /// An object that the user defines, with the fields of a sample. For such a source, discover() gives
    /// proposals that have only a name, settings and parts.
    ObjectInfo describe(const Plan& plan, const ObjectPlan& object, std::stop_token stop);
    /// Its ObjectInfo::parts, also where they cannot be read.
    QStringList parts(const Plan& plan, const ObjectPlan& object, std::stop_token stop);
    /// The object's first rows as they would land. Changes nothing.
    Grid preview(const Plan& plan, const ObjectPlan& object, int rows, std::stop_token stop);
    /// The fields of each object that `new_fields: block` keeps out until the user adds them.
    QMap<QString, QStringList> blockedFields(const Plan& plan);

    std::vector<LandedTable> tables(const Plan& plan, const QString& destination, std::stop_token stop);
    /// One page of a read-only query on a destination.
    Grid query(const Plan& plan, const QString& destination, const QString& sql, qint64 offset, int limit,
               std::stop_token stop);

    /// The salt of a destination's hashed fields, for export.
    QString salt(const Plan& plan, const QString& destination);

private:
    Workspace& m_workspace;
};

} // namespace penstock
