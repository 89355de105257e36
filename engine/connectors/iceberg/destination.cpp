#include "engine/connectors/iceberg/destination.h"

#include "engine/connectors/deleted_flag.h"
#include "engine/connectors/iceberg/write/survey.h"
#include "engine/connectors/iceberg/write/table_load.h"
#include "engine/connectors/sql/read_back.h"
#include "engine/connectors/sql/select.h"
#include "engine/connectors/sql/staging.h"
#include "engine/connectors/sql/statements.h"
#include "engine/core/temporary_folder.h"
#include "engine/core/value_parse.h"
#include "engine/core/value_text.h"

#include <QJsonDocument>
#include <QScopeGuard>

namespace penstock::iceberg {
namespace {

/// The tables that a query names with their namespaces, from DuckDB's syntax tree of it.
void findTables(const QJsonValue& node, QMap<QString, TableName>& names) {
    if (node["type"] == "BASE_TABLE" && !node["schema_name"].toString().isEmpty()) {
        const TableName name{node["schema_name"].toString().split('.'), node["table_name"].toString()};
        names[name.text().toLower()] = name;
    }
    for (const QJsonValue child : node.toArray())
        findTables(child, names);
    for (const QJsonValue child : node.toObject())
        findTables(child, names);
}

/// Intervals are the only values that lie otherwise in a table than in a batch.
Batch withIntervals(Batch batch, const Fields& fields) {
    for (int i = 0; i < int(fields.size()); ++i) {
        const Type& type = fields[i].type;
        if (type.kind != Kind::Interval)
            continue;
        const ColumnView texts = viewsOf(batch, {i}).front();
        ColumnBuilder intervals(arrowType(type));
        for (int64_t row = 0; row < rowCount(batch); ++row) {
            if (!appendParsed(intervals, type, valueText(storedType(type), texts, row)))
                intervals.appendNull();
        }
        batch = withColumn(batch, fields, i, intervals);
    }
    return batch;
}

/// Of batches that end with the flag of deleted rows, the next rows that are live.
Batch nextLive(const std::function<Batch()>& next, const Fields& fields) {
    while (const Batch batch = next()) {
        const ColumnView flags = viewsOf(batch).back();
        const Batch live =
            filtered(batch, [&](int64_t row) { return !saysDeleted({Kind::Boolean}, flags, row); });
        if (live)
            return withIntervals(pick(live, positionsOf(fields, namesOf(fields))), fields);
    }
    return nullptr;
}

/// A table that is being read.
struct Opened {
    Opened(Catalog& catalog, const Table& table)
        : store(catalog, table, catalog.stop()), contents(store, table) {}

    Store store;
    Contents contents;
};

class IcebergDestination : public Destination, public sql::HasDialect {
public:
    IcebergDestination(const Settings& settings, std::stop_token stop)
        : m_catalog(settings, std::move(stop)) {}

    const sql::Dialect& dialect() const override { return iceberg::dialect(); }
    bool merges() const override { return true; }

    QMap<QString, Landing> survey(const Tenant& tenant, const std::vector<ObjectInfo>& objects) override {
        return iceberg::survey(m_catalog, tenant, objects);
    }

    bool isIntact(const Landing& landing) override {
        const std::optional<Table> table = m_catalog.load(tableOf(landing));
        const std::optional<Record> record = table ? recordOf(*table) : std::nullopt;
        if (!record || !isUndisturbed(*table, *record))
            return false;
        const auto has = [&](const QString& name, const Type& type) {
            const Column* column = findColumn(table->columns(), name);
            return column != nullptr && typeName(*column) == typeName(type);
        };
        return has(deletedColumn, {Kind::Boolean}) && has(runColumn, {Kind::Int64}) &&
               has(syncedColumn, {Kind::TimestampTz}) &&
               std::ranges::all_of(record->state.columns, [&](const sql::Column& column) {
                   return column.retired || has(column.name, column.type);
               });
    }

