#pragma once

#include "engine/plan/plan.h"

namespace penstock {

class Workspace;

/// Makes whatever is missing of a generated SQLite shop and of the pipeline "demo", which syncs it into a
/// DuckDB file, all inside the workspace. Returns the registered pipeline. Blocks; throws Error.
Plan prepareDemo(Workspace& workspace);

/// Inserts, updates and deletes a few rows of the shop, so that the next sync has something to do.
void changeDemo(Workspace& workspace);

} // namespace penstock
