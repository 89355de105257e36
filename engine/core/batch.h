#pragma once

#include "engine/core/schema.h"

#include <functional>
#include <memory>

namespace arrow {
class DataType;
class RecordBatch;
class Schema;
} // namespace arrow

namespace penstock {

using Batch = std::shared_ptr<arrow::RecordBatch>;

/// Rows on their way. `next` gives batches that are never empty, then null; it throws Error.
struct BatchStream {
    Fields fields;
    std::function<Batch()> next;
};

/// Readers end a batch once it passes this size, whatever its row count.
constexpr qint64 batchBytes = qint64(2) << 20;

/// How a type lies in Arrow. Most kinds are Arrow's type of that name, and:
/// - Numeric, TimeTz and Json are strings; Uuid is 16 bytes.
/// - Decimal is decimal128, with decimalNaN for NaN.
/// - Date counts days and timestamps microseconds from 1970; moments.h has their special values.
/// - Interval is struct<months, days, micros>, as Arrow's own interval spans only 292 years.
/// - An array is struct<items, shape>. `shape` is null for one dimension that starts at 1,
///   and otherwise has the bounds, such as "[1:2][1:3]".
std::shared_ptr<arrow::DataType> arrowType(const Type& type);
std::shared_ptr<arrow::Schema> arrowSchema(const Fields& fields);

/// The type of an array's items.
Type itemType(Type type);

qint64 rowCount(const Batch& batch);
qint64 byteCount(const Batch& batch);

/// The fields at these positions.
Fields pick(const Fields& fields, const std::vector<int>& positions);
Batch pick(const Batch& batch, const std::vector<int>& positions);
/// The rows for which `wanted` is true, or null if there are none.
Batch filtered(const Batch& batch, const std::function<bool(int64_t row)>& wanted);
/// `stream` in batches of at most `rows` rows.
BatchStream inBatchesOf(BatchStream stream, int64_t rows);

std::vector<int> positionsOf(const Fields& fields, const QStringList& names);

} // namespace penstock
