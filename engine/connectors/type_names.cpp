#include "engine/connectors/type_names.h"

#include "engine/core/error.h"

#include <QRegularExpression>

namespace penstock {

QStringList chosenTypeNames() {
    return {"text", "integer", "decimal(18,2)", "float", "boolean", "date", "timestamp", "timestamptz"};
}

std::optional<Type> chosenType(const QString& written) {
    static const QMap<QString, Kind> kinds = {
        {"text", Kind::Text},     {"integer", Kind::Int64},       {"int64", Kind::Int64},
        {"float", Kind::Float64}, {"float64", Kind::Float64},     {"boolean", Kind::Boolean},
        {"date", Kind::Date},     {"timestamp", Kind::Timestamp}, {"timestamptz", Kind::TimestampTz}};
    static const QRegularExpression decimal(R"(^decimal\((\d{1,2}),(\d{1,2})\)$)");
    const QString name = written.toLower().remove(' ');
    // Any column can become text without a re-sync.
    if (kinds.contains(name))
        return Type{.kind = kinds[name], .inferred = name == "text"};
    const auto match = decimal.match(name);
    const Type type{Kind::Decimal, match.captured(1).toInt(), match.captured(2).toInt()};
    return type.precision >= 1 && type.precision <= maxDecimalDigits && type.scale <= type.precision
               ? std::optional(type)
               : std::nullopt;
}

QString chosenTypeProblem(const QString& name) {
    if (chosenType(name))
        return {};
    return Text::tr("\"%1\" is not a type.").arg(name) + ' ' +
           Text::tr("Use one of: %1.").arg(chosenTypeNames().join(", "));
}

} // namespace penstock
