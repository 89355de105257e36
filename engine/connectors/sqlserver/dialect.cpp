#include "engine/connectors/sqlserver/dialect.h"

#include "engine/connectors/sql/standard_limits.h"
#include "engine/connectors/sql/statements.h"
#include "engine/connectors/sqlserver/types.h"
#include "engine/core/error.h"

#include <cmath>

namespace penstock::sqlserver {
namespace {

constexpr auto columnsQuery = R"(
SELECT NULL, NULL, NULL, NULL WHERE SCHEMA_ID(%1) IS NOT NULL
UNION ALL
SELECT t.TABLE_NAME, CASE WHEN t.TABLE_TYPE = 'BASE TABLE' THEN 'true' ELSE 'false' END, c.COLUMN_NAME,
    CONCAT(DECLARATION, N' COLLATE ' + c.COLLATION_NAME)
FROM INFORMATION_SCHEMA.TABLES AS t
JOIN INFORMATION_SCHEMA.COLUMNS AS c ON c.TABLE_SCHEMA = t.TABLE_SCHEMA AND c.TABLE_NAME = t.TABLE_NAME
WHERE t.TABLE_SCHEMA = %1)";

QString typeName(const Type& type) {
    return columnType(type) + (isHeldAsText(type) ? " COLLATE Latin1_General_100_BIN2" : "");
}

QString asText(const QString& value, const Type& from) {
    switch (from.kind) {
    case Kind::Boolean: return "CASE " + value + " WHEN 1 THEN N'true' WHEN 0 THEN N'false' END";
    case Kind::Binary: return "(N'\\x' + LOWER(CONVERT(nvarchar(max), " + value + ", 2)))";
    case Kind::Float32:
    case Kind::Float64: return "CONVERT(nvarchar(max), " + value + ", 3)"; // 17 digits, rather than 6
    case Kind::Uuid: return "LOWER(CAST(" + value + " AS nvarchar(max)))";
    default: return "CAST(" + value + " AS nvarchar(max))";
    }
}

QString convert(const QString& value, const Type& from, const Type& to) {
    if (isHeldAsText(to))
        return isHeldAsText(from) ? value : asText(value, from);
    if (to.kind == Kind::Binary && isHeldAsText(from))
        return "CONVERT(varbinary(max), SUBSTRING(" + value + ", 3, 2147483647), 2)";
    return "CAST(" + value + " AS " + columnType(to) + ')';
}

QString differs(const QStringList& left, const QStringList& right, const std::vector<Type>& /*types*/) {
    return "EXISTS (SELECT " + left.join(", ") + " EXCEPT SELECT " + right.join(", ") + ')';
}

template <class Float>
std::optional<sql::Unfit> unfitFloat(const ColumnView& column, int64_t from, int64_t to) {
    return sql::firstUnfit<Float>(
        column, from, to, [](Float value) { return value != 0 && !std::isnormal(value); },
        QT_TRANSLATE_NOOP("penstock::Text", "NaN, an infinite number or one this close to zero"));
}

std::optional<sql::Unfit> findUnfit(const Type& type, const ColumnView& column, int64_t from, int64_t to) {
    switch (type.kind) {
    case Kind::Float32: return unfitFloat<float>(column, from, to);
    case Kind::Float64: return unfitFloat<double>(column, from, to);
    default: return sql::findBeyondStandard(type, column, from, to);
    }
}

bool widensInPlace(const Type& from, const Type& to) {
    const auto isNumber = [](const Type& type) {
        return !type.array && (isInteger(type.kind) || type.kind == Kind::Decimal);
    };
    return !from.isBlank && isNumber(from) && isNumber(to);
}

/// Every collation takes text for equal that differs only by spaces at its end, as bytes do by zeros.
constexpr auto exactText = "(%1 + N'|')";
constexpr auto exactBytes = "(%1 + 0x01)";

QString grouped(const QString& value, const Type& type) {
    return sql::filled(QString(isHeldAsText(type)          ? exactText
                               : type.kind == Kind::Binary ? exactBytes
                                                           : "%1"),
                       {value});
}

sql::Phrases phrases() {
    sql::Phrases phrases{
        .trueValue = "1",
        .falseValue = "0",
        .isTrue = "%1 = 1",
        .isNotTrue = "COALESCE(%1, 0) = 0",
        .asBoolean = "CASE WHEN %1 THEN 1 ELSE 0 END",
        .fails = "CASE WHEN %1 THEN 0 ELSE 1 END = 1",
        .asText = "CAST(%1 AS nvarchar(max))",
        .asFloat = "CAST(%1 AS float)",
        .nullOf = "NULL",
        .firstCharacters = "SUBSTRING(%1, 1, %2)",
        .descending = "%1 DESC",
        .selectFirst = "SELECT TOP (%2) %1",
        .update = "UPDATE t SET %2 FROM %1 AS t WHERE %3",
        .updateFrom = "UPDATE t SET %2 FROM %1 AS t, %4 AS s WHERE %3",
        .remove = "DELETE %2 FROM %1 AS %2 WHERE %3",
        .begin = "BEGIN TRANSACTION",
        .createSchema = "IF SCHEMA_ID(PARSENAME(%2, 1)) IS NULL EXEC (N'CREATE SCHEMA ' + %2)",
        .createTemporary = "CREATE TABLE %1 (%2)",
        .renameColumn = "EXEC sp_rename %6, %5, 'COLUMN'",
        .addColumn = "ADD %1 %2",
        .alterType = "ALTER COLUMN %1 %2",
        .beginTurn = "EXEC sp_getapplock %1, 'Exclusive', 'Transaction', 60000",
        .awaitTurn = "SELECT IIF(APPLOCK_MODE('public', %1, 'Transaction') = 'Exclusive', N'1', N'0')",
        .exactText = exactText,
        .exactBytes = exactBytes};
    phrases.createStateTable =
        "IF OBJECT_ID(%3) IS NULL CREATE TABLE %1 (table_name nvarchar(128) COLLATE Latin1_General_100_BIN2 NOT NULL%2, "
        "pipeline nvarchar(max) NOT NULL, object nvarchar(max) NOT NULL, sequence bigint NOT NULL, state nvarchar(max) NOT NULL)";
    return phrases;
}

} // namespace

