#include "engine/capture/rank.h"

#include "engine/core/value_text.h"

#include <bit>
#include <charconv>
#include <cmath>

namespace penstock {

int64_t rankOf(const Type& type, const ColumnView& column, int64_t row) {
    constexpr int64_t lowest = std::numeric_limits<int64_t>::min();
    if (column.isNull(row) || !isOrdered(type))
        return lowest;
    switch (type.kind) {
    case Kind::Int16: return column.fixed<int16_t>(row);
    case Kind::Int32:
    case Kind::Date: return column.fixed<int32_t>(row);
    case Kind::Int64:
    case Kind::Timestamp:
    case Kind::TimestampTz: return std::max(column.fixed<int64_t>(row), lowest + 1);
    default: break;
    }
    const std::string text = valueText(type, column, row);
    double number = 0;
    std::from_chars(text.data(), text.data() + text.size(), number);
    // The bits of positive doubles are in their order.
    const auto size = std::bit_cast<int64_t>(std::abs(number));
    return number < 0 ? -size : size;
}

bool ranksExactly(const Type& type) {
    return isOrdered(type) && type.kind != Kind::Numeric &&
           type.precision <= std::numeric_limits<double>::digits10;
}

} // namespace penstock
