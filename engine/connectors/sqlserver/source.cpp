#include "engine/connectors/sqlserver/source.h"

#include "engine/connectors/odbc/reading.h"
#include "engine/connectors/sql/catalog_builder.h"
#include "engine/connectors/sql/select.h"
#include "engine/connectors/sql/statements.h"
#include "engine/connectors/sqlserver/dialect.h"
#include "engine/connectors/unseen_transactions.h"

namespace penstock::sqlserver {
namespace {

constexpr auto catalogQuery = R"(
SELECT c.TABLE_SCHEMA, c.TABLE_NAME, t.TABLE_TYPE, c.COLUMN_NAME, %1, c.IS_NULLABLE, k.ORDINAL_POSITION, SCHEMA_NAME()
FROM INFORMATION_SCHEMA.COLUMNS AS c
JOIN INFORMATION_SCHEMA.TABLES AS t ON t.TABLE_SCHEMA = c.TABLE_SCHEMA AND t.TABLE_NAME = c.TABLE_NAME
LEFT JOIN INFORMATION_SCHEMA.TABLE_CONSTRAINTS AS p
    ON p.TABLE_SCHEMA = c.TABLE_SCHEMA AND p.TABLE_NAME = c.TABLE_NAME AND p.CONSTRAINT_TYPE = 'PRIMARY KEY'
LEFT JOIN INFORMATION_SCHEMA.KEY_COLUMN_USAGE AS k
    ON k.CONSTRAINT_SCHEMA = p.CONSTRAINT_SCHEMA AND k.CONSTRAINT_NAME = p.CONSTRAINT_NAME AND k.COLUMN_NAME = c.COLUMN_NAME
WHERE c.TABLE_SCHEMA NOT IN ('sys', 'cdc') AND c.TABLE_NAME <> 'sysdiagrams'
ORDER BY c.TABLE_SCHEMA, c.TABLE_NAME, c.ORDINAL_POSITION)";

constexpr auto clockQuery =
    "SELECT CONVERT(varchar(19), SYSUTCDATETIME(), 121), CONVERT(varchar(19), SYSDATETIME(), 121)";

constexpr auto transactionsQuery = R"(
SELECT a.transaction_id, DATEDIFF(SECOND, a.transaction_begin_time, SYSDATETIME())
FROM sys.dm_tran_active_transactions AS a
JOIN sys.dm_tran_database_transactions AS d ON d.transaction_id = a.transaction_id
WHERE d.database_id = DB_ID() AND d.database_transaction_begin_time IS NOT NULL)";

FineTimes fineTimesOf(const Settings& settings) {
    const QString choice = settings["fine_times"];
    return choice == "cut" ? FineTimes::Cut : choice == "text" ? FineTimes::Text : FineTimes::Exact;
}

QString atOrAfter(const ReadRequest& request) {
    if (!request.bound || !request.bound->isMoment)
        return sql::boundCondition(request, SqlSyntax::SqlServer);
    const auto& [field, isMoment, from] = *request.bound;
    const Type& type = request.object.fields.at(indexOf(request.object.fields, field)).type;
    // A datetime counts in 300ths of a second, and is shown rounded up or down to the millisecond.
    const qint64 micros = type.kind == Kind::Date ? floorDivide<int64_t>(from, microsPerDay) * microsPerDay
                          : type.native == "datetime" ? from - 1000
                                                      : from;
    return QString("%1 >= CAST('%2' AS %3)")
        .arg(dialect().quoted(field),
             QString::fromStdString(timestampText(micros, type.kind == Kind::TimestampTz ? "+00:00" : "")),
             type.kind == Kind::TimestampTz ? "datetimeoffset(6)" : "datetime2(6)");
}

} // namespace

QString relationOf(const ObjectInfo& object) {
    if (object.table.isEmpty() || !object.query.isEmpty())
        return sql::queryAsTable(object.query, SqlSyntax::SqlServer);
    return dialect().quoted(object.schema) + '.' + dialect().quoted(object.table);
}

