#include "engine/core/moments.h"

#include "engine/core/decimals.h"
#include "engine/core/impossible_dates.h"

#include <QDate>

#include <arrow/util/value_parsing.h>

#include <array>
#include <charconv>

namespace penstock {
namespace {

/// Many times as fast as printf, which matters for every date in a text file or a message.
void appendPadded(std::string& text, int number, size_t width) {
    std::array<char, 12> digits{};
    const char* end = std::to_chars(digits.begin(), digits.end(), number).ptr;
    const auto size = size_t(end - digits.data());
    text.append(width - std::min(width, size), '0').append(digits.data(), size);
}

std::string numbersText(int year, int month, int day) {
    std::string text;
    appendPadded(text, year, 4);
    appendPadded(text += '-', month, 2);
    appendPadded(text += '-', day, 2);
    return text;
}

std::string dayText(int64_t days, std::string_view beforeEra) {
    static const QDate epoch(1970, 1, 1);
    int year = 0;
    int month = 0;
    int day = 0;
    epoch.addDays(days).getDate(&year, &month, &day);
    std::string text = numbersText(std::abs(year), month, day);
    text.append(beforeEra).append(year < 0 ? " BC" : "");
    return text;
}

} // namespace

std::optional<Moment> parseMoment(std::string_view text) {
    Moment moment;
    bool zoned = false;
    if (!arrow::internal::ParseTimestampISO8601(text.data(), text.size(), arrow::TimeUnit::MICRO,
                                                &moment.micros, &zoned))
        return std::nullopt;
    if (text.size() > std::string_view("2024-06-01").size())
        moment.form = zoned ? Moment::Form::Zoned : Moment::Form::Zoneless;
    return moment;
}

std::string dateText(int64_t days) {
    if (std::abs(days) == infiniteDate)
        return days > 0 ? "infinity" : "-infinity";
    if (const auto date = ImpossibleDate::ofDate(days))
        return numbersText(date->year, date->month, date->day);
    return dayText(days, {});
}

std::string timeText(int64_t micros) {
    const auto seconds = int(micros / microsPerSecond);
    std::string text;
    appendPadded(text, seconds / 3600, 2);
    appendPadded(text += ':', seconds / 60 % 60, 2);
    appendPadded(text += ':', seconds % 60, 2);
    appendPadded(text += '.', int(micros % microsPerSecond), 6);
    text.resize(withoutTrailingZeros(text).size());
    return text;
}

std::string timestampText(int64_t micros, std::string_view zone) {
    if (micros == infiniteTimestamp || micros == -infiniteTimestamp)
        return micros > 0 ? "infinity" : "-infinity";
    if (const auto date = ImpossibleDate::ofTimestamp(micros))
        return numbersText(date->year, date->month, date->day) + ' ' +
               timeText(date->second * microsPerSecond);
    const Int128 unwrapped = isWrapped(micros) ? Int128(uint64_t(micros)) : micros;
    const auto days = floorDivide<Int128>(unwrapped, microsPerDay);
    return dayText(int64_t(days), (" " + timeText(int64_t(unwrapped - days * microsPerDay))).append(zone));
}

} // namespace penstock
