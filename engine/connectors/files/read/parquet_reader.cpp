#include "engine/connectors/files/read/parquet_reader.h"

#include "engine/connectors/files/read/byte_source.h"
#include "engine/connectors/files/read/parquet_values.h"
#include "engine/connectors/files/read/reading.h"
#include "engine/core/moments.h"

#include <arrow/array/data.h>
#include <arrow/io/interfaces.h>
#include <arrow/record_batch.h>
#include <arrow/util/byte_size.h>
#include <parquet/arrow/reader.h>
#include <parquet/arrow/schema.h>
#include <parquet/column_reader.h>

#include <algorithm>

namespace penstock::files {
namespace {

using parquet::arrow::SchemaField;

/// Runs `work`, giving the library's exceptions the file's name.
template <class Work>
auto naming(const FileInput& file, Work work) {
    try {
        return work();
    } catch (const parquet::ParquetException& fault) {
        throw Error(ErrorKind::Failed,
                    Text::tr("This cannot be read as Parquet: %1").arg(QString::fromUtf8(fault.what())),
                    Text::tr("Check that the file is whole, or export it again."), file.name);
    }
}

template <class T>
T take(arrow::Result<T> result) {
    PARQUET_THROW_NOT_OK(result.status());
    return result.MoveValueUnsafe();
}

class ParquetFile {
public:
    explicit ParquetFile(const FileInput& file) : m_file(file) {
        constexpr int64_t bufferBytes = 1 << 16;
        parquet::ReaderProperties reading;
        reading.enable_buffered_stream(); // or each column of a row group is read whole
        reading.set_buffer_size(bufferBytes);
        reading.set_page_checksum_verification(true);
        const auto bytes = openBytes(m_file);
        auto raw = parquet::ParquetFileReader::Open(bytes, reading);
        m_raw = raw.get();
        m_metadata = raw->metadata();
        checkLimits(take(bytes->GetSize()));
        parquet::ArrowReaderProperties properties;
        properties.set_pre_buffer(false);
        properties.set_coerce_int96_timestamp_unit(int96Unit());
        m_reader =
            take(parquet::arrow::FileReader::Make(arrow::default_memory_pool(), std::move(raw), properties));
    }

    parquet::arrow::FileReader& reader() const { return *m_reader; }
    const parquet::FileMetaData& metadata() const { return *m_metadata; }
    const std::vector<SchemaField>& columns() const { return m_reader->manifest().schema_fields; }

    /// `findNanos` reads the columns that could have any.
    Annotation annotationOf(const SchemaField& field, bool findNanos) const {
        Annotation annotation;
        for (const SchemaField& child : field.children)
            annotation.children.push_back(annotationOf(child, findNanos));
        if (!field.is_leaf())
            return annotation;
        const parquet::ColumnDescriptor& leaf = *m_metadata->schema()->Column(field.column_index);
        const parquet::LogicalType& logical = *leaf.logical_type();
        if (logical.is_enum())
            annotation.kind = Kind::Text;
        else if (logical.is_JSON())
            annotation.kind = Kind::Json;
        else if (logical.is_UUID())
            annotation.kind = Kind::Uuid;
        else if (logical.is_interval())
            annotation.kind = Kind::Interval;
        else if (leaf.physical_type() == parquet::Type::INT96)
            annotation.hasNanos = std::ranges::count(m_int96WithNanos, field.column_index) > 0;
        else if (findNanos && countsNanos(*field.field->type()))
            annotation.hasNanos = any<parquet::Int64Reader>(field.column_index, [](int64_t nanos) {
                return nanos % 1000 != 0 && nanos != infiniteTimestamp && nanos != -infiniteTimestamp;
            });
        return annotation;
    }

private:
    static bool countsNanos(const arrow::DataType& type) {
        constexpr auto nano = arrow::TimeUnit::NANO;
        return type.Equals(arrow::time64(nano)) || type.Equals(arrow::duration(nano)) ||
               (type.id() == arrow::Type::TIMESTAMP &&
                static_cast<const arrow::TimestampType&>(type).unit() == nano);
    }

