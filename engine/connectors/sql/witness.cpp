#include "engine/connectors/sql/table_load.h"

namespace penstock::sql {

// The key and run of the first row whose key has no NULL. `rest` follows that condition.
Grid TableLoad::findRow(const QString& rest) {
    const QStringList key = keyColumns();
    QStringList texts;
    for (qsizetype i = 0; i < key.size(); ++i)
        texts << cast(m_dialect, key[i], m_state.columnOf(m_state.key[i]).type, {Kind::Text});
    const QString rows = QString("%1, %2 FROM %3 AS t WHERE %4 IS NOT NULL%5")
                             .arg(texts.join(", "), filled(m_phrases.asText, {m_dialect.own(runColumn)}),
                                  m_table, key.join(" IS NOT NULL AND "), rest);
    return m_session.query(filled(m_phrases.selectFirst, {rows, "1"}));
}

void TableLoad::findWitness(const MergeSql& merge) {
    const bool changed = m_result.loaded > 0 || m_result.deleted > 0 || m_load.changes.snapshot;
    if (changed || !m_load.keepWitness)
        m_state.witness.clear();
    if (!changed || !m_load.keepWitness || m_state.key.isEmpty())
        return;

    Grid found;
    if (m_result.loaded > 0 && !m_reshape.replaceRows && !m_isNew)
        found = m_dialect.indexesKey ? m_session.query(merge.findWritten())
                                     : findRow(" AND " + merge.isWritten());
    if (found.rows.empty())
        found = findRow(
            m_reshape.replaceRows || m_isNew ? "" : " ORDER BY t." + m_dialect.own(runColumn) + " DESC");
    if (found.rows.empty())
        return;
    QStringList witness;
    for (const auto& cell : found.rows[0])
        witness << cell.value_or("");
    m_state.witnessRun = witness.takeLast().toLongLong();
    if (witness.join("").contains(QChar(0))) // SQL text cannot carry it
        return;
    m_state.witness = witness;
    if (m_result.deleted > 0 &&
        m_state.witnessRun != m_load.runId) { // removed rows leave no trace of the run
        m_state.witnessRun = m_load.runId;
        m_session.execute(QString("UPDATE %1 SET %2 = %3 WHERE %4")
                              .arg(m_table, m_dialect.own(runColumn), QString::number(m_load.runId),
                                   isWitness(m_dialect, m_state)));
    }
}

} // namespace penstock::sql
