#include "engine/connectors/postgres/ranges.h"

#include "engine/connectors/postgres/block_reader.h"
#include "engine/connectors/postgres/copy_out.h"
#include "engine/connectors/postgres/source.h"
#include "engine/connectors/sql/select.h"

#include <QCryptographicHash>
#include <QJsonDocument>
#include <QThread>

#include <algorithm>

namespace penstock::postgres {
namespace {

using sql::literal;
using sql::quoted;

constexpr int oldestVersion = 140000; // earlier ones scan the whole table for each range
constexpr int mostParallel = 64;
constexpr qint64 slowBytes = qint64(1) << 30; // which take some seconds at best
constexpr int manyCores = 4;
constexpr int rangesPerConnection = 4;
constexpr double fewRows = 0.1; // as a share of the table
constexpr qint64 usualRowBytes = 200;

constexpr auto sizeQuery = R"(
SELECT pg_table_size(t), pg_partition_root(t) IS NOT NULL,
       has_function_privilege('pg_catalog.pg_export_snapshot()', 'EXECUTE')
FROM CAST(%1 AS regclass) t)";

// Rights to some columns do not include ctid and xmin. A partition's own row security is not its parent's.
constexpr auto heapsQuery = R"(
SELECT c.oid, pg_relation_filenode(c.oid), pg_relation_size(c.oid) / current_setting('block_size')::int,
       pg_table_size(c.oid), h.name
FROM unnest(ARRAY[%1]) WITH ORDINALITY h (name, place)
JOIN pg_namespace n ON n.nspname = (parse_ident(h.name))[1]
JOIN pg_class c ON c.relnamespace = n.oid AND c.relname = (parse_ident(h.name))[2]
WHERE c.relkind = 'r' AND c.relam = (SELECT oid FROM pg_am WHERE amname = 'heap') AND NOT row_security_active(c.oid)
  AND has_schema_privilege(n.oid, 'USAGE') AND has_table_privilege(c.oid, 'SELECT')
ORDER BY h.place)";

// The second column has all that can change how a row reads without changing the row. After a restart or a
// crash (which resets the statistics) the server may be a restored copy, and give out transaction ids again.
// Types that show the name of something, such as regclass, follow too much to be listed.
constexpr auto viewQuery = R"(
WITH RECURSIVE heap AS (%1), type (oid) AS (
    SELECT atttypid FROM pg_attribute WHERE attrelid = ANY (ARRAY(SELECT oid FROM heap)) AND attnum > 0
    UNION
    SELECT unnest(ARRAY[typelem, typbasetype]
                  || ARRAY(SELECT atttypid FROM pg_attribute WHERE attrelid = typrelid AND attnum > 0)
                  || ARRAY(SELECT rngsubtype FROM pg_range WHERE type.oid IN (rngtypid, rngmultitypid)))
    FROM type JOIN pg_type USING (oid)
), session AS (SELECT usesysid, datid FROM pg_stat_activity WHERE usesysid IS NOT NULL AND datid IS NOT NULL)
SELECT pg_current_snapshot(),
       concat_ws('/', extract(epoch FROM pg_postmaster_start_time()), d.oid,
                 (SELECT extract(epoch FROM stats_reset) FROM pg_stat_archiver),
                 current_setting('TimeZone'), current_setting('lc_monetary'), current_setting('bytea_output'),
                 (SELECT md5(string_agg(concat_ws(':', attrelid, attnum, xmin), ',' ORDER BY attrelid, attnum))
                  FROM pg_attribute WHERE attnum > 0
                   AND attrelid = ANY (ARRAY(SELECT oid FROM heap)
                                       || ARRAY(SELECT typrelid FROM type JOIN pg_type USING (oid)))),
                 (SELECT md5(string_agg(concat_ws(':', oid, enumlabel), ',' ORDER BY oid))
                  FROM pg_enum WHERE enumtypid IN (SELECT oid FROM type))),
       NOT EXISTS (SELECT FROM type JOIN pg_type USING (oid)
                   WHERE typnamespace = 'pg_catalog'::regnamespace AND typname ~ '^(reg|aclitem)'),
       least(
           current_setting('max_connections')::int - current_setting('superuser_reserved_connections')::int
               - (SELECT count(*) FROM session),
           nullif(r.rolconnlimit, -1) - (SELECT count(*) FROM session WHERE usesysid = r.oid),
           nullif(d.datconnlimit, -1) - (SELECT count(*) FROM session WHERE datid = d.oid))
