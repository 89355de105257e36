#include "engine/connectors/duckdb/reading.h"

#include "engine/connectors/duckdb/types.h"
#include "engine/connectors/sql/select.h"
#include "engine/core/arrow_status.h"

#include <arrow/array/array_base.h>
#include <arrow/compute/cast.h>
#include <arrow/record_batch.h>

namespace penstock::duckdb {
namespace {

Batch inOurLayout(const Batch& batch, const std::shared_ptr<arrow::Schema>& schema) {
    arrow::ArrayVector columns = batch->columns();
    for (size_t i = 0; i < columns.size(); ++i) {
        if (const auto& type = schema->field(int(i))->type(); !columns[i]->type()->Equals(type))
            columns[i] = must(arrow::compute::Cast(*columns[i], type));
    }
    return arrow::RecordBatch::Make(schema, batch->num_rows(), columns);
}

} // namespace

QStringList readExpressions(const Fields& fields) {
    QStringList columns;
    for (const Field& field : fields)
        columns << readExpression(sql::quoted(field.name), field.type);
    return columns;
}

std::function<Batch()> readRows(Connection& connection, const QString& select, const Fields& fields) {
    return readRows(connection.stream(select), fields);
}

std::function<Batch()> readRows(std::function<Batch()> chunks, const Fields& fields) {
    return [next = std::move(chunks), schema = arrowSchema(fields)]() -> Batch {
        while (const Batch chunk = next()) {
            if (chunk->num_rows() > 0)
                return inOurLayout(chunk, schema);
        }
        return nullptr;
    };
}

} // namespace penstock::duckdb
