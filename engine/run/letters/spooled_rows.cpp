#include "engine/run/letters/spooled_rows.h"

#include <algorithm>

namespace penstock {

void SpooledRows::add(const Batch& batch) {
    m_spool.add(batch);
    m_starts.push_back(size() + rowCount(batch));
}

SpooledRows::Place SpooledRows::at(int64_t number) {
    const size_t batch = std::ranges::upper_bound(m_starts, number) - m_starts.begin() - 1;
    if (!m_last || m_lastNumber != batch) {
        m_last = m_spool.readBatch(batch, m_fields);
        m_lastNumber = batch;
    }
    return {m_last, number - m_starts[batch]};
}

BatchStream SpooledRows::stream(int64_t from, int64_t to, Wanted wanted) {
    return {m_fields, [this, from, to, wanted = std::move(wanted)]() mutable -> Batch {
                while (from < to && !wanted(from))
                    ++from;
                if (from >= to)
                    return nullptr;
                const Place place = at(from);
                const int64_t first = from - place.row;
                from = first + rowCount(place.batch);
                return filtered(place.batch, [&](int64_t row) {
                    return row >= place.row && first + row < to && wanted(first + row);
                });
            }};
}

void SpooledRows::forEach(const Take& take) {
    for (size_t i = 0; i + 1 < m_starts.size(); ++i)
        take(at(m_starts[i]).batch, m_starts[i]);
}

} // namespace penstock
