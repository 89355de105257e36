#include "engine/connectors/sql/net_changes.h"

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
        names << alias + '.' + m_dialect.quoted(m_state.columnOf(field.name).name);
    return names.join(", ");
}

QString NetChanges::live() const {
    return QString("SELECT %1 FROM %2 AS t WHERE %3").arg(columns("t"), m_table, isLive(m_dialect));
}

QString NetChanges::hasLiveRow(const QSet<QString>& nullKeys) const {
    QStringList parts{isLive(m_dialect)};
    for (const QString& field : m_state.key) {
        const QString name = m_dialect.quoted(m_state.columnOf(field).name);
        parts
            << (nullKeys.contains(field) ? m_dialect.nullSafeEqual : "%1 = %2").arg("t." + name, "s." + name);
    }
    return "EXISTS (SELECT 1 FROM " + asInner(m_dialect, m_state, m_table, "s") + " AS t WHERE " +
           parts.join(" AND ") + ')';
}

void NetChanges::fill(const QString& table, const QString& select) {
    if (!m_made.contains(table)) {
        NewTable made{table, true};
        for (const Field& field : m_load.changes.fields) {
            const Column& column = m_state.columnOf(field.name);
            made.columns.push_back({m_dialect.quoted(column.name), m_dialect.typeName(column.type)});
        }
        m_session.execute(createStatement(made, made.columns.size(), m_dialect.phrases));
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
        for (const QString& rows : m_merge.deleted())
            fill(m_deletes, "SELECT " + columns("t") + " FROM " + rows);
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
        texts << m_dialect.partitionBy(
            cast(m_dialect, "b." + m_dialect.quoted(column.name), column.type, {Kind::Text}), {Kind::Text});
    }
    const QString counted =
        QString(
            "SELECT %1 FROM (SELECT b.*, SUM(_penstock_is_new) OVER (PARTITION BY %2) AS _penstock_news, "
            "SUM(1 - _penstock_is_new) OVER (PARTITION BY %2) AS _penstock_olds, "
            "ROW_NUMBER() OVER (PARTITION BY %2 ORDER BY _penstock_is_new DESC) AS _penstock_place "
            "FROM (SELECT f.*, 0 AS _penstock_is_new FROM %3 AS f UNION ALL SELECT l.*, 1 FROM (%4) AS l) AS b) AS c WHERE ")
            .arg(columns("c"), texts.join(", "), temporary("_penstock_former"), live());
    fill(m_deletes, counted + "_penstock_is_new = 0 AND _penstock_news < _penstock_olds");
    fill(
        m_upserts,
        counted +
            "_penstock_is_new = 1 AND (_penstock_news < _penstock_olds OR _penstock_place > _penstock_olds)");
}

void NetChanges::handOver(const QSet<QString>& nullKeys) {
    const auto remove = [&](const QString& table, const QString& condition) {
        m_session.execute(filled(m_dialect.phrases.remove, {table, "s", condition}));
    };
    switch (m_way) {
    case Way::First: fill(m_deletes, live() + " AND 1 = 0"); [[fallthrough]];
    case Way::Adopting: fill(m_upserts, live()); break;
    case Way::Replacing: compareWholeRows(); break;
    case Way::Merging: // a row may have been deleted and put back, or have stayed deleted as it is newer
        remove(m_deletes, hasLiveRow(nullKeys));
        if (m_load.changes.keepsNewer)
            remove(m_upserts, "NOT " + hasLiveRow(nullKeys));
        break;
    case Way::Undoing:
        remove(m_deletes, hasLiveRow({m_state.key.begin(), m_state.key.end()}));
        fill(m_upserts, live() + " AND " + m_merge.isWritten());
        break;
    }
    runStatements();
    for (const QString& table : std::as_const(m_made))
        m_session.execute(filled(m_dialect.phrases.dropTemporary, {table}));
}

void NetChanges::runStatements() {
    const SqlValues relations = {{"upserts", {SqlValue::Kind::Sql, m_upserts}},
                                 {"deletes", {SqlValue::Kind::Sql, m_deletes}}};
    QStringList withRows;
    for (const auto [name, relation] : relations.asKeyValueRange()) {
        if (!m_session.query(filled(m_dialect.phrases.selectFirst, {"'found' FROM " + relation.text, "1"}))
                 .rows.empty())
            withRows << name;
    }
    for (const auto& [own, sql] : {std::pair("deletes", m_load.deleteSql), {"upserts", m_load.upsertSql}}) {
        // One statement, such as a MERGE, may take both.
        const QStringList used = variablesIn(sql, m_dialect.syntax) << own;
        if (std::ranges::find_first_of(used, withRows) != used.end())
            executeWithin(m_session, withValues(sql, relations, false, m_dialect.syntax));
    }
}

} // namespace penstock::sql