SqlServerSource::SqlServerSource(const Settings& settings, const std::stop_token& stop)
    : m_server(settings, stop), m_fineTimes(fineTimesOf(settings)) {
    const Grid state =
        m_server->query("SELECT snapshot_isolation_state FROM sys.databases WHERE name = DB_NAME()");
    m_hasSnapshots = !state.rows.empty() && state.rows[0].at(0) == "1";
}

std::vector<ObjectInfo> SqlServerSource::catalog() {
    const Grid columns = m_server->query(QString(catalogQuery).arg(declarationOfColumn));
    sql::CatalogBuilder builder(columns.rows.empty() ? QString() : columns.rows[0][7].value_or(""));
    for (const Grid::Row& row : columns.rows) {
        const Type type = typeOf(row[4].value_or(""), m_fineTimes);
        const Field field{row[3].value_or(""), type, row[5] == "YES", isOrdered(type)};
        builder.add(row[0].value_or(""), row[1].value_or(""), field, row[6]).isView = row[2] == "VIEW";
    }
    return builder.take();
}

ObjectInfo SqlServerSource::describe(const QString& query) {
    ObjectInfo object{.isView = true, .query = query};
    const QString select = dialect().literal(readOnly("SELECT * FROM " + relationOf(object)));
    for (const Grid::Row& row :
         m_server
             ->query(
                 "SELECT name, system_type_name, error_message FROM sys.dm_exec_describe_first_result_set(" +
                 select + ", NULL, 0) ORDER BY column_ordinal")
             .rows) {
        if (row[2])
            throw Error(
                ErrorKind::Failed, *row[2],
                Text::tr(
                    "Check the query. It is read as a subquery, so it can have no WITH, and no ORDER BY without TOP."));
        const Type type = typeOf(row[1].value_or(""), m_fineTimes);
        object.fields.push_back({row[0].value_or(""), type, true, isOrdered(type)});
    }
    return object;
}

// The catalog has no versions, so it is read outside a snapshot.
void SqlServerSource::begin() {
    m_server->run(QString(m_hasSnapshots ? "SET TRANSACTION ISOLATION LEVEL SNAPSHOT; " : "") +
                  "BEGIN TRANSACTION");
}

void SqlServerSource::end() {
    m_server->run("ROLLBACK; SET TRANSACTION ISOLATION LEVEL READ COMMITTED");
}

Horizon SqlServerSource::beginWithHorizon() {
    const Grid::Row clock = m_server->query(clockQuery).rows.at(0);
    const auto micros = [&](int column) {
        return parseMoment(clock[column].value_or("").toStdString()).value().micros;
    };
    // Its clocks may be about to go back, unless it keeps UTC.
    Horizon horizon{.utcNow = micros(0),
                    .localNow = micros(1) - (clock[0] == clock[1] ? 0 : microsPerDay / 24)};
    try {
        for (const Grid::Row& row : m_server->query(transactionsQuery).rows)
            horizon.open.push_back(
                {row[0].value_or(""), (row[1].value_or("").toLongLong() + 2) * microsPerSecond});
    } catch (const Error& error) {
        if (error.kind() != ErrorKind::Failed) // otherwise the user lacks VIEW SERVER STATE
            throw;
        presumeOpenTransaction(horizon);
    }
    // The snapshot begins only with the read. A transaction that starts until then is in no list, and may
    // take a lower number than one that commits before it.
    horizon.open.push_back({"starting " + QString::number(horizon.utcNow), 0});
    begin();
    return horizon;
}

BatchStream SqlServerSource::read(const ReadRequest& request) {
    return readFrom(relationOf(request.object), request);
}

BatchStream SqlServerSource::readFrom(const QString& relation, const ReadRequest& request) {
    QStringList columns;
    for (const Field& field : request.fields)
        columns << selected(dialect().quoted(field.name), field.type.native, m_fineTimes);
    const QString select = sql::selectFor(request, columns, relation, atOrAfter(request),
                                          SqlSyntax::SqlServer, dialect().phrases);
    return {
        request.fields,
        odbc::readRows(
            *m_server, readOnly(select), request.fields, request.batchRows,
            Text::tr(
                "If it is a time with seven digits after the second, set the connection's \"fine_times\" to cut or text."))};
}

} // namespace penstock::sqlserver
