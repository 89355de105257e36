#include "engine/connectors/files/read/column_guess.h"

#include <algorithm>
#include <charconv>

namespace penstock::files {
namespace {

using Sort = Evidence::Sort;

constexpr std::array separators = {'.', ','};
// More places than money or a measurement has are a printed double.
constexpr int mostDecimalPlaces = 12;
// Leaves room for larger values, and is still one 64-bit integer in most databases.
constexpr int usualPrecision = 18;
constexpr int valuesCounted = 12;

Type exactType(const Evidence& numbers) {
    if (numbers.scale == 0 && numbers.fitsInteger)
        return {Kind::Int64};
    if (numbers.whole + numbers.scale > maxDecimalDigits)
        return {Kind::Numeric};
    return {Kind::Decimal, std::max(usualPrecision, numbers.whole + numbers.scale), numbers.scale};
}

Type ownType(const Evidence& values, const std::optional<Type>& previous) {
    switch (values.sort) {
    case Sort::Truth: return {Kind::Boolean};
    case Sort::Json: return {Kind::Json};
    case Sort::Moment:
        if (values.hasZoned)
            return {values.hasZoneless ? Kind::Text : Kind::TimestampTz};
        return {values.hasTime ? Kind::Timestamp : Kind::Date};
    case Sort::Number: {
        const bool looksFloating =
            values.scale > mostDecimalPlaces || values.whole + values.scale > maxDecimalDigits;
        if (values.fitsDouble && (previous ? previous->kind == Kind::Float64 : looksFloating))
            return {Kind::Float64};
        if (previous && previous->kind == Kind::Decimal && values.scale <= previous->scale &&
            values.whole <= previous->precision - previous->scale)
            return *previous;
        return exactType(values);
    }
    case Sort::None:
    case Sort::Text: break;
    }
    return {Kind::Text};
}

} // namespace

void Evidence::add(const Evidence& other) {
    if (other.sort != Sort::None)
        sort = sort == Sort::None || sort == other.sort ? other.sort : Sort::Text;
    whole = std::max(whole, other.whole);
    scale = std::max(scale, other.scale);
    fitsInteger = fitsInteger && other.fitsInteger;
    fitsDouble = fitsDouble && other.fitsDouble;
    hasTime = hasTime || other.hasTime;
    hasZoned = hasZoned || other.hasZoned;
    hasZoneless = hasZoneless || other.hasZoneless;
    hasOnlyEmpty = hasOnlyEmpty || other.hasOnlyEmpty;
}

Type Evidence::type(const std::optional<Type>& previous) const {
    if (sort == Sort::None)
        return previous.value_or(Type{.kind = Kind::Text, .inferred = true, .isBlank = !hasOnlyEmpty});
    Type own = ownType(*this, previous);
    if (previous)
        own = widen(*previous, own).value_or(Type{Kind::Text});
    own.inferred = true;
    return own;
}

ColumnGuess::ColumnGuess(std::optional<Kind> chosen) : m_chosen(chosen) {
    const bool mayBeMoment = !chosen || isMoment(*chosen);
    const bool mayBeNumber = !chosen || (isOrdered({*chosen}) && !isMoment(*chosen));
    for (size_t i = 0; i < 2; ++i) {
        m_numbers[i] = {mayBeNumber, {Sort::Number}};
        m_moments[i] = {mayBeMoment, {Sort::Moment}};
    }
}

void ColumnGuess::add(const Cell& cell, qint64 line) {
    using Form = Cell::Form;
    const std::string_view text = cell.form == Form::Plain ? trimmed(cell.text) : cell.text;
    // An empty string is not the lack of a number.
    if (cell.form == Form::String && text.empty() && !m_chosen) {
        m_hasEmpty = true;
        m_oddLine = m_oddLine == 0 && (m_numbers[0].isOpen || m_numbers[1].isOpen) ? line : m_oddLine;
        m_isTruth = m_isJson = m_numbers[0].isOpen = m_numbers[1].isOpen = false;
    }
    if (cell.form == Form::Null || text.empty())
        return;
    m_hasValues = true;
    const bool wasOpen = isOpen();
    m_isJson = m_isJson && cell.form == Form::Json;
    m_isTruth = m_isTruth && (cell.form == Form::Boolean || (cell.form == Form::Plain && readTruth(text)));
    if (m_numbers[0].isOpen || m_numbers[1].isOpen)
        addNumber(m_chosen ? withoutCurrency(text) : text, cell.form, line);
    if (m_moments[0].isOpen || m_moments[1].isOpen)
        addMoment(text, cell.form, line);
    if (m_typedCount + m_otherCount < valuesCounted || wasOpen != isOpen())
        count(text, cell.form, line);
}

bool ColumnGuess::isOpen() const {
    return m_numbers[0].isOpen || m_numbers[1].isOpen || m_moments[0].isOpen || m_moments[1].isOpen;
}

void ColumnGuess::count(std::string_view text, Cell::Form form, qint64 line) {
    const std::string_view bare = withoutCurrency(text);
    const bool isNumber =
        form != Cell::Form::String && (m_reader.read(bare, '.', true) || m_reader.read(bare, ','));
    const bool isTyped =
        isNumber || readMoment(text, DateOrder::DayFirst) || readMoment(text, DateOrder::MonthFirst);
    const bool isCode = text.find_first_not_of("0123456789") == std::string_view::npos;
    if (m_typedCount + m_otherCount < valuesCounted)
        ++(isTyped ? m_typedCount : m_otherCount);
    if (m_oddLine == 0 && (bare != text || (!isTyped && !isCode)))
        m_oddLine = line;
}

qint64 ColumnGuess::oddLine() const {
    return m_typedCount > m_otherCount ? m_oddLine : 0;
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
        fits[i] = true;
        int64_t integer = 0;
        Evidence& seen = way.evidence;
        seen.whole = std::max(seen.whole, number->whole);
        const bool isWhole =
            number->scale == 1 && number->digits.ends_with('0'); // as programs write whole floats
        seen.scale = std::max(seen.scale, isWhole ? 0 : number->scale);
        way.hasFractions = way.hasFractions || number->scale > 0;
        way.hasOrdinary = way.hasOrdinary || !number->isAccounting;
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
    const bool mayBePhoneNumbers = (way.hasSpaceGroups || !way.hasOrdinary) && !way.hasFractions && !m_chosen;
    return Reading{{separator}, way.isOpen && !mayBePhoneNumbers ? way.evidence : Evidence{Sort::Text}};
}

bool ColumnGuess::isInDoubt() const {
    return (m_numbers[0].isOpen && m_numbers[1].isOpen && m_numberDoubt.line != 0) ||
           (m_moments[0].isOpen && m_moments[1].isOpen && m_orderDoubt.line != 0);
}

ColumnGuess::Reading ColumnGuess::settle(const Context& context) const {
    const auto& [given, hint, favoursPoint, file, name, isProtected] = context;
    const auto doubt = [&context](const Doubt& value, const QString& message, const QString& remedy) {
        return Error(ErrorKind::Failed,
                     message.arg(context.isProtected ? "***" : QString::fromStdString(value.text)),
                     remedy + ' ' + Text::tr("To keep the column as it is written, give it the type text."),
                     context.file.at(value.line) + ", " + Text::tr("column %1").arg(context.name));
    };
    if (!m_hasValues)
        return {given, {.hasOnlyEmpty = m_hasEmpty}};
    if (!m_chosen && (m_isJson || m_isTruth))
        return {given, {m_isJson ? Sort::Json : Sort::Truth}};
    if (m_numbers[0].isOpen || m_numbers[1].isOpen) {
        if (const std::optional<Reading> reading = settleNumber(given, hint, favoursPoint))
            return *reading;
        throw doubt(m_numberDoubt,
                    Text::tr("\"%1\" is ambiguous: its separator may mark decimals or thousands."),
                    Text::tr("Set the object's \"decimal\" to point or comma."));
    }
    if (!m_moments[0].isOpen && !m_moments[1].isOpen)
        return {given, {Sort::Text}};

    if (m_shortYear.line != 0 && !given.order)
        throw doubt(
            m_shortYear, Text::tr("The date \"%1\" is ambiguous: its year has two digits."),
            Text::tr("Set the object's \"date_order\" to dmy or mdy; years are then from 1969 to 2068."));
    Spelling spelling = given;
    if (!spelling.order)
        spelling.order = proven().order;
    if (!spelling.order && m_orderDoubt.line != 0) {
        spelling.order = hint.order || !m_onlyDots ? hint.order : DateOrder::DayFirst;
        if (!spelling.order)
            throw doubt(m_orderDoubt,
                        Text::tr("The date \"%1\" is ambiguous: the day or the month may come first."),
                        Text::tr("Set the object's \"date_order\" to dmy or mdy."));
    }
    const Way& way = m_moments[size_t(spelling.order.value_or(DateOrder::DayFirst))];
    if (!way.isOpen && !m_chosen)
        throw Error(ErrorKind::Failed, Text::tr("The dates are not in the order that \"date_order\" says."),
                    Text::tr("Change that setting, or remove it."),
                    file.name + ", " + Text::tr("column %1").arg(name));
    return {spelling, way.evidence};
}

} // namespace penstock::files