FROM pg_database d, pg_roles r WHERE d.datname = current_database() AND r.rolname = session_user)";

class BlockRanges : public Ranges {
public:
    /// `view` is the row of viewQuery. Without an `exported` snapshot no other connection can see the same.
    BlockRanges(Connection& connection, Settings settings, Layout layout, const Grid::Row& view,
                QString exported)
        : m_connection(connection), m_settings(std::move(settings)), m_layout(std::move(layout)),
          m_shape(QCryptographicHash::hash(view[1].value_or("").toUtf8(), QCryptographicHash::Sha256)
                      .toHex()
                      .left(16)),
          m_exported(std::move(exported)) {
        m_facts = {.fields = m_layout.request.fields,
                   .bytes = m_layout.bytes,
                   .parallel = parallelOf(m_settings),
                   .spareConnections = m_exported.isEmpty() ? 0 : view[3].value_or("0").toInt(),
                   .isFar = connection.isFar(),
                   .mark = view[2] == "t" ? m_layout.snapshot.section(':', 0, 0) : QString()};
    }

    const Facts& facts() const override { return m_facts; }

    std::optional<QStringList> cut(const QStringList& earlier) const override {
        QMap<QString, qint64> sizes;
        for (const QString& range : earlier) {
            if (partOf(range, ShapePart) == m_shape)
                sizes[partOf(range, FilePart)] = partOf(range, SizePart).toLongLong();
        }
        // Each range takes memory, and a round trip.
        qint64 bytes = m_facts.isFar ? rangeBytes : rangeBytes / 2;
        if (m_facts.parallel > 1)
            bytes = std::min(bytes, m_facts.bytes / m_facts.parallel / rangesPerConnection);
        QStringList names;
        for (const Heap& heap : m_layout.heaps) {
            const qint64 size = std::max<qint64>(
                1, sizes.value(heap.file, bytes * heap.blocks / std::max<qint64>(1, heap.bytes)));
            for (qint64 number = 0; number * size < heap.blocks; ++number)
                names << QStringList{m_shape, heap.file, QString::number(size), QString::number(number)}.join(
                    '_');
        }
        return names;
    }

    std::unique_ptr<RangeReader> first() override { return blockReader(m_layout, m_connection); }

    std::unique_ptr<RangeReader> another(const std::stop_token& stop) const override {
        auto connection = std::make_unique<Connection>(m_settings, Role::Source, stop);
        // It takes its locks before it takes a range: they may have to wait for someone who waits for the
        // first connection. And the same address may lead to another server.
        QStringList statements{beginReading, "SET TRANSACTION SNAPSHOT " + literal(m_exported)};
        for (const Heap& heap : m_layout.heaps)
            statements << "LOCK TABLE ONLY " + heap.name + " IN ACCESS SHARE MODE NOWAIT";
        statements << "SELECT pg_current_snapshot()";
        if (Connection::toGrid(connection->runEach(statements).back().get()).rows.at(0).at(0) !=
            m_layout.snapshot)
            throw Error(ErrorKind::Transient, Text::tr("Another connection sees other data."));
        return blockReader(m_layout, std::move(connection));
    }

private:
    Connection& m_connection;
    const Settings m_settings;
    Layout m_layout;
    Facts m_facts;
    QString m_shape;
    QString m_exported;
};

/// What the server would do to read it all at once.
struct Scans {
    /// False if it would do more than scan tables, such as run a subquery, which each range would do again.
    bool add(const QJsonObject& node) {
        const QString type = node["Node Type"].toString();
        if (node.contains("Subplan Name") ||
            !(type.endsWith(" Scan") || type.startsWith("Bitmap") || type == "Append" || type == "Gather"))
            return false;
        if (node.contains("Relation Name")) {
            tables << literal(quoted(node["Schema"].toString()) + '.' +
                              quoted(node["Relation Name"].toString()));
            usesIndex = usesIndex || type != "Seq Scan";
        }
        const QJsonArray children = node["Plans"].toArray();
        return std::all_of(children.begin(), children.end(),
                           [this](const auto& child) { return add(child.toObject()); });
    }

    QStringList tables;
    bool usesIndex = false;
};

