#include "engine/connectors/sqlite/storage.h"

#include "engine/connectors/output_text.h"
#include "engine/core/moments.h"
#include "engine/core/value_text.h"

#include <QLocale>

#include <charconv>
#include <cmath>

namespace penstock::sqlite {
namespace {

/// A decimal from another SQLite file was an integer or a double there, and can be the same again.
bool wasNumber(const Type& type) {
    return type.system == "sqlite";
}

/// Where store() puts a value: into a statement, which copies only the text that is made for it.
struct Parameter {
    sqlite3_stmt* statement;
    int number;

    int null() const { return sqlite3_bind_null(statement, number); }
    int integer(int64_t value) const { return sqlite3_bind_int64(statement, number, value); }
    int real(double value) const { return sqlite3_bind_double(statement, number, value); }
    int text(std::string_view bytes, sqlite3_destructor_type keep = SQLITE_STATIC) const {
        return sqlite3_bind_text64(statement, number, bytes.empty() ? "" : bytes.data(), bytes.size(), keep,
                                   SQLITE_UTF8);
    }
    int madeText(std::string_view bytes) const { return text(bytes, SQLITE_TRANSIENT); }
    int blob(std::string_view bytes) const {
        return sqlite3_bind_blob64(statement, number, bytes.empty() ? "" : bytes.data(), bytes.size(),
                                   SQLITE_STATIC);
    }
};

/// Or into a column of text.
struct Texts {
    ColumnBuilder& column;

