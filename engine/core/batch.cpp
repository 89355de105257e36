#include "engine/core/batch.h"

#include "engine/core/arrow_status.h"
#include "engine/core/take_rows.h"

#include <arrow/array/array_primitive.h>
#include <arrow/buffer.h>
#include <arrow/compute/api_vector.h>
#include <arrow/datum.h>
#include <arrow/record_batch.h>
#include <arrow/type.h>
#include <arrow/util/byte_size.h>
#include <arrow/util/key_value_metadata.h>

namespace penstock {
namespace {

std::shared_ptr<arrow::Field> arrowField(const std::string& name, const Type& type) {
    auto field = arrow::field(name, arrowType(type));
    if (type.kind == Kind::Uuid && !type.array)
        return field->WithMetadata(arrow::key_value_metadata(
            {"ARROW:extension:name", "ARROW:extension:metadata"}, {"arrow.uuid", ""}));
    return field;
}

} // namespace

std::shared_ptr<arrow::DataType> arrowType(const Type& type) {
    if (type.array)
        return arrow::struct_({arrow::field("items", arrow::list(arrowField("item", itemType(type)))),
                               arrow::field("shape", arrow::utf8())});
    switch (type.kind) {
    case Kind::Boolean: return arrow::boolean();
    case Kind::Int16: return arrow::int16();
    case Kind::Int32: return arrow::int32();
    case Kind::Int64: return arrow::int64();
    case Kind::Float32: return arrow::float32();
    case Kind::Float64: return arrow::float64();
    case Kind::Decimal: return arrow::decimal128(type.precision, type.scale);
    case Kind::Binary: return arrow::binary();
    case Kind::Date: return arrow::date32();
    case Kind::Time: return arrow::time64(arrow::TimeUnit::MICRO);
    case Kind::Timestamp: return arrow::timestamp(arrow::TimeUnit::MICRO);
    case Kind::TimestampTz: return arrow::timestamp(arrow::TimeUnit::MICRO, "UTC");
    case Kind::Interval:
        return arrow::struct_({arrow::field("months", arrow::int32()), arrow::field("days", arrow::int32()),
                               arrow::field("micros", arrow::int64())});
    case Kind::Uuid: return arrow::fixed_size_binary(16);
    case Kind::Numeric:
    case Kind::Text:
    case Kind::TimeTz:
    case Kind::Json: break;
    }
    return arrow::utf8();
}

std::shared_ptr<arrow::Schema> arrowSchema(const Fields& fields) {
    arrow::FieldVector columns;
    for (const Field& field : fields)
        columns.push_back(arrowField(field.name.toStdString(), field.type));
    return arrow::schema(std::move(columns));
}

Type itemType(Type type) {
    type.array = false;
    if (type.native.endsWith("[]"))
        type.native.chop(2);
    return type;
}

qint64 rowCount(const Batch& batch) {
    return batch->num_rows();
}

qint64 byteCount(const Batch& batch) {
    return arrow::util::TotalBufferSize(*batch);
}

Fields pick(const Fields& fields, const std::vector<int>& positions) {
    Fields picked;
    for (const int position : positions)
        picked.push_back(fields.at(position));
    return picked;
}

Batch pick(const Batch& batch, const std::vector<int>& positions) {
    return must(batch->SelectColumns(positions));
}

Batch takeRows(const Batch& batch, const std::vector<int32_t>& rows) {
    if (rows.empty() || std::ssize(rows) == batch->num_rows())
        return rows.empty() ? nullptr : batch;
    const arrow::Int32Array positions(std::ssize(rows), arrow::Buffer::Wrap(rows));
    return must(arrow::compute::Take(batch, positions)).record_batch();
}

Batch filtered(const Batch& batch, const std::function<bool(int64_t row)>& wanted) {
    std::vector<int32_t> rows;
    for (int32_t row = 0; row < batch->num_rows(); ++row) {
        if (wanted(row))
            rows.push_back(row);
    }
    return takeRows(batch, rows);
}

BatchStream inBatchesOf(BatchStream stream, int64_t rows) {
    return {stream.fields,
            [next = std::move(stream.next), rows, batch = Batch(), taken = int64_t(0)]() mutable -> Batch {
                if (!batch || taken >= batch->num_rows()) {
                    batch = next();
                    taken = 0;
                }
                return batch ? batch->Slice(std::exchange(taken, taken + rows), rows) : nullptr;
            }};
}

std::vector<int> positionsOf(const Fields& fields, const QStringList& names) {
    std::vector<int> positions;
    for (const QString& name : names)
        positions.push_back(indexOf(fields, name));
    return positions;
}

} // namespace penstock
