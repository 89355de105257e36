#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace penstock {

__extension__ using Int128 = __int128;
__extension__ using UInt128 = unsigned __int128;

/// Stands for NaN in a Decimal column. No decimal of 38 digits has this value.
constexpr Int128 decimalNaN = Int128(UInt128(1) << 127);

/// For exponents from 0 to 38.
Int128 powerOfTen(int exponent);

/// The digits, without trailing zeros after the point.
std::string decimalText(Int128 unscaled, int scale);

/// Plain digits with an optional sign and point. Absent if they need more precision or scale.
std::optional<Int128> parseDecimal(std::string_view text, int precision, int scale);

/// "1.50" as "1.5", "2.00" as "2".
std::string_view withoutTrailingZeros(std::string_view digits);

} // namespace penstock
