#pragma once

#include "engine/core/batch.h"
#include "engine/core/column_view.h"

namespace penstock {

/// A number that orders a cursor's values, NULL first. Values that differ may tie unless ranksExactly().
int64_t rankOf(const Type& type, const ColumnView& column, int64_t row);
bool ranksExactly(const Type& type);

} // namespace penstock
