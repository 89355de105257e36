#pragma once

#include "engine/workspace/connections.h"

namespace penstock::cli {

/// Throws Error (Invalid) if the connection can work in no role, whatever its variables come to hold.
/// It has passed Connections::validate(). Connects to nothing.
void requireWorkable(const SavedConnection& connection);

} // namespace penstock::cli
