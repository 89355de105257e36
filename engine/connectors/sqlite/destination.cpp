#include "engine/connectors/sqlite/destination.h"

#include "engine/connectors/checks.h"
#include "engine/connectors/sql/select.h"
#include "engine/connectors/sql/sql_destination.h"
#include "engine/connectors/sqlite/storage.h"
#include "engine/core/remedies.h"

namespace penstock::sqlite {
namespace {

QString differs(const QStringList& left, const QStringList& right, const std::vector<Type>& /*types*/) {
    QStringList parts;
    for (qsizetype i = 0; i < left.size(); ++i)
        parts << left[i] + " COLLATE BINARY IS NOT (" + right[i] + ')';
    return parts.join(" OR ");
}

class SqliteSession : public sql::Session {
public:
    SqliteSession(QString path, std::stop_token stop) : m_path(std::move(path)), m_stop(std::move(stop)) {}

    const sql::Dialect& dialect() const override {
        static const sql::Dialect dialect{
            .label = "SQLite",
            .maxNameBytes = 1024,
            .namesIgnoreCase = true,
            .reservedColumns = {"true", "false"}, // they would hide the constants
            .temporarySchema = "temp.",
            .indexesKey = true,
            .indexesStaged = true,
            .altersInPlace = false,
            .hasOneWriter = true,
            .hasSchemas = false,
            .defaultsQuery = "SELECT NULL, 'main'",
            // The catalog's own table stands for the schema while it has no other.
            .columnsQuery = R"(
                SELECT t.name, iif(t.type = 'table', 'true', 'false'), c.name, c.type
                FROM pragma_table_list AS t
                LEFT JOIN pragma_table_info(iif(t.type = 'table', t.name, ''), t.schema) AS c
                WHERE t.schema = %1)",
            .typeName = typeName,
            .stagingType = typeName,
            .convert = convert,
            .textToBinary = "CAST(%1 AS BLOB)",
            .nullSafeEqual = "%1 IS %2",
            .differs = differs,
            .syntax = SqlSyntax::Sqlite};
        return dialect;
    }

    void onlyRead() override { m_access = Access::Query; }

    qint64 execute(const QString& sql) override { return database().execute(sql); }
    Grid query(const QString& sql) override { return database().query(sql); }

    // Staged rows outlast the commit. A transaction that has read already would not wait for the lock.
    void lock() override { execute("COMMIT; BEGIN IMMEDIATE"); }

    qint64 createAndFill(const sql::NewTable& table, const BatchStream& rows) override {
        execute("DROP TABLE IF EXISTS " + table.name + "; " +
                sql::createStatement(table, table.columns.size()));
        const Database::Statement insert =
            database().prepare("INSERT INTO " + table.name + " VALUES (" +
                               QStringList(std::ssize(rows.fields), "?").join(", ") + ')');
        execute("COMMIT; BEGIN"); // keeps no lock on the file while the rows come
        const qint64 before = sqlite3_total_changes64(database().handle());
        while (const Batch batch = rows.next()) {
            const std::vector<ColumnView> columns = viewsOf(batch);
            for (int64_t row = 0, end = rowCount(batch); row < end; ++row) {
                for (size_t i = 0; i < columns.size(); ++i) {
                    if (bindValue(insert.get(), int(i) + 1, rows.fields[i].type, columns[i], row) !=
                        SQLITE_OK)
                        throw Error(ErrorKind::Refused,
                                    Text::tr("SQLite cannot hold a value of more than 1 GB."), mendTheRow(),
                                    Text::tr("column %1").arg(rows.fields[i].name));
                }
                m_database->step(insert.get());
                sqlite3_reset(insert.get());
            }
        }
        return sqlite3_total_changes64(database().handle()) - before;
    }

    std::function<Batch()> read(const Fields& columns, const QString& from) override {
        QStringList names;
        for (const Field& column : columns)
            names << sql::quoted(column.name);
        database().allowQuotedStrings(false);
        return [this, select = database().prepare("SELECT " + names.join(", ") + " FROM " + from),
                texts = std::make_shared<BatchBuilder>(asText(columns)), width = columns.size(),
                more = true]() mutable {
            qint64 bytes = 0;
            while (more && texts->rows() < liveBatchRows && bytes < batchBytes &&
                   (more = database().step(select.get()))) {
                for (size_t i = 0; i < width; ++i)
                    bytes += appendStored((*texts)[i], sqlite3_column_value(select.get(), int(i)));
            }
            return texts->finish();
        };
    }

    LiveRows::Spell spelling() const override { return appendAsStored; }

    Grid browse(const QString& sql, qint64 offset, int limit) override {
        execute("PRAGMA query_only = ON");
        Grid grid = query("SELECT * FROM " + sql::subquery(sql) +
                          QString(" LIMIT %1 OFFSET %2").arg(limit).arg(offset));
        execute("PRAGMA query_only = OFF");
        return grid;
    }

private:
    Database& database() {
        if (!m_database) {
            addFunctions(m_database.emplace(m_path, m_stop, m_access));
            m_database->execute("PRAGMA cache_size = -16000; PRAGMA temp.cache_size = -16000");
        }
        return *m_database;
    }

    QString m_path;
    std::stop_token m_stop;
    Access m_access = Access::Write;
    std::optional<Database> m_database;
};

} // namespace

std::unique_ptr<Destination> openDestination(const Settings& settings, std::stop_token stop) {
    return sql::destinationOver(std::make_unique<SqliteSession>(fileLocation(settings), std::move(stop)));
}

} // namespace penstock::sqlite
