#include "engine/core/schema.h"

#include "engine/core/error.h"

#include <QRegularExpression>

#include <algorithm>
#include <array>

namespace penstock {
namespace {

// In the order of Kind. Change logs and destinations store these names.
constexpr std::array kindNames = {"boolean", "int16",     "int32",       "int64",    "float32", "float64",
                                  "decimal", "numeric",   "text",        "binary",   "date",    "time",
                                  "timetz",  "timestamp", "timestamptz", "interval", "uuid",    "json"};

bool isFloat(Kind kind) {
    return kind == Kind::Float32 || kind == Kind::Float64;
}

bool isExactNumber(Kind kind) {
    return isInteger(kind) || kind == Kind::Decimal || kind == Kind::Numeric;
}

int wholeDigits(const Type& type) {
    switch (type.kind) {
    case Kind::Int16: return 5;
    case Kind::Int32: return 10;
    case Kind::Int64: return 19;
    default: return type.precision - type.scale;
    }
}

std::optional<Type> widenScalar(const Type& a, const Type& b) {
    const auto [low, high] = std::minmax(a.kind, b.kind);
    if (low == high && low != Kind::Decimal)
        return Type{low};
    if (isInteger(low) && isInteger(high))
        return Type{high};
    if (isExactNumber(low) && isExactNumber(high)) {
        const int scale = std::max(a.scale, b.scale);
        const int precision = std::max(wholeDigits(a), wholeDigits(b)) + scale;
        if (high == Kind::Numeric || precision > maxDecimalDigits)
            return Type{Kind::Numeric};
        return Type{Kind::Decimal, precision, scale};
    }
    if (isFloat(high) && (isFloat(low) || low == Kind::Int16 || low == Kind::Int32))
        return Type{Kind::Float64};
    if (low == Kind::Date && high == Kind::Timestamp)
        return Type{Kind::Timestamp};
    return std::nullopt;
}

bool sameValues(const Type& a, const Type& b) {
    return a.kind == b.kind && a.precision == b.precision && a.scale == b.scale;
}

/// Of two declarations that differ only in a length, such as varchar(10) and varchar(20), the longer.
std::optional<Type> longer(const Type& a, const Type& b) {
    static const QRegularExpression length(R"(\((\d+)\))");
    const auto first = length.match(a.native);
    const auto second = length.match(b.native);
    if (!first.hasMatch() || !second.hasMatch() || a.native.startsWith("bit(") ||
        QString(a.native).remove(length) != QString(b.native).remove(length))
        return std::nullopt;
    return first.captured(1).toInt() > second.captured(1).toInt() ? a : b;
}

} // namespace

int indexOf(const Fields& fields, const QString& name) {
    const auto found = std::ranges::find(fields, name, &Field::name);
    return found == fields.end() ? -1 : int(found - fields.begin());
}

QStringList namesOf(const Fields& fields) {
    QStringList names;
    for (const Field& field : fields)
        names << field.name;
    return names;
}

QString typeLabel(const Type& type) {
    if (!type.native.isEmpty() && !type.inferred)
        return type.native;
    QString label = kindNames.at(size_t(type.kind));
    if (type.kind == Kind::Decimal)
        label += QString("(%1,%2)").arg(type.precision).arg(type.scale);
    return type.array ? label + "[]" : label;
}

bool isInteger(Kind kind) {
    return kind == Kind::Int16 || kind == Kind::Int32 || kind == Kind::Int64;
}

bool isMoment(Kind kind) {
    return kind == Kind::Date || kind == Kind::Timestamp || kind == Kind::TimestampTz;
}

bool isOrdered(const Type& type) {
    return !type.array && (isExactNumber(type.kind) || isFloat(type.kind) || isMoment(type.kind));
}

std::optional<Type> widen(const Type& current, const Type& incoming) {
    if (current == incoming || incoming.isBlank)
        return current;
    if (current.isBlank)
        return incoming;
    std::optional<Type> wide = widenScalar(current, incoming);
    if (!wide || current.array != incoming.array)
        return std::nullopt;
    if (sameValues(current, incoming)) {
        if (std::optional<Type> type = longer(current, incoming))
            return type;
    } else if (wide->kind != Kind::Numeric) { // a declared Numeric may have bounds of its own
        if (sameValues(*wide, current))
            return current;
        if (sameValues(*wide, incoming))
            return incoming;
    }
    wide->array = current.array;
    wide->inferred = incoming.inferred;
    return wide;
}

QJsonObject toJson(const Type& type) {
    QJsonObject json{{"kind", kindNames.at(size_t(type.kind))}};
    if (type.kind == Kind::Decimal) {
        json["precision"] = type.precision;
        json["scale"] = type.scale;
    }
    if (type.array)
        json["array"] = true;
    if (!type.system.isEmpty() || !type.native.isEmpty()) { // a column of SQLite may have no declaration
        json["system"] = type.system;
        json["native"] = type.native;
    }
    if (type.inferred)
        json["inferred"] = true;
    if (type.isBlank)
        json["blank"] = true;
    return json;
}

Type typeFromJson(const QJsonObject& json) {
    const QString name = json["kind"].toString();
    const auto* found = std::ranges::find_if(kindNames, [&](const char* kind) { return name == kind; });
    if (found == kindNames.end())
        throw Error(ErrorKind::Failed, Text::tr("The stored type \"%1\" is unknown.").arg(name),
                    Text::tr("Upgrade Penstock."));
    return {Kind(found - kindNames.begin()), json["precision"].toInt(), json["scale"].toInt(),
            json["array"].toBool(),          json["system"].toString(), json["native"].toString(),
            json["inferred"].toBool(),       json["blank"].toBool()};
}

QJsonArray toJson(const Fields& fields) {
    QJsonArray json;
    for (const Field& field : fields)
        json.append(
            QJsonObject{{"name", field.name}, {"type", toJson(field.type)}, {"nullable", field.nullable}});
    return json;
}

Fields fieldsFromJson(const QJsonArray& json) {
    Fields fields;
    for (const QJsonValue field : json)
        fields.push_back(
            {field["name"].toString(), typeFromJson(field["type"].toObject()), field["nullable"].toBool()});
    return fields;
}

} // namespace penstock
