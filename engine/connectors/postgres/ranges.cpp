#include "engine/connectors/postgres/ranges.h"

#include "engine/connectors/postgres/copy_out.h"
#include "engine/connectors/postgres/source.h"
#include "engine/connectors/sql/select.h"

#include <QCryptographicHash>
#include <QElapsedTimer>
#include <QJsonDocument>
#include <QThread>

#include <algorithm>

// A range is a run of blocks in the file of a table or partition, so it needs neither key nor index. A row
// never changes in place: one that is visible now, and was written by a transaction that had ended before an
// earlier snapshot, was in that snapshot too, in the same block and with the same values.

namespace penstock::postgres {
namespace {

using sql::literal;
using sql::quoted;

constexpr int oldestVersion = 140000; // earlier ones scan the whole table for each range
constexpr int mostParallel = 64;
constexpr qint64 largeBytes = 4 * Ranges::rangeBytes;
constexpr qint64 slowBytes = qint64(1) << 30; // which take some seconds at best
constexpr int manyCores = 4;
constexpr int rangesPerConnection = 4;
constexpr double fewRows = 0.1; // as a share of the table
constexpr qint64 usualRowBytes = 200;
constexpr qint64 farMilliseconds = 5;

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
WITH RECURSIVE type (oid) AS (
    SELECT atttypid FROM pg_attribute WHERE attrelid = ANY (%1) AND attnum > 0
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
                   AND attrelid = ANY (%1 || ARRAY(SELECT typrelid FROM type JOIN pg_type USING (oid)))),
                 (SELECT md5(string_agg(concat_ws(':', oid, enumlabel), ',' ORDER BY oid))
                  FROM pg_enum WHERE enumtypid IN (SELECT oid FROM type))),
       NOT EXISTS (SELECT FROM type JOIN pg_type USING (oid)
                   WHERE typnamespace = 'pg_catalog'::regnamespace AND typname ~ '^(reg|aclitem)'),
       CASE WHEN has_function_privilege('pg_catalog.pg_export_snapshot()', 'EXECUTE') THEN least(
           current_setting('max_connections')::int - current_setting('superuser_reserved_connections')::int
               - (SELECT count(*) FROM session),
           nullif(r.rolconnlimit, -1) - (SELECT count(*) FROM session WHERE usesysid = r.oid),
           nullif(d.datconnlimit, -1) - (SELECT count(*) FROM session WHERE datid = d.oid)) END
FROM pg_database d, pg_roles r WHERE d.datname = current_database() AND r.rolname = session_user)";

/// A table or partition that holds rows.
struct Heap {
    QString file; ///< differs once it has been emptied or rewritten
    QString name; ///< as SQL
    qint64 blocks = 0;
    qint64 bytes = 0; ///< with the values that lie outside its blocks
};

/// What all connections of a read share.
struct Layout {
    ReadRequest request;
    std::vector<Heap> heaps;
    QString snapshot; ///< as pg_current_snapshot() gives it
};

/// A range's name is "shape_file_size_number", with the size in blocks.
enum NamePart { ShapePart, FilePart, SizePart, NumberPart };

QString partOf(const QString& range, NamePart part) {
    return range.section('_', part, part);
}

bool answersSlowly(Connection& connection) {
    QElapsedTimer trip;
    trip.start();
    connection.run("SELECT");
    return trip.elapsed() >= farMilliseconds;
}

class BlockReader : public RangeReader {
public:
    BlockReader(const Layout& layout, Connection& connection) : m_layout(layout), m_connection(connection) {}
    BlockReader(const Layout& layout, std::unique_ptr<Connection> own)
        : m_layout(layout), m_connection(*own), m_own(std::move(own)) {}

    BatchStream rows(const QString& range) override { return read(range, m_layout.request.fields, "true"); }

