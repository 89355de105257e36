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
struct ScalarFunction;

enum class TypeId {
    Boolean = 1,
    SmallInt = 3,
    Integer = 4,
    BigInt = 5,
    Float = 10,
    Double = 11,
    Timestamp = 12,
    Date = 13,
    Time = 14,
    Interval = 15,
    HugeInt = 16,
    Varchar = 17,
    Blob = 18,
    Decimal = 19,
    Uuid = 27,
    TimestampTz = 31,
    Any = 34,
};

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

/// Loads the library at first use, since that takes longer than a sync that finds no news. Throws Error.
void* addressOf(const char* function);

template <const char* Name, class Signature>
struct Late;

template <const char* Name, class Returned, class... Arguments>
struct Late<Name, Returned(Arguments...)> {
    static Returned call(Arguments... arguments) {
        static const auto function = reinterpret_cast<Returned (*)(Arguments...)>(addressOf(Name));
        return function(arguments...);
    }
};

// NOLINTBEGIN(readability-identifier-naming, bugprone-macro-parentheses, modernize-avoid-c-arrays)
#define PENSTOCK_DUCKDB(name, signature)                                                                     \
    inline constexpr char name##_symbol[] = #name;                                                           \
    inline constexpr auto name = &Late<name##_symbol, signature>::call

PENSTOCK_DUCKDB(duckdb_create_config, int(Config** config));
PENSTOCK_DUCKDB(duckdb_set_config, int(Config* config, const char* name, const char* value));
PENSTOCK_DUCKDB(duckdb_destroy_config, void(Config** config));
PENSTOCK_DUCKDB(duckdb_open_ext, int(const char* path, Database** database, Config* config, char** error));
PENSTOCK_DUCKDB(duckdb_close, void(Database** database));
PENSTOCK_DUCKDB(duckdb_free, void(void* memory));

PENSTOCK_DUCKDB(duckdb_connect, int(Database* database, Client** connection));
PENSTOCK_DUCKDB(duckdb_interrupt, void(Client* connection));
PENSTOCK_DUCKDB(duckdb_disconnect, void(Client** connection));

PENSTOCK_DUCKDB(duckdb_query, int(Client* connection, const char* sql, Result* result));
PENSTOCK_DUCKDB(duckdb_prepare, int(Client* connection, const char* sql, Statement** statement));
PENSTOCK_DUCKDB(duckdb_prepare_error, const char*(Statement* statement));
PENSTOCK_DUCKDB(duckdb_execute_prepared_streaming, int(Statement* statement, Result* result));
PENSTOCK_DUCKDB(duckdb_destroy_prepare, void(Statement** statement));

PENSTOCK_DUCKDB(duckdb_result_error, const char*(Result* result));
PENSTOCK_DUCKDB(duckdb_rows_changed, uint64_t(Result* result));
PENSTOCK_DUCKDB(duckdb_column_count, uint64_t(Result* result));
PENSTOCK_DUCKDB(duckdb_column_name, const char*(Result* result, uint64_t column));
PENSTOCK_DUCKDB(duckdb_column_logical_type, LogicalType*(Result* result, uint64_t column));
PENSTOCK_DUCKDB(duckdb_destroy_logical_type, void(LogicalType** type));
PENSTOCK_DUCKDB(duckdb_fetch_chunk, Chunk*(Result result));
PENSTOCK_DUCKDB(duckdb_destroy_data_chunk, void(Chunk** chunk));
PENSTOCK_DUCKDB(duckdb_destroy_result, void(Result* result));

PENSTOCK_DUCKDB(duckdb_result_get_arrow_options, ArrowOptions*(Result* result));
PENSTOCK_DUCKDB(duckdb_destroy_arrow_options, void(ArrowOptions** options));
PENSTOCK_DUCKDB(duckdb_to_arrow_schema, ErrorData*(ArrowOptions* options, LogicalType** types,
                                                   const char** names, uint64_t count, ArrowSchema* schema));
PENSTOCK_DUCKDB(duckdb_data_chunk_to_arrow,
                ErrorData*(ArrowOptions* options, Chunk* chunk, ArrowArray* array));
PENSTOCK_DUCKDB(duckdb_error_data_message, const char*(ErrorData* error));
PENSTOCK_DUCKDB(duckdb_destroy_error_data, void(ErrorData** error));
PENSTOCK_DUCKDB(duckdb_arrow_scan, int(Client* connection, const char* view, ArrowArrayStream* stream));

PENSTOCK_DUCKDB(duckdb_schema_from_arrow,
                ErrorData*(Client* connection, ArrowSchema* schema, ConvertedSchema** converted));
PENSTOCK_DUCKDB(duckdb_destroy_arrow_converted_schema, void(ConvertedSchema** converted));
PENSTOCK_DUCKDB(duckdb_data_chunk_from_arrow,
                ErrorData*(Client* connection, ArrowArray* array, ConvertedSchema* converted, Chunk** chunk));
