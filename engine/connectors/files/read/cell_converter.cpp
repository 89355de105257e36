#include "engine/connectors/files/read/cell_converter.h"

#include "engine/connectors/files/read/binary_noise.h"
#include "engine/core/decimals.h"

#include <charconv>

namespace penstock::files {

using Form = Cell::Form;

CellConverter::CellConverter(Type type, Spelling spelling, bool isChosen)
    : m_type(std::move(type)), m_spelling(spelling), m_isChosen(isChosen) {}

bool CellConverter::appendAsItIs(const Cell& cell, ColumnBuilder& column) {
    if (cell.form != Form::Null && m_type.kind == Kind::Text && !m_type.array) {
        column.appendBytes(cell.text);
        return true;
    }
    const Form form =
        (m_isChosen || m_spelling.isSheet) && cell.form == Form::String ? Form::Plain : cell.form;
    const std::string_view text = form == Form::Plain ? trimmed(cell.text) : cell.text;
    if (form == Form::String && text.empty() && !isMoment(m_type.kind))
        return false;
    if (form == Form::Null || text.empty()) {
        column.appendNull();
        return true;
    }
    if (m_type.array)
        return false;
    if (isMoment(m_type.kind))
        return (form == Form::Plain || form == Form::String) &&
               appendMoment(text, form == Form::Plain, column);
    if (m_type.kind == Kind::Json && form == Form::Json) {
        column.appendBytes(text);
        return true;
    }
    if (m_type.kind != Kind::Boolean)
        return (form == Form::Plain || form == Form::Number) && appendNumber(text, form, column);
    const bool mayBeTruth = m_isChosen || form == Form::Plain || form == Form::Boolean;
    if (!mayBeTruth || !readTruth(text, m_isChosen))
        return false;
    column.appendBoolean(readTruth(text, m_isChosen) == true);
    return true;
}

bool CellConverter::appendAsMeant(const Cell& cell, ColumnBuilder& column) {
    if (isGap(cell)) {
        column.appendNull();
        return true;
    }
    const std::optional<std::string> meant =
        cell.form == Form::Number ? withoutBinaryNoise(cell.text) : std::nullopt;
    return meant && appendAsItIs({*meant, Form::Number}, column);
}

bool CellConverter::appendNumber(std::string_view text, Form form, ColumnBuilder& column) {
    const bool isNumber = form == Form::Number;
    const std::optional<SpelledNumber> number =
        m_reader.read(text, isNumber ? '.' : m_spelling.separator.value_or('.'), isNumber || m_isChosen);
    if (!number || (!number->currency.empty() && !m_isChosen && number->currency != m_spelling.currency))
        return false;
    // Marks that the sample did not have may mean something else.
    const bool hasMarks = number->scale > 0 || number->group != 0;
    if (hasMarks && !isNumber && !m_spelling.separator && !m_isChosen &&
        text.find_first_of(".,") != std::string_view::npos)
        return false;
    switch (m_type.kind) {
    case Kind::Int64: {
        const std::string_view digits = withoutTrailingZeros(number->digits);
        int64_t value = 0;
        const auto [end, error] = std::from_chars(digits.begin(), digits.end(), value);
        if (error != std::errc() || end != digits.end())
            return false;
        column.appendFixed(value);
        return true;
    }
    case Kind::Decimal: {
        const std::optional<Int128> value = parseDecimal(number->digits, m_type.precision, m_type.scale);
        if (value)
            column.appendFixed(*value);
        return value.has_value();
    }
    case Kind::Float64: {
        const std::optional<double> value = exactDouble(*number);
        if (value)
            column.appendFixed(*value);
        return value.has_value();
    }
    case Kind::Numeric: column.appendBytes(number->digits); return true;
    default: return false;
    }
}

bool CellConverter::appendMoment(std::string_view text, bool isPlain, ColumnBuilder& column) const {
    std::optional<Moment> moment = parseMoment(text);
    if (!moment && isPlain) {
        const auto read = readMoment(text, m_spelling.order.value_or(DateOrder::DayFirst));
        const auto other = m_spelling.order ? read : readMoment(text, DateOrder::MonthFirst);
        if (read && other && read->moment.micros == other->moment.micros &&
            (m_spelling.allowsShortYears || !read->hasShortYear))
            moment = read->moment;
    }
    if (!moment || (moment->form == Moment::Form::Zoned) != (m_type.kind == Kind::TimestampTz))
        return false;
    if (m_type.kind != Kind::Date)
        column.appendFixed(moment->micros);
    else if (moment->form == Moment::Form::Date || (m_isChosen && moment->micros % microsPerDay == 0))
        column.appendFixed(int32_t(moment->micros / microsPerDay));
    else
        return false;
    return true;
}

} // namespace penstock::files