    std::optional<Census> census(const QString& range, const QString& mark) override {
        if (const qint64 count = transactionsSince(mark);
            count < 0 || count > std::numeric_limits<int32_t>::max())
            return std::nullopt;
        const QString count =
            select(range, {"count(*)", "count(*) FILTER (WHERE " + isChanged(mark) + ')'}, "true");
        const Grid::Row row = Connection::toGrid(m_connection.runOne(count).get()).rows.at(0);
        const qint64 changed = row[1].value_or("").toLongLong();
        return Census{row[0].value_or("").toLongLong() - changed, changed};
    }

    BatchStream unchangedRows(const QString& range, const QString& mark, const Fields& fields) override {
        return read(range, fields, "NOT " + isChanged(mark));
    }

    BatchStream changedRows(const QString& range, const QString& mark) override {
        return read(range, m_layout.request.fields, isChanged(mark));
    }

private:
    qint64 transactionsSince(const QString& mark) const {
        return m_layout.snapshot.section(':', 1, 1).toLongLong() - mark.toLongLong();
    }

    // A row has only the low 32 bits of its transaction's id. So a very old one may seem new, which is
    // harmless.
    QString isChanged(const QString& mark) const {
        return QString("((xmin::text::int8 - %1) & 4294967295 < %2)")
            .arg(mark.toLongLong())
            .arg(transactionsSince(mark));
    }

    QString select(const QString& range, const QStringList& columns, const QString& condition) const {
        const Heap& heap = *std::ranges::find(m_layout.heaps, partOf(range, FilePart), &Heap::file);
        const qint64 size = partOf(range, SizePart).toLongLong();
        const qint64 from = size * partOf(range, NumberPart).toLongLong();
        ReadRequest request = m_layout.request;
        request.where = QString("ctid >= '(%1,0)' AND ctid < '(%2,0)' AND ").arg(from).arg(from + size) +
                        condition +
                        (request.where.isEmpty() ? QString() : " AND (\n" + request.where + "\n)");
        const QString alias =
            heap.name == tableOf(request.object) ? QString() : " AS " + quoted(request.object.table);
        return sql::selectFor(request, columns, "ONLY " + heap.name + alias, sql::boundCondition(request));
    }

    BatchStream read(const QString& range, const Fields& fields, const QString& condition) {
        return {fields, copyOut(m_connection, select(range, readExpressions(fields), condition), fields,
                                m_layout.request.batchRows)};
    }

    const Layout& m_layout;
    Connection& m_connection;
    std::unique_ptr<Connection> m_own;
};

class BlockRanges : public Ranges {
public:
    BlockRanges(Connection& connection, Settings settings, Layout layout, const QStringList& oids,
                qint64 bytes)
        : m_connection(connection), m_settings(std::move(settings)), m_layout(std::move(layout)) {
        const Grid::Row row =
            connection.query(QString(viewQuery).arg("'{" + oids.join(',') + "}'::oid[]")).rows.at(0);
        m_layout.snapshot = row[0].value_or("");
        m_shape = QCryptographicHash::hash(row[1].value_or("").toUtf8(), QCryptographicHash::Sha256)
                      .toHex()
                      .left(16);
        const bool seemsFar = answersSlowly(connection);
        m_facts = {.fields = m_layout.request.fields,
                   .bytes = bytes,
                   .parallel = parallelOf(m_settings),
                   .spareConnections = row[3].value_or("0").toInt(),
                   .isFar = seemsFar && answersSlowly(connection), // once may be chance
                   .mark = row[2] == "t" ? m_layout.snapshot.section(':', 0, 0) : QString()};
        if (m_facts.parallel != 1 && m_facts.spareConnections > 0)
            m_exported =
                connection.query("SELECT pg_catalog.pg_export_snapshot()").rows.at(0).at(0).value_or("");
    }

    const Facts& facts() const override { return m_facts; }