/// Below this size, ranges cost more time than they save.
qint64 leastBytes(const Connection& connection, int parallel) {
    if (parallel > 0)
        return parallel > 1 ? 1 : Ranges::largeBytes;
    // Further connections take six round trips to open, in which the first one reads much of a smaller table.
    if (connection.isFar())
        return 2 * Ranges::largeBytes;
    // One connection to a near server keeps a few cores busy. Ranges then only cost time, which is well spent
    // only on a read too long to start over.
    return QThread::idealThreadCount() >= manyCores ? Ranges::largeBytes : slowBytes;
}

/// Null if the table is better read in one piece. `size` is the row of sizeQuery.
std::unique_ptr<Ranges> rangesOf(Connection& connection, const Settings& settings, const ReadRequest& request,
                                 const Grid::Row& size, const QString& explained) {
    const int parallel = parallelOf(settings);
    if (size[1] != "t" && size[0].value_or("").toLongLong() < leastBytes(connection, parallel))
        return nullptr;
    const QJsonObject plan = QJsonDocument::fromJson(explained.toUtf8())[0]["Plan"].toObject();
    Scans scans;
    if (!scans.add(plan) || scans.tables.isEmpty())
        return nullptr;

    const QString heaps = QString(heapsQuery).arg(scans.tables.join(", "));
    const bool exports = parallel != 1 && size[2] == "t";
    const std::vector<Connection::Result> results =
        connection.runEach({heaps, QString(viewQuery).arg(heaps),
                            exports ? "SELECT pg_catalog.pg_export_snapshot()" : "SELECT ''"});
    const auto rowsOf = [&](size_t number) { return Connection::toGrid(results[number].get()).rows; };
    const Grid::Row view = rowsOf(1).at(0);
    Layout layout{.request = request, .snapshot = view[0].value_or("")};
    for (const Grid::Row& row : rowsOf(0)) {
        const auto text = [&](int column) { return row[column].value_or(QString()); };
        layout.heaps.push_back(
            {text(0) + '-' + text(1), text(4), text(2).toLongLong(), text(3).toLongLong()});
        layout.bytes += layout.heaps.back().bytes;
    }
    if (std::ssize(layout.heaps) != scans.tables.size() || layout.bytes < leastBytes(connection, parallel))
        return nullptr;
    // An index finds a few rows sooner. It also gives them in another order, which matters if keys may
    // repeat.
    const ObjectInfo& object = request.object;
    const qint64 rows = object.estimatedRows > 0 ? object.estimatedRows : layout.bytes / usualRowBytes;
    if (scans.usesIndex && (plan["Plan Rows"].toDouble() < double(rows) * fewRows ||
                            (!request.key.isEmpty() && request.key != object.primaryKey)))
        return nullptr;
    // A partition goes by its table's name, but cannot go by its schema's too.
    if (layout.heaps.front().name != tableOf(object) &&
        QString(request.where).remove('"').contains(object.schema + '.', Qt::CaseInsensitive))
        return nullptr;
    return std::make_unique<BlockRanges>(connection, settings, std::move(layout), view,
                                         rowsOf(2).at(0).at(0).value_or(""));
}

} // namespace

int parallelOf(const Settings& settings) {
    const QString text = settings["parallel"].trimmed();
    if (text.isEmpty() || text == "auto")
        return 0;
    const int number = text.toInt();
    if (number < 1 || number > mostParallel)
        throw Error(ErrorKind::Invalid,
                    Text::tr("\"parallel\" must be auto, or a number from 1 to %1.").arg(mostParallel));
    return number;
}

BatchStream readRows(Connection& connection, const Settings& settings, const ReadRequest& request,
                     const JoinRanges& join) {
    const ObjectInfo& object = request.object;
    const bool mayCut = join && !object.isView && object.query.isEmpty() && !request.limit &&
                        !request.invertWhere && PQserverVersion(connection.handle()) >= oldestVersion;
    QStringList questions;
    if (mayCut)
        questions = {QString(sizeQuery).arg(literal(tableOf(object))),
                     "EXPLAIN (VERBOSE, FORMAT JSON) " + selectOf(request)};
    const std::vector<Grid> answers = lockForReading(connection, request, questions);
    if (mayCut) {
        if (std::unique_ptr<Ranges> ranges = rangesOf(connection, settings, request, answers[0].rows.at(0),
                                                      answers[1].rows.at(0).at(0).value_or("")))
            return join(std::move(ranges));
    }
    return {request.fields, copyOut(connection, selectOf(request), request.fields, request.batchRows)};
}

} // namespace penstock::postgres
