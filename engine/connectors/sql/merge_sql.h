#pragma once

#include "engine/connectors/destination.h"
#include "engine/connectors/sql/staging.h"

#include <array>

namespace penstock::sql {

inline constexpr std::array addedNames = {deletedColumn, runColumn, syncedColumn};

/// The three columns that Penstock adds, with their values for this run.
std::vector<NewTable::Column> addedColumns(const Dialect& dialect, qint64 runId);

QString timeConstant(const Dialect& dialect, const QDateTime& time);

/// That the row of t is not flagged.
QString isLive(const Dialect& dialect);

/// The condition that picks the row with the key of the state's witness.
QString isWitness(const Dialect& dialect, const TableState& state);

/// `table` for the FROM of a subquery that also refers to the row called `outer`.
QString asInner(const Dialect& dialect, const TableState& state, const QString& table, const QString& outer);

/// The statements that merge staged rows into a table. They call the table t and a staged table s.
class MergeSql {
public:
    MergeSql(const Dialect& dialect, const QString& table, const TableState& state, const Load& load,
             const Staged& upserts, const Staged& keys);

    /// For Differences: the query for their keys, and the same merge with no other rows than theirs.
    using Digest = std::function<QString(const QStringList& values, const std::vector<Type>& types)>;
    QString differingKeys(const Digest& digest) const;
    MergeSql narrowedTo(const Staged& upserts, const Staged& keys) const;

    /// Leaves one staged row for each key.
    QString dropSuperseded() const;
    /// Finds the numbers of the others.
    QString superseded() const;
    /// Each flags or removes live rows that the source no longer has.
    QStringList deletes() const;
    QString updateChanged() const;
    QString deleteChanged() const;
    QString insertNew() const;
    QString insertAll() const;
    /// For DuckDB: leaves one live row of each staged key, once all its rows have the staged values.
    QStringList dropCopies() const;

    /// For an undo: removes the rows that it takes back, and revives those flagged without a log's knowing.
    QString removeUndone() const;
    QString reviveUndone() const;
    /// Likewise removes those that the source had flagged before, where flagged rows are not kept.
    QString removeGoneAgain() const;
    /// Conditions for a row of the table: that the undo takes it back, and that this load wrote it.
    QString isUndone() const;
    QString isWritten() const;

    /// For a preview: what follows FROM to find the rows that would come, change and go.
    QString inserted() const;
    QString updated() const;
    QStringList deleted() const; ///< no row is in two of them
    /// A field's value in the table, and in the staged upserts.
    QString oldValue(const QString& field) const { return "t." + column(field); }
    QString newValue(const QString& field) const { return value(m_upserts, field); }

    /// Counts the surviving keys that have no live row.
    QString countMissing() const;
    /// Finds the key and run of a row that this run wrote, through the index on the key.
    QString findWritten() const;

    /// The parts that MergeStatement is made of too. First, conditions for a staged upsert: that it has the
    /// row's key, that the source has deleted it, that it gets a row, and that the row there is no newer.
    QString matchesUpsert() const { return matches(m_upserts); }
    QString isGone() const;
    QString isKept() const;
    QString isNoOlder() const;
    /// That it differs from the row, whose flag is `flag`.
    QString differs(const QString& flag) const;
    /// That the row has `value` in that field of its key.
    QString isEqual(const QString& field, const QString& value, bool mayBeNull) const;
    /// A field's `value` as it is to be compared.
    QString comparable(const QString& field, const QString& value) const;
    /// The start of an ORDER BY, up to a comma, for the upserts of one key.
    QString newestFirst() const;
    QString assign(const QString& name, const QString& value) const;
    /// Assigns the added columns.
    QString stamp(const QString& deleted) const;
    const std::vector<NewTable::Column>& added() const { return m_added; }

private:
    /// What is compared of a row and of a staged upsert.
    struct Sides {
        QStringList row;
        QStringList upsert;
        std::vector<Type> types;
    };

    Sides sides(const QString& flag) const;
    QString column(const QString& field) const;
    QString value(const Staged& staged, const QString& field) const;
    QString matches(const Staged& staged) const;
    QString has(const Staged& staged, const QString& condition = {}) const;
    QStringList deleteConditions() const;
    QString saysGone() const;
    QString changed() const;
    QString own(const char* name) const { return m_dialect.own(name); }
    QString goneValue() const { return filled(m_phrases.asBoolean, {isGone()}); }

    const Dialect& m_dialect;
    const Phrases& m_phrases;
    const QString& m_table;
    const TableState& m_state;
    const Load& m_load;
    const Staged& m_upserts;
    const Staged& m_keys;
    std::vector<NewTable::Column> m_added;
    bool m_listsAbsent = false; ///< a snapshot's absent rows are among m_keys
};

} // namespace penstock::sql
