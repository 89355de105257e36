#include "engine/connectors/duckdb/row_scan.h"

#include "engine/connectors/duckdb/safe_to_scan.h"
#include "engine/core/arrow_status.h"
#include "engine/core/column_builder.h"

#include <QScopeGuard>

#include <arrow/c/abi.h>
#include <arrow/c/bridge.h>
#include <arrow/record_batch.h>

#include <atomic>
#include <deque>

namespace penstock::duckdb {

using namespace api;
using OwnedChunk = Owned<Chunk, duckdb_destroy_data_chunk>;

struct RowScan::Column {
    Owned<ConvertedSchema, duckdb_destroy_arrow_converted_schema> schema;
    Owned<LogicalType, duckdb_destroy_logical_type> type;
};

struct RowScan::Pass {
    std::vector<int> columns;
    std::function<Batch()> next;
    /// DuckDB's vectors point into these until it asks for more.
    Batch rows;
    std::deque<OwnedChunk> chunks;
};

RowScan::RowScan(Connection& connection, const Fields& fields, Open open)
    : m_connection(connection), m_open(std::move(open)), m_columns(fields.size()) {
    static std::atomic<int> scans = 0;
    m_name = "_penstock_rows_" + QString::number(++scans);
    Client* client = connection.m_connection.handle;
    for (size_t i = 0; i < fields.size(); ++i) {
        // DuckDB tells what it makes of an Arrow type only by converting a value.
        BatchBuilder builder({{"value", fields[i].type}});
        builder[0].appendNull();
        const Batch sample = builder.finish();
        ArrowSchema schema{};
        must(arrow::ExportSchema(*sample->schema(), &schema));
        const auto release = qScopeGuard([&] { schema.release(&schema); });
        connection.check(duckdb_schema_from_arrow(client, &schema, &m_columns[i].schema.handle));
        const OwnedChunk chunk(chunkOf(sample, m_columns[i]));
        m_columns[i].type.handle =
            duckdb_vector_get_column_type(duckdb_data_chunk_get_vector(chunk.handle, 0));
    }

    const Owned<TableFunction, duckdb_destroy_table_function> function(duckdb_create_table_function());
    duckdb_table_function_set_name(function.handle, m_name.toUtf8());
    duckdb_table_function_set_extra_info(function.handle, this, nullptr);
    duckdb_table_function_set_bind(function.handle, bind);
    duckdb_table_function_set_init(function.handle, start);
    duckdb_table_function_set_function(function.handle, scan);
    duckdb_table_function_supports_projection_pushdown(function.handle, true);
    if (duckdb_register_table_function(client, function.handle) != success)
        connection.fail("IO Error: the rows cannot be scanned");
}

RowScan::~RowScan() = default;

void RowScan::rethrow() {
    if (m_failure)
        std::rethrow_exception(std::exchange(m_failure, nullptr));
}

// One column at a time, as DuckDB ties the life of a whole Arrow batch to its first column.
Chunk* RowScan::chunkOf(const Batch& oneColumn, const Column& column) {
    ArrowArray array{};
    must(arrow::ExportRecordBatch(*oneColumn, &array));
    Chunk* chunk = nullptr;
    m_connection.check(
        duckdb_data_chunk_from_arrow(m_connection.m_connection.handle, &array, column.schema.handle, &chunk));
    return chunk;
}

void RowScan::bind(BindInfo* info) {
    const auto& self = *static_cast<RowScan*>(duckdb_bind_get_extra_info(info));
    for (size_t i = 0; i < self.m_columns.size(); ++i)
        duckdb_bind_add_result_column(info, ('c' + std::to_string(i)).c_str(), self.m_columns[i].type.handle);
    duckdb_bind_set_cardinality(info, self.m_expectedRows, false);
}

void RowScan::start(InitInfo* info) {
    auto* pass = new Pass;
    duckdb_init_set_init_data(info, pass, [](void* ended) { delete static_cast<Pass*>(ended); });
    for (uint64_t i = 0; i < duckdb_init_get_column_count(info); ++i)
        pass->columns.push_back(int(duckdb_init_get_column_index(info, i)));
}

void RowScan::scan(FunctionInfo* info, Chunk* output) {
    auto& self = *static_cast<RowScan*>(duckdb_function_get_extra_info(info));
    try {
        self.fill(*static_cast<Pass*>(duckdb_function_get_init_data(info)), output);
    } catch (...) {
        self.m_failure = std::current_exception();
        duckdb_function_set_error(info, "the rows stopped");
    }
}

void RowScan::fill(Pass& pass, Chunk* output) {
    if (!pass.next)
        pass.next = inBatchesOf({{}, m_open(pass.columns)}, int64_t(duckdb_vector_size())).next;
    pass.chunks.clear();
    pass.rows = safeToScan(pass.next());
    for (size_t i = 0; pass.rows && i < pass.columns.size(); ++i) {
        const OwnedChunk& chunk =
            pass.chunks.emplace_back(chunkOf(pick(pass.rows, {int(i)}), m_columns.at(pass.columns[i])));
        duckdb_vector_reference_vector(duckdb_data_chunk_get_vector(output, i),
                                       duckdb_data_chunk_get_vector(chunk.handle, 0));
    }
    duckdb_data_chunk_set_size(output, pass.rows ? rowCount(pass.rows) : 0);
}

} // namespace penstock::duckdb
