#pragma once

#include <cstdint>
#include <limits>
#include <optional>
#include <string>
#include <string_view>

namespace penstock {

constexpr int64_t microsPerSecond = 1'000'000;
constexpr int64_t microsPerDay = 86'400 * microsPerSecond;

/// Infinity; its negative is minus infinity.
constexpr int32_t infiniteDate = std::numeric_limits<int32_t>::max();
constexpr int64_t infiniteTimestamp = std::numeric_limits<int64_t>::max();

/// The days from 1970 to 2000.
constexpr int32_t daysTo2000 = 10'957;

/// Microseconds since 1970 run out in the year 294247, thirty years before PostgreSQL's timestamps do.
/// Those years wrap round to the lowest values, which no source may use for anything else.
constexpr bool isWrapped(int64_t micros) {
    return micros != -infiniteTimestamp && micros < -infiniteTimestamp + daysTo2000 * microsPerDay;
}

/// Rounds towards minus infinity.
template <class T>
constexpr T floorDivide(T value, T divisor) {
    return value / divisor - (value % divisor < 0 ? 1 : 0);
}

struct Moment {
    enum class Form { Date, Zoneless, Zoned };

    int64_t micros = 0; ///< in UTC if zoned
    Form form = Form::Date;
};

/// An ISO 8601 date, with or without a time and a zone. Absent if anything would be lost.
std::optional<Moment> parseMoment(std::string_view text);

/// "2024-06-01", "0120-05-06 BC", "infinity"
std::string dateText(int64_t days);
/// "12:30:00", "12:30:00.25"
std::string timeText(int64_t micros);
/// "2024-06-01 12:30:00", with `zone` after the time.
std::string timestampText(int64_t micros, std::string_view zone = {});

} // namespace penstock
