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
