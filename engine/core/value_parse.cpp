#include "engine/core/value_parse.h"

#include "engine/core/decimals.h"
#include "engine/core/number_in.h"
#include "engine/core/time_parse.h"

#include <QJsonDocument>
#include <QRegularExpression>

#include <array>
#include <charconv>

namespace penstock {
namespace {

std::string_view withoutSpaces(std::string_view text) {
    constexpr std::string_view spaces = " \t\r\n";
    text.remove_prefix(std::min(text.find_first_not_of(spaces), text.size()));
    return text.substr(0, text.find_last_not_of(spaces) + 1);
}

/// Any spelling of a number as plain digits with no needless zeros, "NaN", "Infinity" or "-Infinity".
std::optional<std::string> plainNumber(const QString& text) {
    static const QRegularExpression special(R"(\A(?:nan|([+-]?)inf(?:inity)?)\z)");
    static const QRegularExpression number(R"(\A([+-]?)(?=\.?\d)(\d*)(?:\.(\d*))?(?:e([+-]?\d{1,5}))?\z)");
    if (const auto match = special.match(text); match.hasMatch())
        return text == "nan" ? "NaN" : match.captured(1) == "-" ? "-Infinity" : "Infinity";
    const auto match = number.match(text);
    if (!match.hasMatch())
        return std::nullopt;
    std::string digits = (match.captured(2) + match.captured(3)).toStdString();
    const int64_t point = match.capturedLength(2) + match.captured(4).toInt();
    digits.insert(0, std::max<int64_t>(1 - point, 0), '0');
    const auto whole = size_t(std::max<int64_t>(point, 1));
    digits.resize(std::max(digits.size(), whole), '0');
    digits.insert(whole, ".").erase(0, std::min(digits.find_first_not_of('0'), whole - 1));
    digits.resize(withoutTrailingZeros(digits).size());
    return match.captured(1) == "-" && digits != "0" ? '-' + digits : digits;
}

/// The float that prints as this number, with the fewest digits or with as many as were given.
template <class T>
std::optional<T> exactFloat(const std::string& number, bool isNegative) {
    const std::optional<T> value = numberIn<T>(number);
    if (!value || number == "0")
        return value && isNegative ? -*value : value;
    const size_t first = number.find_first_of("123456789");
    if (first == std::string::npos)
        return value;
    const std::string given = number.substr(first, number.find_last_of("123456789") - first + 1);
    const auto printsSo = [&](auto... precision) {
        std::array<char, 800> text{};
        const auto printed =
            std::to_chars(text.begin(), text.end(), *value, std::chars_format::scientific, precision...);
        return printed.ec == std::errc() &&
               plainNumber(QString::fromUtf8(text.data(), printed.ptr - text.data())) == number;
    };
    return printsSo() || printsSo(int(given.size() - std::ranges::count(given, '.')) - 1) ? value
                                                                                          : std::nullopt;
}

template <class T>
bool append(ColumnBuilder& column, const std::optional<T>& value) {
    if (!value)
        return false;
    if constexpr (std::is_same_v<T, std::string>)
        column.appendBytes(*value);
    else
        column.appendFixed(*value);
    return true;
}

bool appendNumber(ColumnBuilder& column, const Type& type, const QString& word) {
    const std::optional<std::string> number = plainNumber(word);
    if (!number)
        return false;
    switch (type.kind) {
    case Kind::Int16: return append(column, numberIn<int16_t>(*number));
    case Kind::Int32: return append(column, numberIn<int32_t>(*number));
    case Kind::Int64: return append(column, numberIn<int64_t>(*number));
    case Kind::Float32: return append(column, exactFloat<float>(*number, word.startsWith('-')));
    case Kind::Float64: return append(column, exactFloat<double>(*number, word.startsWith('-')));
    case Kind::Decimal:
        return append(column,
                      *number == "NaN" ? decimalNaN : parseDecimal(*number, type.precision, type.scale));
    default: return append(column, number);
    }
}

bool appendBoolean(ColumnBuilder& column, const QString& word) {
    static const QStringList words = {"false", "true", "f",   "t",  "no", "yes",
                                      "n",     "y",    "off", "on", "0",  "1"};
    const qsizetype found = words.indexOf(word);
    if (found >= 0)
        column.appendBoolean(found % 2 == 1);
    return found >= 0;
}

std::optional<std::string> hexBytes(const QString& digits) {
    const QByteArray bytes = QByteArray::fromHex(digits.toLatin1());
    return QLatin1String(bytes.toHex()) == digits ? std::optional(bytes.toStdString()) : std::nullopt;
}

std::optional<std::string> uuidBytes(QString word) {
    static const QRegularExpression marks(R"(\Aurn:uuid:|\A\{|\}\z|-)");
    return word.remove(marks).size() == 32 ? hexBytes(word) : std::nullopt;
}

bool appendInterval(ColumnBuilder& column, const std::optional<Interval>& interval) {
    if (!interval)
        return false;
    column.children()[0].appendFixed(interval->months);
    column.children()[1].appendFixed(interval->days);
    column.children()[2].appendFixed(interval->micros);
    column.appendNested();
    return true;
}

bool isJson(std::string_view text) {
    // Qt reads only arrays and objects.
    return QJsonDocument::fromJson('[' + QByteArray(text.data(), qsizetype(text.size())) + ']')
               .array()
               .size() == 1;
}

bool appendScalar(ColumnBuilder& column, const Type& type, std::string_view text) {
    if (type.kind == Kind::Text || type.kind == Kind::Json) {
        const bool fits = type.kind == Kind::Text || isJson(text);
        if (fits)
            column.appendBytes(text);
        return fits;
    }
    const QString word = QString::fromUtf8(text).trimmed().toLower();
    switch (type.kind) {
    case Kind::Boolean: return appendBoolean(column, word);
    case Kind::Binary:
        return append(column, hexBytes(word.startsWith("0x") || word.startsWith("\\x") ? word.mid(2) : word));
    case Kind::Uuid: return append(column, uuidBytes(word));
    case Kind::Date: return append(column, parseDate(word));
    case Kind::Time: return append(column, parseTime(word));
    case Kind::TimeTz: return append(column, parseZonedTime(word));
    case Kind::Timestamp: return append(column, parseTimestamp(word, false));
    case Kind::TimestampTz: return append(column, parseTimestamp(word, true));
    case Kind::Interval: return appendInterval(column, parseInterval(word));
    default: return appendNumber(column, type, word);
    }
}

using Items = std::vector<std::optional<std::string>>;

/// `{1,"two",NULL}`, or the same in square brackets.
std::optional<Items> splitItems(std::string_view text) {
    if (!(text.starts_with('{') && text.ends_with('}')) && !(text.starts_with('[') && text.ends_with(']')))
        return std::nullopt;
    text = withoutSpaces(text.substr(1, text.size() - 2));
    Items items;
    for (bool more = !text.empty(); more;) {
        size_t end = 1;
        if (text.starts_with('"')) {
            std::string item;
            for (; end < text.size() && text[end] != '"'; ++end)
                item += text[end] == '\\' && end + 1 < text.size() ? text[++end] : text[end];
            if (end++ == text.size())
                return std::nullopt;
            items.emplace_back(std::move(item));
        } else {
            end = std::min(text.find(','), text.size());
            const std::string_view item = withoutSpaces(text.substr(0, end));
            if (item.empty() || item.find_first_of("{}[]\"") != std::string_view::npos)
                return std::nullopt;
            items.push_back(QString::fromUtf8(item).toLower() == "null" ? std::nullopt
                                                                        : std::optional(std::string(item)));
        }
        text = withoutSpaces(text.substr(end));
        more = !text.empty();
        if (more && !text.starts_with(','))
            return std::nullopt;
        text = withoutSpaces(text.substr(more ? 1 : 0));
    }
    return items;
}

/// Whether bounds such as "[1:2][1:3]" are those of so many items.
bool isShapeOf(std::string_view shape, qsizetype items) {
    static const QRegularExpression bounds(R"(\G\[(-?\d{1,10}):(-?\d{1,10})\])");
    qsizetype end = 0;
    for (const auto& match : bounds.globalMatch(QString::fromUtf8(shape))) {
        const qint64 length = match.captured(2).toLongLong() - match.captured(1).toLongLong() + 1;
        if (length < 1 || items % length != 0)
            return false;
        items /= length;
        end = match.capturedEnd();
    }
    return items == 1 && end == std::ssize(shape);
}

bool appendArray(ColumnBuilder& column, const Type& type, std::string_view text) {
    const size_t equals =
        text.starts_with('[') && text.ends_with('}') ? text.find('=') : std::string_view::npos;
    const bool hasShape = equals != std::string_view::npos;
    const std::string_view shape = hasShape ? withoutSpaces(text.substr(0, equals)) : "";
    const std::optional<Items> items = splitItems(hasShape ? withoutSpaces(text.substr(equals + 1)) : text);
    if (!items || (hasShape && !isShapeOf(shape, std::ssize(*items))))
        return false;
    const Type itemsType = itemType(type);
    const auto appendAll = [&](ColumnBuilder& to) {
        return std::ranges::all_of(*items, [&](const std::optional<std::string>& item) {
            if (!item)
                to.appendNull();
            return !item || appendScalar(to, itemsType, *item);
        });
    };
    // A column cannot take items back, so they are tried on another first.
    if (ColumnBuilder trial(arrowType(itemsType)); !appendAll(trial))
        return false;
    appendAll(column.items());
    column.list().appendNested();
    if (hasShape && shape != "[1:" + std::to_string(items->size()) + ']')
        column.shape().appendBytes(shape);
    else
        column.shape().appendNull();
    column.appendNested();
    return true;
}

} // namespace

bool appendParsed(ColumnBuilder& column, const Type& type, std::string_view text) {
    const bool mayBeEmpty = !type.array && (type.kind == Kind::Text || type.kind == Kind::Binary);
    if (!mayBeEmpty && withoutSpaces(text).empty()) {
        column.appendNull();
        return true;
    }
    return type.array ? appendArray(column, type, withoutSpaces(text)) : appendScalar(column, type, text);
}

QString exampleValue(const Type& type) {
    if (type.array)
        return '{' + exampleValue(itemType(type)) + ",NULL}";
    switch (type.kind) {
    case Kind::Boolean: return "true";
    case Kind::Float32:
    case Kind::Float64:
    case Kind::Numeric: return "12.5";
    case Kind::Decimal: return type.scale > 0 ? "0.5" : "7";
    case Kind::Text: return "abc";
    case Kind::Binary: return "00ff";
    case Kind::Date: return "2024-06-01";
    case Kind::Time: return "12:30:00";
    case Kind::TimeTz: return "12:30:00+02";
    case Kind::Timestamp: return "2024-06-01 12:30:00";
    case Kind::TimestampTz: return "2024-06-01 12:30:00Z";
    case Kind::Interval: return "P1M2DT30S";
    case Kind::Uuid: return "01234567-89ab-cdef-0123-456789abcdef";
    default: return "42";
    }
}

} // namespace penstock
