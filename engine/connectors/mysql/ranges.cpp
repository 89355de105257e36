#include "engine/connectors/mysql/ranges.h"

#include "engine/connectors/mysql/reading.h"
#include "engine/connectors/mysql/row_digests.h"
#include "engine/connectors/mysql/source.h"
#include "engine/core/moments.h"
#include "engine/core/sql_text.h"
#include "engine/core/value_text.h"

#include <QRegularExpression>

#include <algorithm>

// The rows come from one query in the order of the primary key, and are cut into ranges here. A range that
// was kept reaches from the last key of the one before to its own last key. The server alone says which rows
// lie between those now, all in one snapshot, so each row is in just one range however its key has changed. A
// row has no version, so kept rows are compared with those by their values.

namespace penstock::mysql {
namespace {

constexpr SqlSyntax syntax = SqlSyntax::MySql;
constexpr qint64 fewRows = 1000; // for which asking the table's size is not worth a round trip
constexpr qint64 rowsPerBucket = 16;
constexpr qint64 mostBuckets = 4096;

// Other engines have no snapshots.
constexpr auto sizeQuery = R"(
SELECT data_length FROM information_schema.tables
WHERE table_schema = DATABASE() AND table_name = %1 AND engine = 'InnoDB')";

/// Whether the column is sorted just as it compares with constants. An enum, for one, is not.
bool canBound(const Field& field) {
    static const QRegularExpression types(
        R"(^(\w*int|decimal|(var)?(char|binary)|date(time)?|timestamp|uuid)\b)");
    return field.type.native.contains(types);
}

/// Absent for a date that the server may not take as one.
std::optional<QString> constantOf(const Type& type, const ColumnView& column, int64_t row) {
    const auto string = [](const std::string& text) {
        return sqlString(QString::fromStdString(text), syntax);
    };
    const QString value = QString::fromStdString(valueText(type, column, row));
    switch (type.kind) {
    case Kind::Binary: return "X'" + value + '\'';
    case Kind::Text:
    case Kind::Uuid: return sqlString(value, syntax);
    case Kind::Date:
    case Kind::Timestamp:
    case Kind::TimestampTz: {
        const std::string text = type.kind == Kind::Date ? dateText(column.fixed<int32_t>(row))
                                                         : timestampText(column.fixed<int64_t>(row));
        return parseMoment(text) ? std::optional(string(text)) : std::nullopt;
    }
    default: return value;
    }
}

/// The condition for the keys after that of the last row. Written out, since a comparison of rows uses no
/// index.
std::optional<QString> afterLast(const Fields& key, const Batch& keys) {
    const std::vector<ColumnView> columns = viewsOf(keys);
    QString condition;
    for (size_t i = key.size(); i-- > 0;) {
        const std::optional<QString> value = constantOf(key[i].type, columns[i], rowCount(keys) - 1);
        if (!value)
            return std::nullopt;
        const QString name = sqlName(key[i].name, syntax);
        condition = condition.isEmpty() ? QString("(%1 > %2)").arg(name, *value)
                                        : QString("(%1 > %2 OR %1 = %2 AND %3)").arg(name, *value, condition);
    }
    return condition;
}

QString inKeyOrder(const ReadRequest& request) {
    QStringList key;
    for (const QString& name : request.object.primaryKey)
        key << sqlName(name, syntax);
    return selectOf(request) + " ORDER BY " + key.join(", ");
}

/// Has no rows if the server refuses the query, for one that a read can do without.
Grid answerIfAny(Connection& connection, const QString& sql) {
    try {
        return connection.query(sql);
    } catch (const Error& error) {
        if (error.kind() != ErrorKind::Failed && error.kind() != ErrorKind::Refused)
            throw;
        return {};
    }
}

class KeyReader : public RangeReader {
public:
    KeyReader(Connection& connection, const ReadRequest& request, const std::vector<int>& key)
        : m_connection(connection), m_request(request), m_key(key) {}

    BatchStream rows(const QString& range) override {
        if (range == m_checked.range)
            return read(m_checked.condition);
        if (!m_rest)
            m_rest = read(m_unread).next;
        return {m_request.fields, [this, bytes = qint64(0)]() mutable -> Batch {
                    if (bytes + batchBytes > Ranges::rangeBytes)
                        return nullptr;
                    Batch batch = m_rest();
                    m_hasEnded = !batch;
                    bytes += batch ? byteCount(batch) : 0;
                    return batch;
                }};
    }

