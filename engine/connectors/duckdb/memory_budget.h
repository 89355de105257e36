#pragma once

#include "engine/connectors/duckdb/c_api.h"

#include <QMap>
#include <QString>

#include <mutex>

namespace penstock::duckdb {

/// The memory limit of one open file. DuckDB fills whatever it is allowed with cached blocks, and fails
/// if it is allowed less than its work pins. So the limit starts low and follows what the loads need.
class MemoryBudget {
public:
    /// `path` stands for the file from one opening to the next.
    MemoryBudget(QString path, qint64 leastMegabytes);

    /// DuckDB's need grows with its threads, and a load gains little from more than these.
    static int threads();

    /// The limit to open the file with.
    QByteArray limit() const;

    /// `load` has a table of this shape under way. The limit is raised if all loads together need it.
    void need(api::Database* database, const void* load, size_t columns, qint64 rowBytes, qint64 totalBytes);
    /// Joins with a whole table take more than filling one does.
    void needRoomToMerge(api::Database* database);
    /// What a user's query needs is not known. Reading whole tables would fill this much for nothing.
    void needRoomToQuery(api::Database* database);
    void release(const void* load);

    /// After DuckDB ran out all the same. Returns false if there is no more to give.
    bool enlarge(api::Database* database);

private:
    void raiseTo(api::Database* database, qint64 megabytes);

    QString m_path;
    std::mutex m_mutex;
    qint64 m_megabytes;
    QMap<const void*, qint64> m_needs;
};

} // namespace penstock::duckdb
