#pragma once

#include <QString>

#include <optional>

// Dates and times as valueText() writes them and people type them, over the whole range of each type.
// The text is in lower case, without spaces around it. The result is absent if anything would be lost.

namespace penstock {

struct Interval {
    int32_t months = 0;
    int32_t days = 0;
    int64_t micros = 0;
};

std::optional<int32_t> parseDate(const QString& text);
std::optional<int64_t> parseTimestamp(const QString& text, bool isZoned);
std::optional<int64_t> parseTime(const QString& text);
/// Gives it as databases spell it: "12:30:00+02", "12:30:00+05:30".
std::optional<std::string> parseZonedTime(const QString& text);
/// "p1y2m3dt4h5m6.5s", or "1 year 2 mons 3 days 04:05:06.5".
std::optional<Interval> parseInterval(const QString& text);

} // namespace penstock
