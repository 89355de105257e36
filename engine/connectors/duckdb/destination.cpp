#include "engine/connectors/duckdb/destination.h"

#include "engine/connectors/checks.h"
#include "engine/connectors/duckdb/reading.h"
#include "engine/connectors/duckdb/row_digest.h"
#include "engine/connectors/duckdb/types.h"
#include "engine/connectors/sql/differences.h"
#include "engine/connectors/sql/select.h"
#include "engine/connectors/sql/sql_destination.h"
#include "engine/core/decimals.h"
#include "engine/core/moments.h"

#include <atomic>

namespace penstock::duckdb {
namespace {

QString differs(const QStringList& left, const QStringList& right, const std::vector<Type>& types) {
    QStringList parts;
    for (qsizetype i = 0; i < left.size(); ++i) {
        const Type& type = types[i];
        const bool isNested = type.array || (type.kind == Kind::Text && typeName(type) != "VARCHAR");
        QString test = "%1 IS DISTINCT FROM %2";
        if (isNested || type.kind == Kind::Interval || type.kind == Kind::TimeTz)
            test += " OR CAST(%1 AS VARCHAR) <> CAST(%2 AS VARCHAR)";
        parts << test.arg('(' + left[i] + ')', '(' + right[i] + ')');
    }
    return parts.join(" OR ");
}

class DuckDbSession : public sql::Session, public sql::JoinsWholeTables {
public:
    DuckDbSession(QString path, Access access, std::stop_token stop)
        : m_path(std::move(path)), m_stop(std::move(stop)), m_access(access) {}
    DuckDbSession(std::shared_ptr<Instance> instance, std::stop_token stop)
        : m_access(instance->access()), m_connection(std::in_place, std::move(instance), std::move(stop)) {}

    const sql::Dialect& dialect() const override {
        static const sql::Dialect dialect{.label = "DuckDB",
                                          .maxNameBytes = 1024,
                                          .namesIgnoreCase = true,
                                          .temporarySchema = "temp.main.",
                                          .replacesRows = true,
                                          .defaultsQuery = "SELECT current_database(), current_schema()",
                                          .columnsQuery = R"(
                SELECT c.table_name, CAST(t.table_oid IS NOT NULL AS VARCHAR), c.column_name, c.data_type
                FROM duckdb_schemas() s
                LEFT JOIN duckdb_columns() c ON c.schema_oid = s.oid AND c.database_name = s.database_name
                LEFT JOIN duckdb_tables() t ON t.table_oid = c.table_oid AND t.database_name = c.database_name
                WHERE s.database_name = current_database() AND lower(s.schema_name) = lower(%1))",
                                          .typeName = typeName,
                                          .stagingType = typeName,
                                          .textToBinary = "encode(%1)",
                                          .nullSafeEqual = "%1 IS NOT DISTINCT FROM %2",
                                          .differs = differs,
                                          .findUnfit = findUnfit};
        return dialect;
    }

    // A join of whole rows would spill both tables to disk.
    QString digestOf(const QStringList& values, const std::vector<Type>& types) const override {
        return m_access == Access::Write ? duckdb::digestOf(values, types) : QString();
    }

    void onlyRead() override {
        requireFile(m_path);
        m_access = Access::Query;
    }

    qint64 execute(const QString& sql) override { return connection().execute(sql); }
    void needRoom() override { connection().needRoomToQuery(); }
    void endTransaction(const QString& statement) override {
        execute(statement);
        connection().endLoad();
    }
    Grid query(const QString& sql) override { return connection().query(sql); }

    qint64 createAndFill(const sql::NewTable& table, const BatchStream& rows) override {
        QStringList values;
        for (size_t i = 0; i < table.columns.size(); ++i)
            values << (i < rows.fields.size() ? writeExpression('c' + QString::number(i), rows.fields[i].type)
                                              : table.columns[i].constant);
        static std::atomic<int> scans = 0; // loads side by side must not create the same view
        const QString view = "_penstock_scan_" + QString::number(++scans);
        execute(sql::createStatement(table, table.columns.size()));
        return connection().executeOver(
            view, rows, "INSERT INTO " + table.name + " SELECT " + values.join(", ") + " FROM " + view);
    }

    std::function<Batch()> read(const Fields& columns, const QString& from) override {
        return readRows(connection(), "SELECT " + readExpressions(columns).join(", ") + " FROM " + from,
                        columns);
    }

    Grid browse(const QString& sql, qint64 offset, int limit) override {
        connection().needRoomToQuery();
        execute("BEGIN TRANSACTION READ ONLY");
        Grid grid = query("SELECT CAST(COLUMNS(*) AS VARCHAR) FROM (SELECT * FROM " + sql::subquery(sql) +
                          QString(" LIMIT %1 OFFSET %2)").arg(limit).arg(offset));
        execute("ROLLBACK");
        return grid;
    }

private:
    Connection& connection() {
        return m_connection ? *m_connection : m_connection.emplace(m_path, m_access, m_stop);
    }

    QString m_path;
    std::stop_token m_stop;
    Access m_access;
    std::optional<Connection> m_connection;
};

} // namespace

std::optional<sql::Unfit> findUnfit(const Type& type, const ColumnView& column, int64_t from, int64_t to) {
    switch (type.kind) {
    case Kind::Decimal:
        return sql::firstUnfit<Int128>(
            column, from, to, [](Int128 value) { return value == decimalNaN; },
            QT_TRANSLATE_NOOP("penstock::Text", "NaN in a decimal column"));
    case Kind::Timestamp:
    case Kind::TimestampTz:
        return sql::firstUnfit<int64_t>(column, from, to, isWrapped,
                                        QT_TRANSLATE_NOOP("penstock::Text", "a date that far from today"));
    case Kind::Interval: // PostgreSQL marks infinity by the extremes of all three parts
        return sql::firstUnfit<int64_t>(
            column.children()[2], from, to,
            [](int64_t micros) { return micros == infiniteTimestamp || micros == -infiniteTimestamp - 1; },
            QT_TRANSLATE_NOOP("penstock::Text", "an infinite interval"));
    default: return std::nullopt;
    }
}

std::unique_ptr<Destination> openDestination(const Settings& settings, std::stop_token stop) {
    return sql::destinationOver(
        std::make_unique<DuckDbSession>(fileLocation(settings), Access::Write, std::move(stop)));
}

std::unique_ptr<sql::Session> sessionIn(std::shared_ptr<Instance> instance, std::stop_token stop) {
    return std::make_unique<DuckDbSession>(std::move(instance), std::move(stop));
}

Grid browseFolder(const QString& folder, const QString& sql, qint64 offset, int limit, std::stop_token stop) {
    return DuckDbSession(folder, Access::Files, std::move(stop)).browse(sql, offset, limit);
}

} // namespace penstock::duckdb
