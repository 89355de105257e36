#include "engine/connectors/files/read/binary_noise.h"

#include "engine/core/value_text.h"

#include <algorithm>
#include <array>
#include <bit>
#include <charconv>
#include <cmath>

namespace penstock::files {
namespace {

/// What a spreadsheet shows of a number, and keeps of one that is typed.
constexpr int shownDigits = 15;

int significantDigits(std::string_view number) {
    number = number.substr(0, number.find('e'));
    number.remove_prefix(std::min(number.find_first_not_of("-0."), number.size()));
    return int(number.size()) - int(std::ranges::count(number, '.'));
}

double rounded(double value, std::chars_format format, int precision) {
    std::array<char, 40> text{};
    std::from_chars(text.data(), std::to_chars(text.begin(), text.end(), value, format, precision).ptr,
                    value);
    return value;
}

} // namespace

std::optional<std::string> withoutBinaryNoise(std::string_view stored) {
    const int digits = significantDigits(stored);
    double value = 0;
    if (digits < shownDigits / 2 || stored.find('.') == std::string_view::npos ||
        std::from_chars(stored.begin(), stored.end(), value).ec != std::errc() || std::abs(value) >= 1e15)
        return std::nullopt;

    // A difference has the error of its larger terms: 1234.56 - 1234.5 is 0.05999999999994543.
    // It also has fewer bits than they had, which tells it from a number that was typed: about three
    // fewer for each digit that it is short of a double's.
    const int unusedBits = std::countr_zero(std::bit_cast<uint64_t>(value));
    const double near = rounded(value, std::chars_format::fixed, 4);
    const bool isCalculated = near == 0 ? unusedBits >= 40 && std::abs(value) > 1e-19
                                        : unusedBits >= 3 * (shownDigits + 1 - digits);
    if (isCalculated && near != value && std::abs(near - value) < 1e-9)
        return floatText(near == 0 ? 0 : near);

    // A third needs all the digits that it can get.
    std::string shown = floatText(rounded(value, std::chars_format::general, shownDigits));
    if (digits > shownDigits && significantDigits(shown) < shownDigits)
        return shown;
    return std::nullopt;
}

} // namespace penstock::files
