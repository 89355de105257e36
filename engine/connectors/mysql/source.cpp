#include "engine/connectors/mysql/source.h"

#include "engine/connectors/mysql/dialect.h"
#include "engine/connectors/mysql/ranges.h"
#include "engine/connectors/mysql/reading.h"
#include "engine/connectors/mysql/types.h"
#include "engine/connectors/sql/catalog_builder.h"
#include "engine/connectors/sql/select.h"
#include "engine/connectors/sql/statements.h"
#include "engine/connectors/unseen_transactions.h"

#include <QRegularExpression>

namespace penstock::mysql {
namespace {

constexpr SqlSyntax syntax = SqlSyntax::MySql;

// MariaDB joins these views by reading every database, so they are asked for one by one.
constexpr auto tablesQuery = R"(
SELECT table_name, table_type, table_rows FROM information_schema.tables
WHERE table_schema = DATABASE() AND table_type NOT IN ('SEQUENCE', 'TEMPORARY'))";
constexpr auto keysQuery = R"(
SELECT table_name, column_name, seq_in_index FROM information_schema.statistics
WHERE table_schema = DATABASE() AND index_name = 'PRIMARY')";
// An enum or set of bytes says so only by its character set.
constexpr auto columnsQuery = R"(
SELECT table_name, column_name,
       IF(data_type IN ('enum', 'set') AND IFNULL(character_set_name, 'binary') = 'binary', 'blob', CAST(column_type AS CHAR)),
       is_nullable
FROM information_schema.columns
WHERE table_schema = DATABASE() AND privileges LIKE '%select%' ORDER BY CAST(table_name AS BINARY), ordinal_position)";

// Shortly before the clocks go back, the wall clock will show times that it has shown already.
// The last column says whether it may be a replica, whose rows are written by transactions on another server.
constexpr auto clockQuery = R"(
SELECT TIMESTAMPDIFF(MICROSECOND, '1970-01-01', t), TIMESTAMPDIFF(MICROSECOND, '1970-01-01', LEAST(
    CONVERT_TZ(t, '+00:00', @@global.time_zone),
    CONVERT_TZ(t + INTERVAL 3 HOUR, '+00:00', @@global.time_zone) - INTERVAL 3 HOUR)),
    @@read_only + 0 OR @@innodb_read_only + 0
        OR EXISTS (SELECT 1 FROM information_schema.processlist WHERE user = 'system user' AND command <> 'Daemon')
FROM (SELECT UTC_TIMESTAMP(6) AS t) AS clock)";

// NOW() is the start of its statement, which may be waiting to write its first row.
constexpr auto statementsQuery = R"(
SELECT id, time FROM information_schema.processlist
WHERE id <> CONNECTION_ID() AND info REGEXP '^[[:space:]]*(insert|update|replace|load|call)')";

/// The server counts whole seconds of its clock.
Horizon::Transaction openFor(const QString& id, qint64 seconds) {
    return {id, (seconds + 1) * microsPerSecond};
}

QString relationOf(const ObjectInfo& object) {
    if (object.table.isEmpty() || !object.query.isEmpty())
        return sql::queryAsTable(object.query, syntax);
    return sqlName(object.table, syntax);
}

/// A zero date cannot be placed, any more than NULL.
QString atOrAfter(const ReadRequest& request) {
    QString condition = sql::boundCondition(request, syntax, phrases());
    if (!request.bound || !request.bound->isMoment)
        return condition;
    return condition + " OR " + sqlName(request.bound->field, syntax) + " <= 0";
}

class MySqlSource : public Source, public RangedSource {
public:
    MySqlSource(const Settings& settings, std::stop_token stop)
        : m_connection(settings, Role::Source, std::move(stop)) {}

    std::vector<ObjectInfo> catalog() override {
        QMap<QString, Grid::Row> tables;
        for (const Grid::Row& row : m_connection.query(tablesQuery).rows)
            tables[row[0].value_or("")] = row;
        QMap<std::pair<QString, QString>, std::optional<QString>> keyPlaces;
        for (const Grid::Row& row : m_connection.query(keysQuery).rows)
            keyPlaces[{row[0].value_or(""), row[1].value_or("")}] = row[2];

        sql::CatalogBuilder builder(m_connection.database());
        for (const Grid::Row& row : m_connection.query(columnsQuery).rows) {
            const auto table = tables.constFind(row[0].value_or(""));
            if (table == tables.cend())
                continue;
            const Type type = typeOf(row[2].value_or(""));
            const Field field{row[1].value_or(""), type, row[3] == "YES", isOrdered(type)};
            ObjectInfo& object = builder.add(m_connection.database(), table.key(), field,
                                             keyPlaces.value({table.key(), field.name}));
            object.isView = table->at(1) == "VIEW";
            object.estimatedRows = table->at(2).value_or("-1").toLongLong();
        }
        std::vector<ObjectInfo> objects = builder.take();
        // Part of a key is no key. System versioning adds a hidden column to it, which current rows do not
        // need.
        for (const auto& [table, column] : keyPlaces.keys()) {
            const auto object = std::ranges::find(objects, table, &ObjectInfo::table);
            if (object != objects.end() && indexOf(object->fields, column) < 0 &&
                tables[table][1] != "SYSTEM VERSIONED")
                object->primaryKey.clear();
        }
        return objects;
    }

