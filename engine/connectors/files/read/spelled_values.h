#pragma once

#include "engine/core/moments.h"

#include <string>

// Numbers and dates as people and spreadsheets write them.

namespace penstock::files {

struct SpelledNumber {
    std::string_view digits; ///< with a point, and without groups or an exponent
    int whole = 0;           ///< digits before the point, not counting a lone zero
    int scale = 0;
    bool isAccounting = false; ///< negative as (5) or 5-
    char group = 0;            ///< what was between the thousands, if anything
    std::string_view currency; ///< the sign before or after it, if it has one
};

/// Reads numbers with one decimal separator. What has a leading zero or plus is a code, not a number.
class NumberReader {
public:
    /// The result is valid until the next call, and while `text` is.
    std::optional<SpelledNumber> read(std::string_view text, char separator, bool isKnownNumber = false);

private:
    std::optional<SpelledNumber> readInFull(std::string_view text, char separator, bool isKnownNumber);

    std::optional<SpelledNumber> readAmount(std::string_view text, std::string_view sign, char separator,
                                            bool isKnownNumber);

    std::string m_digits;
};

/// The double that prints as exactly this number, if there is one.
std::optional<double> exactDouble(const SpelledNumber& number);

enum class DateOrder { DayFirst, MonthFirst };

struct SpelledMoment {
    Moment moment;
    bool hasShortYear = false; ///< taken to be from 1969 to 2068
    bool hasDots = false;      ///< as in 31.12.2024, which is nearly always day first
};

/// ISO 8601, or a date with slashes, dots, dashes or an English month, and then perhaps a time and a zone.
std::optional<SpelledMoment> readMoment(std::string_view text, DateOrder order);

/// Without a currency sign before or after it.
std::string_view withoutCurrency(std::string_view text);

/// Such as n/a, - or #DIV/0!, which people and spreadsheets put where a number or a date is missing.
bool saysNoValue(std::string_view text);

/// "true" or "false". Words such as t, yes and 1 count only if it `isKnownTruth`, as they may be codes.
std::optional<bool> readTruth(std::string_view text, bool isKnownTruth = false);

/// Without the spaces around it.
inline std::string_view trimmed(std::string_view text) {
    while (!text.empty() && (text.front() == ' ' || text.front() == '\t'))
        text.remove_prefix(1);
    while (!text.empty() && (text.back() == ' ' || text.back() == '\t'))
        text.remove_suffix(1);
    return text;
}

} // namespace penstock::files
