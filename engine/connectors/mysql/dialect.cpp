#include "engine/connectors/mysql/dialect.h"

#include "engine/connectors/mysql/types.h"
#include "engine/connectors/sql/standard_limits.h"

#include <QRegularExpression>

#include <cmath>

namespace penstock::mysql {
namespace {

// Some versions show a width for integers, which means nothing; tinyint(1) is how all write a boolean.
constexpr auto columnsQuery = R"(
SELECT NULL, NULL, NULL, NULL FROM information_schema.schemata WHERE schema_name = %1
UNION ALL
SELECT CAST(table_name AS CHAR), IF(table_type IN ('BASE TABLE', 'SYSTEM VERSIONED'), 'true', 'false'), NULL, NULL
FROM information_schema.tables WHERE table_schema = %1 AND table_type <> 'TEMPORARY'
UNION ALL
SELECT CAST(table_name AS CHAR), 'false', CAST(column_name AS CHAR), CONCAT(
    IF(data_type IN ('smallint', 'int', 'bigint') AND column_type NOT LIKE '%unsigned%', CAST(data_type AS CHAR), CAST(column_type AS CHAR)),
    IFNULL(CONCAT(' COLLATE ', CAST(collation_name AS CHAR)), ''))
FROM information_schema.columns WHERE table_schema = %1 AND column_name <> '_penstock_row_id')";

template <bool IsMariaDb>
QString typeName(const Type& type) {
    return columnType(type) + (isHeldAsText(type) ? " COLLATE " + exactCollation(IsMariaDb) : "");
}

QString asText(const QString& value, const Type& from) {
    const QString type = columnType(from);
    if (isHeldAsText(from))
        return value;
    if (from.kind == Kind::Boolean)
        return "ELT(" + value + " + 1, 'false', 'true')";
    if (from.kind == Kind::Binary)
        return "CONCAT('\\\\x', LOWER(HEX(" + value + ")))";
    if (from.kind == Kind::Float32) // whose own text has only six digits
        return "CAST(CAST(" + value + " AS DOUBLE) AS CHAR)";
    if (type.endsWith("time(6)"))
        return "TRIM(TRAILING '.' FROM TRIM(TRAILING '0' FROM CAST(" + value + " AS CHAR)))";
    return "CAST(" + value + " AS CHAR)";
}

QString convert(const QString& value, const Type& from, const Type& to) {
    if (isHeldAsText(to))
        return asText(value, from);
    if (!isHeldAsText(from)) // numbers and moments compare and widen as they are, and so keep their index
        return value;
    switch (to.kind) {
    case Kind::Boolean: return '(' + value + " = 'true')";
    case Kind::Int16:
    case Kind::Int32:
    case Kind::Int64: return "CAST(" + value + " AS SIGNED)";
    case Kind::Float32:
    case Kind::Float64: return "CAST(" + value + " AS DOUBLE)";
    case Kind::Binary: return "UNHEX(SUBSTR(" + value + ", 3))";
    default: return "CAST(" + value + " AS " + columnType(to) + ')';
    }
}

QString differs(const QStringList& left, const QStringList& right, const std::vector<Type>& /*types*/) {
    QStringList parts;
    for (qsizetype i = 0; i < left.size(); ++i)
        parts << "NOT (" + left[i] + " <=> (" + right[i] + "))";
    return parts.join(" OR ");
}

std::optional<sql::Unfit> findUnfit(const Type& type, const ColumnView& column, int64_t from, int64_t to) {
    const char* notFinite = QT_TRANSLATE_NOOP("penstock::Text", "NaN or an infinite number");
    switch (type.kind) {
    case Kind::Float32:
        return sql::firstUnfit<float>(
            column, from, to, [](float value) { return !std::isfinite(value); }, notFinite);
    case Kind::Float64:
        return sql::firstUnfit<double>(
            column, from, to, [](double value) { return !std::isfinite(value); }, notFinite);
    case Kind::Time: return std::nullopt; // its own go beyond a day
    default: return sql::findBeyondStandard(type, column, from, to);
    }
}

/// A name has no character beyond U+FFFF, and no space at its end.
QString fitName(const QString& name) {
    static const QRegularExpression unfit(R"([\x{0}\x{10000}-\x{10FFFF}]|\s\z)");
    return QString(name).replace(unfit, "_");
}

bool widensInPlace(const Type& from, const Type& to) {
    return !from.isBlank && to.kind != Kind::Binary && (isHeldAsText(from) || !isHeldAsText(to));
}

/// Sorting goes by the first max_sort_length bytes.
QString grouped(const QString& value, const Type& type) {
    return columnType(type).startsWith("long") ? "SHA2(" + value + ", 256)" : value;
}

template <bool IsMariaDb>
sql::Dialect makeDialect() {
    sql::Dialect dialect{.label = IsMariaDb ? "MariaDB" : "MySQL",
                         .maxNameBytes = 64,
                         .namesIgnoreCase = true,
                         .reservedColumns = {"db_row_id", "db_trx_id", "db_roll_ptr", "fts_doc_id"},
                         .indexesKey = true,
                         .indexesStaged = true,
                         .defaultsQuery = "SELECT NULL, DATABASE()",
                         .columnsQuery = columnsQuery,
                         .typeName = typeName<IsMariaDb>,
                         .stagingType = typeName<IsMariaDb>,
                         .convert = convert,
                         .textToBinary = "CAST(%1 AS BINARY)",
                         .nullSafeEqual = "%1 <=> %2",
                         .differs = differs,
                         .findUnfit = findUnfit,
                         .syntax = SqlSyntax::MySql,
                         .phrases = phrases(),
                         .changesCommit = true,
                         .reopensTemporaries = false,
                         .ignoresAllCase = true,
                         .fitName = fitName,
                         .widensInPlace = widensInPlace,
                         .grouped = grouped};
    dialect.phrases.createStateTable =
        "CREATE TABLE IF NOT EXISTS %1 (table_name varchar(64) NOT NULL%2, pipeline text NOT NULL, object text NOT NULL, "
        "sequence bigint NOT NULL, state longtext NOT NULL) ENGINE = InnoDB COLLATE " +
        exactCollation(IsMariaDb);
    return dialect;
}

} // namespace

