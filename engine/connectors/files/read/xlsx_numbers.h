#pragma once

#include <QString>

#include <optional>
#include <string>

namespace penstock::files {

/// What a number format says about a cell's meaning. A workbook has no other sign of a date.
struct NumberFormat {
    enum class Shows { Number, Date, DateAndTime, Time, Duration };

    Shows shows = Shows::Number;
    int digits = 0; ///< for a format such as "00000", which gives codes their leading zeros
};

NumberFormat builtInFormat(int id);
NumberFormat customFormat(const QString& code);

/// The date, time or code that `value` stands for; absent if it is just a number.
std::optional<std::string> formattedText(double value, const NumberFormat& format, bool from1904);

} // namespace penstock::files