const sql::Dialect& dialect() {
    static const sql::Dialect dialect{
        .label = "SQL Server",
        .maxNameBytes = 128,
        .namesIgnoreCase = true,
        .temporarySchema = "#",
        .indexesKey = true,
        .indexesStaged = true,
        .setupLock = "EXEC sp_getapplock N'penstock', 'Exclusive'",
        .defaultsQuery = "SELECT NULL, SCHEMA_NAME()",
        .columnsQuery = QString(columnsQuery).replace("DECLARATION", declarationOfColumn),
        .typeName = typeName,
        .stagingType = typeName,
        .convert = convert,
        .textToBinary =
            "CAST(CAST(%1 COLLATE Latin1_General_100_BIN2_UTF8 AS varchar(max)) AS varbinary(max))",
        .nullSafeEqual = "EXISTS (SELECT %1 INTERSECT SELECT %2)",
        .differs = differs,
        .findUnfit = findUnfit,
        .syntax = SqlSyntax::SqlServer,
        .phrases = phrases(),
        .ignoresAllCase = true,
        .widensInPlace = widensInPlace,
        .grouped = grouped};
    return dialect;
}

QString readOnly(const QString& sql) {
    // A statement needs no semicolon before it. These words are reserved, so none of them is a name.
    static const QStringList starts = {"INSERT",   "UPDATE",  "DELETE",   "MERGE",  "INTO",    "CREATE",
                                       "ALTER",    "DROP",    "TRUNCATE", "EXEC",   "EXECUTE", "COMMIT",
                                       "ROLLBACK", "GRANT",   "DENY",     "REVOKE", "SET",     "USE",
                                       "BACKUP",   "RESTORE", "DBCC",     "KILL",   "SHUTDOWN"};
    QString query = sql::soleQuery(sql, SqlSyntax::SqlServer);
    const QStringList words = sql::statementsOf(query, SqlSyntax::SqlServer).front().words;
    if (const auto found = std::ranges::find_first_of(words, starts); found != words.end())
        throw Error(ErrorKind::Failed, Text::tr("This is not a query that only reads."),
                    Text::tr("Leave out %1.").arg(*found));
    return query;
}

} // namespace penstock::sqlserver
