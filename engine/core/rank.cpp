#include "engine/core/rank.h"

#include "engine/core/value_text.h"

#include <QtEndian>

#include <bit>
#include <charconv>
#include <cmath>

namespace penstock {

Rank rankOf(const Type& type, const ColumnView& column, int64_t row) {
    if (column.isNull(row))
        return {};
    switch (type.kind) {
    case Kind::Int16: return Int128(column.fixed<int16_t>(row));
    case Kind::Int32:
    case Kind::Date: return Int128(column.fixed<int32_t>(row));
    case Kind::Int64:
    case Kind::Timestamp:
    case Kind::TimestampTz: return Int128(column.fixed<int64_t>(row));
    case Kind::Decimal: return column.fixed<Int128>(row);
    default: break;
    }
    const QByteArray text = QByteArray::fromStdString(valueText(type, column, row));
    if (!isOrdered(type))
        return text;
    long double number = 0;
    std::from_chars(text.begin(), text.end(), number);
    return number;
}

void appendRank(std::string& bytes, const Rank& rank) {
    constexpr quint64 sign = quint64(1) << 63;
    const auto append = [&](quint64 number) {
        bytes.append(std::bit_cast<std::array<char, 8>>(qToBigEndian(number)).data(), 8);
    };
    if (const auto* whole = std::get_if<Int128>(&rank)) {
        append(quint64(*whole >> 64) ^ sign);
        append(quint64(*whole));
    } else if (const auto* fraction = std::get_if<long double>(&rank)) {
        const auto rounded = double(*fraction);
        for (const double part : {rounded, double(*fraction - rounded)}) {
            const auto bits = std::bit_cast<quint64>(part + 0.0); // -0 ties with 0
            append((bits & sign) != 0 ? ~bits : bits | sign);
        }
    } else if (const auto* text = std::get_if<QByteArray>(&rank)) {
        bytes.append(":").append(text->constData(), text->size());
    }
}

int64_t shortRankOf(const Type& type, const ColumnView& column, int64_t row) {
    constexpr int64_t lowest = std::numeric_limits<int64_t>::min();
    if (column.isNull(row) || !isOrdered(type))
        return lowest;
    const Rank rank = rankOf(type, column, row);
    const auto* whole = std::get_if<Int128>(&rank);
    if (whole != nullptr && type.kind != Kind::Decimal)
        return std::max(int64_t(*whole), lowest + 1);
    using Wide = long double;
    const auto number = double(whole == nullptr       ? std::get<Wide>(rank)
                               : *whole == decimalNaN ? NAN
                                                      : Wide(*whole) / Wide(powerOfTen(type.scale)));
    // The bits of positive doubles are in their order.
    const auto size = std::bit_cast<int64_t>(std::abs(number));
    return number < 0 ? -size : size;
}

bool ranksExactly(const Type& type) {
    return isOrdered(type) && type.kind != Kind::Numeric &&
           type.precision <= std::numeric_limits<double>::digits10;
}

} // namespace penstock
