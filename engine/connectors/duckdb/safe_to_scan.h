#pragma once

#include "engine/core/batch.h"

namespace penstock::duckdb {

/// The rows in a form that DuckDB reads safely. Where a bitmap of NULLs begins inside a byte, DuckDB reads
/// one byte past its end, so such columns are copied.
Batch safeToScan(const Batch& rows);

} // namespace penstock::duckdb
