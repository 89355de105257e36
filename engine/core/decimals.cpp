#include "engine/core/decimals.h"

#include "engine/core/schema.h"

#include <algorithm>
#include <array>

namespace penstock {

Int128 powerOfTen(int exponent) {
    static constexpr auto powers = [] {
        std::array<Int128, maxDecimalDigits + 1> table{1};
        for (size_t i = 1; i < table.size(); ++i)
            table[i] = table[i - 1] * 10;
        return table;
    }();
    return powers.at(exponent);
}

std::string decimalText(Int128 unscaled, int scale) {
    if (unscaled == decimalNaN)
        return "NaN";
    std::string text;
    UInt128 rest = unscaled < 0 ? -unscaled : unscaled;
    for (int place = 0; rest != 0 || place <= scale; ++place, rest /= 10) {
        if (place == scale && scale > 0)
            text += '.';
        text += char('0' + int(rest % 10));
    }
    if (unscaled < 0)
        text += '-';
    std::ranges::reverse(text);
    text.resize(withoutTrailingZeros(text).size());
    return text;
}

std::optional<Int128> parseDecimal(std::string_view text, int precision, int scale) {
    const bool negative = text.starts_with('-');
    text = withoutTrailingZeros(text.substr(negative ? 1 : 0));
    const size_t point = std::min(text.find('.'), text.size());
    const int fraction = point == text.size() ? 0 : int(text.size() - point - 1);
    if (text.empty() || fraction > scale)
        return std::nullopt;
    const Int128 limit = powerOfTen(precision - scale + fraction);
    Int128 value = 0;
    for (size_t i = 0; i < text.size(); ++i) {
        if (i == point)
            continue;
        if (text[i] < '0' || text[i] > '9' || value > limit / 10)
            return std::nullopt;
        value = value * 10 + (text[i] - '0');
    }
    if (value >= limit)
        return std::nullopt;
    return (negative ? -value : value) * powerOfTen(scale - fraction);
}

std::string_view withoutTrailingZeros(std::string_view digits) {
    if (digits.find('.') == std::string_view::npos)
        return digits;
    digits = digits.substr(0, digits.find_last_not_of('0') + 1);
    return digits.ends_with('.') ? digits.substr(0, digits.size() - 1) : digits;
}

} // namespace penstock
