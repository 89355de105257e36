#pragma once

#include "engine/connectors/ranges.h"

namespace penstock::postgres {

class Connection;

/// The setting "parallel", or 0 without one. Throws Error (Invalid).
int parallelOf(const Settings& settings);

/// For after beginReading. A large table goes through `join`, if there is one.
BatchStream readRows(Connection& connection, const Settings& settings, const ReadRequest& request,
                     const JoinRanges& join);

} // namespace penstock::postgres