    void checkLimits(qint64 fileBytes) const {
        const parquet::SchemaDescriptor& schema = *m_metadata->schema();
        if (schema.group_node()->field_count() > maxColumns)
            throw tooManyColumns(m_file.name);
        for (int leaf = 0; leaf < schema.num_columns(); ++leaf) {
            const parquet::ColumnDescriptor& column = *schema.Column(leaf);
            // A list takes two steps of the path.
            if (int(column.path()->ToDotVector().size()) - column.max_repetition_level() > maxNesting)
                throw nestedTooDeeply(m_file.name);
        }
        double bytes = 0;
        int64_t rows = 0;
        for (int group = 0; group < m_metadata->num_row_groups(); ++group) {
            bytes += double(m_metadata->RowGroup(group)->total_byte_size());
            rows += m_metadata->RowGroup(group)->num_rows();
        }
        if (rows < m_metadata->num_rows())
            throw parquet::ParquetException("its row groups have fewer rows than it states");
        if (bytes > double(maxUnpackedBytes(fileBytes)))
            throw Error(
                ErrorKind::Failed,
                Text::tr("The file expands to more than %1 MB and %2 times its size, which is the limit.")
                    .arg(freeExpansionMegabytes)
                    .arg(maxExpansion),
                Text::tr("Split it, or save it without compression."), m_file.name);
    }

    /// Whether `test` holds for some value of a leaf column.
    template <class Reader, class Test>
    bool any(int leaf, Test test) const {
        constexpr int64_t step = 4096;
        std::vector<typename Reader::T> values(step);
        std::vector<int16_t> definitions(step);
        std::vector<int16_t> repetitions(step);
        for (int group = 0; group < m_metadata->num_row_groups(); ++group) {
            const auto column = std::static_pointer_cast<Reader>(m_raw->RowGroup(group)->Column(leaf));
            for (int64_t count = 0; column->ReadBatch(step, definitions.data(), repetitions.data(),
                                                      values.data(), &count) > 0;) {
                throwIfCanceled(m_file.stop);
                if (std::any_of(values.begin(), values.begin() + count, test))
                    return true;
            }
        }
        return false;
    }

    /// Arrow reads all of a file's INT96 timestamps in one unit. Microseconds would cut some, and
    /// nanoseconds wrap round outside the years 1678 to 2261.
    arrow::TimeUnit::type int96Unit() {
        std::vector<int> leaves;
        for (int leaf = 0; leaf < m_metadata->num_columns(); ++leaf) {
            if (m_metadata->schema()->Column(leaf)->physical_type() != parquet::Type::INT96)
                continue;
            leaves.push_back(leaf);
            if (any<parquet::Int96Reader>(leaf, [](const parquet::Int96& value) {
                    return int64_t(parquet::DecodeInt96Timestamp(value).nanoseconds) % 1000 != 0;
                }))
                m_int96WithNanos.push_back(leaf);
        }
        const int64_t mostDays = infiniteTimestamp / microsPerDay / (m_int96WithNanos.empty() ? 1 : 1000) - 1;
        for (const int leaf : leaves) {
            if (any<parquet::Int96Reader>(leaf, [&](const parquet::Int96& value) {
                    return std::abs(int64_t(parquet::DecodeInt96Timestamp(value).days_since_epoch)) >
                           mostDays;
                }))
                throw Error(
                    ErrorKind::Failed,
                    penstock::Text::tr(
                        "An INT96 timestamp is too far from 1970 to be read with the file's precision."),
                    penstock::Text::tr("Export the file with timestamps in microseconds."), m_file.name);
        }
        return m_int96WithNanos.empty() ? arrow::TimeUnit::MICRO : arrow::TimeUnit::NANO;
    }

    FileInput m_file;
    parquet::ParquetFileReader* m_raw = nullptr;
    std::shared_ptr<parquet::FileMetaData> m_metadata;
    std::unique_ptr<parquet::arrow::FileReader> m_reader;
    std::vector<int> m_int96WithNanos;
};

void appendLeaves(const SchemaField& field, std::vector<int>& leaves) {
    if (field.is_leaf())
        leaves.push_back(field.column_index);
    for (const SchemaField& child : field.children)
        appendLeaves(child, leaves);
}

class ParquetRows {
public:
    ParquetRows(const FileInput& file, const std::vector<int>& positions, const std::vector<Type>& types,
                int batchRows)
        : m_file(file), m_parquet(file), m_mostRows(std::max(1, batchRows)) {
        std::vector<int> read;
        for (size_t i = 0; i < positions.size(); ++i) {
            const SchemaField& column = m_parquet.columns().at(positions[i]);
            m_fields.push_back({QString::fromStdString(column.field->name()), types.at(i)});
            m_annotations.push_back(m_parquet.annotationOf(column, false));
            m_places.push_back(int(std::ranges::find(read, positions[i]) - read.begin()));
            if (m_places.back() == int(read.size())) {
                read.push_back(positions[i]);
                appendLeaves(column, m_leaves);
            }
        }
        m_schema = arrowSchema(m_fields);
    }

