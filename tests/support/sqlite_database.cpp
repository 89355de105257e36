#include "tests/support/test_database.h"

#include <sqlite3.h>

#include <stdexcept>

namespace penstock::test {
namespace {

/// SQLite has no booleans or zoned times but by declaration.
std::optional<QString> spelledLikeOthers(std::optional<QString> cell, const QString& declared) {
    if (declared.toUpper() == "BOOLEAN" && (cell == "0" || cell == "1"))
        return cell == "1" ? "true" : "false";
    if (cell && declared == "TIMESTAMPTZ")
        cell->replace("+00:00", "+00");
    return cell;
}

class SqliteDatabase : public TestDatabase {
public:
    explicit SqliteDatabase(const QString& path) : m_path(path) {
        sqlite3* handle = nullptr;
        const int code = sqlite3_open(qUtf8Printable(path), &handle);
        m_handle.reset(handle);
        expect(code, SQLITE_OK);
        sqlite3_busy_timeout(handle, 20'000);
        // Setting the version writes the header, so that even an empty database is a valid file.
        SqliteDatabase::execute("PRAGMA synchronous = OFF; PRAGMA user_version = 0");
    }

    Endpoint endpoint() const override { return {.type = "sqlite", .settings = {{"path", m_path}}}; }

    void execute(const QString& sql) override {
        expect(sqlite3_exec(m_handle.get(), qUtf8Printable(sql), nullptr, nullptr, nullptr), SQLITE_OK);
    }

    Grid query(const QString& sql) override {
        sqlite3_stmt* statement = nullptr;
        expect(sqlite3_prepare_v2(m_handle.get(), qUtf8Printable(sql), -1, &statement, nullptr), SQLITE_OK);
        const std::unique_ptr<sqlite3_stmt, decltype(&sqlite3_finalize)> owner(statement, &sqlite3_finalize);

        Grid grid;
        for (int column = 0; column < sqlite3_column_count(statement); ++column)
            grid.columns << QString::fromUtf8(sqlite3_column_name(statement, column));
        int code = 0;
        while ((code = sqlite3_step(statement)) == SQLITE_ROW) {
            Grid::Row& cells = grid.rows.emplace_back(grid.columns.size());
            for (int column = 0; column < grid.columns.size(); ++column) {
                if (const auto* text = reinterpret_cast<const char*>(sqlite3_column_text(statement, column)))
                    cells[column] = QString::fromUtf8(text, sqlite3_column_bytes(statement, column));
                cells[column] = spelledLikeOthers(cells[column], sqlite3_column_decltype(statement, column));
            }
        }
        expect(code, SQLITE_DONE);
        return grid;
    }

    std::unique_ptr<TestDatabase> session() const override { return openSqlite(m_path); }

private:
    void expect(int code, int expected) {
        if (code != expected)
            throw std::runtime_error(sqlite3_errmsg(m_handle.get()));
    }

    QString m_path;
    std::unique_ptr<sqlite3, decltype(&sqlite3_close)> m_handle{nullptr, &sqlite3_close};
};

} // namespace

std::unique_ptr<TestDatabase> openSqlite(const QString& path) {
    return std::make_unique<SqliteDatabase>(path);
}

} // namespace penstock::test
