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

int bindText(sqlite3_stmt* statement, int parameter, std::string_view text, sqlite3_destructor_type keep) {
    return sqlite3_bind_text64(statement, parameter, text.empty() ? "" : text.data(), text.size(), keep,
                               SQLITE_UTF8);
}

int bindReal(sqlite3_stmt* statement, int parameter, double value) {
    return std::isnan(value) ? bindText(statement, parameter, "NaN", SQLITE_STATIC) // or it would become NULL
                             : sqlite3_bind_double(statement, parameter, value);
}

int bindDigits(sqlite3_stmt* statement, int parameter, std::string_view digits) {
    int64_t whole = 0;
    if (const auto [end, error] = std::from_chars(digits.begin(), digits.end(), whole);
        end == digits.end() && error == std::errc())
        return sqlite3_bind_int64(statement, parameter, whole);
    double real = 0;
    std::from_chars(digits.begin(), digits.end(), real);
    return bindReal(statement, parameter, real);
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
    if (column.isNull(row))
        return sqlite3_bind_null(statement, parameter);
    if (type.array) {
        std::string json;
        appendJson(json, type, column, row);
        return bindText(statement, parameter, json, SQLITE_TRANSIENT);
    }
    switch (type.kind) {
    case Kind::Boolean: return sqlite3_bind_int(statement, parameter, int(column.boolean(row)));
    case Kind::Int16: return sqlite3_bind_int(statement, parameter, column.fixed<int16_t>(row));
    case Kind::Int32: return sqlite3_bind_int(statement, parameter, column.fixed<int32_t>(row));
    case Kind::Int64: return sqlite3_bind_int64(statement, parameter, column.fixed<int64_t>(row));
    case Kind::Float32: return bindReal(statement, parameter, column.fixed<float>(row));
    case Kind::Float64: return bindReal(statement, parameter, column.fixed<double>(row));
    case Kind::Text:
    case Kind::Json: return bindText(statement, parameter, column.bytes(row), SQLITE_STATIC);
    case Kind::Binary: {
        const std::string_view bytes = column.bytes(row);
        return sqlite3_bind_blob64(statement, parameter, bytes.empty() ? "" : bytes.data(), bytes.size(),
                                   SQLITE_STATIC);
    }
    case Kind::TimestampTz: // unlike Z, this sorts before a fraction of a second
        return bindText(statement, parameter, timestampText(column.fixed<int64_t>(row), "+00:00"),
                        SQLITE_TRANSIENT);
    case Kind::Decimal:
    case Kind::Numeric:
        if (wasNumber(type))
            return bindDigits(statement, parameter, valueText(type, column, row));
        break;
    default: break;
    }
    return bindText(statement, parameter, outputText(type, column, row), SQLITE_TRANSIENT);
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
