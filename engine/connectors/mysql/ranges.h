#pragma once

#include "engine/connectors/ranges.h"

namespace penstock::mysql {

class Connection;

/// For a connection that has begun its snapshot. Null if the table is small, or cannot be read in ranges.
std::unique_ptr<Ranges> rangesOf(Connection& connection, const ReadRequest& request);

} // namespace penstock::mysql
