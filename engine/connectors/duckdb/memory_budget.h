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

    /// `load` has a table of this shape under way, in which a list counts as two columns. The limit is raised
    /// if all loads together need it. The first call must come before the statement that takes the rows.
    void need(api::Database* database, const void* load, size_t columns, qint64 rowBytes, qint64 totalBytes);
    /// Joins with a whole table take more than filling one does.
    void needRoomToMerge(api::Database* database, const void* load);
    /// What a user's query needs is not known. Reading whole tables would fill this much for nothing.
    void needRoomToQuery(api::Database* database);
    void release(api::Database* database, const void* load);

    /// After DuckDB ran out all the same. Returns false if there is no more to give.
    bool enlarge(api::Database* database);

private:
    struct Need {
        qint64 columns = 0;
        qint64 rowBytes = 0; ///< in the batch with the largest rows
        qint64 totalBytes = 0;
        bool merges = false;
    };

    void fitLoads(api::Database* database, qint64 leastMegabytes = 0);
    void raiseTo(api::Database* database, qint64 megabytes);

    QString m_path;
    std::mutex m_mutex;
    qint64 m_megabytes;
    QMap<const void*, Need> m_needs;
    bool m_hasOneThread = false;
    bool m_skipsWal = false;
};

} // namespace penstock::duckdb
