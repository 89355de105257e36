#pragma once

#include "engine/core/grid.h"

#include <QDeadlineTimer>

#include <sqlite3.h>

#include <atomic>
#include <memory>
#include <stop_token>

namespace penstock::sqlite {

enum class Access {
    Read,
    Query, ///< as Read, but it may roll back what a killed writer left
    Write, ///< creates the file
};

/// A connection to a SQLite file. Every call throws Error. For locks that this process holds it waits without
/// limit, so loads and reads side by side take turns.
class Database {
public:
    using Statement = std::shared_ptr<sqlite3_stmt>;

    Database(const QString& path, std::stop_token stop, Access access = Access::Read);
    ~Database();
    Database(const Database&) = delete;
    Database& operator=(const Database&) = delete;

    sqlite3* handle() { return m_handle.get(); }

    /// Whether a "name" that is no column counts as a string, as older views may expect.
    void allowQuotedStrings(bool allow);

    /// Refuses more than one statement.
    Statement prepare(const QString& sql);
    /// Returns false after the last row.
    bool step(sqlite3_stmt* statement);
    /// Blobs come in hexadecimal.
    Grid query(const QString& sql);
    /// Any number of statements. Returns the rows that the last INSERT, UPDATE or DELETE changed.
    qint64 execute(const QString& sql);

private:
    [[noreturn]] void fail();
    bool keepsWaiting(int tries);
    void noteLock(bool held);

    QString m_path;
    std::stop_token m_stop;
    Access m_access;
    std::atomic_int& m_holders; ///< this process's connections that have a lock on the file
    bool m_holdsLock = false;
    QDeadlineTimer m_patience;
    std::unique_ptr<sqlite3, decltype(&sqlite3_close_v2)> m_handle{nullptr, sqlite3_close_v2};
};

/// The bytes of a text or a blob.
std::string_view bytesOf(sqlite3_value* value);
/// Likewise, and a number in the fewest digits that read back as it.
std::string textOf(sqlite3_value* value);

} // namespace penstock::sqlite
