#pragma once

#include "engine/core/grid.h"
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

    /// "Test connection". Paths are relative to `folder`.
    std::vector<Check> check(const Endpoint& endpoint, Role role, const QString& folder,
                             std::stop_token stop);
    /// The source's tables and views.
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
