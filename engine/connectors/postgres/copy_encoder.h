#pragma once

#include "engine/core/batch.h"

#include <string_view>

namespace penstock::postgres {

/// Passes `rows` to `send`, piece by piece, as a binary COPY into columns of stagingType().
void encodeCopy(const BatchStream& rows, const std::function<void(std::string_view)>& send);

} // namespace penstock::postgres
