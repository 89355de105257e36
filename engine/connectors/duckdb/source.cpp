#include "engine/connectors/duckdb/source.h"

#include "engine/connectors/checks.h"
#include "engine/connectors/duckdb/reading.h"
#include "engine/connectors/duckdb/types.h"
#include "engine/connectors/sql/catalog_builder.h"
#include "engine/connectors/sql/select.h"
#include "engine/connectors/sql/statements.h"
#include "engine/core/column_view.h"
#include "engine/core/moments.h"

namespace penstock::duckdb {
namespace {

using sql::quoted;

constexpr auto catalogQuery = R"(
SELECT c.schema_name, c.table_name, CAST(t.table_oid IS NULL AS VARCHAR), CAST(t.estimated_size AS VARCHAR),
       c.column_name, c.data_type, CAST(c.is_nullable AS VARCHAR),
       CAST(list_position(k.constraint_column_names, c.column_name) AS VARCHAR)
FROM duckdb_columns() c
LEFT JOIN duckdb_tables() t ON t.table_oid = c.table_oid AND t.database_name = c.database_name
LEFT JOIN duckdb_constraints() k
       ON k.table_oid = c.table_oid AND k.database_name = c.database_name AND k.constraint_type = 'PRIMARY KEY'
WHERE c.database_name = current_database() AND NOT c.internal AND NOT starts_with(c.table_name, '_penstock_')
ORDER BY c.schema_name, c.table_name, c.column_index)";

/// DuckDB's first thirty years have the values that stand for PostgreSQL's last.
void refuseWrapped(const Fields& fields, const Batch& batch) {
    for (size_t i = 0; i < fields.size(); ++i) {
        const Type& type = fields[i].type;
        if (type.kind != Kind::Timestamp && type.kind != Kind::TimestampTz)
            continue;
        const ColumnView column = viewsOf(batch, {int(i)}).front();
        const ColumnView& values = type.array ? column.items() : column;
        const int64_t count = type.array ? column.list().start(rowCount(batch)) : rowCount(batch);
        for (int64_t row = 0; row < count; ++row) {
            if (isWrapped(values.fixed<int64_t>(row)) && !values.isNull(row))
                throw Error(ErrorKind::Failed,
                            Text::tr("Penstock cannot carry a timestamp from before 290279 BC."),
                            Text::tr("Change that value."), Text::tr("column %1").arg(fields[i].name));
        }
    }
}

class DuckDbSource : public Source {
public:
    DuckDbSource(const QString& path, std::stop_token stop)
        : m_connection(path, Access::Read, std::move(stop)) {
        m_catalog = quoted(m_connection.query("SELECT current_database()").rows.at(0).at(0).value_or(""));
    }

    std::vector<ObjectInfo> catalog() override {
        sql::CatalogBuilder catalog("main");
        for (const Grid::Row& row : m_connection.query(catalogQuery).rows) {
            const auto text = [&](int column) { return row[column].value_or(QString()); };
            const Type type = typeOf(text(5));
            ObjectInfo& object =
                catalog.add(text(0), text(1), {text(4), type, text(6) == "true", isOrdered(type)}, row[7]);
            object.isView = text(2) == "true";
            object.estimatedRows = row[3].value_or("-1").toLongLong();
        }
        return catalog.take();
    }

    ObjectInfo describe(const QString& query) override {
        ObjectInfo object{.isView = true, .query = query};
        // Not as a subquery, which would rename a column that comes twice.
        for (const Grid::Row& row :
             m_connection.query("DESCRIBE\n" + sql::soleQuery(query, SqlSyntax::Postgres)).rows) {
            const Type type = typeOf(row.at(1) == "\"NULL\"" ? "VARCHAR" : row[1].value_or(""));
            object.fields.push_back({row[0].value_or(""), type, true, isOrdered(type)});
        }
        sql::requireDistinctColumns(namesOf(object.fields), Qt::CaseInsensitive);
        return object;
    }

    void begin() override { m_connection.execute("BEGIN TRANSACTION READ ONLY"); }

    BatchStream read(const ReadRequest& request) override {
        const QString table =
            request.object.query.isEmpty()
                ? m_catalog + '.' + quoted(request.object.schema) + '.' + quoted(request.object.table)
                : sql::queryAsTable(request.object.query, SqlSyntax::Postgres);
        const QString select =
            sql::selectFor(request, readExpressions(request.fields), table, sql::boundCondition(request));
        const auto checked = [next = readRows(m_connection, select, request.fields),
                              fields = request.fields] {
            Batch batch = next();
            if (batch)
                refuseWrapped(fields, batch);
            return batch;
        };
        return inBatchesOf({request.fields, checked}, request.batchRows);
    }

    void end() override { m_connection.execute("COMMIT"); }

private:
    Connection m_connection;
    QString m_catalog;
};

} // namespace

std::unique_ptr<Source> openSource(const Settings& settings, std::stop_token stop) {
    requireFile(settings["path"]);
    return std::make_unique<DuckDbSource>(fileLocation(settings), std::move(stop));
}

} // namespace penstock::duckdb
