#pragma once

#include "engine/connectors/sql/merge_sql.h"

namespace penstock::sql {

/// The rows that one load changes in its table, kept in temporary tables for a user's own statements.
class NetChanges {
public:
    enum class Way {
        First,     ///< the table is new
        Adopting,  ///< its rows all go, and were never passed on
        Replacing, ///< all rows go and come, and have no key to be matched by
        Merging,
        Undoing,
    };

    NetChanges(Session& session, const MergeSql& merge, QString table, const TableState& state,
               const Load& load, Way way);

    /// When the table has its columns, and its rows are as they were.
    void noteBefore();
    /// When they have been changed: runs Load::deleteSql, then Load::upsertSql. `nullKeys` are the key fields
    /// that are NULL in a staged row.
    void handOver(const QSet<QString>& nullKeys);

private:
    QString temporary(const char* name) const;
    QString columns(const QString& alias) const;
    QString live() const;
    QString hasLiveRow(const QSet<QString>& nullKeys) const;
    void fill(const QString& table, const QString& select);
    void compareWholeRows();
    void runStatements();

    Session& m_session;
    const Dialect& m_dialect;
    const MergeSql& m_merge;
    const QString m_table;
    const TableState& m_state;
    const Load& m_load;
    const Way m_way;
    const QString m_upserts;
    const QString m_deletes;
    QStringList m_made;
};

} // namespace penstock::sql
