#include "engine/connectors/files/read/column_guess.h"

#include "engine/connectors/files/read/binary_noise.h"

#include <algorithm>
#include <charconv>

namespace penstock::files {
namespace {

using Sort = Evidence::Sort;

constexpr std::array separators = {'.', ','};
constexpr int valuesCounted = 12;

bool isDigits(std::string_view text) {
    return std::ranges::all_of(text, [](char letter) { return letter >= '0' && letter <= '9'; });
}

/// Such as 4410, 1.10, 10.0.0.1 or 1,2. Not -5, 1,234.50 or 7.05.
bool mayBeCode(std::string_view text) {
    const bool hasCents =
        text.size() > 3 && !isDigits(text.substr(text.size() - 3, 1)) && text[text.size() - 2] == '0';
    return !hasCents && (text.find_first_not_of("0123456789.") == std::string_view::npos ||
                         text.find_first_not_of("0123456789,") == std::string_view::npos);
}

/// `message` has a place for the value.
Error doubtAbout(const ColumnGuess::Context& context, qint64 line, const std::string& value,
                 const QString& message, const QString& remedy) {
    return {ErrorKind::Failed, message.arg(context.isProtected ? "***" : QString::fromStdString(value)),
            remedy + ' ' + Text::tr("To keep the column as it is written, give it the type text."),
            context.file.at(line) + ", " + Text::tr("column %1").arg(context.name)};
}

} // namespace

ColumnGuess::ColumnGuess(std::optional<Kind> chosen, bool isSheet) : m_chosen(chosen), m_isSheet(isSheet) {
    const bool mayBeMoment = !chosen || isMoment(*chosen);
    const bool mayBeNumber = !chosen || (isOrdered({*chosen}) && !isMoment(*chosen));
    for (size_t i = 0; i < 2; ++i) {
        m_numbers[i] = {mayBeNumber, {Sort::Number}};
        m_moments[i] = {mayBeMoment, {Sort::Moment}};
    }
}

void ColumnGuess::add(const Cell& cell, qint64 line) {
    using Form = Cell::Form;
    if (cell.form == Form::Null)
        return;
    const Form form = m_isSheet && cell.form == Form::String ? Form::Plain : cell.form;
    const std::string_view text = form == Form::Plain ? trimmed(cell.text) : cell.text;
    if (text.empty()) {
        m_hasEmpty = m_hasEmpty || cell.form == Form::String;
        if (form == Form::String && !m_chosen) { // in JSON, an empty string is not the lack of a number
            m_oddLine = m_oddLine == 0 && (m_numbers[0].isOpen || m_numbers[1].isOpen) ? line : m_oddLine;
            m_isTruth = m_isJson = m_numbers[0].isOpen = m_numbers[1].isOpen = false;
            m_hasNonDigits = true;
        }
        return;
    }
    if (!m_isSheet)
        return addValue(text, form, line);
    if ((isOpen() || m_isTruth) && !isDigits(text.substr(text.size() - 1)) && saysNoValue(text)) {
        m_gapLine = m_gapLine == 0 ? line : m_gapLine;
        return;
    }
    m_isCodesAsText = m_isCodesAsText && cell.form == Form::String && mayBeCode(text);
    const std::optional<std::string> meant = form == Form::Number ? withoutBinaryNoise(text) : std::nullopt;
    const std::string_view value = meant ? std::string_view(*meant) : text;
    m_codes.add(value, form == Form::Plain, line);
    addValue(value, form, line);
}

void ColumnGuess::addValue(std::string_view text, Cell::Form form, qint64 line) {
    using Form = Cell::Form;
    m_hasValues = true;
    m_hasNonDigits = m_hasNonDigits || (!isDigits(text) && !(m_isSheet && saysNoValue(text)));
    const bool wasOpen = isOpen();
    m_isJson = m_isJson && form == Form::Json;
    m_isTruth = m_isTruth && (form == Form::Boolean || (form == Form::Plain && readTruth(text)));
    if (m_numbers[0].isOpen || m_numbers[1].isOpen)
        addNumber(text, form, line);
    if (m_moments[0].isOpen || m_moments[1].isOpen)
        addMoment(text, form, line);
    if (m_typedCount + m_otherCount < valuesCounted || wasOpen != isOpen())
        count(text, form, line);
}

bool ColumnGuess::isOpen() const {
    return m_numbers[0].isOpen || m_numbers[1].isOpen || m_moments[0].isOpen || m_moments[1].isOpen;
}

void ColumnGuess::count(std::string_view text, Cell::Form form, qint64 line) {
    const bool isNumber =
        form != Cell::Form::String && (m_reader.read(text, '.', true) || m_reader.read(text, ','));
    const bool isTyped =
        isNumber || readMoment(text, DateOrder::DayFirst) || readMoment(text, DateOrder::MonthFirst);
    if (m_typedCount + m_otherCount < valuesCounted)
        ++(isTyped ? m_typedCount : m_otherCount);
    const bool hasOddSign = withoutCurrency(text) != text && !isOpen();
    if (m_oddLine == 0 && (hasOddSign || (!isTyped && !isDigits(text))))
        m_oddLine = line;
}

void ColumnGuess::addNumber(std::string_view text, Cell::Form form, qint64 line) {
    const bool isNumber = form == Cell::Form::Number;
    std::array<bool, 2> fits{};
    for (size_t i = 0; i < 2; ++i) {
        Way& way = m_numbers[i];
        const bool mayBe = way.isOpen && (isNumber || form == Cell::Form::Plain);
        const std::optional<SpelledNumber> number =
            mayBe ? m_reader.read(text, isNumber ? '.' : separators[i], isNumber) : std::nullopt;
        if (!number)
            continue;
        // The sign may be dropped only where it is the same throughout.
        if (!number->currency.empty() && !m_chosen) {
            if (!m_isSheet || (!m_currency.empty() && m_currency != number->currency))
                continue;
            m_currency = number->currency;
        }
        fits[i] = true;
        int64_t integer = 0;
        Evidence& seen = way.evidence;
        seen.whole = std::max(seen.whole, number->whole);
        const bool isWhole =
            number->scale == 1 && number->digits.ends_with('0'); // as programs write whole floats
        seen.scale = std::max(seen.scale, isWhole ? 0 : number->scale);
        way.hasFractions = way.hasFractions || number->scale > 0;
        way.hasOrdinary = way.hasOrdinary || !number->isAccounting || !number->currency.empty();
        seen.fitsInteger =
            seen.fitsInteger &&
            std::from_chars(number->digits.begin(), number->digits.end(), integer).ec == std::errc();
        seen.fitsDouble = seen.fitsDouble && (number->whole + number->scale <= 15 || exactDouble(*number));
        way.hasMarks = way.hasMarks || (!isNumber && text.find_first_of(".,") != std::string_view::npos);
        way.hasSpaceGroups = way.hasSpaceGroups || number->group == ' ';
    }
    if (m_chosen && !fits[0] && !fits[1])
        return;
    m_numbers[0].isOpen = fits[0];
    m_numbers[1].isOpen = fits[1];
    if (m_numberDoubt.line == 0 && m_numbers[0].hasMarks)
        m_numberDoubt = {line, std::string(text)};
}

void ColumnGuess::addMoment(std::string_view text, Cell::Form form, qint64 line) {
    std::array<std::optional<SpelledMoment>, 2> read;
    const std::optional<Moment> iso =
        form == Cell::Form::Plain || form == Cell::Form::String ? parseMoment(text) : std::nullopt;
    for (size_t i = 0; i < 2; ++i) {
        if (iso)
            read[i] = {*iso};
        else if (form == Cell::Form::Plain || (m_chosen && form == Cell::Form::String))
            read[i] = readMoment(text, DateOrder(i));
    }
    if (m_chosen && !read[0] && !read[1])
        return;
    for (size_t i = 0; i < 2; ++i) {
        Way& way = m_moments[i];
        way.isOpen = way.isOpen && read[i];
        if (!way.isOpen)
            continue;
        const Moment::Form kind = read[i]->moment.form;
        way.evidence.hasTime = way.evidence.hasTime || kind != Moment::Form::Date;
        (kind == Moment::Form::Zoned ? way.evidence.hasZoned : way.evidence.hasZoneless) = true;
        if (read[i]->hasShortYear && m_shortYear.line == 0)
            m_shortYear = {line, std::string(text)};
    }
    if (read[0] && read[1] && read[0]->moment.micros != read[1]->moment.micros) {
        m_onlyDots = m_onlyDots && read[0]->hasDots;
        if (m_orderDoubt.line == 0)
            m_orderDoubt = {line, std::string(text)};
    }
}

Spelling ColumnGuess::proven() const {
    Spelling spelling;
    for (size_t i = 0; m_hasValues && i < 2; ++i) {
        if (m_numbers[i].isOpen && !m_numbers[1 - i].isOpen && m_numbers[i].hasFractions)
            spelling.separator = separators[i];
        if (m_moments[i].isOpen && !m_moments[1 - i].isOpen)
            spelling.order = DateOrder(i);
    }
    return spelling;
}

// Absent if the values leave it open.
std::optional<ColumnGuess::Reading> ColumnGuess::settleNumber(const Spelling& given, const Spelling& hint,
                                                              bool favoursPoint) const {
    const auto& [point, comma] = m_numbers;
    std::optional<char> separator = given.separator;
    if (!separator && point.isOpen != comma.isOpen) {
        separator = point.isOpen ? '.' : ',';
        // Such as 192.168.100.200, or a list like 1,2 in a file whose numbers have points.
        const bool isDoubtful =
            !comma.hasFractions ? favoursPoint && hint.separator != ',' : hint.separator == '.';
        if (comma.isOpen && isDoubtful && !m_chosen)
            return Reading{{}, {Sort::Text}};
    } else if (!separator && point.hasMarks) {
        separator = hint.separator;
        if (!separator && !(favoursPoint && point.hasFractions))
            return std::nullopt;
        separator = separator.value_or('.');
    }
    const Way& way = separator == ',' ? comma : point;
    const bool mayBePhoneNumbers =
        (way.hasSpaceGroups || !way.hasOrdinary) && !way.hasFractions && !m_chosen && m_currency.empty();
    return Reading{{separator}, way.isOpen && !mayBePhoneNumbers ? way.evidence : Evidence{Sort::Text}};
}

bool ColumnGuess::isInDoubt() const {
    return (m_numbers[0].isOpen && m_numbers[1].isOpen && m_numberDoubt.line != 0) ||
           (m_moments[0].isOpen && m_moments[1].isOpen && m_orderDoubt.line != 0);
}

ColumnGuess::Reading ColumnGuess::settle(const Context& context) const {
    Reading reading = settleValues(context);
    if (reading.evidence.sort == Sort::Number) {
        if (reading.evidence.scale > 0 && reading.spelling.separator != ',')
            requireNoCodes(context);
        reading.spelling.currency = m_currency;
        reading.evidence.currency = QString::fromUtf8(QByteArrayView(m_currency));
    }
    reading.spelling.isSheet = m_isSheet;
    reading.evidence.hasEmpty = m_hasEmpty;
    reading.evidence.hasGapWords = m_gapLine != 0;
    reading.evidence.hasNonDigits = m_hasNonDigits;
    return reading;
}

ColumnGuess::Reading ColumnGuess::settleValues(const Context& context) const {
    if (!m_hasValues)
        return {context.given};
    if (!m_chosen && (m_isJson || m_isTruth))
        return {context.given, {m_isJson ? Sort::Json : Sort::Truth}};
    if (!m_numbers[0].isOpen && !m_numbers[1].isOpen)
        return isOpen() ? settleMoment(context) : Reading{context.given, {Sort::Text}};
    if (m_isSheet && m_isCodesAsText && !m_chosen && !context.loadedAs && !context.hasNumbers)
        return {context.given, {Sort::Text}};
    if (const std::optional<Reading> reading =
            settleNumber(context.given, context.hint, context.favoursPoint))
        return *reading;
    throw doubtAbout(context, m_numberDoubt.line, m_numberDoubt.text,
                     Text::tr("\"%1\" is ambiguous: its separator may mark decimals or thousands."),
                     Text::tr("Set the object's \"decimal\" to point or comma."));
}

// In a key, two codes that are one number would be one row, even if they came in different files.
void ColumnGuess::requireNoCodes(const Context& context) const {
    const bool isSettled = context.loadedAs && context.loadedAs != Kind::Int64;
    const DottedCodes::Sighting& sighting = context.isKey && !isSettled ? m_codes.first() : m_codes.clash();
    if (sighting.line != 0 && !m_chosen && (context.isKey || !isSettled))
        throw doubtAbout(
            context, sighting.line, sighting.text,
            Text::tr("\"%1\" is ambiguous: it may be a number, or a code in which 1.10 is not 1.1."),
            Text::tr("For numbers, give the column a type such as decimal(18,2) in \"types\"."));
}

ColumnGuess::Reading ColumnGuess::settleMoment(const Context& context) const {
    const Spelling& given = context.given;
    const Spelling& hint = context.hint;
    if (m_shortYear.line != 0 && !given.order)
        throw doubtAbout(
            context, m_shortYear.line, m_shortYear.text,
            Text::tr("The date \"%1\" is ambiguous: its year has two digits."),
            Text::tr("Set the object's \"date_order\" to dmy or mdy; years are then from 1969 to 2068."));
    Spelling spelling = given;
    if (!spelling.order)
        spelling.order = proven().order;
    if (!spelling.order && m_orderDoubt.line != 0) {
        spelling.order = hint.order || !m_onlyDots ? hint.order : DateOrder::DayFirst;
        if (!spelling.order)
            throw doubtAbout(context, m_orderDoubt.line, m_orderDoubt.text,
                             Text::tr("The date \"%1\" is ambiguous: the day or the month may come first."),
                             Text::tr("Set the object's \"date_order\" to dmy or mdy."));
    }
    const Way& way = m_moments[size_t(spelling.order.value_or(DateOrder::DayFirst))];
    if (!way.isOpen && !m_chosen)
        throw Error(ErrorKind::Failed, Text::tr("The dates are not in the order that \"date_order\" says."),
                    Text::tr("Change that setting, or remove it."),
                    context.file.name + ", " + Text::tr("column %1").arg(context.name));
    return {spelling, way.evidence};
}

} // namespace penstock::files
