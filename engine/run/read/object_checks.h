#pragma once

#include "engine/run/read/sources.h"

namespace penstock {

/// A failed check for each listed table, field or pattern of files that the source lacks. Reads no rows.
std::vector<Check> missingObjects(Workspace& workspace, const Plan& plan, Sources& sources,
                                  const std::stop_token& stop);

} // namespace penstock
