#include "engine/connectors/duckdb/safe_to_scan.h"

#include "engine/core/arrow_status.h"

#include <arrow/array.h>
#include <arrow/array/concatenate.h>
#include <arrow/record_batch.h>

namespace penstock::duckdb {

Batch safeToScan(const Batch& rows) {
    if (!rows)
        return rows;
    arrow::ArrayVector columns = rows->columns();
    for (std::shared_ptr<arrow::Array>& column : columns) {
        const bool isNested = column->num_fields() > 0;
        if (isNested ? column->offset() > 0 : column->offset() % 8 != 0 && column->null_count() > 0)
            column = must(arrow::Concatenate({column}));
    }
    return arrow::RecordBatch::Make(rows->schema(), rows->num_rows(), std::move(columns));
}

} // namespace penstock::duckdb
