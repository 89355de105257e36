#include "engine/core/column_builder.h"

#include <arrow/array/data.h>
#include <arrow/record_batch.h>

namespace penstock {

ColumnBuilder::ColumnBuilder(std::shared_ptr<arrow::DataType> type)
    : m_type(std::move(type)), m_layout(layoutOf(*m_type)), m_width(m_type->byte_width()) {
    for (const auto& field : m_type->fields())
        m_children.emplace_back(field->type());
    begin();
}

void ColumnBuilder::begin() {
    m_length = 0;
    m_nulls.clear();
    if (m_layout == Layout::Bytes || m_layout == Layout::List)
        m_values.appendValue(int32_t(0));
}

void ColumnBuilder::appendNull() {
    m_nulls.push_back(int32_t(m_length));
    switch (m_layout) {
    case Layout::Bits: appendBoolean(false); break;
    case Layout::Bytes: appendBytes({}); break;
    case Layout::Fixed:
        std::memset(m_values.extend(m_width), 0, m_width);
        ++m_length;
        break;
    case Layout::Struct:
        for (ColumnBuilder& child : m_children)
            child.appendNull();
        [[fallthrough]];
    case Layout::List: appendNested(); break;
    }
}

void ColumnBuilder::appendBoolean(bool value) {
    if (m_length % 8 == 0)
        m_values.appendValue(char(0));
    char& bits = m_values.data()[m_length / 8];
    bits = char(bits | (int(value) << (m_length % 8)));
    ++m_length;
}

void ColumnBuilder::appendNested() {
    if (m_layout == Layout::List)
        m_values.appendValue(int32_t(m_children[0].length()));
    ++m_length;
}

std::shared_ptr<arrow::ArrayData> ColumnBuilder::finish() {
    arrow::BufferVector buffers(1);
    if (!m_nulls.empty()) {
        ByteBuffer validity;
        const auto size = size_t(m_length + 7) / 8;
        auto* bits = static_cast<uint8_t*>(std::memset(validity.extend(size), 0xFF, size));
        for (const int32_t row : m_nulls)
            arrow::bit_util::ClearBit(bits, row);
        buffers[0] = validity.finish();
    }
    if (m_layout != Layout::Struct)
        buffers.push_back(m_values.finish());
    if (m_layout == Layout::Bytes)
        buffers.push_back(m_data.finish());
    arrow::ArrayDataVector children;
    for (ColumnBuilder& child : m_children)
        children.push_back(child.finish());
    auto data = arrow::ArrayData::Make(m_type, m_length, std::move(buffers), std::move(children),
                                       int64_t(m_nulls.size()));
    begin();
    return data;
}

BatchBuilder::BatchBuilder(const Fields& fields) : m_schema(arrowSchema(fields)) {
    for (const auto& field : m_schema->fields())
        m_columns.emplace_back(field->type());
}

Batch BatchBuilder::finish() {
    const int64_t length = rows();
    if (length == 0)
        return nullptr;
    arrow::ArrayDataVector columns;
    for (ColumnBuilder& column : m_columns)
        columns.push_back(column.finish());
    return arrow::RecordBatch::Make(m_schema, length, std::move(columns));
}

Batch withColumn(const Batch& batch, const Fields& fields, int position, ColumnBuilder& column) {
    arrow::ArrayDataVector columns = batch->column_data();
    columns.resize(fields.size());
    columns.at(position) = column.finish();
    return arrow::RecordBatch::Make(arrowSchema(fields), batch->num_rows(), std::move(columns));
}

} // namespace penstock
