#pragma once

#include "engine/connectors/destination.h"
#include "engine/connectors/sql/staging.h"

namespace penstock::sql {

/// The three columns that Penstock adds, with their values for this run.
std::vector<NewTable::Column> addedColumns(const Dialect& dialect, qint64 runId);

/// The condition that picks the row with the key of the state's witness.
QString isWitness(const Dialect& dialect, const TableState& state);

/// The statements that merge staged rows into a table. They call the table t and a staged table s.
class MergeSql {
public:
    MergeSql(const Dialect& dialect, const QString& table, const TableState& state, const Load& load,
             const Staged& upserts, const Staged& keys);

    /// Leaves one staged row for each key.
    QString dropSuperseded() const;
    /// Each flags or removes live rows that the source no longer has.
    QStringList deletes() const;
    QString updateChanged() const;
    QString deleteChanged() const;
    QString insertNew() const;
    QString insertAll() const;

    /// Counts the surviving keys that have no live row.
    QString countMissing() const;
    /// Finds the key and run of a row that this run wrote.
    QString findWritten() const;

private:
    QString column(const QString& field) const;
    QString value(const Staged& staged, const QString& field) const;
    QString matches(const Staged& staged) const;
    QString has(const Staged& staged, const QString& condition = {}) const;
    QString isGone() const;
    QString isKept() const;
    QString changed() const;
    QString stamp(const QString& deleted) const;

    const Dialect& m_dialect;
    const QString& m_table;
    const TableState& m_state;
    const Load& m_load;
    const Staged& m_upserts;
    const Staged& m_keys;
    std::vector<NewTable::Column> m_added;
};

} // namespace penstock::sql
