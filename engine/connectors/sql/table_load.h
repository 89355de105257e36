#pragma once

#include "engine/connectors/destination.h"
#include "engine/connectors/sql/differences.h"
#include "engine/connectors/sql/drift.h"

namespace penstock::sql {

/// Applies one log to one table, in one transaction: stage, reshape, merge, check, publish.
/// table_shape.cpp has the part that changes the table itself, and its row in the state table; witness.cpp
/// has the choice of a row by which later syncs know the table.
class TableLoad {
public:
    TableLoad(Session& session, const Tenant& tenant, Landing& landing, const Load& load);

    LoadResult run();
    /// Goes as far as the merge, and rolls back. Only for a table that exists.
    Diff preview(int rows);
    /// Whether the load would create or alter a table under its real name.
    bool changesInPlace() const;

private:
    LoadResult apply();
    LoadResult giveUp();
    void awaitTurn();
    void yieldTurn();
    QString stagingName(const QString& purpose) const;
    void dropStaged();
    bool wouldHold();
    QString count(const QString& from) const;
    bool loadsDirectly() const;
    bool keysMayRepeat() const;
    BatchStream upserts() const;
    void loadDirectly();
    void dropSuperseded(const MergeSql& merge);
    void stageRows();
    void indexStaged(const QString& name, const Staged& staged);
    void readyTable();
    void createTable();
    void reshapeTable();
    void reshapeAhead();
    bool dropsKeyIndex() const;
    void clearEmptied();
    QString asReshaped() const;
    void replaceRows(const MergeSql& merge);
    /// `whole`, or the same merge of just the rows that differ.
    MergeSql narrowed(const MergeSql& whole);
    void mergeRows(const MergeSql& merge, const MergeSql& whole);
    void undoRows(const MergeSql& merge);
    bool holds(qint64 deleted, qint64 remaining);
    qint64 countLive(qint64 atMost);
    QStringList keyColumns() const;
    /// The key's columns, if it is unique and never NULL.
    QStringList primaryKey() const;
    KeyIndex indexOn(const TableState& state) const;
    void nameKeyIndex();
    void indexKey();
    void renewKeyIndex();
    Grid findRow(const QString& rest);
    void findWitness(const MergeSql& merge);
    void writeState(TableState state, const LogPosition& position);
    void publish();

    Session& m_session;
    const Dialect& m_dialect;
    const Phrases& m_phrases;
    const Tenant& m_tenant;
    Landing& m_landing;
    const Load& m_load;
    TableFacts m_facts;
    const bool m_isShared;
    bool m_hasTurn = false;
    const bool m_isNew;
    const bool m_isAside; ///< the table is built under another name, and gets its own once it is whole
    const QString m_tableName;
    const QString m_table;
    Reshape m_reshape;
    TableState& m_state;
    Staged m_upserts;
    Staged m_keys;
    std::optional<Differences> m_differences;
    LoadResult m_result;
};

} // namespace penstock::sql