    LoadResult load(const Tenant& tenant, Landing& landing, const Load& load) override {
        if (!load.upsertSql.isEmpty() || !load.deleteSql.isEmpty())
            throw Error(ErrorKind::Failed, Text::tr("Iceberg cannot run statements for upserts and deletes."),
                        Text::tr("Remove the statements, or name a database."));
        m_catalog.client().setOnWait(load.onWait);
        const auto stopTelling = qScopeGuard([&] { m_catalog.client().setOnWait({}); });
        LoadResult result = TableLoad(m_catalog, tableOf(landing), tenant, landing, load).run();
        if (!result.held && !load.isTrial) {
            landing.position = load.position;
            landing.select = selectFrom(tableOf(landing));
        }
        return result;
    }

    Diff preview(const Tenant& tenant, const Landing& landing, const Load& load, int rows) override {
        if (std::optional<Diff> diff =
                TableLoad(m_catalog, tableOf(landing), tenant, landing, load).preview(rows))
            return *std::move(diff);
        Load first = load;
        first.deletion = Deletion::Ignore; // a new table has nothing to delete
        return Destination::preview(tenant, landing, first, rows);
    }

    LiveRows liveRows(const Landing& landing, const QStringList& fields, const QStringList& hashed) override {
        const std::optional<Table> table =
            landing.select.isEmpty() ? std::nullopt : m_catalog.load(tableOf(landing));
        const std::optional<Record> record = table ? recordOf(*table) : std::nullopt;
        if (!record)
            return {};
        LiveRows live;
        Columns columns;
        for (const sql::Column& held : sql::columnsHolding(record->state, fields, hashed)) {
            const Column* column = findColumn(table->columns(), held.name);
            if (column != nullptr && typeName(*column) != typeName(held.type)) {
                live.unreadable[held.field] = Text::tr("Its column was changed from %1 to %2.")
                                                  .arg(typeName(held.type), typeName(*column));
            } else if (column != nullptr) {
                live.fields.push_back(
                    {held.field, held.type.kind == Kind::Int16 ? storedType(held.type) : held.type});
                columns.push_back(*column);
            }
        }
        if (columns.empty())
            throw Error(ErrorKind::Failed,
                        Text::tr("The table has none of the object's fields as they are now."),
                        Text::tr("Re-sync the object."));
        const Column* flag = findColumn(table->columns(), deletedColumn);
        columns.push_back(flag != nullptr && flag->type == "boolean" ? *flag
                                                                     : Column{-1, deletedColumn, "boolean"});
        live.read = [this, table = *table, columns, given = live.fields] {
            const auto opened = std::make_shared<Opened>(m_catalog, table);
            return BatchStream{given, [opened, given, next = opened->contents.rows(columns).next] {
                                   return nextLive(next, given);
                               }};
        };
        return live;
    }

    Grid query(const QString& sql, qint64 offset, int limit) override {
        const QString text = sql::soleQuery(sql, SqlSyntax::Postgres);
        const TemporaryFolder spill;
        std::vector<std::unique_ptr<Opened>> tables;
        Workbench bench(files::pathOf(spill), m_catalog.stop());
        duckdb::Connection& connection = bench.connection();
        Grid grid;
        bench.run([&] {
            const Grid tree =
                connection.query("SELECT CAST(json_serialize_sql(" + sql::literal(text) + ") AS VARCHAR)");
            QMap<QString, TableName> names;
            findTables(QJsonDocument::fromJson(tree.rows.at(0).at(0).value_or("").toUtf8()).object(), names);
            for (const TableName& name : names) {
                const std::optional<Table> table = m_catalog.load(name);
                if (!table)
                    continue;
                Contents& contents =
                    tables.emplace_back(std::make_unique<Opened>(m_catalog, *table))->contents;
                connection.execute(QString("CREATE SCHEMA IF NOT EXISTS %1; CREATE VIEW %1.%2 AS FROM %3")
                                       .arg(sql::quoted(name.space.join('.')), sql::quoted(name.table),
                                            bench.offer(contents)));
            }
            grid = connection.query("SELECT CAST(COLUMNS(*) AS VARCHAR) FROM (SELECT * FROM " +
                                    sql::subquery(text) +
                                    QString(" LIMIT %1 OFFSET %2)").arg(limit).arg(offset));
        });
        return grid;
    }

private:
    Catalog m_catalog;
};

} // namespace

std::unique_ptr<Destination> openDestination(const Settings& settings, std::stop_token stop) {
    return std::make_unique<IcebergDestination>(settings, std::move(stop));
}

} // namespace penstock::iceberg
