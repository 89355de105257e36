#include "engine/run/stepping/current_rows.h"

#include "engine/changelog/key_groups.h"
#include "engine/core/rank.h"
#include "engine/core/row_codec.h"
#include "engine/run/stepping/stepped_rows.h"
#include "engine/run/stepping/write_steps.h"

#include <algorithm>

namespace penstock {
namespace {

class NewestRows {
public:
    NewestRows(BatchStream rows, const Changes& changes, const StepHost& host, bool keepsTies)
        : m_rows(std::move(rows)), m_key(positionsOf(m_rows.fields, changes.key)),
          m_cursor(indexOf(m_rows.fields, changes.cursor)), m_keepsTies(keepsTies), m_stop(host.stop),
          m_spool(host.scratchFolder, host.secret) {}

    Batch next() {
        if (!std::exchange(m_hasChosen, true))
            choose();
        while (m_nextBatch < m_batches.size()) {
            const Batch batch = m_spool.readBatch(m_batches[m_nextBatch++], m_rows.fields);
            const int64_t first = std::exchange(m_nextRow, m_nextRow + rowCount(batch));
            if (Batch kept = filtered(batch, [&](int64_t row) -> bool { return m_isNewest[first + row]; }))
                return kept;
        }
        return nullptr;
    }

private:
    void choose() {
        KeyGroups groups(m_spool);
        RowEncoder encoder;
        int64_t number = 0;
        while (const Batch batch = m_rows.next()) {
            throwIfCanceled(m_stop);
            const std::vector<ColumnView> columns = viewsOf(batch);
            const std::vector<ColumnView> key = viewsOf(batch, m_key);
            for (int64_t row = 0, rows = rowCount(batch); row < rows; ++row) {
                const int64_t rank =
                    m_cursor < 0 ? 0 : shortRankOf(m_rows.fields[m_cursor].type, columns[m_cursor], row);
                groups.add(encoder.encode(key, row), uint64_t(rank), number++);
            }
            m_batches.push_back(m_spool.add(batch));
        }
        m_isNewest.resize(number);
        groups.forEachKey(m_stop, [&](KeyGroups::Entries entries) {
            const auto newest = std::ranges::max_element(entries, {}, [](const KeyGroups::Entry& entry) {
                return std::pair(int64_t(entry.head.digest), entry.head.tag);
            });
            for (const KeyGroups::Entry& entry : entries)
                m_isNewest[entry.head.tag] =
                    m_keepsTies ? entry.head.digest == newest->head.digest : &entry == &*newest;
        });
    }

    BatchStream m_rows;
    const std::vector<int> m_key;
    const int m_cursor;
    const bool m_keepsTies;
    const std::stop_token m_stop;
    Spool m_spool;
    std::vector<size_t> m_batches;
    std::vector<bool> m_isNewest;
    bool m_hasChosen = false;
    size_t m_nextBatch = 0;
    int64_t m_nextRow = 0;
};

} // namespace

BatchStream newestRows(BatchStream rows, const Changes& changes, const StepHost& host, bool keepsTies) {
    rows.next = [newest = std::make_shared<NewestRows>(rows, changes, host, keepsTies)] {
        return newest->next();
    };
    return rows;
}

BatchStream currentRows(const WritePlan& write, const Changes& logged, bool ignoresDeletes,
                        const StepHost& host, BatchStream rows) {
    const bool rebuilds = needsAllRows(write, logged.key);
    if (!logged.key.isEmpty() && !logged.keyIsUnique && (rebuilds || dropsRows(write.steps)))
        rows = newestRows(std::move(rows), logged, host);
    const int flag = rebuilds && !ignoresDeletes ? indexOf(rows.fields, logged.deletedFlag) : -1;
    if (flag < 0)
        return rows;
    return {rows.fields, [rows, flag]() -> Batch {
                while (const Batch batch = rows.next()) {
                    if (Batch live = withoutDeleted(rows.fields, batch, flag))
                        return live;
                }
                return nullptr;
            }};
}

} // namespace penstock
