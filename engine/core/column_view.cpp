#include "engine/core/column_view.h"

#include <arrow/array/data.h>
#include <arrow/record_batch.h>

namespace penstock {

Layout layoutOf(const arrow::DataType& type) {
    switch (type.id()) {
    case arrow::Type::BOOL: return Layout::Bits;
    case arrow::Type::STRING:
    case arrow::Type::BINARY: return Layout::Bytes;
    case arrow::Type::LIST: return Layout::List;
    case arrow::Type::STRUCT: return Layout::Struct;
    default: return Layout::Fixed;
    }
}

ColumnView::ColumnView(const arrow::ArrayData& data, int64_t parentOffset)
    : m_layout(layoutOf(*data.type)), m_width(data.type->byte_width()), m_offset(data.offset + parentOffset) {
    const auto buffer = [&](size_t i) {
        return i < data.buffers.size() && data.buffers[i] ? data.buffers[i]->data_as<char>() : nullptr;
    };
    m_validity = data.MayHaveNulls() ? buffer(0) : nullptr;
    m_values = buffer(1);
    m_data = buffer(2);
    for (const auto& child : data.child_data)
        m_children.emplace_back(*child, m_layout == Layout::Struct ? m_offset : 0);
}

std::vector<ColumnView> viewsOf(const Batch& batch) {
    std::vector<ColumnView> views;
    for (const auto& column : batch->column_data())
        views.emplace_back(*column);
    return views;
}

std::vector<ColumnView> viewsOf(const Batch& batch, const std::vector<int>& positions) {
    std::vector<ColumnView> views;
    views.reserve(positions.size());
    for (const int position : positions)
        views.emplace_back(*batch->column_data(position));
    return views;
}

} // namespace penstock
