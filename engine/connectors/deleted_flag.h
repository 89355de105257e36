#pragma once

#include "engine/core/column_view.h"

namespace penstock {

/// The source's own signal: true, a number other than 0, text that does not say no, or any other value.
bool saysDeleted(const Type& type, const ColumnView& column, int64_t row);

} // namespace penstock
