#pragma once

#include "engine/core/schema.h"

#include <memory>

namespace arrow {
class Array;
struct ArrayData;
class DataType;
} // namespace arrow

namespace penstock::files {

/// What Parquet says of a column beyond its Arrow type.
struct Annotation {
    std::optional<Kind> kind;         ///< for bytes that are Text, Json, a Uuid or an Interval
    bool hasNanos = false;            ///< some value is finer than a microsecond
    std::vector<Annotation> children; ///< one for each field of the Arrow type
};

/// The type that holds a column's values exactly.
Type exactType(const arrow::DataType& stored, const Annotation& annotation);

/// Thrown for a value that the file's own schema rules out, or that no type holds.
struct BadValue {
    QString reason;
    int64_t row = 0;
};

/// `values` in the layout of `type`, which is their exact type, a wider one, or text. Throws BadValue.
std::shared_ptr<arrow::ArrayData> converted(const arrow::Array& values, const Annotation& annotation,
                                            const Type& type);

} // namespace penstock::files