QString exactCollation(bool isMariaDb) {
    return isMariaDb ? "utf8mb4_nopad_bin" : "utf8mb4_0900_bin";
}

const sql::Phrases& phrases() {
    static const sql::Phrases phrases{
        .asText = "CAST(%1 AS CHAR)",
        .asFloat = "CAST(%1 AS DOUBLE)",
        .nullOf = "NULL",
        .utcSuffix = "",
        .descending = "%1 DESC",
        .updateFrom = "UPDATE %4 AS s STRAIGHT_JOIN %1 AS t SET %2 WHERE %3",
        .assigned = "t.%1",
        .remove = "DELETE %2 FROM %1 AS %2 WHERE %3",
        .createTable = "CREATE TABLE %1 (%2) ENGINE = InnoDB ROW_FORMAT = DYNAMIC",
        .createTemporary = "CREATE TEMPORARY TABLE %1 (%2) ENGINE = InnoDB ROW_FORMAT = DYNAMIC",
        .dropTemporary = "DROP TEMPORARY TABLE IF EXISTS %1", // without TEMPORARY it would commit
        .renameTable = "RENAME TABLE %1 TO %2",
        .alterType = "MODIFY COLUMN %1 %2",
        .beginTurn = "SET wait_timeout = 20",
        .awaitTurn = "SELECT CAST(GET_LOCK(%1, 60) AS CHAR)",
        .endTurn = "DO RELEASE_LOCK(%1); SET wait_timeout = 86400"};
    return phrases;
}

const sql::Dialect& dialectOf(bool isMariaDb) {
    static const sql::Dialect mariaDb = makeDialect<true>();
    static const sql::Dialect mySql = makeDialect<false>();
    return isMariaDb ? mariaDb : mySql;
}

} // namespace penstock::mysql
