#pragma once

#include "engine/core/byte_buffer.h"
#include "engine/core/column_view.h"

namespace penstock {

/// Builds one column in the layout of batch.h. Each row takes exactly one append call.
class ColumnBuilder {
public:
    explicit ColumnBuilder(std::shared_ptr<arrow::DataType> type);

    Layout layout() const { return m_layout; }
    int width() const { return m_width; }
    int64_t length() const { return m_length; }

    void appendNull();
    void appendBoolean(bool value);

    template <class T>
    void appendFixed(T value) {
        m_values.appendValue(value);
        ++m_length;
    }

    /// A Fixed or Bytes value.
    void appendBytes(std::string_view bytes) {
        if (m_layout == Layout::Fixed) {
            m_values.append(bytes);
            ++m_length;
        } else {
            m_data.append(bytes);
            appendFixed(int32_t(m_data.size()));
        }
    }

    /// Ends a List or Struct value whose parts went to the children.
    void appendNested();

    std::vector<ColumnBuilder>& children() { return m_children; }

    /// The parts of an array type.
    ColumnBuilder& list() { return m_children[0]; }
    ColumnBuilder& items() { return list().m_children[0]; }
    ColumnBuilder& shape() { return m_children[1]; }

    /// Hands the column over and starts a new one.
    std::shared_ptr<arrow::ArrayData> finish();

private:
    void begin();

    std::shared_ptr<arrow::DataType> m_type;
    Layout m_layout;
    int m_width;
    int64_t m_length = 0;
    ByteBuffer m_values;
    ByteBuffer m_data;
    std::vector<int32_t> m_nulls; ///< their rows; other values then cost nothing for validity
    std::vector<ColumnBuilder> m_children;
};

class BatchBuilder {
public:
    explicit BatchBuilder(const Fields& fields);

    ColumnBuilder& operator[](size_t column) { return m_columns[column]; }
    int64_t rows() const { return m_columns.front().length(); }

    /// The rows so far, or null if there are none.
    Batch finish();

private:
    std::shared_ptr<arrow::Schema> m_schema;
    std::vector<ColumnBuilder> m_columns;
};

/// `batch` as a batch of `fields`, with `column` in place of the one at `position`, or after the last.
Batch withColumn(const Batch& batch, const Fields& fields, int position, ColumnBuilder& column);

} // namespace penstock