    const Fields& fields() const { return m_fields; }

    Batch next() {
        throwIfCanceled(m_file.stop);
        const Batch stored = nextStored();
        if (!stored)
            return nullptr;
        pace(*stored);
        arrow::ArrayDataVector columns;
        for (size_t i = 0; i < m_fields.size(); ++i) {
            try {
                columns.push_back(
                    converted(*stored->column(m_places[i]), m_annotations[i], m_fields[i].type));
            } catch (const BadValue& bad) {
                throw Error(ErrorKind::Failed, bad.reason,
                            Text::tr("Correct it where the file is made, or skip the column."),
                            placeOf(bad.row) + ", " + Text::tr("column %1").arg(m_fields[i].name));
            }
        }
        m_rowsRead += stored->num_rows();
        return arrow::RecordBatch::Make(m_schema, stored->num_rows(), std::move(columns));
    }

private:
    QString placeOf(int64_t row) const {
        return m_file.name + ", " + Text::tr("row %1").arg(m_rowsRead + row + 1);
    }

    Batch nextStored() {
        while (m_leftInGroup <= 0) {
            if (++m_group >= m_parquet.metadata().num_row_groups())
                return nullptr;
            m_leftInGroup = m_parquet.metadata().RowGroup(m_group)->num_rows();
            m_batches = nullptr;
        }
        m_parquet.reader().set_batch_size(std::min(m_rows, m_mostRows));
        if (!m_batches)
            m_batches = take(m_parquet.reader().GetRecordBatchReader({m_group}, m_leaves));
        Batch batch = take(m_batches->Next());
        if (!batch || batch->num_rows() == 0)
            throw parquet::ParquetException("a row group has fewer rows than it states");
        PARQUET_THROW_NOT_OK(batch->Validate());
        m_leftInGroup -= batch->num_rows();
        return batch;
    }

    /// Sizes the next batch by this one, since a file does not say how large its encoded values are.
    void pace(const arrow::RecordBatch& batch) {
        constexpr int64_t growth = 16;
        const auto sizeOf = [](const arrow::RecordBatch& rows) {
            return arrow::util::ReferencedBufferSize(rows).ValueOr(arrow::util::TotalBufferSize(rows));
        };
        const int64_t bytes = sizeOf(batch);
        for (int64_t row = 0; size_t(bytes) > maxRowBytes && row < batch.num_rows(); ++row) {
            if (size_t(sizeOf(*batch.Slice(row, 1))) > maxRowBytes)
                throw rowTooLarge(placeOf(row));
        }
        // Each batch of a dictionary column has all of the dictionary; count an average entry for each row.
        int64_t own = bytes;
        for (const auto& column : batch.column_data()) {
            if (const auto& entries = column->dictionary; entries && entries->length > 0)
                own += arrow::util::TotalBufferSize(*entries) / entries->length *
                       (batch.num_rows() - entries->length);
        }
        m_rows = std::clamp<int64_t>(batchBytes * batch.num_rows() / std::max<int64_t>(1, own), 1,
                                     std::min(m_rows * growth, m_mostRows));
    }

    FileInput m_file;
    ParquetFile m_parquet;
    Fields m_fields;
    std::shared_ptr<arrow::Schema> m_schema;
    std::vector<Annotation> m_annotations;
    std::vector<int> m_places; ///< of each field in the stored batches
    std::vector<int> m_leaves;
    std::unique_ptr<arrow::RecordBatchReader> m_batches;
    int m_group = -1;
    int64_t m_leftInGroup = 0;
    int64_t m_rowsRead = 0;
    int64_t m_mostRows;
    int64_t m_rows = 64;
};

} // namespace

Fields parquetFields(const FileInput& file) {
    return naming(file, [&] {
        const ParquetFile parquet(file);
        Fields fields;
        for (const SchemaField& column : parquet.columns())
            fields.push_back({QString::fromStdString(column.field->name()),
                              exactType(*column.field->type(), parquet.annotationOf(column, true))});
        return fields;
    });
}

BatchStream readParquet(const FileInput& file, const std::vector<int>& positions,
                        const std::vector<Type>& types, int batchRows) {
    const auto rows =
        naming(file, [&] { return std::make_shared<ParquetRows>(file, positions, types, batchRows); });
    return {rows->fields(), [file, rows] { return naming(file, [&] { return rows->next(); }); }};
}

} // namespace penstock::files
