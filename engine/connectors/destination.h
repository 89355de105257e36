#pragma once

#include "engine/connectors/waiting.h"
#include "engine/core/batch.h"
#include "engine/core/changes.h"
#include "engine/core/diff.h"
#include "engine/core/error.h"

#include <QDateTime>
#include <QMap>

namespace penstock {

struct Fence;
struct LiveRows;

/// The columns that every destination adds.
constexpr auto deletedColumn = "_penstock_is_deleted";
constexpr auto runColumn = "_penstock_run_id";
constexpr auto syncedColumn = "_penstock_synced_at";

/// Who loads, and into which part of a destination.
struct Tenant {
    QString pipeline;
    QString pipelineId;
    QString source; ///< its location
    QString schema; ///< empty: the destination's default
    QString tablePrefix;
    bool adopt = false;
    QMap<QString, QString> tables; ///< by object, where the user has named its table
    QString member; ///< set where several workspaces fill the same tables, each from logs of its own
};

/// Where one object lands, and how far it has got.
struct Landing {
    QString object;
    QString table;
    QString select; ///< a query for its rows; empty while there is no table
    LogPosition position;
    bool wasDropped = false;
    QStringList saltFingerprints; ///< of every table with hashed fields beside it, its own included
    std::optional<Error> refusal; ///< why the table is not this pipeline's to fill
    QJsonObject detail;           ///< the destination's own notes from survey() for load()
};

enum class Deletion { Flag, Remove, Ignore };

/// The rows that an undo takes back: those written by this run or a later one, and no earlier than this.
struct Undone {
    qint64 firstRun = 0;
    QDateTime since;
};

/// One change log, ready to be applied.
struct Load {
    Changes changes; ///< its fields are those of `upserts`, after hashing
    BatchStream upserts;
    BatchStream keys;
    LogPosition position;
    qint64 runId = 0;
    QStringList hashed;
    QString saltFingerprint;
    Deletion deletion = Deletion::Flag;
    bool allowMassDelete = false;
    bool keepWitness = false; ///< later logs will build on this one, so isIntact() must be able to tell

    /// A snapshot may have Survivors too: keys without a row in `upserts`, whose rows are left as they are.
    /// Only if Destination::merges(): `upserts` ends with one more field, true for a row that is deleted.
    bool marksDeleted = false;
    /// Only if Destination::merges(): of those rows, the ones in `upserts` are put back and the rest removed.
    std::optional<Undone> undoes;
    /// Does all but publish, to learn whether the destination would refuse these rows.
    bool isTrial = false;

    /// If not, a load that would add or widen a column of a table that exists fails, unless it is a re-sync.
    bool drifts = true;
    /// Only if Destination::merges(): run in the load's transaction, with the rows that it changed.
    /// @upserts and @deletes are still in them.
    QString upsertSql;
    QString deleteSql;

    std::shared_ptr<Fence> fence; ///< for a Tenant::member: keeps out the rows that another has loaded

    OnWait onWait;
    /// Called when all rows are staged.
    std::function<void()> onStaged;
    /// Called last before the commit, with the rows that the destination counted in staging.
    std::function<void(qint64 upserts, qint64 keys)> beforeCommit;
};

struct LoadResult {
    qint64 loaded = 0;
    qint64 deleted = 0;
    bool held = false;   ///< nothing was published
    qint64 liveRows = 0; ///< if held: the rows that the deletes were out of
    qint64 missing = 0;  ///< surviving keys that the table lacks or has flagged
    QStringList notes;
};

/// One connection to a destination. After any error it is thrown away.
class Destination {
public:
    virtual ~Destination() = default;

    /// The landing of each of `objects`, and of every other object that the tenant has loaded before.
    /// Changes nothing.
    virtual QMap<QString, Landing> survey(const Tenant& tenant, const std::vector<ObjectInfo>& objects) = 0;

    /// False if the table no longer has what was last published, as after a restore from a backup.
    virtual bool isIntact(const Landing& landing) = 0;

    /// Publishes the rows and the position in one transaction, and brings `landing` up to date.
    virtual LoadResult load(const Tenant& tenant, Landing& landing, const Load& load) = 0;

    /// What load() would change, with up to `rows` rows of each kind. Changes nothing. Where rows are not
    /// merged, every upsert counts as an insert.
    virtual Diff preview(const Tenant& tenant, const Landing& landing, const Load& load, int rows);
    /// Whether a load changes the rows that are there, rather than adding newer versions beside them.
    virtual bool merges() const { return false; }

    /// The table's live rows, with those of `fields` that it has. Throws Error if they cannot be read back.
    virtual LiveRows liveRows(const Landing& landing, const QStringList& fields, const QStringList& hashed);

    /// Runs a user's statements. Returns the rows that the last one changed. Throws Error (Failed) where the
    /// destination has no SQL.
    virtual qint64 execute(const QString& sql);

    /// Says that this connection will only survey and query, so that it need not lock others out.
    virtual void onlyRead() {}
    /// One page of a query that can change nothing.
    virtual Grid query(const QString& sql, qint64 offset, int limit) = 0;
};

} // namespace penstock
