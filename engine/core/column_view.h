#pragma once

#include "engine/core/batch.h"

#include <cstdint>
#include <cstring>
#include <string_view>

namespace arrow {
struct ArrayData;
}

namespace penstock {

/// The few shapes that all types of batch.h come down to.
enum class Layout { Bits, Fixed, Bytes, List, Struct };

Layout layoutOf(const arrow::DataType& type);

/// Reads one column of a batch in place. The batch must outlive it.
class ColumnView {
public:
    explicit ColumnView(const arrow::ArrayData& data, int64_t parentOffset = 0);

    Layout layout() const { return m_layout; }
    bool isNull(int64_t row) const { return m_validity != nullptr && !bit(m_validity, row); }

    bool boolean(int64_t row) const { return bit(m_values, row); }

    template <class T>
    T fixed(int64_t row) const {
        T value;
        std::memcpy(&value, m_values + (m_offset + row) * sizeof(T), sizeof(T));
        return value;
    }

    /// The bytes of a Fixed or Bytes value.
    std::string_view bytes(int64_t row) const {
        if (m_layout == Layout::Fixed)
            return {m_values + (m_offset + row) * m_width, size_t(m_width)};
        return span(row, row + 1);
    }

    /// The Bytes values of rows `from` up to `to`, which lie back to back.
    std::string_view span(int64_t from, int64_t to) const {
        return {m_data + start(from), size_t(start(to) - start(from))};
    }

    /// Where a List's row begins in its child; it ends where the next begins.
    int32_t start(int64_t row) const { return fixed<int32_t>(row); }

    const std::vector<ColumnView>& children() const { return m_children; }

    /// The parts of an array type.
    const ColumnView& list() const { return m_children[0]; }
    const ColumnView& items() const { return list().m_children[0]; }
    const ColumnView& shape() const { return m_children[1]; }

private:
    bool bit(const char* bits, int64_t row) const {
        return ((bits[(m_offset + row) >> 3] >> ((m_offset + row) & 7)) & 1) != 0;
    }

    Layout m_layout;
    int m_width = 0;
    int64_t m_offset;
    const char* m_validity = nullptr;
    const char* m_values = nullptr;
    const char* m_data = nullptr;
    std::vector<ColumnView> m_children;
};

std::vector<ColumnView> viewsOf(const Batch& batch);
std::vector<ColumnView> viewsOf(const Batch& batch, const std::vector<int>& positions);

} // namespace penstock
