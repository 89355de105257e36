#include "engine/connectors/sql/merge_sql.h"

#include "engine/connectors/sql/drift.h"
#include "engine/core/moments.h"
#include "engine/core/whole_object.h"

#include <QDateTime>

#include <algorithm>

namespace penstock::sql {

namespace {

constexpr auto always = "(1 = 1)";
constexpr auto never = "(1 = 0)";

} // namespace

QString timeConstant(const Dialect& dialect, const QDateTime& time) {
    const std::string text =
        timestampText(time.toMSecsSinceEpoch() * 1000, dialect.phrases.utcSuffix.toStdString());
    return cast(dialect, dialect.literal(QString::fromStdString(text)), {Kind::Text}, {Kind::TimestampTz});
}

std::vector<NewTable::Column> addedColumns(const Dialect& dialect, qint64 runId) {
    return {{dialect.own(deletedColumn), dialect.typeName({Kind::Boolean}), dialect.phrases.falseValue},
            {dialect.own(runColumn), dialect.typeName({Kind::Int64}), QString::number(runId)},
            {dialect.own(syncedColumn), dialect.typeName({Kind::TimestampTz}),
             timeConstant(dialect, QDateTime::currentDateTimeUtc())}};
}

QString isLive(const Dialect& dialect) {
    return filled(dialect.phrases.isNotTrue, {"t." + dialect.own(deletedColumn)});
}

QString isWitness(const Dialect& dialect, const TableState& state) {
    QStringList parts;
    for (qsizetype i = 0; i < state.key.size(); ++i) {
        const Column& column = state.columnOf(state.key[i]);
        parts << dialect.quoted(column.name) + " = " +
                     cast(dialect, dialect.literal(state.witness.value(i)), {Kind::Text}, column.type);
    }
    return parts.join(" AND ");
}

// DuckDB takes s.id for a member of the subquery's own column s, if that is JSON or a struct.
QString asInner(const Dialect& dialect, const TableState& state, const QString& table, const QString& outer) {
    const auto shadows = [&](const Column& column) {
        const bool hasMembers = column.type.kind == Kind::Json ||
                                (column.type.kind == Kind::Text &&
                                 dialect.typeName(column.type) != dialect.typeName({Kind::Text}));
        return column.name.toLower() == outer && hasMembers;
    };
    const auto column = std::ranges::find_if(state.columns, shadows);
    if (!dialect.replacesRows || column == state.columns.end())
        return table;
    const QString kept = state.key.contains(column->field)
                             ? QString("* REPLACE (CAST(%1 AS VARCHAR) AS %1)").arg(outer)
                             : "COLUMNS(lambda name: lower(name) <> '" + outer + "')";
    return "(SELECT " + kept + " FROM " + table + ')';
}

MergeSql::MergeSql(const Dialect& dialect, const QString& table, const TableState& state, const Load& load,
                   const Staged& upserts, const Staged& keys)
    : m_dialect(dialect), m_phrases(dialect.phrases), m_table(table), m_state(state), m_load(load),
      m_upserts(upserts), m_keys(keys), m_added(addedColumns(dialect, load.runId)) {}

QString MergeSql::column(const QString& field) const {
    return m_dialect.quoted(m_state.columnOf(field).name);
}

QString MergeSql::value(const Staged& staged, const QString& field) const {
    const Type& type = staged.fields.at(indexOf(staged.fields, field)).type;
    return converted(m_dialect, "s." + column(field), m_dialect.stagingType(type), type,
                     m_state.columnOf(field).type);
}

QString MergeSql::matches(const Staged& staged) const {
    QStringList parts;
    for (const QString& field : m_state.key)
        parts << isEqual(field, value(staged, field), staged.nullKeys.contains(field));
    return parts.join(" AND ");
}

QString MergeSql::isEqual(const QString& field, const QString& value, bool mayBeNull) const {
    const QString equal = mayBeNull ? m_dialect.nullSafeEqual : "%1 = %2";
    return equal.arg(comparable(field, oldValue(field)), comparable(field, value));
}

QString MergeSql::comparable(const QString& field, const QString& value) const {
    const bool isText = m_dialect.typeName(m_state.columnOf(field).type) == m_dialect.typeName({Kind::Text});
    const bool isBytes =
        m_dialect.typeName(m_state.columnOf(field).type) == m_dialect.typeName({Kind::Binary});
    return isText    ? filled(m_phrases.exactText, {value})
           : isBytes ? filled(m_phrases.exactBytes, {value})
                     : value;
}

QString MergeSql::has(const Staged& staged, const QString& condition) const {
    return "EXISTS (SELECT 1 FROM " + asInner(m_dialect, m_state, staged.table, "t") + " AS s WHERE " +
           matches(staged) + (condition.isEmpty() ? "" : " AND " + condition) + ')';
}

QString MergeSql::isGone() const {
    return m_load.marksDeleted
               ? QString("(%1 OR %2)").arg(filled(m_phrases.isTrue, {"s." + own(deletedColumn)}), saysGone())
               : saysGone();
}

// The source's own signal: true, a number other than 0, text that does not say no, or any other value.
QString MergeSql::saysGone() const {
    const QString& field = m_load.changes.deletedFlag;
    if (field.isEmpty() || m_load.deletion == Deletion::Ignore)
        return never;
    const QString flag = "s." + column(field);
    const auto where = [&](const QString& condition) {
        return '(' + flag + " IS NOT NULL AND " + condition + ')';
    };
    const QString text = filled(m_phrases.asText, {flag});
    switch (m_upserts.fields.at(indexOf(m_upserts.fields, field)).type.kind) {
    case Kind::Boolean: return where(filled(m_phrases.isTrue, {flag}));
    case Kind::Int16:
    case Kind::Int32:
    case Kind::Int64:
    case Kind::Float32:
    case Kind::Float64: return where(flag + " <> 0");
    case Kind::Decimal:
    case Kind::Numeric: // they may be staged as text
        return where("REPLACE(REPLACE(" + text + ", '0', ''), '.', '') <> ''");
    default: return where("LOWER(TRIM(" + text + ")) NOT IN ('', '0', 'f', 'false', 'n', 'no')");
    }
}

QString MergeSql::isKept() const {
    return m_load.deletion == Deletion::Remove ? "NOT " + isGone() : always;
}

QString MergeSql::isNoOlder() const {
    const QString& cursor = m_load.changes.cursor;
    return m_load.changes.keepsNewer
               ? filled(m_phrases.fails, {'(' + newValue(cursor) + " < " + oldValue(cursor) + ')'})
               : always;
}

MergeSql::Sides MergeSql::sides(const QString& flag) const {
    Sides both{{flag}, {goneValue()}, {{Kind::Boolean}}};
    for (const Field& field : m_load.changes.fields) {
        both.row << comparable(field.name, oldValue(field.name));
        both.upsert << comparable(field.name, newValue(field.name));
        both.types.push_back(m_state.columnOf(field.name).type);
    }
    return both;
}

QString MergeSql::differs(const QString& flag) const {
    const Sides both = sides(flag);
    return '(' + m_dialect.differs(both.row, both.upsert, both.types) + ')';
}

QString MergeSql::differingKeys(const Digest& digest) const {
    // Each side gets a column that is NULL only where the join found no row: its digest, or else a constant.
    const QString mark = helperName("_penstock_mark", {}, m_table);
    const QString flag = "t." + own(deletedColumn);
    const Sides both = sides(flag);
    QString rowMark = digest(both.row, both.types);
    QString upsertMark = digest(both.upsert, both.types);
    const QString isOther = rowMark.isEmpty() ? differs(flag) : QString("s.%1 <> t.%1").arg(mark);
    if (rowMark.isEmpty())
        rowMark = upsertMark = "1";
    QStringList key;
    for (const QString& field : m_state.key)
        key << QString("COALESCE(%1, %2) AS %3").arg(newValue(field), oldValue(field), column(field));
    return QString("SELECT %1 FROM (SELECT s.*, %2 AS %4 FROM %5 AS s) AS s "
                   "%7 JOIN (SELECT t.*, %3 AS %4 FROM %6 AS t) AS t ON %8 ")
               .arg(key.join(", "), upsertMark, rowMark, mark, m_upserts.table, m_table,
                    m_load.deletion == Deletion::Ignore ? "LEFT" : "FULL", matches(m_upserts)) +
           QString("WHERE CASE WHEN s.%1 IS NULL THEN %2 ELSE t.%1 IS NULL OR %3 END")
               .arg(mark, isLive(m_dialect), isOther);
}

MergeSql MergeSql::narrowedTo(const Staged& upserts, const Staged& keys) const {
    MergeSql narrowed(m_dialect, m_table, m_state, m_load, upserts, keys);
    narrowed.m_added = m_added;
    narrowed.m_listsAbsent = true;
    return narrowed;
}

QString MergeSql::changed() const {
    return matches(m_upserts) + (m_load.changes.keepsNewer ? " AND " + isNoOlder() : "") +
           (m_load.undoes ? " AND " + isUndone() : "") + " AND " + isKept() + " AND " +
           differs("t." + own(deletedColumn));
}

QString MergeSql::assign(const QString& name, const QString& value) const {
    return filled(m_phrases.assigned, {name}) + " = " + value;
}

QString MergeSql::stamp(const QString& deleted) const {
    return assign(own(deletedColumn), deleted) + ", " + assign(own(runColumn), m_added[1].constant) + ", " +
           assign(own(syncedColumn), m_added[2].constant);
}

QString MergeSql::dropSuperseded() const {
    return QString("DELETE FROM %1 WHERE %2 IN (%3)")
        .arg(m_upserts.table, m_dialect.quoted(rowColumn), superseded());
}

QString MergeSql::newestFirst() const {
    const QString& cursor = m_load.changes.cursor;
    QString newest = cursor.isEmpty() ? "" : filled(m_phrases.descending, {"s." + column(cursor)}) + ", ";
    const Kind kind =
        cursor.isEmpty() ? Kind::Text : m_upserts.fields.at(indexOf(m_upserts.fields, cursor)).type.kind;
    if (kind == Kind::Numeric || kind == Kind::Decimal) // it may be staged as text
        newest.prepend(filled(m_phrases.descending, {filled(m_phrases.asFloat, {"s." + column(cursor)})}) +
                       ", ");
    return newest;
}

QString MergeSql::superseded() const {
    QStringList key;
    for (const QString& field : m_state.key)
        key << m_dialect.partitionBy(value(m_upserts, field), m_state.columnOf(field).type);
    return QString(
               "SELECT %2 FROM (SELECT %2, ROW_NUMBER() OVER (PARTITION BY %3 ORDER BY %4%2 DESC) AS place FROM %1 AS s) AS ranked WHERE place > 1")
        .arg(m_upserts.table, m_dialect.quoted(rowColumn), key.join(", "), newestFirst());
}

QStringList MergeSql::deleteConditions() const {
    if (m_load.deletion == Deletion::Ignore)
        return {};
    const Changes& changes = m_load.changes;
    QStringList conditions;
    QString otherwise; // so that no row meets two
    if (holdsWholeObject(changes) && !m_listsAbsent) {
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
    QStringList statements;
    for (const QString& condition : deleteConditions()) {
        const QString where = isLive(m_dialect) + " AND " + condition;
        statements << (m_load.deletion == Deletion::Remove
                           ? filled(m_phrases.remove, {m_table, "t", where})
                           : filled(m_phrases.update, {m_table, stamp(m_phrases.trueValue), where}));
    }
    return statements;
}

QString MergeSql::updateChanged() const {
    QStringList assignments;
    for (const Field& field : m_load.changes.fields)
        assignments << assign(column(field.name), value(m_upserts, field.name));
    assignments << stamp(goneValue());
    return filled(m_phrases.updateFrom, {m_table, assignments.join(", "), changed(), m_upserts.table});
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
    columns << own(deletedColumn) << own(runColumn) << own(syncedColumn);
    values << goneValue() << m_added[1].constant << m_added[2].constant;
    return QString("INSERT INTO %1 (%2) SELECT %3 FROM %4 AS s WHERE %5")
        .arg(m_table, columns.join(", "), values.join(", "), m_upserts.table, isKept());
}

QString MergeSql::insertNew() const {
    return insertAll() + " AND NOT EXISTS (SELECT 1 FROM " + asInner(m_dialect, m_state, m_table, "s") +
           " AS t WHERE " + matches(m_upserts) + ')';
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
        .arg(own(runColumn), QString::number(undone.firstRun), own(syncedColumn),
             timeConstant(m_dialect, undone.since));
}

QString MergeSql::isWritten() const {
    return QString("t.%1 = %2 AND t.%3 = %4")
        .arg(own(runColumn), m_added[1].constant, own(syncedColumn), m_added[2].constant);
}

QString MergeSql::removeUndone() const {
    return filled(m_phrases.remove, {m_table, "t", isUndone() + " AND " + has(m_keys)});
}

QString MergeSql::removeGoneAgain() const {
    return filled(m_phrases.remove, {m_table, "t", isUndone() + " AND " + has(m_upserts, isGone())});
}

QString MergeSql::reviveUndone() const {
    const QString isFlagged = filled(m_phrases.isTrue, {"t." + own(deletedColumn)});
    return filled(m_phrases.update, {m_table, stamp(m_phrases.falseValue),
                                     isUndone() + " AND " + isFlagged + " AND NOT " + has(m_upserts)});
}

QString MergeSql::inserted() const {
    return QString("%1 AS s WHERE NOT %2 AND NOT EXISTS (SELECT 1 FROM %3 AS t WHERE %4 AND %5)")
        .arg(m_upserts.table, isGone(), asInner(m_dialect, m_state, m_table, "s"), matches(m_upserts),
             isLive(m_dialect));
}

QString MergeSql::updated() const {
    return QString("%1 AS t, %2 AS s WHERE %3 AND NOT %4 AND %5")
        .arg(m_table, m_upserts.table, isLive(m_dialect), isGone(), changed());
}

QStringList MergeSql::deleted() const {
    QStringList parts; // apart, since OR would keep each from being a join
    for (const QString& condition : deleteConditions())
        parts << m_table + " AS t WHERE " + isLive(m_dialect) + " AND " + condition;
    if (parts.isEmpty())
        return {m_table + " AS t WHERE " + never};
    if (!m_dialect.reopensTemporaries)
        return parts;
    return {"(SELECT * FROM " + parts.join(" UNION ALL SELECT * FROM ") + ") AS t"};
}

QString MergeSql::countMissing() const {
    // With a flag from the source, flagged rows are still among the survivors.
    const QString live = m_load.changes.deletedFlag.isEmpty()
                             ? " AND NOT " + filled(m_phrases.isTrue, {"t." + own(deletedColumn)})
                             : "";
    return QString("SELECT %1 FROM %2 AS s WHERE NOT EXISTS (SELECT 1 FROM %3 AS t WHERE %4%5)")
        .arg(filled(m_phrases.asText, {"COUNT(*)"}), m_keys.table, asInner(m_dialect, m_state, m_table, "s"),
             matches(m_keys), live);
}

QString MergeSql::findWritten() const {
    QStringList key;
    for (const QString& field : m_state.key)
        key << cast(m_dialect, value(m_upserts, field), m_state.columnOf(field).type, {Kind::Text});
    Staged withoutNulls = m_upserts;
    withoutNulls.nullKeys.clear();
    // As a subquery, the table is probed by its key and the search ends at the first hit.
    const QString found = QString("%1, '%2' FROM %3 AS s WHERE (SELECT MAX(t.%4) FROM %5 AS t WHERE %6) = %2")
                              .arg(key.join(", "), m_added[1].constant, m_upserts.table, own(runColumn),
                                   m_table, matches(withoutNulls));
    return filled(m_phrases.selectFirst, {found, "1"});
}

} // namespace penstock::sql
