#pragma once

#include "engine/core/grid.h"

#include <sqlite3.h>

#include <memory>
#include <stop_token>

namespace penstock::sqlite {

/// A SQLite file, opened for reading. Every call throws Error.
class Database {
public:
    using Statement = std::shared_ptr<sqlite3_stmt>;

    Database(const QString& path, std::stop_token stop);
    Database(const Database&) = delete;
    Database& operator=(const Database&) = delete;

    sqlite3* handle() { return m_handle.get(); }

    /// Whether a "name" that is no column counts as a string, as older views may expect.
    void allowQuotedStrings(bool allow);

    /// Refuses more than one statement.
    Statement prepare(const QString& sql);
    /// Returns false after the last row.
    bool step(sqlite3_stmt* statement);
    Grid query(const QString& sql);

private:
    [[noreturn]] void fail();

    QString m_path;
    std::stop_token m_stop;
    std::unique_ptr<sqlite3, decltype(&sqlite3_close_v2)> m_handle{nullptr, sqlite3_close_v2};
};

/// The bytes of a text or a blob.
std::string_view bytesOf(sqlite3_value* value);

} // namespace penstock::sqlite
