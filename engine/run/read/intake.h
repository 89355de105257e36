#pragma once

#include "engine/connectors/bad_payload.h"
#include "engine/connectors/scan.h"
#include "engine/run/read/reader_state.h"
#include "engine/run/sync_options.h"
#include "engine/workspace/workspace.h"

#include <QSet>

namespace penstock {

/// The object's rules or steps do not go with the fields that came.
struct UnfitFields : BadPayload {
    using BadPayload::BadPayload;
};

/// Logs rows that come to a job once, outside any sync. Only one may record an object at a time, and only the
/// thread that made it may call it.
class Intake {
public:
    struct Recorded {
        qint64 rows = 0;
        qint64 rejected = 0;
        qint64 log = 0; ///< its sequence; 0 if there were no rows
    };
    /// The rows need not have `deletedFlag`, which may be empty.
    using MakeScan = std::function<std::unique_ptr<Scan>(const ScanRequest&, const QString& deletedFlag)>;

    /// Throws Error if the plan does not go with what the job has received so far. Its logs name `sync`.
    Intake(Workspace& workspace, const Plan& plan, const SyncOptions& options, qint64 sync = 0);

    const QString& pipelineId() const { return m_id; }
    ReaderState stateOf(const ObjectPlan& object) const;
    /// Whether some of what comes for the object must not be kept in clear.
    bool protects(const ObjectPlan& object) const;
    /// For digests of what comes: a plain one would let its reader test guesses at protected fields.
    QByteArray digestKey(const ObjectPlan& object) const;

    /// Returns once the rows are on the disk. `along` is called in the transaction that makes them count,
    /// also if there are none. `order` may give the log a cursor. If it throws, nothing is stored.
    Recorded record(ObjectPlan object, Changes order, const MakeScan& makeScan,
                    const std::function<void(const Recorded&)>& along);
    /// Says that another may have recorded the object since this one did.
    void forget(const QString& object) { m_tidy.remove(object); }

private:
    void requireJob() const;

    Workspace& m_workspace;
    const Plan& m_plan;
    const SyncOptions& m_options;
    const qint64 m_sync;
    const QString m_id;
    QSet<QString> m_tidy; ///< the objects whose last log it has seen through
};

} // namespace penstock
