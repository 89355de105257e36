#include "engine/connectors/postgres/block_reader.h"

#include "engine/connectors/postgres/copy_out.h"
#include "engine/connectors/postgres/source.h"
#include "engine/connectors/sql/select.h"
#include "engine/core/row_codec.h"

#include <algorithm>
#include <unordered_set>

namespace penstock::postgres {
namespace {

using sql::quoted;

constexpr qint64 columnBytes = 32 << 10; // a wide table's batch would otherwise have few rows

/// The primary keys of one range.
class KeySet {
public:
    KeySet(const BatchStream& keys, std::vector<int> positions) : m_positions(std::move(positions)) {
        while (const Batch batch = keys.next()) {
            const std::vector<ColumnView> columns = viewsOf(batch);
            for (int64_t row = 0; row < rowCount(batch); ++row)
                m_keys.emplace(m_encoder.encode(columns, row));
        }
    }

    /// The rows that have one of them; null if none does.
    Batch within(const Batch& rows) {
        const std::vector<ColumnView> columns = viewsOf(rows, m_positions);
        return filtered(
            rows, [&](int64_t row) { return m_keys.contains(std::string(m_encoder.encode(columns, row))); });
    }

private:
    std::vector<int> m_positions;
    RowEncoder m_encoder;
    std::unordered_set<std::string> m_keys;
};

class BlockReader : public RangeReader {
public:
    BlockReader(const Layout& layout, Connection& connection) : m_layout(layout), m_connection(connection) {}
    BlockReader(const Layout& layout, std::unique_ptr<Connection> own)
        : m_layout(layout), m_connection(*own), m_own(std::move(own)) {}

    BatchStream rows(const QString& range) override { return read(range, m_layout.request.fields, "true"); }

    std::optional<Verdict> check(const QString& range, const KeptRows& kept) override {
        if (const qint64 count = transactionsSince(kept.mark);
            count < 0 || count > std::numeric_limits<int32_t>::max())
            return std::nullopt;
        const QString isNew = isChanged(kept.mark);
        const QString count = select(range, {"count(*)", "count(*) FILTER (WHERE " + isNew + ')'}, "true");
        const Grid::Row row = Connection::toGrid(m_connection.runOne(count).get()).rows.at(0);
        const qint64 changed = row[1].value_or("").toLongLong();
        const qint64 unchanged = row[0].value_or("").toLongLong() - changed;
        if (unchanged == 0)
            return std::nullopt;

        const ReadRequest& request = m_layout.request;
        Verdict verdict;
        if (changed > 0)
            verdict.changed = [this, range, isNew] { return read(range, m_layout.request.fields, isNew); };
        // Every unchanged row was kept, unless a filter has let it in since. So equal counts are equal rows.
        if (request.where.isEmpty() && unchanged == kept.count)
            return verdict;

        const std::optional<std::vector<int>> key = primaryKeyIn(request);
        if (!key)
            return std::nullopt;
        const auto keys =
            std::make_shared<KeySet>(read(range, pick(request.fields, *key), "NOT " + isNew), *key);
        qint64 found = 0;
        kept.forEach([&](const Batch& batch) {
            if (const Batch rows = keys->within(batch))
                found += rowCount(rows);
        });
        if (found != unchanged)
            return std::nullopt;
        verdict.unchanged = [keys](const Batch& batch) { return keys->within(batch); };
        return verdict;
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
        const ReadRequest request = narrowed(
            m_layout.request,
            QString("ctid >= '(%1,0)' AND ctid < '(%2,0)' AND ").arg(from).arg(from + size) + condition);
        const QString alias =
            heap.name == tableOf(request.object) ? QString() : " AS " + quoted(request.object.table);
        return sql::selectFor(request, columns, "ONLY " + heap.name + alias, sql::boundCondition(request));
    }

    BatchStream read(const QString& range, const Fields& fields, const QString& condition) {
        // Every reader builds and packs batches of its own, so they are as small as their columns allow.
        const qint64 bytes = std::clamp(qint64(fields.size()) * columnBytes, batchBytes / 4, batchBytes);
        return {fields, copyOut(m_connection, select(range, readExpressions(fields), condition), fields,
                                m_layout.request.batchRows, bytes)};
    }

    const Layout& m_layout;
    Connection& m_connection;
    std::unique_ptr<Connection> m_own;
};

} // namespace

std::unique_ptr<RangeReader> blockReader(const Layout& layout, Connection& connection) {
    return std::make_unique<BlockReader>(layout, connection);
}

std::unique_ptr<RangeReader> blockReader(const Layout& layout, std::unique_ptr<Connection> connection) {
    return std::make_unique<BlockReader>(layout, std::move(connection));
}

} // namespace penstock::postgres
