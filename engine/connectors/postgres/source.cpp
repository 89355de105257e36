#include "engine/connectors/postgres/source.h"

#include "engine/connectors/postgres/catalog.h"
#include "engine/connectors/postgres/copy_out.h"
#include "engine/connectors/postgres/ranges.h"
#include "engine/connectors/sql/select.h"
#include "engine/connectors/sql/statements.h"

namespace penstock::postgres {
namespace {

using sql::literal;
using sql::quoted;

// Any role may see in pg_locks that a transaction is open, but only some may see since when.
// A standby knows the primary's transactions only by their numbers.
constexpr auto openTransactionsQuery = R"(
SELECT l.virtualxid, (extract(epoch FROM a.xact_start) * 1000000)::int8
FROM pg_locks l JOIN pg_stat_activity a USING (pid)
WHERE l.locktype = 'virtualxid' AND l.virtualxid = l.virtualtransaction AND a.datname = current_database()
  AND a.usesysid IS NOT NULL AND a.application_name <> %1
UNION ALL
SELECT 'prepared ' || transaction::text, NULL FROM pg_prepared_xacts WHERE database = current_database()
UNION ALL
SELECT 'primary ' || id, NULL
FROM txid_current_snapshot() s, generate_series(txid_snapshot_xmin(s), txid_snapshot_xmax(s) - 1) id
WHERE pg_is_in_recovery() AND txid_status(id) = 'in progress')";

// Shortly before the clocks go back, the wall clock will show times that it has shown already.
constexpr auto clockQuery = R"(
SELECT (extract(epoch FROM t) * 1000000)::int8,
       (extract(epoch FROM least(t::timestamp, (t + interval '3 hours')::timestamp - interval '3 hours')) * 1000000)::int8
FROM clock_timestamp() t)";

// TRUNCATE, DROP and CREATE, or a rewriting ALTER between the snapshot and the lock leave a table that
// looks empty to that snapshot. Its file then differs from the one that the snapshot's catalog names.
constexpr auto rewrittenQuery = R"(
SELECT 1 FROM pg_locks l LEFT JOIN pg_class c ON c.oid = l.relation
WHERE l.pid = pg_backend_pid() AND l.locktype = 'relation'
  AND (c.oid IS NULL OR c.relfilenode NOT IN (0, pg_relation_filenode(c.oid))))";

class PostgresSource : public Source, public RangedSource {
public:
    PostgresSource(const Settings& settings, std::stop_token stop)
        : m_settings(settings), m_connection(settings, Role::Source, std::move(stop)) {}

    std::vector<ObjectInfo> catalog() override { return readCatalog(m_connection); }

    ObjectInfo describe(const QString& query) override {
        ObjectInfo object{.isView = true, .query = query};
        // With LIMIT 0 none of it is run.
        object.fields = fieldsOf(
            m_connection, m_connection.runOne("SELECT * FROM " + relationOf(object) + " LIMIT 0").get());
        sql::requireDistinctColumns(namesOf(object.fields), Qt::CaseSensitive);
        return object;
    }

    void begin() override { m_connection.defer(beginReading); }

    Horizon beginWithHorizon() override {
        // Listed on both sides of the snapshot, since a transaction may commit just after it.
        const QString list = QString(openTransactionsQuery).arg(literal(readerApplication));
        const std::vector<Connection::Result> results =
            m_connection.runEach({"BEGIN", list, "COMMIT", beginReading, list, clockQuery});
        Grid open = Connection::toGrid(results[1].get());
        for (Grid::Row& row : Connection::toGrid(results[4].get()).rows)
            open.rows.push_back(std::move(row));
        const Grid::Row clock = Connection::toGrid(results[5].get()).rows.at(0);

        Horizon horizon{clock[0].value_or("").toLongLong(), clock[1].value_or("").toLongLong()};
        for (const Grid::Row& row : open.rows) {
            horizon.open.push_back({row[0].value_or("")});
            if (row[1])
                horizon.open.back().ageMicros = std::max<qint64>(0, horizon.utcNow - row[1]->toLongLong());
        }
        return horizon;
    }

    BatchStream read(const ReadRequest& request) override { return readInRanges(request, {}); }

    bool readsSideBySide() const override { return true; }

    BatchStream readInRanges(const ReadRequest& request, const JoinRanges& join) override {
        return readRows(m_connection, m_settings, request, join);
    }

    void end() override { m_connection.dispatch("COMMIT"); }

private:
    const Settings m_settings;
    Connection m_connection;
};

} // namespace

QString selectOf(const ReadRequest& request) {
    return sql::selectFor(request, readExpressions(request.fields), relationOf(request.object),
                          sql::boundCondition(request));
}

QString tableOf(const ObjectInfo& object) {
    return quoted(object.schema) + '.' + quoted(object.table);
}

// Tables that inherit from another are objects of their own; partitions are not.
QString relationOf(const ObjectInfo& object) {
    if (object.table.isEmpty() || !object.query.isEmpty())
        return sql::queryAsTable(object.query, SqlSyntax::Postgres);
    return (object.hasHeirs ? "ONLY " : "") + tableOf(object);
}

std::vector<Grid> lockForReading(Connection& connection, const ReadRequest& request,
                                 const QStringList& following) {
    std::vector<Grid> results =
        checkTypes(connection, selectOf(request), request.fields, QStringList{rewrittenQuery} + following);
    if (!results.front().rows.empty())
        throw Error(ErrorKind::Transient,
                    Text::tr("The table was truncated or rewritten just as the read began."),
                    Text::tr("Sync again."));
    results.erase(results.begin());
    return results;
}

std::unique_ptr<Source> openSource(const Settings& settings, std::stop_token stop) {
    return std::make_unique<PostgresSource>(settings, std::move(stop));
}

} // namespace penstock::postgres