    std::optional<Verdict> check(const QString& range, const KeptRows& kept) override {
        if (m_rest) // an earlier range was missing, and the connection is busy with all that follow
            return std::nullopt;
        const RowDigests digests(m_request.fields, m_key,
                                 quint32(std::clamp<qint64>(kept.count / rowsPerBucket, 1, mostBuckets)),
                                 m_connection.isMariaDb());
        RowDigests::ByBucket before;
        std::optional<QString> after;
        kept.forEach([&](const Batch& batch) {
            digests.add(batch, before);
            after = afterLast(pick(m_request.fields, m_key), pick(batch, m_key));
        });
        const QString condition = m_unread + " AND NOT " + after.value_or("TRUE");
        const RowDigests::ByBucket now = digestsOnServer(digests, condition);
        // Only a row in it shows that its end lies after its start. Otherwise the next range takes its place.
        m_checked = {range, now.empty() ? "FALSE" : condition};
        if (!after || now.empty())
            return std::nullopt;
        m_unread = *after;

        QSet<quint32> same;
        QStringList others;
        for (const auto& [bucket, digest] : now) {
            if (const auto found = before.find(bucket); found != before.end() && found->second == digest)
                same << bucket;
            else
                others << QString::number(bucket);
        }
        if (same.isEmpty())
            return std::nullopt;
        Verdict verdict;
        if (same.size() < std::ssize(before))
            verdict.unchanged = [digests, same](const Batch& batch) {
                const std::vector<quint32> buckets = digests.bucketsOf(batch);
                return filtered(batch, [&](int64_t row) { return same.contains(buckets[row]); });
            };
        if (!others.isEmpty())
            verdict.changed = [this, wanted = condition + " AND " + digests.bucketSql() + " IN (" +
                                              others.join(',') + ')'] { return read(wanted); };
        return verdict;
    }

    bool hasEnded() const override { return m_hasEnded; }

private:
    BatchStream read(const QString& condition) {
        return {m_request.fields, readRows(m_connection, inKeyOrder(narrowed(m_request, condition)),
                                           m_request.fields, m_request.batchRows)};
    }

    /// Empty if the server will not tell, as when the column's character set no longer has a kept key.
    RowDigests::ByBucket digestsOnServer(const RowDigests& digests, const QString& condition) {
        const QString select =
            selectOf(narrowed(m_request, condition), QStringList{digests.bucketSql()} + digests.digestSql());
        RowDigests::ByBucket found;
        for (const Grid::Row& row : answerIfAny(m_connection, select + " GROUP BY 1").rows)
            found[row[0].value_or("").toUInt()] = {row[1].value_or("").toLongLong(),
                                                   row[2].value_or("").toULongLong()};
        return found;
    }

    struct Checked {
        QString range;
        QString condition;
    };

    Connection& m_connection;
    const ReadRequest& m_request;
    const std::vector<int>& m_key;
    QString m_unread = "TRUE"; ///< the condition for the rows after all checked ranges
    Checked m_checked;
    std::function<Batch()> m_rest; ///< those rows, once they are asked for
    bool m_hasEnded = false;
};

class KeyRanges : public Ranges {
public:
    KeyRanges(Connection& connection, ReadRequest request, std::vector<int> key, qint64 bytes)
        : m_connection(connection), m_request(std::move(request)),
          m_key(std::move(key)), m_facts{.fields = m_request.fields, .bytes = bytes, .mark = "values"} {}

    const Facts& facts() const override { return m_facts; }

    std::unique_ptr<RangeReader> first() override {
        return std::make_unique<KeyReader>(m_connection, m_request, m_key);
    }

private:
    Connection& m_connection;
    const ReadRequest m_request;
    const std::vector<int> m_key;
    const Facts m_facts;
};

/// False if the server would sort, take another index, or run a subquery, which each range would do again.
bool walksKey(Connection& connection, const ReadRequest& request) {
    const QString format = connection.isMariaDb() ? "" : "FORMAT = TRADITIONAL ";
    // A plan with a view in it takes the right SHOW VIEW.
    const Grid plan = answerIfAny(connection, "EXPLAIN " + format + inKeyOrder(request));
    const auto cell = [&](const char* name) {
        const qsizetype column = plan.columns.indexOf(name);
        return column < 0 ? QString() : plan.rows[0][column].value_or("");
    };
    return plan.rows.size() == 1 && cell("key") == "PRIMARY" && !cell("Extra").contains("filesort");
}

} // namespace

std::unique_ptr<Ranges> rangesOf(Connection& connection, const ReadRequest& request) {
    const ObjectInfo& object = request.object;
    const std::optional<std::vector<int>> key = primaryKeyIn(request);
    if (!key || !object.query.isEmpty() || object.estimatedRows < fewRows ||
        !std::ranges::all_of(pick(request.fields, *key), canBound))
        return nullptr;
    const Grid size = connection.query(QString(sizeQuery).arg(sqlString(object.table, syntax)));
    const qint64 bytes = size.rows.size() == 1 ? size.rows[0][0].value_or("").toLongLong() : 0;
    if (bytes < Ranges::largeBytes || !walksKey(connection, request))
        return nullptr;
    return std::make_unique<KeyRanges>(connection, request, *key, bytes);
}

} // namespace penstock::mysql
