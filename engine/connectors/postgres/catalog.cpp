#include "engine/connectors/postgres/catalog.h"

#include "engine/connectors/postgres/types.h"
#include "engine/connectors/sql/catalog_builder.h"

namespace penstock::postgres {
namespace {

// Follows each type in `field` through domains and arrays. Types that name things in one database,
// such as regclass, do not count as built in.
constexpr auto resolvedTypes = R"(
walk AS (
    SELECT DISTINCT atttypid, atttypmod, atttypid AS base, atttypmod AS modifier, 0 AS arrays, 0 AS depth FROM field
    UNION ALL
    SELECT w.atttypid, w.atttypmod, CASE t.typtype WHEN 'd' THEN t.typbasetype ELSE t.typelem END,
           CASE t.typtype WHEN 'd' THEN t.typtypmod ELSE w.modifier END, w.arrays + (t.typtype <> 'd')::int, w.depth + 1
    FROM walk w JOIN pg_type t ON t.oid = w.base
    WHERE t.typtype = 'd' OR (t.typcategory = 'A' AND t.typstorage <> 'p')
), resolved AS MATERIALIZED (
    SELECT DISTINCT ON (w.atttypid, w.atttypmod) w.*, format_type(w.base, w.modifier) AS declaration,
           t.typnamespace = 'pg_catalog'::regnamespace AND t.typtype IN ('b', 'r', 'm')
               AND t.typname !~ '^(reg|aclitem|gtsvector|pg_(?!lsn|snapshot))' AS built_in
    FROM walk w JOIN pg_type t ON t.oid = w.base ORDER BY w.atttypid, w.atttypmod, w.depth DESC
))";

// Only a column that comes straight from a table has declared dimensions.
constexpr auto resultQuery = R"(
WITH RECURSIVE field (place, atttypid, atttypmod, relation, attnum) AS (VALUES %2), %1
SELECT t.base, t.modifier, t.arrays, a.attndims, t.built_in, t.declaration
FROM field f JOIN resolved t USING (atttypid, atttypmod)
LEFT JOIN pg_attribute a ON a.attrelid = f.relation AND a.attnum = f.attnum ORDER BY f.place)";

// It takes no lock on any table, which pg_partition_tree() would.
constexpr auto catalogQuery = R"(
WITH RECURSIVE relation AS (
    SELECT c.oid, n.nspname, c.relname, c.relkind, c.relkind = 'r' AND c.relhassubclass AS has_heirs,
           CASE WHEN c.relkind = 'p'
                THEN (WITH RECURSIVE part AS (SELECT c.oid UNION ALL
                                              SELECT inhrelid FROM pg_inherits JOIN part ON inhparent = part.oid)
                      SELECT sum(greatest(reltuples, 0)) FROM part JOIN pg_class p USING (oid) WHERE p.relkind <> 'p')
                ELSE c.reltuples END::int8 AS estimate,
           (SELECT (i.indkey::int2[])[0 : i.indnkeyatts - 1] FROM pg_index i
            WHERE i.indrelid = c.oid AND i.indisprimary) AS key
    FROM pg_class c JOIN pg_namespace n ON n.oid = c.relnamespace
    WHERE c.relkind IN ('r', 'p', 'v', 'm', 'f') AND NOT c.relispartition AND c.relpersistence <> 't'
      AND n.nspname NOT IN ('pg_catalog', 'information_schema') AND c.relname NOT LIKE '\_penstock\_%'
), field AS MATERIALIZED (
    SELECT r.*, a.attnum, a.attname, a.attnotnull, a.attndims, a.atttypid, a.atttypmod
    FROM relation r JOIN pg_attribute a ON a.attrelid = r.oid AND a.attnum > 0 AND NOT a.attisdropped
), %1
SELECT f.nspname, f.relname, f.relkind, f.estimate, f.attname, f.attnotnull, array_position(f.key, f.attnum),
       t.base, t.modifier, t.arrays, f.attndims, t.built_in, t.declaration, f.has_heirs
FROM field f JOIN resolved t USING (atttypid, atttypmod) ORDER BY f.nspname, f.relname, f.attnum)";

/// From the six columns that begin at `first`.
Type typeAt(const Grid::Row& row, int first) {
    const auto text = [&](int column) { return row[first + column].value_or(QString()); };
    return typeOf(
        {text(0).toUInt(), text(1).toInt(), text(2).toInt(), text(3).toInt(), text(4) == "t", text(5)});
}

} // namespace

std::vector<ObjectInfo> readCatalog(Connection& connection) {
    sql::CatalogBuilder catalog("public");
    const auto results = connection.runEach({QString(catalogQuery).arg(resolvedTypes)});
    for (const Grid::Row& row : Connection::toGrid(results.front().get()).rows) {
        const auto text = [&](int column) { return row[column].value_or(QString()); };
        const Type type = typeAt(row, 7);
        ObjectInfo& object =
            catalog.add(text(0), text(1), {text(4), type, text(5) != "t", isOrdered(type)}, row[6]);
        object.isView = text(2) != "r" && text(2) != "p";
        object.estimatedRows = text(2) == "v" ? -1 : row[3].value_or("-1").toLongLong();
        object.hasHeirs = text(13) == "t";
    }
    return catalog.take();
}

Fields fieldsOf(Connection& connection, const PGresult* result) {
    QStringList columns;
    for (int i = 0; i < PQnfields(result); ++i)
        columns << QString("(%1, %2::oid, %3, %4::oid, %5)")
                       .arg(i)
                       .arg(PQftype(result, i))
                       .arg(PQfmod(result, i))
                       .arg(PQftable(result, i))
                       .arg(PQftablecol(result, i));
    if (columns.isEmpty())
        throw Error(ErrorKind::Failed, Text::tr("The query has no columns."),
                    Text::tr("Select at least one."));
    Fields fields;
    for (const Grid::Row& row :
         connection.query(QString(resultQuery).arg(resolvedTypes, columns.join(", "))).rows) {
        const Type type = typeAt(row, 0);
        fields.push_back(
            {QString::fromUtf8(PQfname(result, int(fields.size()))), type, true, isOrdered(type)});
    }
    return fields;
}

} // namespace penstock::postgres
