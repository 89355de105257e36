#pragma once

#include "engine/connectors/duckdb/memory_budget.h"
#include "engine/core/error.h"

#include <memory>

namespace penstock::duckdb {

enum class Access {
    Read,  ///< as a source, whose views may read other files
    Query, ///< a user's SQL on a destination
    Files, ///< a user's SQL on the files in the folder at the path, with no database
    Write,
    Sandbox, ///< a user's SQL on rows that Penstock hands it, with no database, file or network
};

/// An open database file. DuckDB's lock keeps out other processes but not this one, so all
/// connections to a file share one instance, and the file is free again when the last has gone.
class Instance {
public:
    /// Throws Error, which says who has the file if it is locked.
    static std::shared_ptr<Instance> open(const QString& path, Access access, const std::stop_token& stop);
    /// One of its own, whose work is all done on the calling thread. It spills into `spillFolder`, or not at
    /// all if that is empty. Its settings are locked, but for those of its memory.
    static std::shared_ptr<Instance> sandbox(qint64 memoryBytes, const QString& spillFolder);

    Access access() const { return m_access; }
    api::Database* handle() const { return m_database.handle; }
    const QString& path() const { return m_path; }

    MemoryBudget& memory() { return m_memory; }

private:
    Instance(QString path, Access access);
    void configure(const QString& statements) const;

    QString m_path;
    Access m_access;
    MemoryBudget m_memory;
    api::Owned<api::Database, api::duckdb_close> m_database;
};

/// DuckDB's message as an Error with a remedy.
Error errorFrom(const QString& message, const QString& path);

} // namespace penstock::duckdb
