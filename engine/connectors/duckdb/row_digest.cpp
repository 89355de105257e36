#include "engine/connectors/duckdb/row_digest.h"

#include "engine/connectors/duckdb/types.h"
#include "engine/core/error.h"

#include <xxhash.h>

#include <cstring>

namespace penstock::duckdb {
namespace {

using namespace api;
using OwnedType = Owned<LogicalType, duckdb_destroy_logical_type>;

constexpr auto functionName = "_penstock_digest";

/// The bytes of each value in a vector, or 0 for a type that digestOf() passes as text.
size_t widthOf(TypeId type) {
    switch (type) {
    case TypeId::Boolean: return 1;
    case TypeId::SmallInt: return 2;
    case TypeId::Integer:
    case TypeId::Float:
    case TypeId::Date: return 4;
    case TypeId::BigInt:
    case TypeId::Double:
    case TypeId::Time:
    case TypeId::Timestamp:
    case TypeId::TimestampTz: return 8;
    case TypeId::HugeInt:
    case TypeId::Interval:
    case TypeId::Uuid:
    case TypeId::Varchar:
    case TypeId::Blob: return 16;
    default: return 0;
    }
}

struct Values {
    const char* data = nullptr;
    const uint64_t* validity = nullptr; ///< null if no value is NULL
    size_t width = 0;
    bool areStrings = false;

    explicit Values(Vector* vector)
        : data(static_cast<const char*>(duckdb_vector_get_data(vector))),
          validity(duckdb_vector_get_validity(vector)) {
        const OwnedType type(duckdb_vector_get_column_type(vector));
        const TypeId id = duckdb_get_type_id(type.handle);
        width = widthOf(id == TypeId::Decimal ? duckdb_decimal_internal_type(type.handle) : id);
        areStrings = id == TypeId::Varchar || id == TypeId::Blob;
    }

    bool isNull(uint64_t row) const {
        return validity != nullptr && (validity[row / 64] >> row % 64 & 1) == 0;
    }

    /// A string is its length, and then up to 12 bytes, or else 4 of them and the address of all.
    std::string_view bytes(uint64_t row) const {
        const char* value = data + row * width;
        if (!areStrings)
            return {value, width};
        uint32_t length = 0;
        std::memcpy(&length, value, sizeof length);
        const char* start = value + sizeof length;
        if (length > 12)
            std::memcpy(&start, value + 8, sizeof start);
        return {start, length};
    }
};

void digestRows(FunctionInfo* info, Chunk* input, Vector* output) {
    std::vector<Values> columns;
    for (uint64_t i = 0; i < duckdb_data_chunk_get_column_count(input); ++i) {
        if (columns.emplace_back(duckdb_data_chunk_get_vector(input, i)).width == 0)
            return duckdb_scalar_function_set_error(info, "a column has changed its type");
    }
    auto* digests = static_cast<XXH128_hash_t*>(duckdb_vector_get_data(output));
    const uint64_t rows = duckdb_data_chunk_get_size(input);
    std::vector<char> buffer;
    for (uint64_t row = 0; row < rows; ++row) {
        size_t used = 0;
        for (const Values& column : columns) { // each as its length and its bytes
            const bool isNull = column.isNull(row);
            const std::string_view bytes = isNull ? "" : column.bytes(row);
            const uint32_t length = isNull ? UINT32_MAX : uint32_t(bytes.size());
            const size_t end = used + sizeof length + bytes.size();
            if (end > buffer.size())
                buffer.resize(2 * end);
            std::memcpy(buffer.data() + used, &length, sizeof length);
            std::memcpy(buffer.data() + used + sizeof length, bytes.data(), bytes.size());
            used = end;
        }
        digests[row] = XXH3_128bits(buffer.data(), used);
    }
}

} // namespace

void addRowDigest(Database* database) {
    const Owned<ScalarFunction, duckdb_destroy_scalar_function> function(duckdb_create_scalar_function());
    duckdb_scalar_function_set_name(function.handle, functionName);
    duckdb_scalar_function_set_varargs(function.handle,
                                       OwnedType(duckdb_create_logical_type(TypeId::Any)).handle);
    duckdb_scalar_function_set_return_type(function.handle,
                                           OwnedType(duckdb_create_logical_type(TypeId::HugeInt)).handle);
    duckdb_scalar_function_set_special_handling(function.handle); // or one NULL would make it NULL
    duckdb_scalar_function_set_function(function.handle, digestRows);
    Owned<Client, duckdb_disconnect> connection;
    if (duckdb_connect(database, &connection.handle) != success ||
        duckdb_register_scalar_function(connection.handle, function.handle) != success)
        throw Error(ErrorKind::Failed, Text::tr("DuckDB cannot be loaded: %1").arg(functionName),
                    Text::tr("Install Penstock again."));
}

QString digestOf(const QStringList& values, const std::vector<Type>& types) {
    QStringList arguments;
    for (qsizetype i = 0; i < values.size(); ++i) {
        const Type& type = types[i];
        const bool isPlain =
            type.kind != Kind::TimeTz && typeName(type) == typeName({type.kind, type.precision, type.scale});
        arguments << (isPlain ? values[i] : "CAST(" + values[i] + " AS VARCHAR)");
    }
    return functionName + ('(' + arguments.join(", ") + ')');
}

} // namespace penstock::duckdb
