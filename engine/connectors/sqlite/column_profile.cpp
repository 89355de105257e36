#include "engine/connectors/sqlite/column_profile.h"

#include "engine/connectors/sqlite/database.h"
#include "engine/core/decimals.h"
#include "engine/core/error.h"
#include "engine/core/moments.h"
#include "engine/core/value_text.h"

#include <QHash>
#include <QRegularExpression>

#include <array>
#include <charconv>
#include <cmath>

namespace penstock::sqlite {
namespace {

constexpr int int64Digits = 19;

/// A number in the fewest digits that read back as it, never with an exponent.
class Digits {
public:
    explicit Digits(sqlite3_value* value) {
        if (sqlite3_value_type(value) == SQLITE_INTEGER)
            m_text = {m_buffer.data(),
                      std::to_chars(m_buffer.begin(), m_buffer.end(), sqlite3_value_int64(value)).ptr};
        else if (const double real = sqlite3_value_double(value); std::isinf(real))
            m_text = real > 0 ? "Infinity" : "-Infinity";
        else
            m_text = {m_buffer.data(),
                      std::to_chars(m_buffer.begin(), m_buffer.end(), real, std::chars_format::fixed).ptr};
    }

    std::string_view text() const { return m_text; }

private:
    std::array<char, 400> m_buffer;
    std::string_view m_text;
};

Type declaredType(const QString& declaration) {
    const QString name = declaration.toUpper();
    const auto has = [&](const char* part) { return name.contains(QLatin1String(part)); };
    static const QRegularExpression decimal(R"(^(?:DEC|NUM)\w*\s*\(\s*(\d+)\s*(?:,\s*(\d+)\s*)?\))");
    if (const auto match = decimal.match(name); match.hasMatch()) {
        const int precision = match.captured(1).toInt();
        const int scale = match.captured(2).toInt();
        if (precision >= 1 && precision <= maxDecimalDigits && scale <= precision)
            return {Kind::Decimal, precision, scale};
    }
    if (has("BOOL"))
        return {Kind::Boolean};
    if (has("INT"))
        return {Kind::Int64};
    if (has("BLOB"))
        return {Kind::Binary};
    if (has("REAL") || has("FLOA") || has("DOUB") || has("DEC") || has("NUM"))
        return {Kind::Float64};
    if (has("DATETIME") || has("TIMESTAMP"))
        return {Kind::Timestamp};
    return {name == "DATE" ? Kind::Date : Kind::Text};
}

} // namespace

ColumnProfile::ColumnProfile(const QString& declaration)
    : m_declared(declaredType(declaration)),
      m_exact(m_declared.kind == Kind::Decimal || m_declared.kind == Kind::Int64),
      m_wholeDigits(m_declared.kind == Kind::Int64 ? int64Digits : m_declared.precision - m_declared.scale),
      m_scale(m_declared.scale) {
    m_declared.system = "sqlite";
    m_declared.native = declaration;
    m_declared.inferred = true;
}

void ColumnProfile::startFrom(const Type& previous) {
    if (previous.native != m_declared.native || !previous.inferred || previous.isBlank)
        return;
    switch (previous.kind) {
    case Kind::Boolean: m_seen |= Bit; break;
    case Kind::Int64:
        m_seen |= Long;
        m_wholeDigits = int64Digits;
        m_exact = true;
        break;
    case Kind::Decimal:
    case Kind::Numeric:
        m_seen |= Long | Real;
        m_wholeDigits =
            previous.kind == Kind::Numeric ? maxDecimalDigits + 1 : previous.precision - previous.scale;
        m_scale = previous.scale;
        m_exact = true;
        break;
    case Kind::Float64:
        m_seen |= Real;
        m_exact = false;
        break;
    case Kind::Date: m_seen |= Date; break;
    case Kind::Timestamp: m_seen |= Zoneless; break;
    case Kind::TimestampTz: m_seen |= Zoned; break;
    case Kind::Binary: m_seen |= Bytes; break;
    default: m_seen |= Text; break;
    }
}

void ColumnProfile::addDigits(std::string_view digits) {
    digits.remove_prefix(digits.starts_with('-') ? 1 : 0);
    const size_t point = std::min(digits.find('.'), digits.size());
    const int whole = digits.starts_with('I')   ? maxDecimalDigits + 1
                      : digits.starts_with('0') ? 0
                                                : int(point);
    m_wholeDigits = std::max(m_wholeDigits, whole);
    m_scale = std::max(m_scale, int(digits.size()) - int(point) - 1);
}

void ColumnProfile::add(sqlite3_value* value) {
    switch (sqlite3_value_type(value)) {
    case SQLITE_NULL: m_seen |= Null; break;
    case SQLITE_INTEGER: {
        constexpr int64_t exactInDouble = int64_t(1) << 53;
        const int64_t number = sqlite3_value_int64(value);
        m_seen |= number == 0 || number == 1                          ? Bit
                  : number > exactInDouble || number < -exactInDouble ? Long
                                                                      : Integer;
        if (m_exact && m_wholeDigits < int64Digits)
            addDigits(Digits(value).text());
        break;
    }
    case SQLITE_FLOAT:
        m_seen |= Real;
        if (m_exact)
            addDigits(Digits(value).text());
        break;
    case SQLITE_TEXT: {
        const std::string_view text = bytesOf(value);
        const bool mayBeMoment = isMoment(m_declared.kind) && (m_seen & Text) == 0;
        if (const auto moment = mayBeMoment ? parseMoment(text) : std::nullopt)
            m_seen |= moment->form == Moment::Form::Date    ? Date
                      : moment->form == Moment::Form::Zoned ? Zoned
                                                            : Zoneless;
        else
            m_seen |= QByteArrayView(text.data(), qsizetype(text.size())).isValidUtf8() ? Text : Bytes;
        break;
    }
    default: m_seen |= Bytes; break;
    }
}

Kind ColumnProfile::numberKind() const {
    const bool onlyIntegers = (m_seen & Real) == 0;
    if (m_declared.kind == Kind::Boolean && (m_seen & numbers) == Bit)
        return Kind::Boolean;
    if (onlyIntegers && m_declared.kind != Kind::Decimal)
        return Kind::Int64;
    if (m_exact && m_wholeDigits + m_scale <= maxDecimalDigits)
        return Kind::Decimal;
    return m_exact || (m_seen & Long) != 0 ? Kind::Numeric : Kind::Float64;
}

Kind ColumnProfile::kind() const {
    const unsigned seen = m_seen & ~Null;
    if (seen == 0)
        return m_declared.kind;
    if ((seen & Bytes) != 0)
        return Kind::Binary;
    if ((seen & ~numbers) == 0)
        return numberKind();
    if (seen == Date && m_declared.kind == Kind::Date)
        return Kind::Date;
    if ((seen & ~(Date | Zoneless)) == 0)
        return Kind::Timestamp;
    return seen == Zoned ? Kind::TimestampTz : Kind::Text;
}

Type ColumnProfile::type() const {
    Type type = m_declared;
    type.kind = kind();
    type.scale = type.kind == Kind::Decimal ? m_scale : 0;
    type.precision = type.kind == Kind::Decimal ? m_wholeDigits + m_scale : 0;
    return type;
}

bool ColumnProfile::mayCollide() const {
    const bool mixed = (m_seen & numbers) != 0 && (m_seen & ~(numbers | Null)) != 0;
    return mixed || (m_seen & (Null | Zoneless | Zoned | Bytes)) != 0;
}

Type hashableText(const Type& declared) {
    return {Kind::Text, 0, 0, false, declared.system, declared.native};
}

namespace {

/// The text that the value would have in a column of values like it.
void appendOwnText(ColumnBuilder& column, const QString& declaration, sqlite3_value* value) {
    thread_local QHash<QString, Kind> kinds;
    if (!kinds.contains(declaration))
        kinds[declaration] = declaredType(declaration).kind;
    const Kind declared = kinds[declaration];
    const int storage = sqlite3_value_type(value);
    if (storage == SQLITE_FLOAT && declared != Kind::Decimal)
        return column.appendBytes(floatText(sqlite3_value_double(value)));
    if (storage == SQLITE_FLOAT || storage == SQLITE_INTEGER) {
        const Digits digits(value);
        const bool isTruth = declared == Kind::Boolean && (digits.text() == "0" || digits.text() == "1");
        return column.appendBytes(!isTruth ? digits.text() : digits.text() == "1" ? "true" : "false");
    }
    const std::string_view bytes = bytesOf(value);
    if (storage == SQLITE_BLOB)
        return column.appendBytes(QByteArray(bytes.data(), qsizetype(bytes.size())).toHex().toStdString());
    const std::optional<Moment> moment = isMoment(declared) ? parseMoment(bytes) : std::nullopt;
    if (!moment || (moment->form == Moment::Form::Date && declared == Kind::Date))
        return column.appendBytes(bytes);
    column.appendBytes(timestampText(moment->micros, moment->form == Moment::Form::Zoned ? "Z" : ""));
}

} // namespace

void appendValue(ColumnBuilder& column, const Type& type, sqlite3_value* value) {
    const int storage = sqlite3_value_type(value);
    if (storage == SQLITE_NULL)
        return column.appendNull();
    if (!type.inferred)
        return appendOwnText(column, type.native, value);
    // A view may give other values on each read, such as the time.
    const auto fitting = [&]<class T>(std::optional<T> fitted) {
        if (!fitted)
            throw Error(ErrorKind::Transient,
                        Text::tr("A column's values changed their type while they were read."),
                        Text::tr("Sync again."));
        return *fitted;
    };
    const auto stored = [&](auto number, bool fits) {
        return fitting(fits ? std::optional(number) : std::nullopt);
    };
    const bool isNumber = storage == SQLITE_INTEGER || storage == SQLITE_FLOAT;
    switch (type.kind) {
    case Kind::Boolean:
        return column.appendBoolean(stored(sqlite3_value_int64(value), storage == SQLITE_INTEGER) != 0);
    case Kind::Int64:
        return column.appendFixed(stored(sqlite3_value_int64(value), storage == SQLITE_INTEGER));
    case Kind::Float64: return column.appendFixed(stored(sqlite3_value_double(value), isNumber));
    case Kind::Decimal:
        return column.appendFixed(fitting(
            isNumber ? parseDecimal(Digits(value).text(), type.precision, type.scale) : std::nullopt));
    case Kind::Numeric: return column.appendBytes(Digits(stored(value, isNumber)).text());
    case Kind::Date:
        return column.appendFixed(int32_t(fitting(parseMoment(bytesOf(value))).micros / microsPerDay));
    case Kind::Timestamp:
    case Kind::TimestampTz: return column.appendFixed(fitting(parseMoment(bytesOf(value))).micros);
    default:
        // SQLite's own text for a real may drop digits.
        return storage == SQLITE_FLOAT ? column.appendBytes(floatText(sqlite3_value_double(value)))
                                       : column.appendBytes(bytesOf(value));
    }
}

} // namespace penstock::sqlite
