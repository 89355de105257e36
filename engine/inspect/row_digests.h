#pragma once

#include "engine/core/column_view.h"
#include "engine/core/rank.h"

namespace penstock {

/// One running digest for each row of a batch, to which whole columns are added.
class RowDigests {
public:
    explicit RowDigests(int64_t rows) : m_digests(rows) {}

    /// All NaNs are one value, and so are both zeros. Unless `isExact`, so are the numerics 1.5 and 1.50.
    void add(const Type& type, const ColumnView& column, bool isExact = true);

    const std::vector<uint64_t>& values() const { return m_digests; }

private:
    template <class Value>
    void mix(const ColumnView& column, Value valueOf);

    std::vector<uint64_t> m_digests;
};

} // namespace penstock
