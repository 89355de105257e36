#include "engine/core/value_text.h"

#include "engine/core/decimals.h"
#include "engine/core/error.h"
#include "engine/core/moments.h"

#include <QUuid>

#include <array>
#include <charconv>
#include <cmath>

namespace penstock {
namespace {

template <class T>
std::string shortest(T value) {
    if (std::isnan(value))
        return "NaN";
    if (std::isinf(value))
        return value > 0 ? "Infinity" : "-Infinity";
    const T size = std::abs(value);
    const bool plain = size == 0 || (size >= T(1e-6) && size < T(1e15));
    std::array<char, 48> text{};
    const auto result = std::to_chars(text.begin(), text.end(), value,
                                      plain ? std::chars_format::fixed : std::chars_format::scientific);
    return {text.begin(), result.ptr};
}

std::string arrayText(const Type& type, const ColumnView& column, int64_t row) {
    const Type item = itemType(type);
    std::string text = column.shape().isNull(row) ? "{" : std::string(column.shape().bytes(row)) + "={";
    for (int64_t i = column.list().start(row); i < column.list().start(row + 1); ++i) {
        if (i > column.list().start(row))
            text += ',';
        if (column.items().isNull(i)) {
            text += "NULL";
            continue;
        }
        const bool quoted = column.items().layout() == Layout::Bytes && item.kind != Kind::Numeric;
        text += quoted ? "\"" : "";
        for (const char letter : valueText(item, column.items(), i))
            text.append(letter == '"' || letter == '\\' ? "\\" : "").push_back(letter);
        text += quoted ? "\"" : "";
    }
    return text + '}';
}

QByteArray borrowed(std::string_view bytes) {
    return QByteArray::fromRawData(bytes.data(), qsizetype(bytes.size()));
}

} // namespace

std::string floatText(double value) {
    return shortest(value);
}

std::string valueText(const Type& type, const ColumnView& column, int64_t row) {
    if (column.isNull(row))
        return {};
    if (type.array)
        return arrayText(type, column, row);
    switch (type.kind) {
    case Kind::Boolean: return column.boolean(row) ? "true" : "false";
    case Kind::Int16: return std::to_string(column.fixed<int16_t>(row));
    case Kind::Int32: return std::to_string(column.fixed<int32_t>(row));
    case Kind::Int64: return std::to_string(column.fixed<int64_t>(row));
    case Kind::Float32: return shortest(column.fixed<float>(row));
    case Kind::Float64: return shortest(column.fixed<double>(row));
    case Kind::Decimal: return decimalText(column.fixed<Int128>(row), type.scale);
    case Kind::Numeric: return std::string(withoutTrailingZeros(column.bytes(row)));
    case Kind::Binary: return borrowed(column.bytes(row)).toHex().toStdString();
    case Kind::Date: return dateText(column.fixed<int32_t>(row));
    case Kind::Time: return timeText(column.fixed<int64_t>(row));
    case Kind::Timestamp: return timestampText(column.fixed<int64_t>(row));
    case Kind::TimestampTz: return timestampText(column.fixed<int64_t>(row), "Z");
    case Kind::Interval: {
        const auto& parts = column.children();
        return "P" + std::to_string(parts[0].fixed<int32_t>(row)) + "M" +
               std::to_string(parts[1].fixed<int32_t>(row)) + "DT" +
               decimalText(parts[2].fixed<int64_t>(row), 6) + "S";
    }
    case Kind::Uuid:
        return QUuid::fromRfc4122(borrowed(column.bytes(row)))
            .toByteArray(QUuid::WithoutBraces)
            .toStdString();
    case Kind::Text:
    case Kind::TimeTz:
    case Kind::Json: break;
    }
    return std::string(column.bytes(row));
}

Grid::Row cellsOf(const Fields& fields, const std::vector<ColumnView>& columns, int64_t row) {
    Grid::Row cells(fields.size());
    for (size_t i = 0; i < fields.size(); ++i) {
        if (!columns[i].isNull(row))
            cells[i] = QString::fromStdString(valueText(fields[i].type, columns[i], row)).left(longestCell);
    }
    return cells;
}

Grid gridOf(const BatchStream& stream, qint64 rows) {
    Grid grid{namesOf(stream.fields)};
    for (Batch batch; std::ssize(grid.rows) < rows && (batch = stream.next());) {
        const std::vector<ColumnView> columns = viewsOf(batch);
        for (int64_t row = 0; row < rowCount(batch) && std::ssize(grid.rows) < rows; ++row)
            grid.rows.push_back(cellsOf(stream.fields, columns, row));
    }
    return grid;
}

QString describeRow(const Fields& fields, const QStringList& key, const Batch& batch, int64_t row,
                    qint64 firstRow) {
    if (key.isEmpty())
        return Text::tr("row %1").arg(firstRow + row + 1);
    constexpr int longest = 100;
    QStringList parts;
    for (const int position : positionsOf(fields, key)) {
        const Field& field = fields.at(position);
        const ColumnView column = viewsOf(batch, {position}).front();
        const QString text =
            QString::fromStdString(valueText(field.type, column, row)).replace(QChar(0), "\\0");
        parts << field.name + " = " + (column.isNull(row) ? "NULL" : text.left(longest));
    }
    return Text::tr("key %1").arg(parts.join(", "));
}

} // namespace penstock
