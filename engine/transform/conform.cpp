#include "engine/transform/conform.h"

#include "engine/core/arrow_status.h"
#include "engine/core/column_builder.h"
#include "engine/core/decimals.h"
#include "engine/core/impossible_dates.h"
#include "engine/core/value_text.h"

#include <arrow/array/array_base.h>
#include <arrow/array/util.h>
#include <arrow/record_batch.h>

namespace penstock {
namespace {

Int128 unscaled(const Type& type, const ColumnView& column, int64_t row) {
    switch (type.kind) {
    case Kind::Int16: return column.fixed<int16_t>(row);
    case Kind::Int32: return column.fixed<int32_t>(row);
    case Kind::Int64: return column.fixed<int64_t>(row);
    default: return column.fixed<Int128>(row);
    }
}

void appendWidened(ColumnBuilder& out, const Type& to, const Type& from, const ColumnView& column,
                   int64_t row) {
    if (column.isNull(row))
        return out.appendNull();
    if (to.array) {
        for (int64_t item = column.list().start(row); item < column.list().start(row + 1); ++item)
            appendWidened(out.items(), itemType(to), itemType(from), column.items(), item);
        out.list().appendNested();
        column.shape().isNull(row) ? out.shape().appendNull()
                                   : out.shape().appendBytes(column.shape().bytes(row));
        return out.appendNested();
    }
    switch (to.kind) {
    case Kind::Int32: return out.appendFixed(int32_t(unscaled(from, column, row)));
    case Kind::Int64: return out.appendFixed(int64_t(unscaled(from, column, row)));
    case Kind::Float64:
        return out.appendFixed(from.kind == Kind::Float32 ? double(column.fixed<float>(row))
                                                          : double(unscaled(from, column, row)));
    case Kind::Decimal: {
        const Int128 value = unscaled(from, column, row);
        return out.appendFixed(value == decimalNaN ? value : value * powerOfTen(to.scale - from.scale));
    }
    case Kind::Timestamp: {
        const int64_t day = column.fixed<int32_t>(row);
        if (const auto date = ImpossibleDate::ofDate(day))
            return out.appendFixed(date->asTimestamp());
        return out.appendFixed(std::abs(day) == infiniteDate ? day / infiniteDate * infiniteTimestamp
                                                             : day * microsPerDay);
    }
    default: return out.appendBytes(valueText(from, column, row));
    }
}

} // namespace

std::optional<Type> commonType(const Type& current, const Type& incoming) {
    if (std::optional<Type> wide = widen(current, incoming))
        return wide;
    if (!current.inferred || !incoming.inferred)
        return std::nullopt;
    const bool binary = current.kind == Kind::Binary || incoming.kind == Kind::Binary;
    return Type{.kind = binary ? Kind::Binary : Kind::Text, .inferred = true};
}

BatchStream conformed(BatchStream stream, const Fields& fields) {
    const std::vector<int> positions = positionsOf(stream.fields, namesOf(fields));
    return {fields, [input = std::move(stream), fields, positions, schema = arrowSchema(fields)]() -> Batch {
                const Batch batch = input.next();
                if (!batch)
                    return nullptr;
                std::vector<std::shared_ptr<arrow::ArrayData>> columns;
                for (size_t i = 0; i < fields.size(); ++i) {
                    const auto& type = schema->field(int(i))->type();
                    // A column of no type yet may have empty strings, which only text can hold.
                    if (positions[i] < 0 ||
                        (input.fields[positions[i]].type.isBlank && fields[i].type.kind != Kind::Text)) {
                        columns.push_back(must(arrow::MakeArrayOfNull(type, rowCount(batch)))->data());
                    } else if (batch->column_data(positions[i])->type->Equals(type)) {
                        columns.push_back(batch->column_data(positions[i]));
                    } else {
                        const ColumnView column = viewsOf(batch, {positions[i]}).front();
                        ColumnBuilder widened(type);
                        for (int64_t row = 0; row < rowCount(batch); ++row)
                            appendWidened(widened, fields[i].type, input.fields[positions[i]].type, column,
                                          row);
                        columns.push_back(widened.finish());
                    }
                }
                return arrow::RecordBatch::Make(schema, rowCount(batch), std::move(columns));
            }};
}

} // namespace penstock
