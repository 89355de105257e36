#pragma once

#include "engine/connectors/postgres/connection.h"
#include "engine/core/schema.h"

namespace penstock::postgres {

/// Every table and view outside the system's schemas, in one query. Partitions are left to their parent.
std::vector<ObjectInfo> readCatalog(Connection& connection);

/// Those of a query's result.
Fields fieldsOf(Connection& connection, const PGresult* result);

} // namespace penstock::postgres
