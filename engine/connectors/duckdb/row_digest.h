#pragma once

#include "engine/connectors/duckdb/c_api.h"
#include "engine/core/schema.h"

namespace penstock::duckdb {

/// Gives an open database the function that digestOf() calls. It is not stored in the file.
/// DuckDB's own hash() will not do: it has 64 bits, and is the same for some texts that differ in two places.
void addRowDigest(api::Database* database);

/// SQL for 128 bits that stand for all of `values`.
QString digestOf(const QStringList& values, const std::vector<Type>& types);

} // namespace penstock::duckdb
