#pragma once

#include "engine/core/error.h"

#include <libpq-fe.h>

namespace penstock::postgres {

/// Why `connection` could not be made. Its messages must be verbose, so that they carry the SQLSTATE.
Error connectError(const PGconn* connection, const QString& location);

/// Why a statement failed. `result` may be null.
Error statementError(const PGconn* connection, const PGresult* result);

} // namespace penstock::postgres
