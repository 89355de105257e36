#include "engine/connectors/files/read/spelled_values.h"

#include "engine/core/decimals.h"

#include <QByteArrayView>

#include <algorithm>
#include <array>
#include <charconv>
#include <cstdio>

namespace penstock::files {
namespace {

constexpr int longestNumber = 400;
constexpr std::array<std::string_view, 4> currencySigns = {"$", "€", "£", "¥"};

bool isDigit(char letter) {
    return letter >= '0' && letter <= '9';
}

bool sameWord(std::string_view a, std::string_view b) {
    return QByteArrayView(a).compare(QByteArrayView(b), Qt::CaseInsensitive) == 0;
}

/// Takes pieces off the front of a text.
struct Cursor {
    std::string_view rest;

    bool skip(std::string_view piece) {
        const bool found = sameWord(rest.substr(0, piece.size()), piece);
        rest.remove_prefix(found ? piece.size() : 0);
        return found;
    }

    template <class Predicate>
    std::string_view takeWhile(Predicate belongs) {
        const auto size = size_t(std::ranges::find_if_not(rest, belongs) - rest.begin());
        return std::exchange(rest, rest.substr(size)).substr(0, size);
    }

    std::string_view digits() { return takeWhile(isDigit); }
    std::string_view letters() {
        return takeWhile([](char letter) { return (letter | 0x20) >= 'a' && (letter | 0x20) <= 'z'; });
    }
    std::string_view any(std::string_view set) {
        return takeWhile([&](char letter) { return set.find(letter) != std::string_view::npos; });
    }
};

std::string_view currencyIn(std::string_view text) {
    if (std::ranges::none_of(text, [](char letter) { return letter == '$' || uint8_t(letter) > 127; }))
        return {};
    const auto* found = std::ranges::find_if(
        currencySigns, [&](std::string_view sign) { return text.find(sign) != std::string_view::npos; });
    return found == currencySigns.end() ? std::string_view() : *found;
}

/// Also without those that keep a currency sign on the line of its amount.
std::string_view withoutSpaces(std::string_view text) {
    for (const std::string_view space : {"\u00A0", "\u202F"}) {
        text.remove_prefix(text.starts_with(space) ? space.size() : 0);
        text.remove_suffix(text.ends_with(space) ? space.size() : 0);
    }
    return trimmed(text);
}

int numberOf(std::string_view digits) {
    int value = 0;
    std::from_chars(digits.begin(), digits.end(), value);
    return value;
}

/// From 1, or 0 if it is none.
int monthNamed(std::string_view word) {
    constexpr std::array<std::string_view, 12> months = {"january",   "february", "march",    "april",
                                                         "may",       "june",     "july",     "august",
                                                         "september", "october",  "november", "december"};
    const auto* found = std::ranges::find_if(months, [&](std::string_view month) {
        return word.size() >= 3 && sameWord(word, month.substr(0, word.size()));
    });
    return found == months.end() ? 0 : int(found - months.begin()) + 1;
}

/// Appends the time and zone that follow a date, in ISO 8601. Returns false if that is not all there is.
bool appendTime(Cursor in, std::string& iso) {
    if (in.rest.empty())
        return true;
    if (in.any(" ,T").empty())
        return false;
    const std::string_view hourText = in.digits();
    const std::string_view minutesOn = in.any("0123456789:.,");
    int hour = numberOf(hourText);
    if (hourText.empty() || hourText.size() > 2 || !minutesOn.starts_with(':'))
        return false;
    in.any(" ");
    in.skip("\u202F");
    if (const bool isMorning = in.skip("am"); isMorning || in.skip("pm")) {
        if (hour < 1 || hour > 12)
            return false;
        hour = hour % 12 + (isMorning ? 0 : 12);
    }
    std::string rest(minutesOn);
    std::ranges::replace(rest, ',', '.');
    iso.append(hour < 10 ? " 0" : " ").append(std::to_string(hour)).append(withoutTrailingZeros(rest));
    in.any(" ");
    const bool isUtc = in.skip("utc") || in.skip("gmt");
    iso.append(isUtc && in.rest.empty() ? "Z" : in.rest);
    return true;
}

} // namespace

std::optional<SpelledNumber> NumberReader::read(std::string_view text, char separator, bool isKnownNumber) {
    // Most numbers are written as they are wanted already.
    const size_t first = text.starts_with('-') ? 1 : 0;
    size_t end = first;
    while (end < text.size() && isDigit(text[end]))
        ++end;
    const size_t point = end;
    if (separator == '.' && point + 1 < text.size() && text[point] == '.') {
        for (++end; end < text.size() && isDigit(text[end]);)
            ++end;
    }
    if (end != text.size() || point == first || text.size() > longestNumber)
        return readInFull(text, separator, isKnownNumber);
    if (text[first] == '0' && point > first + 1)
        return std::nullopt;
    return SpelledNumber{text, text[first] == '0' ? 0 : int(point - first),
                         point == end ? 0 : int(end - point - 1)};
}

// The sign may stand on either side of a minus or a bracket.
std::optional<SpelledNumber> NumberReader::readAmount(std::string_view text, std::string_view sign,
                                                      char separator, bool isKnownNumber) {
    const size_t place = text.find(sign);
    const std::string_view before = withoutSpaces(text.substr(0, place));
    const std::string_view after = withoutSpaces(text.substr(place + sign.size()));
    if (!(before.empty() || before == "-" || before == "(" || after.empty() || after == "-" || after == ")"))
        return std::nullopt;
    const std::string bare = std::string(before).append(after);
    std::optional<SpelledNumber> number =
        currencyIn(bare).empty() ? readInFull(bare, separator, isKnownNumber) : std::nullopt;
    if (number)
        number->currency = sign;
    return number;
}

std::optional<SpelledNumber> NumberReader::readInFull(std::string_view text, char separator,
                                                      bool isKnownNumber) {
    if (const std::string_view sign = currencyIn(text); !sign.empty())
        return readAmount(text, sign, separator, isKnownNumber);
    const bool isBracketed = text.starts_with('(') && text.ends_with(')');
    SpelledNumber number{.isAccounting = isBracketed || text.ends_with('-')};
    Cursor in{number.isAccounting ? text.substr(isBracketed ? 1 : 0, text.size() - (isBracketed ? 2 : 1))
                                  : text};
    const bool isNegative = number.isAccounting || in.skip("-") || in.skip("\u2212");
    std::string digits(in.digits());
    const std::array<std::string_view, 6> marks = {
        separator == '.' ? "," : ".", "'", "\u2019", " ", "\u00A0", "\u202F"};
    const auto* mark =
        std::ranges::find_if(marks, [&](std::string_view each) { return in.rest.starts_with(each); });
    if (mark != marks.end()) {
        if (digits.empty() || digits.size() > 3 || digits[0] == '0')
            return std::nullopt;
        for (number.group = mark->front(); in.skip(*mark);) {
            const std::string_view group = in.digits();
            if (group.size() != 3)
                return std::nullopt;
            digits += group;
        }
    }
    if (digits.size() > 1 && digits[0] == '0')
        return std::nullopt;
    auto point = int(digits.size());
    const bool hasFraction = in.skip({&separator, 1});
    digits += hasFraction ? in.digits() : "";
    if (digits.empty() || (hasFraction && int(digits.size()) == point))
        return std::nullopt;
    if (in.skip("e")) {
        const std::string_view sign = in.any("+-");
        const std::string_view exponent = in.digits();
        const bool mayBeCode = !isKnownNumber && !hasFraction && sign.empty(); // such as 12E3
        if (mayBeCode || sign.size() > 1 || exponent.empty() || exponent.size() > 3)
            return std::nullopt;
        point += sign == "-" ? -numberOf(exponent) : numberOf(exponent);
    }
    if (!in.rest.empty() || digits.size() > longestNumber)
        return std::nullopt;

    digits.insert(0, std::max(0, 1 - point), '0');
    point = std::max(point, 1);
    digits.resize(std::max<size_t>(digits.size(), point), '0');
    const int zeros = std::min(int(std::min(digits.find_first_not_of('0'), digits.size())), point - 1);
    number.scale = int(digits.size()) - point;
    number.whole = digits[zeros] == '0' ? 0 : point - zeros;
    if (number.scale > 0)
        digits.insert(point, ".");
    number.digits = m_digits.assign(isNegative ? "-" : "").append(digits, zeros);
    return number;
}

std::optional<double> exactDouble(const SpelledNumber& number) {
    double value = 0;
    if (std::from_chars(number.digits.begin(), number.digits.end(), value).ec != std::errc())
        return std::nullopt;
    if (number.whole + number.scale <= std::numeric_limits<double>::digits10)
        return value;
    // Beyond its shortest digits, a large double prints digits that were never written.
    std::array<char, 2 * longestNumber> buffer;
    const bool isLarge = number.whole > std::numeric_limits<double>::digits10;
    const auto format = isLarge ? std::chars_format::scientific : std::chars_format::fixed;
    std::string_view printed(buffer.data(), std::to_chars(buffer.begin(), buffer.end(), value, format).ptr);
    NumberReader reader;
    if (isLarge)
        printed = reader.read(printed, '.', true).value_or(SpelledNumber()).digits;
    return withoutTrailingZeros(printed) == withoutTrailingZeros(number.digits) ? std::optional(value)
                                                                                : std::nullopt;
}

std::optional<SpelledMoment> readMoment(std::string_view text, DateOrder order) {
    if (const std::optional<Moment> moment = parseMoment(text))
        return SpelledMoment{*moment};

    Cursor in{text};
    std::array<std::string_view, 3> parts;
    int month = 0;
    std::string_view mark;
    for (size_t count = 0, place = 0; place < 3; ++place) {
        if (place > 0) {
            const std::string_view between = in.any("/.-, ");
            if (between.empty() || between.size() > 2 || (place == 2 && month == 0 && between != mark))
                return std::nullopt;
            mark = between;
        }
        if (const std::string_view digits = in.digits(); !digits.empty() && digits.size() <= 4)
            parts[count++] = digits;
        else if (!digits.empty() || place == 2 || month != 0 || (month = monthNamed(in.letters())) == 0)
            return std::nullopt;
    }
    if (month == 0 && mark != "/" && mark != "." && mark != "-" && mark != ". ")
        return std::nullopt;

    const bool yearFirst = parts[0].size() == 4;
    const size_t last = month == 0 ? 2 : 1;
    const std::string_view year = parts[yearFirst ? 0 : last];
    const std::string_view day = parts[yearFirst                                      ? last
                                       : month == 0 && order == DateOrder::MonthFirst ? 1
                                                                                      : 0];
    const std::string_view monthText =
        month != 0 ? "" : parts[yearFirst || order == DateOrder::DayFirst ? 1 : 0];
    SpelledMoment result{.hasShortYear = year.size() == 2, .hasDots = mark.starts_with('.')};
    const bool mayBeVersion =
        result.hasShortYear && result.hasDots && (day.size() < 2 || monthText.size() < 2);
    if ((year.size() != 4 && !result.hasShortYear) || day.size() > 2 || monthText.size() > 2 || mayBeVersion)
        return std::nullopt;

    const int century = !result.hasShortYear ? 0 : numberOf(year) < 69 ? 2000 : 1900;
    std::array<char, 40> date{};
    std::snprintf(date.data(), date.size(), "%04d-%02d-%02d", century + numberOf(year),
                  month + numberOf(monthText), numberOf(day));
    std::string iso = date.data();
    const std::optional<Moment> moment = appendTime(in, iso) ? parseMoment(iso) : std::nullopt;
    if (!moment)
        return std::nullopt;
    result.moment = *moment;
    return result;
}

std::string_view withoutCurrency(std::string_view text) {
    for (const std::string_view sign : currencySigns) {
        if (text.starts_with(sign) || text.ends_with(sign))
            return withoutSpaces(
                text.substr(text.starts_with(sign) ? sign.size() : 0, text.size() - sign.size()));
    }
    return text;
}

bool saysNoValue(std::string_view text) {
    static constexpr auto words = std::to_array<std::string_view>(
        {"n/a", "na",  "n.a.", "null", "(null)",  "nan",     "none",  "-",      "--",    "\u2013", "\u2014",
         "?",   "\\n", "#n/a", "#nv",  "#div/0!", "#value!", "#ref!", "#name?", "#num!", "#null!"});
    const std::string_view bare = withoutCurrency(text); // accountants' formats have "$ -"
    return std::ranges::any_of(
        words, [&](std::string_view word) { return word.size() == bare.size() && sameWord(word, bare); });
}

std::optional<bool> readTruth(std::string_view text, bool isKnownTruth) {
    constexpr std::array<std::string_view, 10> words = {"true", "false", "t", "f", "yes",
                                                        "no",   "y",     "n", "1", "0"};
    for (size_t i = 0; i < (isKnownTruth ? words.size() : 2); ++i) {
        if (text.size() == words[i].size() && sameWord(text, words[i]))
            return i % 2 == 0;
    }
    return std::nullopt;
}

} // namespace penstock::files
