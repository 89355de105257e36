#pragma once

#include <QVariantList>

#include <functional>
#include <memory>
#include <mutex>
#include <vector>

namespace penstock {

/// The workspace's SQLite file. Each thread gets a connection of its own at first use, which is closed when
/// the thread ends. Every call throws Error.
class Database {
public:
    using Row = QVariantList;

    explicit Database(const QString& home);
    ~Database();

    std::vector<Row> rows(const QString& sql, const QVariantList& arguments = {});
    /// Returns the id of the row that was inserted last.
    qint64 execute(const QString& sql, const QVariantList& arguments = {});
    /// Commits what `work` writes, unless it throws. One inside another is part of the outer one.
    void transaction(const std::function<void()>& work);

private:
    class Connection;
    using ThreadConnections = std::vector<std::shared_ptr<Connection>>;

    static ThreadConnections& threadConnections();
    Connection& connection();

    /// Connections watch this to learn that their database is gone.
    std::shared_ptr<const QString> m_home;
    /// Threads queue here, because SQLite waits for a writer by sleeping.
    std::recursive_mutex m_writer;
};

} // namespace penstock
