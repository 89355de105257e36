#include "tests/support/test_database.h"

#include <QScopeGuard>

#include <cstdint>
#include <stdexcept>

// The library comes without headers. These are the few parts of its C API that tests need.
extern "C" {
struct duckdb_result {
    void* opaque[6];
};
struct duckdb_string_t {
    uint32_t length;
    char opaque[12];
};
int duckdb_create_config(void** config);
int duckdb_set_config(void* config, const char* name, const char* value);
void duckdb_destroy_config(void** config);
int duckdb_open_ext(const char* path, void** database, void* config, char** error);
void duckdb_close(void** database);
int duckdb_connect(void* database, void** connection);
void duckdb_disconnect(void** connection);
int duckdb_query(void* connection, const char* sql, duckdb_result* result);
const char* duckdb_result_error(duckdb_result* result);
void duckdb_destroy_result(duckdb_result* result);
uint64_t duckdb_column_count(duckdb_result* result);
const char* duckdb_column_name(duckdb_result* result, uint64_t column);
void* duckdb_fetch_chunk(duckdb_result result);
void duckdb_destroy_data_chunk(void** chunk);
uint64_t duckdb_data_chunk_get_size(void* chunk);
void* duckdb_data_chunk_get_vector(void* chunk, uint64_t column);
void* duckdb_vector_get_data(void* vector);
uint64_t* duckdb_vector_get_validity(void* vector);
bool duckdb_validity_row_is_valid(uint64_t* validity, uint64_t row);
const char* duckdb_string_t_data(duckdb_string_t* string);
void duckdb_free(void* pointer);
}

namespace penstock::test {
namespace {

std::optional<QString> textAt(void* vector, uint64_t row) {
    if (!duckdb_validity_row_is_valid(duckdb_vector_get_validity(vector), row))
        return std::nullopt;
    duckdb_string_t* string = static_cast<duckdb_string_t*>(duckdb_vector_get_data(vector)) + row;
    return QString::fromUtf8(duckdb_string_t_data(string), string->length);
}

/// Every column of `result` must be a VARCHAR.
Grid gridOf(duckdb_result& result) {
    Grid grid;
    for (uint64_t column = 0; column < duckdb_column_count(&result); ++column)
        grid.columns << QString::fromUtf8(duckdb_column_name(&result, column));
    while (void* chunk = duckdb_fetch_chunk(result)) {
        for (uint64_t row = 0; row < duckdb_data_chunk_get_size(chunk); ++row) {
            Grid::Row& cells = grid.rows.emplace_back();
            for (qsizetype column = 0; column < grid.columns.size(); ++column)
                cells.push_back(textAt(duckdb_data_chunk_get_vector(chunk, column), row));
        }
        duckdb_destroy_data_chunk(&chunk);
    }
    return grid;
}

class DuckDbDatabase : public TestDatabase {
public:
    explicit DuckDbDatabase(const QString& path) : m_path(path) { run("", false); }

    Endpoint endpoint() const override { return {.type = "duckdb", .settings = {{"path", m_path}}}; }
    void execute(const QString& sql) override { run(sql, false); }
    Grid query(const QString& sql) override {
        return run("SELECT CAST(COLUMNS(*) AS VARCHAR) FROM (" + sql + ")", true);
    }
    std::unique_ptr<TestDatabase> session() const override {
        throw std::runtime_error("A DuckDB file takes one writer at a time.");
    }

private:
    Grid run(const QString& sql, bool wantRows) {
        void* config = nullptr;
        void* database = nullptr;
        void* connection = nullptr;
        char* error = nullptr;
        duckdb_result result{};
        const auto release = qScopeGuard([&] {
            duckdb_destroy_result(&result);
            duckdb_disconnect(&connection);
            duckdb_close(&database);
            duckdb_destroy_config(&config);
            duckdb_free(error);
        });

        duckdb_create_config(&config);
        duckdb_set_config(config, "threads", "1");
        duckdb_set_config(config, "autoinstall_known_extensions", "false");
        if (duckdb_open_ext(qUtf8Printable(m_path), &database, config, &error) != 0)
            throw std::runtime_error(error);
        duckdb_connect(database, &connection);
        if (duckdb_query(connection, qUtf8Printable("SET TimeZone = 'UTC'; " + sql), &result) != 0)
            throw std::runtime_error(duckdb_result_error(&result));
        return wantRows ? gridOf(result) : Grid();
    }

    QString m_path;
};

} // namespace

std::unique_ptr<TestDatabase> openDuckDb(const QString& path) {
    return std::make_unique<DuckDbDatabase>(path);
}

} // namespace penstock::test
