#pragma once

#include "engine/core/batch.h"

namespace penstock {

/// The rows at these positions, which ascend. Null if there are none.
Batch takeRows(const Batch& batch, const std::vector<int32_t>& rows);

} // namespace penstock
