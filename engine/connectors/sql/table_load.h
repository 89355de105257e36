#pragma once

#include "engine/connectors/destination.h"
#include "engine/connectors/sql/drift.h"
#include "engine/connectors/sql/merge_sql.h"

namespace penstock::sql {

/// Applies one log to one table, in one transaction: stage, reshape, merge, check, publish.
class TableLoad {
public:
    TableLoad(Session& session, const Tenant& tenant, Landing& landing, const Load& load);

    LoadResult run();
    /// Goes as far as the merge, and rolls back. Only for a table that exists.
    Diff preview(int rows);

private:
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
    void replaceRows(const MergeSql& merge);
    void mergeRows(const MergeSql& merge);
    void undoRows(const MergeSql& merge);
    bool holds(qint64 deleted, qint64 remaining);
    qint64 countLive(qint64 atMost);
    QStringList keyColumns() const;
    void indexKey();
    void renewKeyIndex();
    void findWitness(const MergeSql& merge);
    void publish();

    Session& m_session;
    const Dialect& m_dialect;
    const Tenant& m_tenant;
    Landing& m_landing;
    const Load& m_load;
    TableFacts m_facts;
    const QString m_table;
    const bool m_isNew;
    Reshape m_reshape;
    TableState& m_state;
    Staged m_upserts;
    Staged m_keys;
    LoadResult m_result;
};

} // namespace penstock::sql
