#include "engine/run/read/resumed_range.h"

#include "engine/core/row_codec.h"
#include "engine/run/read/read_plan.h"

#include <algorithm>
#include <unordered_set>

namespace penstock {
namespace {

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

} // namespace

std::optional<qint64> resumeRange(const ReadPlan& plan, const KeptParts& parts, RangeReader& reader,
                                  const QString& range, const KeptParts::Take& take) {
    const std::optional<KeptParts::Part> part = parts.find(range);
    const std::optional<RangeReader::Census> census = part ? reader.census(range, part->mark) : std::nullopt;
    if (!part || !census || census->unchanged == 0)
        return std::nullopt;
    // Of rows that share a key the last wins, and changed rows would come out of turn.
    if (census->changed > 0 && !plan.key.isEmpty() && !plan.keyIsUnique())
        return std::nullopt;

    // Every unchanged row is in the part, unless a filter has let it in since. So equal counts are equal
    // rows.
    if (plan.object.where.isEmpty() && census->unchanged == part->rows) {
        parts.read(range, take);
    } else {
        const QStringList& key = plan.info.primaryKey;
        if (key.isEmpty() || plan.info.keyMayRepeat ||
            std::ranges::any_of(key, [&](const QString& name) { return indexOf(plan.fields, name) < 0; }))
            return std::nullopt;
        const std::vector<int> positions = positionsOf(plan.fields, key);
        KeySet unchanged(reader.unchangedRows(range, part->mark, pick(plan.fields, positions)), positions);
        const auto forEachUnchanged = [&](const KeptParts::Take& pass) {
            parts.read(range, [&](const Batch& batch) {
                if (const Batch rows = unchanged.within(batch))
                    pass(rows);
            });
        };
        qint64 found = 0;
        forEachUnchanged([&](const Batch& rows) { found += rowCount(rows); });
        if (found != census->unchanged)
            return std::nullopt;
        forEachUnchanged(take);
    }
    if (census->changed > 0) {
        const BatchStream changed = reader.changedRows(range, part->mark);
        while (const Batch batch = changed.next())
            take(batch);
    }
    return census->unchanged;
}

} // namespace penstock
