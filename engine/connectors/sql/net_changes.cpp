#include "engine/connectors/sql/net_changes.h"

#include "engine/connectors/sql/select.h"
#include "engine/connectors/sql/statements.h"

#include <algorithm>

namespace penstock::sql {

NetChanges::NetChanges(Session& session, const MergeSql& merge, QString table, const TableState& state,
                       const Load& load, Way way)
    : m_session(session), m_dialect(session.dialect()), m_merge(merge), m_table(std::move(table)),
      m_state(state), m_load(load), m_way(way), m_upserts(temporary("_penstock_net_upserts")),
      m_deletes(temporary("_penstock_net_deletes")) {}

QString NetChanges::temporary(const char* name) const {
    return m_dialect.temporarySchema + name;
}

QString NetChanges::columns(const QString& alias) const {
    QStringList names;
    for (const Field& field : m_load.changes.fields)
        names << alias + '.' + quoted(m_state.columnOf(field.name).name);
    return names.join(", ");
}

QString NetChanges::live() const {
    return QString("SELECT %1 FROM %2 AS t WHERE t.%3 IS NOT TRUE").arg(columns("t"), m_table, deletedColumn);
}

QString NetChanges::hasLiveRow(const QSet<QString>& nullKeys) const {
    QStringList parts{QString("t.%1 IS NOT TRUE").arg(deletedColumn)};
    for (const QString& field : m_state.key) {
        const QString name = quoted(m_state.columnOf(field).name);
        parts
            << (nullKeys.contains(field) ? m_dialect.nullSafeEqual : "%1 = %2").arg("t." + name, "s." + name);
    }
    return "EXISTS (SELECT 1 FROM " + m_table + " AS t WHERE " + parts.join(" AND ") + ')';
}

void NetChanges::fill(const QString& table, const QString& select) {
    if (!m_made.contains(table)) {
        NewTable made{table, true};
        for (const Field& field : m_load.changes.fields) {
            const Column& column = m_state.columnOf(field.name);
            made.columns.push_back({quoted(column.name), m_dialect.typeName(column.type)});
        }
        m_session.execute(createStatement(made, made.columns.size()));
        m_made << table;
    }
    constexpr qint64 rowsWorthAnalyzing = 1000;
    if (m_session.execute("INSERT INTO " + table + ' ' + select) >= rowsWorthAnalyzing &&
        m_dialect.indexesKey && !m_dialect.indexesStaged)
        m_session.execute("ANALYZE " + table);
}

void NetChanges::noteBefore() {
    if (m_way == Way::Merging) {
        QStringList values;
        for (const Field& field : m_load.changes.fields)
            values << m_merge.newValue(field.name);
        fill(m_deletes, "SELECT " + columns("t") + " FROM " + m_merge.deleted());
        for (const QString& rows : {m_merge.inserted(), m_merge.updated()})
            fill(m_upserts, "SELECT " + values.join(", ") + " FROM " + rows);
    } else if (m_way == Way::Undoing) {
        fill(m_deletes, live() + " AND " + m_merge.isUndone());
    } else if (m_way != Way::First) {
        fill(m_way == Way::Replacing ? temporary("_penstock_former") : m_deletes, live());
    }
}

// Where some copies of a row go and others stay, all go and those come again: a statement that deletes by
// value cannot tell them apart.
void NetChanges::compareWholeRows() {
    QStringList texts;
    for (const Field& field : m_load.changes.fields) {
        const Column& column = m_state.columnOf(field.name);
        texts << cast(m_dialect, "b." + quoted(column.name), column.type, {Kind::Text});
    }
    const QString counted =
        QString(
            "SELECT %1 FROM (SELECT b.*, SUM(_penstock_is_new) OVER (PARTITION BY %2) AS _penstock_news, "
            "SUM(1 - _penstock_is_new) OVER (PARTITION BY %2) AS _penstock_olds, "
            "ROW_NUMBER() OVER (PARTITION BY %2 ORDER BY _penstock_is_new DESC) AS _penstock_place "
            "FROM (SELECT *, 0 AS _penstock_is_new FROM %3 UNION ALL SELECT *, 1 FROM (%4) AS l) AS b) AS c WHERE ")
            .arg(columns("c"), texts.join(", "), temporary("_penstock_former"), live());
    fill(m_deletes, counted + "_penstock_is_new = 0 AND _penstock_news < _penstock_olds");
    fill(
        m_upserts,
        counted +
            "_penstock_is_new = 1 AND (_penstock_news < _penstock_olds OR _penstock_place > _penstock_olds)");
}

void NetChanges::handOver(const QSet<QString>& nullKeys) {
    switch (m_way) {
    case Way::First: fill(m_deletes, live() + " AND FALSE"); [[fallthrough]];
    case Way::Adopting: fill(m_upserts, live()); break;
    case Way::Replacing: compareWholeRows(); break;
    case Way::Merging: // a row may have been deleted and put back, or have stayed deleted as it is newer
        m_session.execute("DELETE FROM " + m_deletes + " AS s WHERE " + hasLiveRow(nullKeys));
        if (m_load.changes.keepsNewer)
            m_session.execute("DELETE FROM " + m_upserts + " AS s WHERE NOT " + hasLiveRow(nullKeys));
        break;
    case Way::Undoing:
        m_session.execute("DELETE FROM " + m_deletes + " AS s WHERE " +
                          hasLiveRow({m_state.key.begin(), m_state.key.end()}));
        fill(m_upserts, live() + " AND " + m_merge.isWritten());
        break;
    }
    runStatements();
    for (const QString& table : std::as_const(m_made))
        m_session.execute("DROP TABLE " + table);
}

void NetChanges::runStatements() {
    const SqlValues relations = {{"upserts", {SqlValue::Kind::Sql, m_upserts}},
                                 {"deletes", {SqlValue::Kind::Sql, m_deletes}}};
    QStringList filled;
    for (const auto [name, relation] : relations.asKeyValueRange()) {
        if (!m_session.query("SELECT 'found' FROM " + relation.text + " LIMIT 1").rows.empty())
            filled << name;
    }
    for (const auto& [own, sql] : {std::pair("deletes", m_load.deleteSql), {"upserts", m_load.upsertSql}}) {
        // One statement, such as a MERGE, may take both.
        const QStringList used = variablesIn(sql, m_dialect.syntax) << own;
        if (std::ranges::find_first_of(used, filled) != used.end())
            executeWithin(m_session, withValues(sql, relations, false, m_dialect.syntax));
    }
}

} // namespace penstock::sql
