#pragma once

#include "engine/connectors/duckdb/connection.h"

namespace penstock::duckdb {

/// A table function over rows that Penstock holds. Unlike the view of Connection::executeOver(), any query
/// may use it, any number of times, and it takes only the columns that the query needs.
class RowScan {
public:
    /// Starts a pass over the rows, in batches of just the fields at these positions.
    using Open = std::function<std::function<Batch()>(const std::vector<int>& columns)>;

    /// The connection must be a sandbox's, and must not scan once this object has gone.
    RowScan(Connection& connection, const Fields& fields, Open open);
    ~RowScan();

    /// What follows FROM. Its columns are c0, c1, …, ready for writeExpression().
    QString call() const { return m_name + "()"; }
    /// Helps DuckDB to plan the queries that are prepared from now on.
    void expect(qint64 rows) { m_expectedRows = rows; }
    /// After a query has failed: throws what stopped the rows, if that was why.
    void rethrow();

private:
    struct Column;
    struct Pass;

    static void bind(api::BindInfo* info);
    static void start(api::InitInfo* info);
    static void scan(api::FunctionInfo* info, api::Chunk* output);
    void fill(Pass& pass, api::Chunk* output);
    api::Chunk* chunkOf(const Batch& oneColumn, const Column& column);

    Connection& m_connection;
    Open m_open;
    QString m_name;
    std::vector<Column> m_columns;
    qint64 m_expectedRows = 10'000;
    std::exception_ptr m_failure;
};

} // namespace penstock::duckdb
