#pragma once

#include "engine/core/batch.h"
#include "engine/core/changes.h"
#include "engine/core/error.h"
#include "engine/core/grid.h"

#include <QMap>

namespace penstock {

/// Who loads, and into which part of a destination.
struct Tenant {
    QString pipeline;
    QString pipelineId;
    QString source; ///< its location
    QString schema; ///< empty: the destination's default
    QString tablePrefix;
    bool adopt = false;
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

    /// Says that this connection will only survey and query, so that it need not lock others out.
    virtual void onlyRead() {}
    /// One page of a query that can change nothing.
    virtual Grid query(const QString& sql, qint64 offset, int limit) = 0;
};

} // namespace penstock