    QStringList cut(const QStringList& earlier) const override {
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

    std::unique_ptr<RangeReader> first() override {
        return std::make_unique<BlockReader>(m_layout, m_connection);
    }

    std::unique_ptr<RangeReader> another(const std::stop_token& stop) const override {
        auto connection = std::make_unique<Connection>(m_settings, Role::Source, stop);
        // It takes its locks before it takes a range: they may have to wait for someone who waits for the
        // first connection. And the same address may lead to another server.
        QStringList statements{beginReading, "SET TRANSACTION SNAPSHOT " + literal(m_exported)};
        for (const Heap& heap : m_layout.heaps)
            statements << "LOCK TABLE ONLY " + heap.name + " IN ACCESS SHARE MODE NOWAIT";
        statements << "SELECT pg_current_snapshot()";
        if (connection->query(statements.join(';')).rows.at(0).at(0) != m_layout.snapshot)
            throw Error(ErrorKind::Transient, Text::tr("Another connection sees other data."));
        return std::make_unique<BlockReader>(m_layout, std::move(connection));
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

/// Null if the table is better read in one piece.
std::unique_ptr<Ranges> rangesOf(Connection& connection, const Settings& settings, const ReadRequest& request,
                                 qint64 leastBytes) {
    const Grid explained =
        Connection::toGrid(connection.runOne("EXPLAIN (VERBOSE, FORMAT JSON) " + selectOf(request)).get());
    const QJsonObject plan =
        QJsonDocument::fromJson(explained.rows.at(0).at(0).value_or("").toUtf8())[0]["Plan"].toObject();
    Scans scans;
    if (!scans.add(plan) || scans.tables.isEmpty())
        return nullptr;
    Layout layout{request};
    QStringList oids;
    qint64 bytes = 0;
    for (const Grid::Row& row : connection.query(QString(heapsQuery).arg(scans.tables.join(", "))).rows) {
        const auto text = [&](int column) { return row[column].value_or(QString()); };
        layout.heaps.push_back(
            {text(0) + '-' + text(1), text(4), text(2).toLongLong(), text(3).toLongLong()});
        oids << text(0);
        bytes += layout.heaps.back().bytes;
    }
    if (oids.size() != scans.tables.size() || bytes < leastBytes)
        return nullptr;
    // An index finds a few rows sooner. It also gives them in another order, which matters if keys may
    // repeat.
    const ObjectInfo& object = request.object;
    const qint64 rows = object.estimatedRows > 0 ? object.estimatedRows : bytes / usualRowBytes;
    if (scans.usesIndex && (plan["Plan Rows"].toDouble() < double(rows) * fewRows ||
                            (!request.key.isEmpty() && request.key != object.primaryKey)))
        return nullptr;
    // A partition goes by its table's name, but cannot go by its schema's too.
    if (layout.heaps.front().name != tableOf(object) &&
        QString(request.where).remove('"').contains(object.schema + '.', Qt::CaseInsensitive))
        return nullptr;
    auto ranges = std::make_unique<BlockRanges>(connection, settings, std::move(layout), oids, bytes);
    // One connection to a near server keeps a few cores busy. Ranges then only cost time, which is well spent
    // only on a read too long to start over.
    const Ranges::Facts& facts = ranges->facts();
    if (facts.parallel == 0 && !facts.isFar && QThread::idealThreadCount() < manyCores && bytes < slowBytes)
        return nullptr;
    return ranges;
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
    const qint64 leastBytes = parallelOf(settings) > 1 ? 1 : largeBytes;
    const QString mayBeLarge = QString("pg_table_size(%1) >= %2 OR pg_partition_root(%1) IS NOT NULL")
                                   .arg(literal(tableOf(object)) + "::regclass", QString::number(leastBytes));
    if (lockForReading(connection, request, mayCut ? mayBeLarge : "false")) {
        if (std::unique_ptr<Ranges> ranges = rangesOf(connection, settings, request, leastBytes))
            return join(std::move(ranges));
    }
    return {request.fields, copyOut(connection, selectOf(request), request.fields, request.batchRows)};
}

} // namespace penstock::postgres