PENSTOCK_DUCKDB(duckdb_data_chunk_get_vector, Vector*(Chunk* chunk, uint64_t column));
PENSTOCK_DUCKDB(duckdb_data_chunk_set_size, void(Chunk* chunk, uint64_t rows));
PENSTOCK_DUCKDB(duckdb_vector_get_column_type, LogicalType*(Vector* vector));
PENSTOCK_DUCKDB(duckdb_vector_reference_vector, void(Vector* to, Vector* from));
PENSTOCK_DUCKDB(duckdb_vector_size, uint64_t());

PENSTOCK_DUCKDB(duckdb_create_table_function, TableFunction*());
PENSTOCK_DUCKDB(duckdb_destroy_table_function, void(TableFunction** function));
PENSTOCK_DUCKDB(duckdb_table_function_set_name, void(TableFunction* function, const char* name));
PENSTOCK_DUCKDB(duckdb_table_function_set_extra_info,
                void(TableFunction* function, void* info, void (*destroy)(void*)));
PENSTOCK_DUCKDB(duckdb_table_function_set_bind, void(TableFunction* function, void (*bind)(BindInfo*)));
PENSTOCK_DUCKDB(duckdb_table_function_set_init, void(TableFunction* function, void (*init)(InitInfo*)));
PENSTOCK_DUCKDB(duckdb_table_function_set_function,
                void(TableFunction* function, void (*scan)(FunctionInfo*, Chunk*)));
PENSTOCK_DUCKDB(duckdb_table_function_supports_projection_pushdown,
                void(TableFunction* function, bool supports));
PENSTOCK_DUCKDB(duckdb_register_table_function, int(Client* connection, TableFunction* function));
PENSTOCK_DUCKDB(duckdb_bind_get_extra_info, void*(BindInfo* info));
PENSTOCK_DUCKDB(duckdb_bind_add_result_column, void(BindInfo* info, const char* name, LogicalType* type));
PENSTOCK_DUCKDB(duckdb_bind_set_cardinality, void(BindInfo* info, uint64_t rows, bool isExact));
PENSTOCK_DUCKDB(duckdb_init_get_column_count, uint64_t(InitInfo* info));
PENSTOCK_DUCKDB(duckdb_init_get_column_index, uint64_t(InitInfo* info, uint64_t position));
PENSTOCK_DUCKDB(duckdb_init_set_init_data, void(InitInfo* info, void* data, void (*destroy)(void*)));
PENSTOCK_DUCKDB(duckdb_function_get_extra_info, void*(FunctionInfo* info));
PENSTOCK_DUCKDB(duckdb_function_get_init_data, void*(FunctionInfo* info));
PENSTOCK_DUCKDB(duckdb_function_set_error, void(FunctionInfo* info, const char* message));

PENSTOCK_DUCKDB(duckdb_create_logical_type, LogicalType*(TypeId type));
PENSTOCK_DUCKDB(duckdb_get_type_id, TypeId(LogicalType* type));
PENSTOCK_DUCKDB(duckdb_decimal_internal_type, TypeId(LogicalType* type));
PENSTOCK_DUCKDB(duckdb_data_chunk_get_column_count, uint64_t(Chunk* chunk));
PENSTOCK_DUCKDB(duckdb_data_chunk_get_size, uint64_t(Chunk* chunk));
PENSTOCK_DUCKDB(duckdb_vector_get_data, void*(Vector* vector));
PENSTOCK_DUCKDB(duckdb_vector_get_validity, uint64_t*(Vector* vector));
PENSTOCK_DUCKDB(duckdb_create_scalar_function, ScalarFunction*());
PENSTOCK_DUCKDB(duckdb_destroy_scalar_function, void(ScalarFunction** function));
PENSTOCK_DUCKDB(duckdb_scalar_function_set_name, void(ScalarFunction* function, const char* name));
PENSTOCK_DUCKDB(duckdb_scalar_function_set_varargs, void(ScalarFunction* function, LogicalType* type));
PENSTOCK_DUCKDB(duckdb_scalar_function_set_return_type, void(ScalarFunction* function, LogicalType* type));
PENSTOCK_DUCKDB(duckdb_scalar_function_set_special_handling, void(ScalarFunction* function));
PENSTOCK_DUCKDB(duckdb_scalar_function_set_function,
                void(ScalarFunction* function, void (*call)(FunctionInfo*, Chunk*, Vector*)));
PENSTOCK_DUCKDB(duckdb_scalar_function_set_error, void(FunctionInfo* info, const char* message));
PENSTOCK_DUCKDB(duckdb_register_scalar_function, int(Client* connection, ScalarFunction* function));
#undef PENSTOCK_DUCKDB
// NOLINTEND(readability-identifier-naming, bugprone-macro-parentheses, modernize-avoid-c-arrays)

/// Owns a handle that `Destroy` frees.
template <class T, void (*Destroy)(T**)>
struct Owned {
    T* handle = nullptr;

    explicit Owned(T* owned = nullptr) : handle(owned) {}
    Owned(const Owned&) = delete;
    Owned& operator=(const Owned&) = delete;
    ~Owned() {
        if (handle != nullptr) // or it may be unwinding because the library cannot be loaded
            Destroy(&handle);
    }
};

} // namespace penstock::duckdb::api
