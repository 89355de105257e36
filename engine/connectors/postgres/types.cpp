#include "engine/connectors/postgres/types.h"

#include <QRegularExpression>

#include <algorithm>
#include <array>

namespace penstock::postgres {
namespace {

struct BuiltIn {
    Kind kind;
    WireType wire;
};

// The first of each kind is its plain type.
constexpr std::array builtIns = std::to_array<BuiltIn>({
    {Kind::Boolean, {16, 1000, "boolean"}},
    {Kind::Int16, {21, 1005, "smallint"}},
    {Kind::Int32, {23, 1007, "integer"}},
    {Kind::Int64, {20, 1016, "bigint"}},
    {Kind::Float32, {700, 1021, "real"}},
    {Kind::Float64, {701, 1022, "double precision"}},
    {Kind::Numeric, {1700, 1231, "numeric"}},
    {Kind::Decimal, {1700, 1231, "numeric"}},
    {Kind::Text, {25, 1009, "text"}},
    {Kind::Text, {1043, 1015, "character varying"}},
    {Kind::Text, {1042, 1014, "bpchar"}},
    {Kind::Text, {1042, 1014, "character"}},
    {Kind::Binary, {17, 1001, "bytea"}},
    {Kind::Date, {1082, 1182, "date"}},
    {Kind::Time, {1083, 1183, "time without time zone"}},
    {Kind::TimeTz, {1266, 1270, "time with time zone"}},
    {Kind::Timestamp, {1114, 1115, "timestamp without time zone"}},
    {Kind::TimestampTz, {1184, 1185, "timestamp with time zone"}},
    {Kind::Interval, {1186, 1187, "interval"}},
    {Kind::Uuid, {2950, 2951, "uuid"}},
    {Kind::Json, {114, 199, "json"}},
    {Kind::Json, {jsonbOid, 3807, "jsonb"}},
});

WireType plain(Kind kind) {
    return std::ranges::find(builtIns, kind, &BuiltIn::kind)->wire;
}

bool isNative(const Type& type) {
    return type.system == systemName && !type.native.isEmpty();
}

/// Absent for a type whose values travel as their text.
std::optional<WireType> binaryForm(const Type& type) {
    if (type.kind == Kind::TimeTz)
        return std::nullopt;
    if (!isNative(type) || (type.kind != Kind::Text && type.kind != Kind::Json))
        return plain(type.kind);
    static const QRegularExpression length(R"(\(\d+\))");
    const QString name = QString(type.native).remove(length).chopped(type.array ? 2 : 0);
    const auto* found =
        std::ranges::find_if(builtIns, [&](const BuiltIn& builtIn) { return name == builtIn.wire.name; });
    return found == builtIns.end() ? std::nullopt : std::optional(found->wire);
}

} // namespace

Type typeOf(const CatalogType& type) {
    constexpr uint32_t boxOid = 603; // its arrays' text has semicolons between the items
    Type result{.kind = Kind::Text,
                .array = type.arrayLevels == 1 && type.declaredDimensions < 2 && type.oid != boxOid};
    if (type.isBuiltIn && type.arrayLevels < 2) {
        result.system = systemName;
        result.native = type.declaration + (type.arrayLevels == 1 ? "[]" : "");
    }
    const auto* found =
        std::ranges::find(builtIns, type.oid, [](const BuiltIn& builtIn) { return builtIn.wire.oid; });
    if (found == builtIns.end() || (type.arrayLevels > 0 && !result.array))
        return result;
    result.kind = found->kind;
    if (result.kind == Kind::Numeric && type.modifier >= 4) {
        // The scale has 11 bits with a sign, so a negative one reads as larger than any precision.
        const int precision = (type.modifier - 4) >> 16;
        const int scale = (type.modifier - 4) & 0x7FF;
        if (precision <= maxDecimalDigits && scale <= precision) {
            result.kind = Kind::Decimal;
            result.precision = precision;
            result.scale = scale;
        }
    }
    return result;
}

WireType wireTypeToServer(const Type& type) {
    return binaryForm(type).value_or(plain(Kind::Text));
}

WireType wireTypeFromServer(const Type& type) {
    return type.kind == Kind::Numeric || type.kind == Kind::Json ? plain(Kind::Text) : wireTypeToServer(type);
}

QString readExpression(const QString& column, const Type& type) {
    const WireType wire = wireTypeFromServer(type);
    // This also turns an array of a domain into one of its base type. By way of the array's text, items
    // get their type's own text.
    if (type.array)
        return column + (binaryForm(type) ? "::" : "::text::") + wire.name + "[]";
    if (type.kind == Kind::Numeric || type.kind == Kind::Json)
        return column + "::text";
    if (isNative(type) && binaryForm(type))
        return column;
    // A cast to text is not always the type's own text, and IS NULL is true of a row of NULLs.
    return QString("CASE WHEN pg_catalog.num_nulls(%1) = 0 THEN pg_catalog.format('%s', %1) END").arg(column);
}

QString typeName(const Type& type) {
    if (isNative(type))
        return type.native;
    QString name = plain(type.kind).name;
    if (type.kind == Kind::Decimal)
        name += QString("(%1,%2)").arg(type.precision).arg(type.scale);
    return type.array ? name + "[]" : name;
}

QString stagingType(const Type& type) {
    return typeName(binaryForm(type) ? type : Type{.kind = Kind::Text, .array = type.array});
}

} // namespace penstock::postgres
