#pragma once

#include "engine/core/changes.h"

#include <QDateTime>
#include <QMap>

namespace penstock {

class Database;

/// Change logs that went into one table in one load. It is noted just before the commit, so the last may
/// not have happened: the table's own position tells.
struct Delivery {
    QString object;
    QString destination;
    LogPosition from;         ///< where the table was before
    qint64 firstSequence = 0; ///< later than the one after `from` if a snapshot made some needless
    qint64 toSequence = 0;
    qint64 syncId = 0;
    qint64 runId = 0;
    QDateTime time;      ///< when the load began
    bool changed = true; ///< false if it is known to have changed no row
};

/// Where each Writer's tables are: their sequences by object, then by destination.
using Positions = QMap<QString, QMap<QString, qint64>>;

/// Which change logs have gone where, and what Writers ask of the jobs that they follow.
class Deliveries {
public:
    explicit Deliveries(Database& database) : m_database(database) {}

    /// Replaces those that start at or after its `from`, which the table turns out not to have.
    void add(const QString& pipeline, const Delivery& delivery);
    /// Oldest first; of all objects if `object` is empty.
    std::vector<Delivery> list(const QString& pipeline, const QString& object = {}) const;
    /// Forgets those whose logs are gone, given each object's oldest kept sequence, but never the last
    /// change.
    void prune(const QString& pipeline, const QMap<QString, qint64>& oldest);

    void savePositions(const QString& writer, const Positions& positions);
    Positions positions(const QString& writer) const;

    /// Notes that a table is not to take the logs up to `sequence` if a later snapshot can stand for them.
    void giveUp(const QString& pipeline, const QString& object, const QString& destination, qint64 sequence);
    qint64 givenUp(const QString& pipeline, const QString& object, const QString& destination) const;

    /// Asks `reader` for a snapshot later than the sequence `after`.
    void requestSnapshot(const QString& reader, const QString& object, qint64 after, const QString& reason);
    /// The reason, if one was asked for that is later than `lastSnapshot`.
    QString snapshotRequest(const QString& reader, const QString& object, qint64 lastSnapshot) const;

private:
    Database& m_database;
};

} // namespace penstock
