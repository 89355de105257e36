#pragma once

#include <optional>
#include <string>

namespace penstock::files {

/// The number that a spreadsheet's calculation would have given in decimal, such as 0.3 for the stored
/// 0.30000000000000004. Absent if that is the stored one, as far as can be told.
std::optional<std::string> withoutBinaryNoise(std::string_view stored);

} // namespace penstock::files
