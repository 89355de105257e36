#include "engine/connectors/files/read/xlsx_numbers.h"

#include "engine/core/moments.h"

#include <QRegularExpression>

#include <cmath>

namespace penstock::files {

using Shows = NumberFormat::Shows;

NumberFormat builtInFormat(int id) {
    const auto within = [id](int first, int last) { return id >= first && id <= last; };
    if (id == 22 || id == 77)
        return {Shows::DateAndTime};
    if (id == 46 || id == 79)
        return {Shows::Duration};
    if (within(18, 21) || within(32, 33) || within(45, 47) || within(75, 80))
        return {Shows::Time};
    // Those from 27 on are East Asian and Thai.
    if (within(14, 17) || within(27, 36) || within(50, 58) || within(71, 81))
        return {Shows::Date};
    return {};
}

NumberFormat customFormat(const QString& code) {
    static const QRegularExpression literal(R"("[^"]*"|[\\_*].|\[(?!(h+|m+|s+)\])[^\]]*\]|general|e[+-])");
    static const QRegularExpression halfDay("am/pm|a/p");
    if (code.size() > 1 && code.size() <= 30 && code.count('0') == code.size())
        return {Shows::Number, int(code.size())};
    const QString parts = code.toLower().remove(literal).section(';', 0, 0).replace(halfDay, "h");
    if (parts.contains('['))
        return {Shows::Duration};
    if (parts.contains('#') || parts.contains('?') ||
        (parts.contains('0') && !parts.contains("s.0") && !parts.contains("s,0")))
        return {}; // the letters are a unit
    const bool hasTime = parts.contains('h') || parts.contains('s');
    if (parts.contains('y') || parts.contains('d') || parts.contains("mmm") ||
        (parts.contains('m') && !hasTime))
        return {hasTime ? Shows::DateAndTime : Shows::Date};
    return {hasTime ? Shows::Time : Shows::Number};
}

std::optional<std::string> formattedText(double value, const NumberFormat& format, bool from1904) {
    if (format.shows == Shows::Number) {
        if (format.digits == 0 || value < 0 || value >= 1e15 || value != std::floor(value))
            return std::nullopt;
        return QString::number(qint64(value)).rightJustified(format.digits, '0').toStdString();
    }
    constexpr double daysTo10000 = 2'958'466;
    constexpr double longestDuration = 24'000;
    if (std::abs(value) >= (format.shows == Shows::Duration ? longestDuration : daysTo10000))
        return std::nullopt;
    // Spreadsheets keep milliseconds; further digits are the noise of the binary fraction.
    const int64_t micros = std::llround(value * (double(microsPerDay) / 1000)) * 1000;
    if (format.shows == Shows::Duration)
        return (micros < 0 ? "-" : "") + timeText(std::abs(micros));
    const int64_t day = floorDivide(micros, microsPerDay);
    const int64_t time = micros - day * microsPerDay;
    if (day == 0 && (format.shows == Shows::Time || (time > 0 && !from1904)))
        return timeText(time);

    // Excel counts a 29 February 1900, which never was. Only programs that do not have negative days.
    constexpr int64_t falseLeapDay = 60;
    constexpr int64_t dayOf1970 = 25'569;
    constexpr int64_t dayOf1970From1904 = 24'107;
    const bool beforeLeapDay = day > 0 && day < falseLeapDay;
    std::string text = from1904              ? dateText(day - dayOf1970From1904)
                       : day == falseLeapDay ? "1900-02-29"
                                             : dateText(day - dayOf1970 + (beforeLeapDay ? 1 : 0));
    if (time > 0 || format.shows != Shows::Date)
        text += 'T' + timeText(time);
    return text;
}

} // namespace penstock::files
