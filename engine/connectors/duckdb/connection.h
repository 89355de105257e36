#pragma once

#include "engine/connectors/duckdb/instance.h"
#include "engine/core/batch.h"
#include "engine/core/grid.h"

namespace penstock::duckdb {

/// What a sandbox throws for SQL that fails: DuckDB's whole message, for the caller to put in its own words.
class SqlFailure : public Error {
public:
    explicit SqlFailure(const QString& message) : Error(ErrorKind::Failed, message) {}
};

/// One connection, whose statements end at once when `stop` is requested. Every call throws Error.
class Connection {
public:
    Connection(const QString& path, Access access, std::stop_token stop);
    Connection(std::shared_ptr<Instance> instance, std::stop_token stop);
    ~Connection();

    /// Any number of statements. Returns the rows that the last one changed.
    qint64 execute(const QString& sql);
    /// Refuses more than one statement. The batches have DuckDB's own Arrow types.
    std::function<Batch()> stream(const QString& sql, QStringList* columns = nullptr);
    /// The same, planned once. Each call of the result runs it anew, and ends the run before.
    using Prepared = std::function<std::function<Batch()>()>;
    Prepared prepare(const QString& sql);
    /// One statement whose columns are all VARCHAR.
    Grid query(const QString& sql);

    /// Runs `sql`, which selects every column of the view `view` once and in order, over `rows`.
    /// The view's columns are c0, c1, … Call it inside a transaction.
    qint64 executeOver(const QString& view, const BatchStream& rows, const QString& sql);
    /// The memory set aside for those rows is no longer needed.
    void endLoad();
    void needRoomToQuery() { m_instance->memory().needRoomToQuery(m_instance->handle()); }

private:
    friend class RowScan;
    struct Result;
    using Statement = std::shared_ptr<api::Owned<api::Statement, api::duckdb_destroy_prepare>>;

    Statement statementOf(const QString& sql);
    std::function<Batch()> run(const Statement& statement, QStringList* columns);

    [[noreturn]] void fail(const char* message);
    void check(api::ErrorData* error);

    std::stop_token m_stop;
    std::shared_ptr<Instance> m_instance;
    api::Owned<api::Client, api::duckdb_disconnect> m_connection;
    std::optional<std::stop_callback<std::function<void()>>> m_onStop;
};

} // namespace penstock::duckdb
