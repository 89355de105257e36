#include "engine/workspace/deliveries.h"

#include "engine/workspace/columns.h"
#include "engine/workspace/database.h"

namespace penstock {

void Deliveries::add(const QString& pipeline, const Delivery& delivery) {
    m_database.transaction([&] {
        m_database.execute(
            "DELETE FROM deliveries WHERE pipeline = ? AND object = ? AND destination = ? AND to_sequence > ?",
            {pipeline, delivery.object, delivery.destination,
             std::min(delivery.from.sequence, delivery.toSequence)});
        m_database.execute(
            "INSERT OR REPLACE INTO deliveries VALUES (?, ?, ?, ?, ?, coalesce(?, ''), ?, ?, ?, ?, ?)",
            {pipeline, delivery.object, delivery.destination, delivery.toSequence, delivery.from.sequence,
             delivery.from.id, delivery.firstSequence, delivery.syncId, delivery.runId,
             timeColumn(delivery.time), int(delivery.changed)});
    });
}

std::vector<Delivery> Deliveries::list(const QString& pipeline, const QString& object) const {
    const QString sql =
        "SELECT object, destination, from_sequence, from_id, first_sequence, to_sequence, sync_id, "
        "run_id, time, changed FROM deliveries WHERE pipeline = ? %1 ORDER BY run_id, to_sequence";
    std::vector<Delivery> deliveries;
    for (const Database::Row& row : object.isEmpty()
                                        ? m_database.rows(sql.arg(""), {pipeline})
                                        : m_database.rows(sql.arg("AND object = ?"), {pipeline, object}))
        deliveries.push_back({row[0].toString(),
                              row[1].toString(),
                              {row[2].toLongLong(), row[3].toString()},
                              row[4].toLongLong(),
                              row[5].toLongLong(),
                              row[6].toLongLong(),
                              row[7].toLongLong(),
                              timeFrom(row[8]),
                              row[9].toBool()});
    return deliveries;
}

void Deliveries::prune(const QString& pipeline, const QMap<QString, qint64>& oldest) {
    m_database.transaction([&] {
        const QVariant lastChange =
            m_database.rows("SELECT max(sync_id) FROM deliveries WHERE pipeline = ? AND changed", {pipeline})
                .at(0)
                .at(0);
        for (const auto [object, sequence] : oldest.asKeyValueRange()) {
            m_database.execute(
                "DELETE FROM deliveries WHERE pipeline = ? AND object = ? AND to_sequence < ? AND sync_id IS NOT ?",
                {pipeline, object, sequence, lastChange});
            m_database.execute(
                "DELETE FROM withdrawn_logs WHERE pipeline = ? AND object = ? AND sequence < ?",
                {pipeline, object, sequence});
        }
    });
}

void Deliveries::savePositions(const QString& writer, const Positions& positions) {
    m_database.transaction([&] {
        for (const auto [object, sequences] : positions.asKeyValueRange()) {
            for (const auto [destination, sequence] : sequences.asKeyValueRange())
                m_database.execute(
                    "INSERT INTO writer_positions VALUES (?, ?, ?, ?, 0) ON CONFLICT DO UPDATE "
                    "SET sequence = excluded.sequence WHERE sequence <> excluded.sequence",
                    {writer, object, destination, sequence});
        }
    });
}

Positions Deliveries::positions(const QString& writer) const {
    Positions positions;
    for (const Database::Row& row : m_database.rows(
             "SELECT object, destination, sequence FROM writer_positions WHERE pipeline = ?", {writer}))
        positions[row[0].toString()][row[1].toString()] = row[2].toLongLong();
    return positions;
}

void Deliveries::giveUp(const QString& pipeline, const QString& object, const QString& destination,
                        qint64 sequence) {
    m_database.execute(
        "INSERT INTO writer_positions VALUES (?, ?, ?, 0, ?) ON CONFLICT DO UPDATE SET given_up = excluded.given_up",
        {pipeline, object, destination, sequence});
}

qint64 Deliveries::givenUp(const QString& pipeline, const QString& object, const QString& destination) const {
    const auto rows = m_database.rows(
        "SELECT given_up FROM writer_positions WHERE pipeline = ? AND object = ? AND destination = ?",
        {pipeline, object, destination});
    return rows.empty() ? 0 : rows[0][0].toLongLong();
}

void Deliveries::requestSnapshot(const QString& reader, const QString& object, qint64 after,
                                 const QString& reason) {
    m_database.execute("INSERT OR REPLACE INTO snapshot_requests VALUES (?, ?, ?, ?)",
                       {reader, object, after, reason});
}

QString Deliveries::snapshotRequest(const QString& reader, const QString& object, qint64 lastSnapshot) const {
    const auto rows = m_database.rows(
        "SELECT reason FROM snapshot_requests WHERE pipeline = ? AND object = ? AND after >= ?",
        {reader, object, lastSnapshot});
    return rows.empty() ? QString() : rows[0][0].toString();
}

} // namespace penstock