    void null() const { column.appendNull(); }
    void integer(int64_t value) const { text(std::to_string(value)); }
    void real(double value) const { text(floatText(value + 0.0)); } // SQLite drops the sign of zero
    void text(std::string_view bytes) const { column.appendBytes(bytes); }
    void madeText(std::string_view bytes) const { text(bytes); }
    void blob(std::string_view bytes) const {
        text("x'" + QByteArray::fromRawData(bytes.data(), qsizetype(bytes.size())).toHex().toStdString() +
             '\'');
    }
};

template <class Out>
auto storeReal(const Out& out, double value) {
    return std::isnan(value) ? out.text("NaN") : out.real(value); // or it would become NULL
}

template <class Out>
auto storeDigits(const Out& out, std::string_view digits) {
    int64_t whole = 0;
    if (const auto [end, error] = std::from_chars(digits.begin(), digits.end(), whole);
        end == digits.end() && error == std::errc())
        return out.integer(whole);
    double real = 0;
    std::from_chars(digits.begin(), digits.end(), real);
    return storeReal(out, real);
}

template <class Out>
auto store(const Out& out, const Type& type, const ColumnView& column, int64_t row) {
    if (column.isNull(row))
        return out.null();
    if (type.array) {
        std::string json;
        appendJson(json, type, column, row);
        return out.madeText(json);
    }
    switch (type.kind) {
    case Kind::Boolean: return out.integer(int(column.boolean(row)));
    case Kind::Int16: return out.integer(column.fixed<int16_t>(row));
    case Kind::Int32: return out.integer(column.fixed<int32_t>(row));
    case Kind::Int64: return out.integer(column.fixed<int64_t>(row));
    case Kind::Float32: return storeReal(out, column.fixed<float>(row));
    case Kind::Float64: return storeReal(out, column.fixed<double>(row));
    case Kind::Text:
    case Kind::Json: return out.text(column.bytes(row));
    case Kind::Binary: return out.blob(column.bytes(row));
    case Kind::TimestampTz: // unlike Z, this sorts before a fraction of a second
        return out.madeText(timestampText(column.fixed<int64_t>(row), "+00:00"));
    case Kind::Decimal:
    case Kind::Numeric:
        if (wasNumber(type))
            return storeDigits(out, valueText(type, column, row));
        break;
    default: break;
    }
    return out.madeText(outputText(type, column, row));
}

/// Never with an exponent.
std::string digitsOf(sqlite3_value* value) {
    if (sqlite3_value_type(value) != SQLITE_FLOAT || std::isinf(sqlite3_value_double(value)))
        return textOf(value);
    return QByteArray::number(sqlite3_value_double(value), 'f', QLocale::FloatingPointShortest).toStdString();
}

} // namespace

QString typeName(const Type& type) {
    if (type.array)
        return "ARRAY_TEXT";
    switch (type.kind) {
    case Kind::Boolean: return "BOOLEAN";
    case Kind::Int16:
    case Kind::Int32:
    case Kind::Int64: return "INTEGER";
    case Kind::Float32:
    case Kind::Float64: return "REAL";
    case Kind::Decimal:
        return wasNumber(type) ? "NUMERIC"
                               : QString("DECIMAL_TEXT(%1,%2)").arg(type.precision).arg(type.scale);
    case Kind::Numeric: return wasNumber(type) ? "NUMERIC" : "DECIMAL_TEXT";
    case Kind::Binary: return "BLOB";
    // The text of these never looks like a number.
    case Kind::Date: return "DATE";
    case Kind::Time: return "TIME";
    case Kind::TimeTz: return "TIMETZ";
    case Kind::Timestamp: return "TIMESTAMP";
    case Kind::TimestampTz: return "TIMESTAMPTZ";
    case Kind::Interval: return "INTERVAL";
    case Kind::Uuid: return "UUID";
    case Kind::Json: return "JSON_TEXT";
    case Kind::Text: break;
    }
    return "TEXT";
}

int bindValue(sqlite3_stmt* statement, int parameter, const Type& type, const ColumnView& column,
              int64_t row) {
    return store(Parameter{statement, parameter}, type, column, row);
}

qint64 appendStored(ColumnBuilder& texts, sqlite3_value* value) {
    const Texts out{texts};
    switch (sqlite3_value_type(value)) {
    case SQLITE_NULL: out.null(); return 0;
    case SQLITE_INTEGER: out.integer(sqlite3_value_int64(value)); return 8;
    case SQLITE_FLOAT: out.real(sqlite3_value_double(value)); return 8;
    case SQLITE_TEXT: out.text(bytesOf(value)); break;
    default: out.blob(bytesOf(value)); break;
    }
    return sqlite3_value_bytes(value);
}

void appendAsStored(ColumnBuilder& texts, const Type& type, const ColumnView& column, int64_t row) {
    store(Texts{texts}, type, column, row);
}

QString convert(const QString& value, const Type& from, const Type& to) {
    const QString target = typeName(to);
    if (typeName(from) == target)
        return value;
    if (target == "BLOB")
        return "unhex(" + value + ')';
    if (target == "BOOLEAN")
        return '(' + value + " = 'true')";
    if (target == "REAL" && isInteger(from.kind))
        return "CAST(" + value + " AS REAL)";
    if (target == "TIMESTAMP" && typeName(from) == "DATE")
        return QString(
                   "CASE WHEN %1 LIKE '%infinity' THEN %1 WHEN %1 LIKE '% BC' THEN replace(%1, ' ', ' 00:00:00 ')"
                   " ELSE %1 || ' 00:00:00' END")
            .arg(value);
    if (!target.contains("TEXT")) // the column's affinity does the rest
        return value;
    if (target.startsWith("DECIMAL"))
        return QString("CAST(penstock_decimal(%1, %2) AS TEXT)").arg(value, QString::number(to.scale));
    const QString text = typeName(from) == "BLOB"      ? "hex(%1)"
                         : typeName(from) == "BOOLEAN" ? "CASE %1 WHEN 1 THEN 'true' WHEN 0 THEN 'false' END"
                                                       : "penstock_text(%1)";
    return "CAST(" + text.arg(value) + " AS TEXT)"; // which lets an index on it serve
}

void addFunctions(Database& database) {
    const auto text = [](sqlite3_context* context, int, sqlite3_value** values) {
        if (sqlite3_value_type(values[0]) != SQLITE_FLOAT)
            return sqlite3_result_value(context, values[0]);
        sqlite3_result_text(context, textOf(values[0]).c_str(), -1, SQLITE_TRANSIENT);
    };
    const auto decimal = [](sqlite3_context* context, int, sqlite3_value** values) {
        if (sqlite3_value_type(values[0]) != SQLITE_NULL)
            sqlite3_result_text(context, withScale(digitsOf(values[0]), sqlite3_value_int(values[1])).c_str(),
                                -1, SQLITE_TRANSIENT);
    };
    sqlite3_create_function(database.handle(), "penstock_decimal", 2, SQLITE_UTF8 | SQLITE_DETERMINISTIC,
                            nullptr, decimal, nullptr, nullptr);
    sqlite3_create_function(database.handle(), "penstock_text", 1, SQLITE_UTF8 | SQLITE_DETERMINISTIC,
                            nullptr, text, nullptr, nullptr);
}

} // namespace penstock::sqlite
