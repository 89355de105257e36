#include "engine/connectors/files/write/decoders.h"
#include "engine/core/arrow_status.h"
#include "engine/transform/conform.h"

#include <arrow/array/array_nested.h>
#include <arrow/array/util.h>
#include <arrow/extension_type.h>
#include <arrow/record_batch.h>
#include <parquet/arrow/reader.h>
#include <parquet/file_reader.h>

namespace penstock::files {
namespace {

/// A type whose values lie as those of `stored` do.
std::optional<Type> typeOf(const arrow::DataType& stored) {
    if (stored.id() == arrow::Type::EXTENSION)
        return typeOf(*static_cast<const arrow::ExtensionType&>(stored).storage_type());
    if (stored.id() == arrow::Type::LIST) {
        std::optional<Type> type = typeOf(*stored.field(0)->type());
        if (!type || std::exchange(type->array, true))
            return std::nullopt;
        return type;
    }
    if (stored.id() == arrow::Type::DECIMAL128) {
        const auto& decimal = static_cast<const arrow::DecimalType&>(stored);
        return Type{Kind::Decimal, decimal.precision(), decimal.scale()};
    }
    for (int kind = 0; kind <= int(Kind::Json); ++kind) {
        if (const Type type{Kind(kind)};
            type.kind != Kind::Decimal && type.kind != Kind::Numeric && arrowType(type)->Equals(stored))
            return type;
    }
    return std::nullopt;
}

/// The same buffers, in the layout of batch.h.
std::shared_ptr<arrow::ArrayData> unstored(const Type& type, const arrow::ArrayData& stored) {
    auto data = stored.Copy();
    const std::shared_ptr<arrow::DataType> layout = arrowType(type);
    if (!type.array) {
        data->type = layout;
        return data;
    }
    data->type = layout->field(0)->type();
    data->child_data[0] = unstored(itemType(type), *data->child_data[0]);
    const auto shapes = must(arrow::MakeArrayOfNull(arrow::utf8(), data->length))->data();
    return arrow::ArrayData::Make(layout, data->length, {data->buffers[0]}, {data, shapes});
}

bool leadsTo(const Type& earlier, const Type& now) {
    const Type wide = widen(earlier, now).value_or(earlier);
    return arrowType(wide)->Equals(arrowType(now)) ||
           (!now.array && (now.kind == Kind::Text || now.kind == Kind::Binary));
}

} // namespace

std::function<Batch()> decodeParquet(const Decoding& file) {
    parquet::ReaderProperties reading;
    reading.enable_buffered_stream();
    parquet::arrow::FileReaderBuilder builder;
    must(builder.OpenFile(file.path.toStdString(), false, reading));
    parquet::ArrowReaderProperties properties;
    properties.set_pre_buffer(false);
    properties.set_batch_size(liveBatchRows);
    const std::shared_ptr<parquet::arrow::FileReader> reader = must(builder.properties(properties)->Build());
    const std::shared_ptr<arrow::RecordBatchReader> batches = must(reader->GetRecordBatchReader());

    Fields found;
    std::vector<int> positions;
    for (const Field& column : file.columns) {
        const int position = batches->schema()->GetFieldIndex(column.name.toStdString());
        if (position < 0)
            continue;
        const std::optional<Type> type = typeOf(*batches->schema()->field(position)->type());
        if (!type || !leadsTo(*type, column.type))
            throw Error(ErrorKind::Failed, Text::tr("Its type is not the one that was last written."),
                        Text::tr("Re-sync the object to write its files alike."),
                        Text::tr("column %1").arg(column.name));
        found.push_back({column.name, *type});
        positions.push_back(position);
    }
    const auto next = [reader, batches, found, positions, schema = arrowSchema(found)]() -> Batch {
        const Batch batch = must(batches->Next());
        if (!batch)
            return nullptr;
        arrow::ArrayDataVector columns;
        for (size_t i = 0; i < found.size(); ++i)
            columns.push_back(unstored(found[i].type, *batch->column_data(positions[i])));
        return arrow::RecordBatch::Make(schema, batch->num_rows(), std::move(columns));
    };
    return conformed({found, next}, file.columns).next;
}

} // namespace penstock::files
