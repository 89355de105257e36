#include "engine/core/time_parse.h"

#include "engine/core/decimals.h"
#include "engine/core/moments.h"

#include <QDate>
#include <QRegularExpression>

namespace penstock {
namespace {

using Match = QRegularExpressionMatch;

constexpr int64_t microsPerMinute = 60 * microsPerSecond;
constexpr int64_t microsPerHour = 60 * microsPerMinute;

QRegularExpression whole(const QString& pattern) {
    return QRegularExpression(QRegularExpression::anchoredPattern(pattern));
}

QString clockPattern() {
    return R"((?<hour>\d\d?):(?<minute>[0-5]\d)(?::(?<second>[0-5]\d(?:[.,]\d+)?))?\s*(?<half>am|pm)?\s*)"
           R"((?<zone>z|utc|gmt|(?<sign>[+-])(?<zh>\d\d?)(?::?(?<zm>[0-5]\d)(?::(?<zs>[0-5]\d))?)?)?)";
}

template <class T>
std::optional<T> narrowed(std::optional<Int128> value) {
    return value && *value == T(*value) ? std::optional(T(*value)) : std::nullopt;
}

/// A number in millionths; nothing counts as zero.
std::optional<Int128> millionths(QString number) {
    return number.isEmpty() ? 0 : parseDecimal(number.remove('+').replace(',', '.').toStdString(), 26, 6);
}

std::optional<int64_t> clockOf(const Match& match) {
    int hour = match.captured("hour").toInt();
    if (const QString half = match.captured("half"); !half.isEmpty()) {
        if (hour < 1 || hour > 12)
            return std::nullopt;
        hour = hour % 12 + (half == "pm" ? 12 : 0);
    }
    const std::optional<Int128> seconds = millionths(match.captured("second"));
    const int64_t micros = hour * microsPerHour + match.captured("minute").toInt() * microsPerMinute +
                           int64_t(seconds.value_or(0));
    return seconds && micros <= microsPerDay ? std::optional(micros) : std::nullopt;
}

/// Seconds east of UTC. Absent if there is no zone where one is needed, or the other way round.
std::optional<int> offsetOf(const Match& match, bool isZoned) {
    constexpr int mostHours = 15;
    const int hours = match.captured("zh").toInt();
    if (match.captured("zone").isEmpty() == isZoned || hours > mostHours)
        return std::nullopt;
    const int seconds = (hours * 60 + match.captured("zm").toInt()) * 60 + match.captured("zs").toInt();
    return match.captured("sign") == "-" ? -seconds : seconds;
}

std::optional<Int128> microsOf(const QString& text, bool isZoned) {
    static const QRegularExpression moment =
        whole(R"((?<year>\d{4,7})(?<mark>[-/.])(?<month>\d\d?)\k<mark>(?<day>\d\d?)(?:(?:t|\s+))" +
              clockPattern() + R"()?\s*(?<era>bc)?)");
    const Match match = moment.match(text);
    const int year = match.captured("year").toInt();
    const QDate date(match.captured("era").isEmpty() ? year : -year, match.captured("month").toInt(),
                     match.captured("day").toInt());
    const std::optional<int64_t> clock = clockOf(match);
    const std::optional<int> offset = offsetOf(match, isZoned);
    if (!date.isValid() || !clock || !offset)
        return std::nullopt;
    return Int128(QDate(1970, 1, 1).daysTo(date)) * microsPerDay + *clock - *offset * microsPerSecond;
}

/// 1 or -1 for an infinity, otherwise 0.
int infinityOf(const QString& text) {
    return text == "infinity" || text == "+infinity" ? 1 : -int(text == "-infinity");
}

Match matchClock(const QString& text) {
    static const QRegularExpression clock = whole(clockPattern());
    return clock.match(text);
}

} // namespace

std::optional<int32_t> parseDate(const QString& text) {
    if (const int sign = infinityOf(text); sign != 0)
        return sign * infiniteDate;
    const std::optional<Int128> micros = microsOf(text, false);
    if (!micros || *micros % microsPerDay != 0)
        return std::nullopt;
    const Int128 days = *micros / microsPerDay;
    return days > -infiniteDate && days < infiniteDate ? std::optional(int32_t(days)) : std::nullopt;
}

std::optional<int64_t> parseTimestamp(const QString& text, bool isZoned) {
    if (const int sign = infinityOf(text); sign != 0)
        return sign * infiniteTimestamp;
    const std::optional<Int128> micros = microsOf(text, isZoned);
    if (!micros)
        return std::nullopt;
    const auto stored = int64_t(*micros);
    const bool readsBack = *micros == (isWrapped(stored) ? Int128(uint64_t(stored)) : stored);
    return readsBack && stored != infiniteTimestamp && stored != -infiniteTimestamp ? std::optional(stored)
                                                                                    : std::nullopt;
}

std::optional<int64_t> parseTime(const QString& text) {
    const Match match = matchClock(text);
    return match.hasMatch() && offsetOf(match, false) ? clockOf(match) : std::nullopt;
}

std::optional<std::string> parseZonedTime(const QString& text) {
    const Match match = matchClock(text);
    const std::optional<int64_t> clock = clockOf(match);
    const std::optional<int> offset = offsetOf(match, true);
    if (!clock || !offset)
        return std::nullopt;
    std::string zone = timeText(std::abs(*offset) * microsPerSecond);
    while (zone.ends_with(":00"))
        zone.resize(zone.size() - 3);
    return timeText(*clock) + (*offset < 0 ? '-' : '+') + zone;
}

std::optional<Interval> parseInterval(const QString& text) {
    const auto pattern = [](QString parts) { return whole(parts.replace("#", R"([+-]?\d+(?:\.\d+)?)")); };
    static const QRegularExpression iso =
        pattern(R"(p(?=.*\d)(?:(?<y>#)y)?(?:(?<mo>#)m)?(?:(?<w>#)w)?(?:(?<d>#)d)?)"
                R"((?:t(?:(?<h>#)h)?(?:(?<mi>#)m)?(?:(?<s>#)s)?)?)");
    static const QRegularExpression words = pattern(
        R"((?=.*\d)(?:(?<y>#)\s*years?\s*)?(?:(?<mo>#)\s*mon(?:th)?s?\s*)?(?:(?<w>#)\s*weeks?\s*)?)"
        R"((?:(?<d>#)\s*days?\s*)?(?:(?<h>#)\s*hours?\s*)?(?:(?<mi>#)\s*min(?:ute)?s?\s*)?)"
        R"((?:(?<s>#)\s*sec(?:ond)?s?\s*)?(?:(?<sign>[+-]?)(?<ch>\d+):(?<cm>[0-5]\d)(?::(?<cs>[0-5]\d(?:\.\d+)?))?)?)");
    const Match match = (text.startsWith('p') ? iso : words).match(text);
    bool isExact = match.hasMatch();
    const auto part = [&](const char* name) {
        const std::optional<Int128> value = millionths(match.captured(name));
        isExact = isExact && value;
        return value.value_or(0);
    };
    const auto count = [&](Int128 value) {
        return value % 1'000'000 == 0 ? narrowed<int32_t>(value / 1'000'000) : std::nullopt;
    };
    const Int128 clock = (part("ch") * 60 + part("cm")) * 60 + part("cs");
    const auto months = count(part("y") * 12 + part("mo"));
    const auto days = count(part("w") * 7 + part("d"));
    const auto micros = narrowed<int64_t>((part("h") * 60 + part("mi")) * 60 + part("s") +
                                          (match.captured("sign") == "-" ? -clock : clock));
    if (!isExact || !months || !days || !micros)
        return std::nullopt;
    return Interval{*months, *days, *micros};
}

} // namespace penstock
