#include "engine/connectors/duckdb/types.h"

#include "engine/core/batch.h"

#include <QRegularExpression>

#include <algorithm>
#include <array>

namespace penstock::duckdb {
namespace {

struct Known {
    const char* name;
    Kind kind;
};

// The first of each kind is its plain type.
constexpr std::array known = std::to_array<Known>({
    {"BOOLEAN", Kind::Boolean},
    {"SMALLINT", Kind::Int16},
    {"TINYINT", Kind::Int16},
    {"UTINYINT", Kind::Int16},
    {"INTEGER", Kind::Int32},
    {"USMALLINT", Kind::Int32},
    {"BIGINT", Kind::Int64},
    {"UINTEGER", Kind::Int64},
    {"FLOAT", Kind::Float32},
    {"DOUBLE", Kind::Float64},
    {"VARCHAR", Kind::Text},
    {"VARCHAR", Kind::Numeric}, // no type of DuckDB's holds every decimal
    {"HUGEINT", Kind::Numeric},
    {"UHUGEINT", Kind::Numeric},
    {"BIGNUM", Kind::Numeric},
    {"BLOB", Kind::Binary},
    {"DATE", Kind::Date},
    {"TIME", Kind::Time},
    {"TIME WITH TIME ZONE", Kind::TimeTz},
    {"TIMESTAMP", Kind::Timestamp},
    {"TIMESTAMP_S", Kind::Timestamp},
    {"TIMESTAMP_MS", Kind::Timestamp},
    {"TIMESTAMP WITH TIME ZONE", Kind::TimestampTz},
    {"INTERVAL", Kind::Interval},
    {"UUID", Kind::Uuid},
    {"JSON", Kind::Json},
});

std::optional<Type> scalarType(const QString& name) {
    static const QRegularExpression decimal(R"(^DECIMAL\((\d+),(\d+)\)$)");
    if (const auto match = decimal.match(name); match.hasMatch())
        return Type{Kind::Decimal, match.captured(1).toInt(), match.captured(2).toInt()};
    if (name == "UBIGINT")
        return Type{Kind::Decimal, 20, 0};
    const auto* found = std::ranges::find_if(known, [&](const Known& type) { return name == type.name; });
    return found == known.end() ? std::nullopt : std::optional(Type{found->kind});
}

QString plainName(const Type& type) {
    if (type.kind == Kind::Decimal)
        return QString("DECIMAL(%1,%2)").arg(type.precision).arg(type.scale);
    return std::ranges::find(known, type.kind, &Known::kind)->name;
}

QString cast(const QString& value, const QString& type) {
    return "CAST(" + value + " AS " + type + ')';
}

} // namespace

Type typeOf(const QString& declaration) {
    const bool isList = declaration.endsWith("[]");
    const std::optional<Type> scalar = scalarType(declaration.chopped(isList ? 2 : 0));
    Type type = scalar.value_or(Type{Kind::Text});
    type.array = isList && scalar;
    // The text of these does not say enough to give the same value back, or its type belongs to one file.
    static const QRegularExpression stayText(R"(\b(ENUM|UNION|VARIANT|GEOMETRY)\b)");
    if (scalar || !stayText.match(declaration).hasMatch()) {
        type.system = systemName;
        type.native = declaration;
    }
    return type;
}

QString typeName(const Type& type) {
    if (type.system == systemName && !type.native.isEmpty())
        return type.native;
    return plainName(type) + (type.array ? "[]" : "");
}

QString readExpression(const QString& column, const Type& type) {
    const auto unlessNull = [&](const QString& value) {
        return "CASE WHEN " + column + " IS NOT NULL THEN " + value + " END";
    };
    if (type.array)
        return unlessNull("struct_pack(items := list_transform(" + column + ", lambda item: " +
                          readExpression("item", itemType(type)) + "), shape := NULL::VARCHAR)");
    switch (type.kind) {
    case Kind::Interval:
        return unlessNull(
            QString(
                "struct_pack(months := CAST(year(%1) * 12 + month(%1) AS INTEGER), days := CAST(day(%1) AS INTEGER), "
                "micros := hour(%1) * 3600000000 + minute(%1) * 60000000 + microsecond(%1))")
                .arg(column));
    case Kind::Uuid: return cast(column, "BLOB");
    case Kind::TimeTz:
    case Kind::Json: return cast(column, "VARCHAR");
    default: return cast(column, plainName(type));
    }
}

QString writeExpression(const QString& column, const Type& type) {
    if (type.array)
        return "list_transform(" + column +
               ".items, lambda item: " + writeExpression("item", itemType(type)) + ')';
    if (type.kind == Kind::Interval)
        return QString("to_months(%1.months) + to_days(%1.days) + to_microseconds(%1.micros)").arg(column);
    return cast(column, typeName(type));
}

} // namespace penstock::duckdb
