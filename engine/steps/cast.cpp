// DuckDB's own casts round and cut. A value is cast here by reading its text as the new type, which fails
// unless the type holds it exactly.

#include "engine/core/decimals.h"
#include "engine/core/moments.h"
#include "engine/core/number_in.h"
#include "engine/core/spelling.h"
#include "engine/core/value_parse.h"
#include "engine/core/value_text.h"
#include "engine/steps/stage.h"

#include <QRegularExpression>

namespace penstock::steps {
namespace {

struct Target {
    Type type;
    int longest = 0; ///< for text, if it has a limit
};

const QMap<QString, Kind>& kindsByName() {
    static const QMap<QString, Kind> kinds = [] {
        const std::initializer_list<std::pair<Kind, const char*>> spellings = {
            {Kind::Boolean, "boolean,bool"},
            {Kind::Int16, "smallint,int2,int16,tinyint"},
            {Kind::Int32, "integer,int,int4,int32"},
            {Kind::Int64, "bigint,int8,int64,long"},
            {Kind::Float32, "real,float4,float32"},
            {Kind::Float64, "double,double precision,float,float8,float64"},
            {Kind::Numeric, "decimal,numeric,dec,number"},
            {Kind::Text, "text,varchar,character varying,char,character,nvarchar,nchar,string"},
            {Kind::Binary, "binary,blob,bytea,varbinary"},
            {Kind::Date, "date"},
            {Kind::Time, "time,time without time zone"},
            {Kind::TimeTz, "timetz,time with time zone"},
            {Kind::Timestamp, "timestamp,timestamp without time zone,datetime"},
            {Kind::TimestampTz, "timestamptz,timestamp with time zone"},
            {Kind::Interval, "interval"},
            {Kind::Uuid, "uuid"},
            {Kind::Json, "json,jsonb"}};
        QMap<QString, Kind> all;
        for (const auto& [kind, names] : spellings) {
            for (const QString& name : QString(names).split(','))
                all[name] = kind;
        }
        return all;
    }();
    return kinds;
}

Target targetOf(const QString& written) {
    static const QRegularExpression form(
        R"(\A([a-z0-9 ]+?) ?(?:\( ?(\d{1,9}) ?(?:, ?(\d{1,9}) ?)?\)([a-z ]*?))? ?(\[ ?\])?\z)");
    const auto match = form.match(written.simplified().toLower());
    const QString name = (match.captured(1) + ' ' + match.captured(4)).simplified();
    if (!kindsByName().contains(name))
        throw Error(ErrorKind::Invalid, Text::tr("\"%1\" is not a type.").arg(written),
                    suggestion(name, kindsByName().keys(),
                               Text::tr("Use one such as text, integer, decimal(12,2), date or timestamp.")));
    Target target{{.kind = kindsByName()[name], .array = match.hasCaptured(5)}};
    if (!match.hasCaptured(2))
        return target;
    const int size = match.captured(2).toInt();
    const int scale = match.captured(3).toInt();
    const Kind kind = target.type.kind;
    if (kind == Kind::Numeric) {
        if (size < 1 || size > maxDecimalDigits || scale > size)
            throw Error(ErrorKind::Invalid,
                        Text::tr("A decimal has 1 to 38 digits, and no more than that after the point."),
                        Text::tr("Write it like decimal(12,2), or numeric for any size."));
        target.type = {Kind::Decimal, size, scale, target.type.array};
    } else if (kind == Kind::Text && size > 0 && !match.hasCaptured(3) && !target.type.array) {
        target.longest = size;
    } else {
        throw Error(ErrorKind::Invalid, Text::tr("The type \"%1\" cannot have that size.").arg(written),
                    Text::tr("Leave out the brackets."));
    }
    return target;
}

template <class T>
bool appendWhole(ColumnBuilder& column, std::string_view text) {
    const std::optional<T> value = numberIn<T>(text);
    if (value)
        column.appendFixed(*value);
    return value.has_value();
}

/// The commonest spellings, many times faster than appendParsed() reads them.
bool appendQuickly(ColumnBuilder& column, const Type& type, std::string_view text) {
    if (type.array)
        return false;
    if (isMoment(type.kind)) {
        const std::optional<Moment> moment = parseMoment(text);
        if (!moment || (type.kind == Kind::Date && moment->micros % microsPerDay != 0))
            return false;
        type.kind == Kind::Date ? column.appendFixed(int32_t(moment->micros / microsPerDay))
                                : column.appendFixed(moment->micros);
        return true;
    }
    switch (type.kind) {
    case Kind::Int16: return appendWhole<int16_t>(column, text);
    case Kind::Int32: return appendWhole<int32_t>(column, text);
    case Kind::Int64: return appendWhole<int64_t>(column, text);
    case Kind::Decimal: {
        const bool hasDigit = text.find_first_of("0123456789") != std::string_view::npos;
        const std::optional<Int128> value = parseDecimal(text, type.precision, type.scale);
        if (value && hasDigit)
            column.appendFixed(*value);
        return value && hasDigit;
    }
    default: return false;
    }
}

bool appendCast(ColumnBuilder& column, const Target& target, const Type& from, std::string_view text) {
    const Type& to = target.type;
    if (target.longest > 0 &&
        std::ranges::count_if(text, [](char byte) { return (byte & 0xC0) != 0x80; }) > target.longest)
        return false;
    if (from.kind == Kind::Boolean && !from.array && isOrdered(to))
        text = text == "true" ? "1" : "0";
    if (appendQuickly(column, to, text) || appendParsed(column, to, text))
        return true;
    // The time zone is UTC, and both kinds of timestamp lie the same way in a column.
    const Kind other = to.kind == Kind::Timestamp ? Kind::TimestampTz : Kind::Timestamp;
    return isMoment(to.kind) && to.kind != Kind::Date &&
           appendParsed(column, {.kind = other, .array = to.array}, text);
}

BatchStream convertedColumn(const Stage& stage, BatchStream input, int position, const QString& typeName) {
    const Target target = targetOf(typeName);
    const Fields before = input.fields;
    const Type from = before[position].type;
    const Type& to = target.type;
    const bool isSame = target.longest == 0 && from.kind == to.kind && from.array == to.array &&
                        from.precision == to.precision && from.scale == to.scale;
    Fields fields = before;
    fields[position] = {before[position].name, to,
                        before[position].nullable || (!isSame && from.kind == Kind::Text)};
    if (isSame)
        return {fields, std::move(input.next)};
    const auto map = [=, set = columnSetter(fields, {position})](const Batch& page, qint64 firstRow) {
        const ColumnView column = viewsOf(page, {position}).front();
        ColumnBuilder values(arrowType(target.type));
        for (int64_t row = 0, rows = rowCount(page); row < rows; ++row) {
            if (column.isNull(row)) {
                values.appendNull();
            } else if (const std::string text = valueText(from, column, row);
                       !appendCast(values, target, from, text)) {
                throw Error(
                    ErrorKind::Failed,
                    stage.host().isSecret
                        ? Text::tr("The type %1 cannot hold the value exactly.").arg(typeName)
                        : Text::tr("The type %1 cannot hold \"%2\" exactly.")
                              .arg(typeName, QString::fromStdString(text).left(100)),
                    Text::tr("Choose another type, or first mend the value in an ADD step, as with round()."),
                    placeOf(before[position].name, stage.rowName(before, page, row, firstRow)));
            }
        }
        return set(page, {values.finish()});
    };
    return mapped(std::move(input), fields, map);
}

} // namespace

BatchStream converted(const Stage& stage, BatchStream input) {
    std::vector<int> positions;
    for (const auto& [name, type] : stage.step.pairs) {
        const int position = columnAt(input.fields, name);
        if (std::ranges::count(positions, position) > 0)
            throw Error(ErrorKind::Invalid, Text::tr("The column \"%1\" is cast twice.").arg(name),
                        Text::tr("Keep one of its types."));
        positions.push_back(position);
        input = convertedColumn(stage, std::move(input), position, type);
    }
    if (!stage.step.only || positions.empty())
        return input;
    const Fields fields = pick(input.fields, positions);
    return mapped(std::move(input), fields,
                  [positions](const Batch& page, qint64) { return pick(page, positions); });
}

} // namespace penstock::steps

namespace penstock {

std::optional<SqlMistake> mistakeInType(const QString& type) {
    try {
        steps::targetOf(type);
        return std::nullopt;
    } catch (const Error& error) {
        return SqlMistake{error.text(), 0};
    }
}

} // namespace penstock
