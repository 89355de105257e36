#pragma once

#include "engine/connectors/duckdb/connection.h"

namespace penstock::duckdb {

/// The columns named by `fields`, as a query must select them for readRows().
QStringList readExpressions(const Fields& fields);

/// The query's rows, in the layout of batch.h.
std::function<Batch()> readRows(Connection& connection, const QString& select, const Fields& fields);
/// The same for a query that is already running.
std::function<Batch()> readRows(std::function<Batch()> chunks, const Fields& fields);

} // namespace penstock::duckdb
