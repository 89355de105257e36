#pragma once

#include "engine/connectors/destination.h"
#include "engine/core/column_builder.h"

namespace penstock {

/// The live rows that files have for these keys, as rows of `load`. A snapshot replaces all files, so it must
/// take along the rows that it spares. One with a value that cannot be read back exactly is left out.
/// Null if there are none. Throws like Destination::liveRows().
Batch carriedRows(Destination& destination, const Landing& landing, const Load& load, const Batch& keys,
                  const std::stop_token& stop);

/// Appends a value of the type `from` as a `to`. False, appending nothing, if that cannot hold it exactly.
bool appendConverted(ColumnBuilder& column, const Type& to, const Type& from, const ColumnView& value,
                     int64_t row);

} // namespace penstock
