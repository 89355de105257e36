#include "engine/connectors/sql/merge_sql.h"

#include "engine/connectors/sql/drift.h"
#include "engine/connectors/sql/select.h"
#include "engine/core/moments.h"
#include "engine/core/whole_object.h"

#include <QDateTime>

namespace penstock::sql {

namespace {

QString timeConstant(const Dialect& dialect, const QDateTime& time) {
    const std::string text = timestampText(time.toMSecsSinceEpoch() * 1000, "+00:00");
    return cast(dialect, literal(QString::fromStdString(text)), {Kind::Text}, {Kind::TimestampTz});
}

} // namespace

std::vector<NewTable::Column> addedColumns(const Dialect& dialect, qint64 runId) {
    return {{deletedColumn, dialect.typeName({Kind::Boolean}), "FALSE"},
            {runColumn, dialect.typeName({Kind::Int64}), QString::number(runId)},
            {syncedColumn, dialect.typeName({Kind::TimestampTz}),
             timeConstant(dialect, QDateTime::currentDateTimeUtc())}};
}

QString isWitness(const Dialect& dialect, const TableState& state) {
    QStringList parts;
    for (qsizetype i = 0; i < state.key.size(); ++i) {
        const Column& column = state.columnOf(state.key[i]);
        parts << quoted(column.name) + " = " +
                     cast(dialect, literal(state.witness.value(i)), {Kind::Text}, column.type);
    }
    return parts.join(" AND ");
}

MergeSql::MergeSql(const Dialect& dialect, const QString& table, const TableState& state, const Load& load,
                   const Staged& upserts, const Staged& keys)
    : m_dialect(dialect), m_table(table), m_state(state), m_load(load), m_upserts(upserts), m_keys(keys),
      m_added(addedColumns(dialect, load.runId)) {}

QString MergeSql::column(const QString& field) const {
    return quoted(m_state.columnOf(field).name);
}

QString MergeSql::value(const Staged& staged, const QString& field) const {
    const Type& type = staged.fields.at(indexOf(staged.fields, field)).type;
    return converted(m_dialect, "s." + column(field), m_dialect.stagingType(type), type,
                     m_state.columnOf(field).type);
}

QString MergeSql::matches(const Staged& staged) const {
    QStringList parts;
    for (const QString& field : m_state.key) {
        const QString equal = staged.nullKeys.contains(field) ? m_dialect.nullSafeEqual : "%1 = %2";
        parts << equal.arg("t." + column(field), value(staged, field));
    }
    return parts.join(" AND ");
}

QString MergeSql::has(const Staged& staged, const QString& condition) const {
    return "EXISTS (SELECT 1 FROM " + staged.table + " AS s WHERE " + matches(staged) +
           (condition.isEmpty() ? "" : " AND " + condition) + ')';
}

QString MergeSql::isGone() const {
    return m_load.marksDeleted ? QString("(s.%1 OR %2)").arg(deletedColumn, saysGone()) : saysGone();
}

// The source's own signal: true, a number other than 0, text that does not say no, or any other value.
QString MergeSql::saysGone() const {
    const QString& field = m_load.changes.deletedFlag;
    if (field.isEmpty() || m_load.deletion == Deletion::Ignore)
        return "FALSE";
    const QString flag = "s." + column(field);
    switch (m_upserts.fields.at(indexOf(m_upserts.fields, field)).type.kind) {
    case Kind::Boolean: return "COALESCE(" + flag + ", FALSE)";
    case Kind::Int16:
    case Kind::Int32:
    case Kind::Int64:
    case Kind::Float32:
    case Kind::Float64: return "COALESCE(" + flag + " <> 0, FALSE)";
    case Kind::Decimal:
    case Kind::Numeric: // they may be staged as text
        return "COALESCE(REPLACE(REPLACE(CAST(" + flag + " AS TEXT), '0', ''), '.', '') <> '', FALSE)";
    default:
        return "COALESCE(LOWER(TRIM(CAST(" + flag +
               " AS TEXT))) NOT IN ('', '0', 'f', 'false', 'n', 'no'), FALSE)";
    }
}

QString MergeSql::isKept() const {
    return m_load.deletion == Deletion::Remove ? "NOT " + isGone() : "TRUE";
}

QString MergeSql::changed() const {
    QStringList left{QString("t.") + deletedColumn};
    QStringList right{isGone()};
    std::vector<Type> types{{Kind::Boolean}};
    for (const Field& field : m_load.changes.fields) {
        left << "t." + column(field.name);
        right << value(m_upserts, field.name);
        types.push_back(m_state.columnOf(field.name).type);
    }
    const QString newer = m_load.changes.keepsNewer ? QString(" AND (%1 < t.%2) IS NOT TRUE")
                                                          .arg(value(m_upserts, m_load.changes.cursor),
                                                               column(m_load.changes.cursor))
                                                    : QString();
    return matches(m_upserts) + newer + (m_load.undoes ? " AND " + isUndone() : "") + " AND " + isKept() +
           " AND (" + m_dialect.differs(left, right, types) + ')';
}

QString MergeSql::stamp(const QString& deleted) const {
    return QString("%1 = %2, %3 = %4, %5 = %6")
        .arg(deletedColumn, deleted, runColumn, m_added[1].constant, syncedColumn, m_added[2].constant);
}

QString MergeSql::dropSuperseded() const {
    QStringList key;
    for (const QString& field : m_state.key)
        key << value(m_upserts, field);
    const QString& cursor = m_load.changes.cursor;
    QString newest = cursor.isEmpty() ? "" : "s." + column(cursor) + " DESC NULLS LAST, ";
    const Kind kind =
        cursor.isEmpty() ? Kind::Text : m_upserts.fields.at(indexOf(m_upserts.fields, cursor)).type.kind;
    if (kind == Kind::Numeric || kind == Kind::Decimal)
        newest.prepend("CAST(s." + column(cursor) +
                       " AS DOUBLE PRECISION) DESC NULLS LAST, "); // it may be staged as text
    return QString(
               "DELETE FROM %1 WHERE %2 IN (SELECT %2 FROM (SELECT %2, ROW_NUMBER() OVER (PARTITION BY %3 ORDER BY %4%2 DESC) AS place FROM %1 AS s) AS ranked WHERE place > 1)")
        .arg(m_upserts.table, rowColumn, key.join(", "), newest);
}

QStringList MergeSql::deleteConditions() const {
    if (m_load.deletion == Deletion::Ignore)
        return {};
    const Changes& changes = m_load.changes;
    QStringList conditions;
    QString otherwise; // so that no row meets two
    if (holdsWholeObject(changes)) {
        conditions << "NOT " + has(m_upserts) + (m_keys.rows > 0 ? " AND NOT " + has(m_keys) : "");
    } else if (changes.keyStream == KeyStream::Survivors) {
        conditions << "NOT " + has(m_keys);
        otherwise = " AND " + has(m_keys);
    } else if (m_keys.rows > 0) {
        conditions << has(m_keys) + " AND NOT " + has(m_upserts);
    }
    if (!changes.deletedFlag.isEmpty() || m_load.marksDeleted)
        conditions << has(m_upserts, isGone()) + otherwise;
    return conditions;
}

QStringList MergeSql::deletes() const {

    const QString action = m_load.deletion == Deletion::Remove
                               ? "DELETE FROM " + m_table + " AS t"
                               : "UPDATE " + m_table + " AS t SET " + stamp("TRUE");
    QStringList statements;
    for (const QString& condition : deleteConditions())
        statements << action + " WHERE t." + deletedColumn + " IS NOT TRUE AND " + condition;
    return statements;
}

QString MergeSql::updateChanged() const {
    QStringList assignments;
    for (const Field& field : m_load.changes.fields)
        assignments << column(field.name) + " = " + value(m_upserts, field.name);
    return QString("UPDATE %1 AS t SET %2, %3 FROM %4 AS s WHERE %5")
        .arg(m_table, assignments.join(", "), stamp(isGone()), m_upserts.table, changed());
}

QString MergeSql::deleteChanged() const {
    return QString("DELETE FROM %1 AS t USING %2 AS s WHERE %3").arg(m_table, m_upserts.table, changed());
}

QString MergeSql::insertAll() const {
    QStringList columns;
    QStringList values;
    for (const Field& field : m_load.changes.fields) {
        columns << column(field.name);
        values << value(m_upserts, field.name);
    }
    columns << deletedColumn << runColumn << syncedColumn;
    values << isGone() << m_added[1].constant << m_added[2].constant;
    return QString("INSERT INTO %1 (%2) SELECT %3 FROM %4 AS s WHERE %5")
        .arg(m_table, columns.join(", "), values.join(", "), m_upserts.table, isKept());
}

QString MergeSql::insertNew() const {
    return insertAll() + " AND NOT EXISTS (SELECT 1 FROM " + m_table + " AS t WHERE " + matches(m_upserts) +
           ')';
}

QStringList MergeSql::dropCopies() const {
    QStringList key;
    QStringList equal;
    for (const QString& field : m_state.key) {
        key << "t." + column(field);
        equal << m_dialect.nullSafeEqual.arg(key.back(), "kept." + column(field));
    }
    const QString kept = m_dialect.temporarySchema + "_penstock_kept";
    return {
        QString(
            "CREATE TEMPORARY TABLE %1 AS SELECT t.* FROM %2 AS t WHERE %3 QUALIFY COUNT(*) OVER (PARTITION BY %4) > 1 AND "
            "ROW_NUMBER() OVER (PARTITION BY %4) = 1")
            .arg(kept, m_table, has(m_upserts), key.join(", ")),
        QString("DELETE FROM %1 AS t USING %2 AS kept WHERE %3").arg(m_table, kept, equal.join(" AND ")),
        "INSERT INTO " + m_table + " SELECT * FROM " + kept, "DROP TABLE " + kept};
}

// The time as well, since a run's number may have been given out before, by a workspace that was lost.
QString MergeSql::isUndone() const {
    const Undone& undone = m_load.undoes.value();
    return QString("t.%1 >= %2 AND t.%3 >= %4")
        .arg(runColumn, QString::number(undone.firstRun), syncedColumn,
             timeConstant(m_dialect, undone.since));
}

QString MergeSql::isWritten() const {
    return QString("t.%1 = %2 AND t.%3 = %4")
        .arg(runColumn, m_added[1].constant, syncedColumn, m_added[2].constant);
}

QString MergeSql::removeUndone() const {
    return QString("DELETE FROM %1 AS t WHERE %2 AND %3").arg(m_table, isUndone(), has(m_keys));
}

QString MergeSql::removeGoneAgain() const {
    return QString("DELETE FROM %1 AS t WHERE %2 AND %3").arg(m_table, isUndone(), has(m_upserts, isGone()));
}

QString MergeSql::reviveUndone() const {
    return QString("UPDATE %1 AS t SET %2 WHERE %3 AND t.%4 AND NOT %5")
        .arg(m_table, stamp("FALSE"), isUndone(), deletedColumn, has(m_upserts));
}

QString MergeSql::inserted() const {
    return QString(
               "%1 AS s WHERE NOT %2 AND NOT EXISTS (SELECT 1 FROM %3 AS t WHERE %4 AND t.%5 IS NOT TRUE)")
        .arg(m_upserts.table, isGone(), m_table, matches(m_upserts), deletedColumn);
}

QString MergeSql::updated() const {
    return QString("%1 AS t, %2 AS s WHERE t.%3 IS NOT TRUE AND NOT %4 AND %5")
        .arg(m_table, m_upserts.table, deletedColumn, isGone(), changed());
}

QString MergeSql::deleted() const {
    QStringList parts; // apart, since OR would keep each from being a join
    for (const QString& condition : deleteConditions())
        parts << QString("SELECT * FROM %1 AS t WHERE t.%2 IS NOT TRUE AND %3")
                     .arg(m_table, deletedColumn, condition);
    return parts.isEmpty() ? m_table + " AS t WHERE FALSE" : '(' + parts.join(" UNION ALL ") + ") AS t";
}

QString MergeSql::countMissing() const {
    // With a flag from the source, flagged rows are still among the survivors.
    const QString live = m_load.changes.deletedFlag.isEmpty() ? QString(" AND NOT t.") + deletedColumn : "";
    return QString(
               "SELECT CAST(COUNT(*) AS TEXT) FROM %1 AS s WHERE NOT EXISTS (SELECT 1 FROM %2 AS t WHERE %3%4)")
        .arg(m_keys.table, m_table, matches(m_keys), live);
}

QString MergeSql::findWritten() const {
    QStringList key;
    for (const QString& field : m_state.key)
        key << cast(m_dialect, value(m_upserts, field), m_state.columnOf(field).type, {Kind::Text});
    Staged withoutNulls = m_upserts;
    withoutNulls.nullKeys.clear();
    // As a subquery, the table is probed by its key and the search ends at the first hit.
    return QString("SELECT %1, '%2' FROM %3 AS s WHERE (SELECT MAX(t.%4) FROM %5 AS t WHERE %6) = %2 LIMIT 1")
        .arg(key.join(", "), m_added[1].constant, m_upserts.table, runColumn, m_table, matches(withoutNulls));
}

} // namespace penstock::sql
