#pragma once

// The part of DuckDB's stable C interface that Penstock calls; libduckdb is packaged without headers.
// Its ADBC driver is no substitute: that bulk load cannot cast, and drops errors from its last rows.

#include <cstdint>

struct ArrowArray;
struct ArrowArrayStream;
struct ArrowSchema;

namespace penstock::duckdb::api {

struct Config;
struct Database;
struct Client;
struct Statement;
struct Chunk;
struct LogicalType;
struct ArrowOptions;
struct ErrorData;
struct Vector;
struct ConvertedSchema;
struct TableFunction;
struct BindInfo;
struct InitInfo;
struct FunctionInfo;

struct Result {
    uint64_t columnCount = 0;
    uint64_t rowCount = 0;
    uint64_t rowsChanged = 0;
    void* columns = nullptr;
    char* errorMessage = nullptr;
    void* internal = nullptr;
};

/// What each call that returns an int gives when it worked.
constexpr int success = 0;

// NOLINTBEGIN(readability-identifier-naming)
extern "C" {
int duckdb_create_config(Config** config);
int duckdb_set_config(Config* config, const char* name, const char* value);
void duckdb_destroy_config(Config** config);
int duckdb_open_ext(const char* path, Database** database, Config* config, char** error);
void duckdb_close(Database** database);
void duckdb_free(void* memory);

int duckdb_connect(Database* database, Client** connection);
void duckdb_interrupt(Client* connection);
void duckdb_disconnect(Client** connection);

int duckdb_query(Client* connection, const char* sql, Result* result);
int duckdb_prepare(Client* connection, const char* sql, Statement** statement);
const char* duckdb_prepare_error(Statement* statement);
int duckdb_execute_prepared_streaming(Statement* statement, Result* result);
void duckdb_destroy_prepare(Statement** statement);

const char* duckdb_result_error(Result* result);
uint64_t duckdb_rows_changed(Result* result);
uint64_t duckdb_column_count(Result* result);
const char* duckdb_column_name(Result* result, uint64_t column);
LogicalType* duckdb_column_logical_type(Result* result, uint64_t column);
void duckdb_destroy_logical_type(LogicalType** type);
Chunk* duckdb_fetch_chunk(Result result);
void duckdb_destroy_data_chunk(Chunk** chunk);
void duckdb_destroy_result(Result* result);

ArrowOptions* duckdb_result_get_arrow_options(Result* result);
void duckdb_destroy_arrow_options(ArrowOptions** options);
ErrorData* duckdb_to_arrow_schema(ArrowOptions* options, LogicalType** types, const char** names,
                                  uint64_t count, ArrowSchema* schema);
ErrorData* duckdb_data_chunk_to_arrow(ArrowOptions* options, Chunk* chunk, ArrowArray* array);
const char* duckdb_error_data_message(ErrorData* error);
void duckdb_destroy_error_data(ErrorData** error);
int duckdb_arrow_scan(Client* connection, const char* view, ArrowArrayStream* stream);

ErrorData* duckdb_schema_from_arrow(Client* connection, ArrowSchema* schema, ConvertedSchema** converted);
void duckdb_destroy_arrow_converted_schema(ConvertedSchema** converted);
ErrorData* duckdb_data_chunk_from_arrow(Client* connection, ArrowArray* array, ConvertedSchema* converted,
                                        Chunk** chunk);
Vector* duckdb_data_chunk_get_vector(Chunk* chunk, uint64_t column);
void duckdb_data_chunk_set_size(Chunk* chunk, uint64_t rows);
LogicalType* duckdb_vector_get_column_type(Vector* vector);
void duckdb_vector_reference_vector(Vector* to, Vector* from);
uint64_t duckdb_vector_size();

TableFunction* duckdb_create_table_function();
void duckdb_destroy_table_function(TableFunction** function);
void duckdb_table_function_set_name(TableFunction* function, const char* name);
void duckdb_table_function_set_extra_info(TableFunction* function, void* info, void (*destroy)(void*));
void duckdb_table_function_set_bind(TableFunction* function, void (*bind)(BindInfo*));
void duckdb_table_function_set_init(TableFunction* function, void (*init)(InitInfo*));
void duckdb_table_function_set_function(TableFunction* function, void (*scan)(FunctionInfo*, Chunk*));
void duckdb_table_function_supports_projection_pushdown(TableFunction* function, bool supports);
int duckdb_register_table_function(Client* connection, TableFunction* function);
void* duckdb_bind_get_extra_info(BindInfo* info);
void duckdb_bind_add_result_column(BindInfo* info, const char* name, LogicalType* type);
void duckdb_bind_set_cardinality(BindInfo* info, uint64_t rows, bool isExact);
uint64_t duckdb_init_get_column_count(InitInfo* info);
uint64_t duckdb_init_get_column_index(InitInfo* info, uint64_t position);
void duckdb_init_set_init_data(InitInfo* info, void* data, void (*destroy)(void*));
void* duckdb_function_get_extra_info(FunctionInfo* info);
void* duckdb_function_get_init_data(FunctionInfo* info);
void duckdb_function_set_error(FunctionInfo* info, const char* message);
}
// NOLINTEND(readability-identifier-naming)

/// Owns a handle that `Destroy` frees.
template <class T, void (*Destroy)(T**)>
struct Owned {
    T* handle = nullptr;

    explicit Owned(T* owned = nullptr) : handle(owned) {}
    Owned(const Owned&) = delete;
    Owned& operator=(const Owned&) = delete;
    ~Owned() { Destroy(&handle); }
};

} // namespace penstock::duckdb::api