    ObjectInfo describe(const QString& query) override {
        sql::requireDistinctColumns(
            namesOf(fieldsOf(m_connection.prepare(sql::soleQuery(query, syntax)).get())),
            Qt::CaseInsensitive);
        ObjectInfo object{.isView = true, .query = query};
        object.fields = fieldsOf(m_connection.prepare("SELECT * FROM " + relationOf(object)).get());
        return object;
    }

    void begin() override { m_connection.run("START TRANSACTION WITH CONSISTENT SNAPSHOT, READ ONLY"); }

    Horizon beginWithHorizon() override {
        // Listed on both sides of the snapshot, since a transaction may commit just after it.
        Horizon horizon;
        addOpenTransactions(horizon);
        begin();
        addOpenTransactions(horizon);
        const Grid::Row clock = m_connection.query(clockQuery).rows.at(0);
        horizon.utcNow = clock[0].value_or("").toLongLong();
        horizon.localNow = clock[1] ? clock[1]->toLongLong() : horizon.utcNow;
        if (!m_seesTransactions || clock[2] == "1")
            presumeOpenTransaction(horizon);
        return horizon;
    }

    BatchStream read(const ReadRequest& request) override {
        return {request.fields, readRows(m_connection, selectOf(request), request.fields, request.batchRows)};
    }

    // A snapshot cannot be handed to another connection. Two get the same one only while writes are locked
    // out.
    bool readsSideBySide() const override { return false; }

    BatchStream readInRanges(const ReadRequest& request, const JoinRanges& join) override {
        std::unique_ptr<Ranges> ranges = rangesOf(m_connection, request);
        return ranges ? join(std::move(ranges)) : read(request);
    }

    void end() override { m_connection.run("COMMIT"); }

private:
    // information_schema.innodb_trx would be simpler, but it stays as it is while anyone keeps looking at it.
    void addOpenTransactions(Horizon& horizon) {
        QString status;
        try {
            status = m_connection.query("SHOW ENGINE INNODB STATUS").rows.at(0).at(2).value_or("");
        } catch (const Error& error) {
            if (error.kind() != ErrorKind::Failed) // otherwise the user lacks PROCESS
                throw;
        }
        m_seesTransactions = m_seesTransactions && status.contains("LIST OF TRANSACTIONS") &&
                             !status.contains("... truncated");
        // One that has no locks has written nothing yet.
        static const QRegularExpression writer(
            R"(^---TRANSACTION ([^,\n]+), ACTIVE (?:\(PREPARED\) )?(\d+) sec.*\n(?:mysql tables in use.*\n)?.*\b[1-9]\d* lock struct)",
            QRegularExpression::MultilineOption);
        for (const auto& match : writer.globalMatch(status))
            horizon.open.push_back(openFor(match.captured(1), match.captured(2).toLongLong()));
        for (const Grid::Row& row : m_connection.query(statementsQuery).rows)
            horizon.open.push_back(
                openFor("session " + row[0].value_or(""), row[1].value_or("").toLongLong()));
    }

    Connection m_connection;
    bool m_seesTransactions = true;
};

} // namespace

QString selectOf(const ReadRequest& request, const QStringList& columns) {
    return sql::selectFor(request, columns, relationOf(request.object), atOrAfter(request), syntax,
                          phrases());
}

QString selectOf(const ReadRequest& request) {
    QStringList columns;
    for (const Field& field : request.fields) {
        const QString name = sqlName(field.name, syntax);
        // Bits come as bytes or as digits, depending on the plan of the query.
        columns << (field.type.native.startsWith("bit") ? "CAST(" + name + " + 0 AS UNSIGNED)" : name);
    }
    return selectOf(request, columns);
}

std::unique_ptr<Source> openSource(const Settings& settings, std::stop_token stop) {
    return std::make_unique<MySqlSource>(settings, std::move(stop));
}

} // namespace penstock::mysql
