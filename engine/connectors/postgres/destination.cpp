#include "engine/connectors/postgres/destination.h"

#include "engine/connectors/postgres/connection.h"
#include "engine/connectors/postgres/copy_encoder.h"
#include "engine/connectors/postgres/copy_out.h"
#include "engine/connectors/postgres/types.h"
#include "engine/connectors/sql/differences.h"
#include "engine/connectors/sql/select.h"
#include "engine/connectors/sql/sql_destination.h"
#include "engine/core/moments.h"

namespace penstock::postgres {
namespace {

// In days from 1970: 4714-11-24 BC, and the day after 5874897-12-31.
constexpr int32_t firstDay = -2'440'588;
constexpr int32_t endDay = 2'145'042'906;

std::optional<sql::Unfit> findUnfit(const Type& type, const ColumnView& column, int64_t from, int64_t to) {
    const char* outOfRange = QT_TRANSLATE_NOOP("penstock::Text", "a date that far from today");
    switch (type.kind) {
    case Kind::Text:
    case Kind::Json:
        if (column.span(from, to).find('\0') == std::string_view::npos)
            return std::nullopt;
        for (int64_t row = from; row < to; ++row) {
            if (!column.isNull(row) && column.bytes(row).find('\0') != std::string_view::npos)
                return sql::Unfit{
                    row, QT_TRANSLATE_NOOP("penstock::Text", "text with a NUL character (U+0000) in it")};
        }
        return std::nullopt;
    case Kind::Date:
        return sql::firstUnfit<int32_t>(
            column, from, to,
            [](int32_t day) { return (day < firstDay || day >= endDay) && std::abs(day) != infiniteDate; },
            outOfRange);
    case Kind::Timestamp:
    case Kind::TimestampTz:
        return sql::firstUnfit<int64_t>(
            column, from, to,
            [](int64_t micros) {
                return micros < firstDay * microsPerDay && micros != -infiniteTimestamp && !isWrapped(micros);
            },
            outOfRange);
    default: return std::nullopt;
    }
}

QString differs(const QStringList& left, const QStringList& right, const std::vector<Type>& /*types*/) {
    // Compares the stored bytes, which also works for types that have no equality, such as json.
    return "pg_catalog.record_image_ne(ROW(" + left.join(", ") + "), ROW(" + right.join(", ") + "))";
}

class PostgresSession : public sql::Session, public sql::JoinsWholeTables {
public:
    PostgresSession(const Settings& settings, std::stop_token stop)
        : m_connection(settings, Role::Destination, std::move(stop)) {}

    const sql::Dialect& dialect() const override {
        static const sql::Dialect dialect{
            .label = "PostgreSQL",
            .maxNameBytes = 63,
            .reservedColumns = {"tableoid", "xmin", "cmin", "xmax", "cmax", "ctid"},
            .temporarySchema = "pg_temp.",
            .indexesKey = true,
            .setupLock = "SELECT pg_advisory_xact_lock(hashtext('_penstock_state'))",
            .defaultsQuery = "SELECT NULL, current_schema()",
            .columnsQuery = R"(
                SELECT c.relname, (c.relkind IN ('r', 'p'))::text, a.attname, format_type(a.atttypid, a.atttypmod)
                FROM pg_namespace n LEFT JOIN pg_class c ON c.relnamespace = n.oid
                LEFT JOIN pg_attribute a ON a.attrelid = c.oid AND c.relkind IN ('r', 'p') AND a.attnum > 0
                                            AND NOT a.attisdropped
                WHERE n.nspname = %1)",
            .typeName = typeName,
            .stagingType = stagingType,
            .textToBinary = "convert_to(%1, 'UTF8')",
            .nullSafeEqual = "ARRAY[%1] = ARRAY[%2]",
            .differs = differs,
            .findUnfit = findUnfit,
            .holdsArrayShapes = true,
            .checkDeferred = "SET CONSTRAINTS ALL IMMEDIATE",
            .phrases = {.beginTurn = "SET LOCAL idle_in_transaction_session_timeout = '20s'",
                        .awaitTurn = "SELECT '1' FROM pg_advisory_xact_lock(hashtext(%1))"}};
        return dialect;
    }

    qint64 execute(const QString& sql) override {
        return QByteArray(PQcmdTuples(m_connection.run(sql).get())).toLongLong();
    }

    Grid query(const QString& sql) override { return m_connection.query(sql); }

    qint64 createAndFill(const sql::NewTable& table, const BatchStream& rows) override {
        // Frozen rows need not be written again by the first query or vacuum that meets them.
        m_connection.run(sql::createStatement(table, rows.fields.size()) + "; COPY " + table.name +
                         " FROM STDIN (FORMAT binary, FREEZE)");
        encodeCopy(rows, [&](std::string_view bytes) { m_connection.send(bytes); });
        const qint64 count = m_connection.endSending();

        // A column added with a constant default takes no room in the rows that are there already.
        QStringList additions;
        QStringList resets;
        for (size_t i = rows.fields.size(); i < table.columns.size(); ++i) {
            const auto& [name, type, constant] = table.columns[i];
            additions << "ADD COLUMN " + name + ' ' + type + " DEFAULT " + constant;
            resets << "ALTER COLUMN " + name + " DROP DEFAULT";
        }
        if (!additions.isEmpty())
            m_connection.run(QString("ALTER TABLE %1 %2; ALTER TABLE %1 %3")
                                 .arg(table.name, additions.join(", "), resets.join(", ")));
        return count;
    }

    std::function<Batch()> read(const Fields& columns, const QString& from) override {
        Fields declared = columns;
        for (Field& column : declared) {
            column.type.native = typeName(column.type);
            column.type.system = systemName;
        }
        const QString select = "SELECT " + readExpressions(declared).join(", ") + " FROM " + from;
        checkTypes(m_connection, select, declared);
        return copyOut(m_connection, select, declared, liveBatchRows);
    }

    Grid browse(const QString& sql, qint64 offset, int limit) override {
        m_connection.run("BEGIN READ ONLY; SET LOCAL row_security = on");
        const Connection::Result result =
            m_connection.runOne("SELECT * FROM " + sql::subquery(sql) +
                                QString(" AS q LIMIT %1 OFFSET %2").arg(limit).arg(offset));
        m_connection.run("ROLLBACK");
        return Connection::toGrid(result.get());
    }

private:
    Connection m_connection;
};

} // namespace

std::unique_ptr<Destination> openDestination(const Settings& settings, std::stop_token stop) {
    return sql::destinationOver(std::make_unique<PostgresSession>(settings, std::move(stop)));
}

} // namespace penstock::postgres
