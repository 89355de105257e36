#pragma once

#include "engine/connectors/duckdb/row_scan.h"
#include "engine/steps/sql_shape.h"
#include "engine/steps/stage.h"

namespace penstock::steps {

/// A step's own connection, with its DuckDB failures put into words.
class Session {
public:
    explicit Session(Stage boundStage);

    /// For SQL that did not bind, and for SQL that failed on a value.
    Error bindingError(const duckdb::SqlFailure& failure, const Fields& fields) const;
    Error runningError(const duckdb::SqlFailure& failure) const;

    const Stage stage;
    duckdb::Connection connection;
};

/// Rows as a view in a step's session: one page at a time, or all of them.
class DataTable {
public:
    /// The column that the view's numbered twin has besides. It counts the rows from 0.
    static constexpr auto rowColumn = "_penstock_row";

    /// `shape` is that of the SQL that will read the view.
    DataTable(std::shared_ptr<Session> session, Fields fields, const SqlShape& shape, QString name = "data");

    Session& session() const { return *m_session; }
    const Fields& fields() const { return m_fields; }
    QString numberedName() const { return "_penstock_numbered_" + m_name; }
    /// The type that SQL sees the column as.
    QString declarationOf(int column) const;

    struct Result {
        QString name;
        QString declaration;
    };
    /// Binds the query. Throws Error (Invalid).
    std::vector<Result> describe(const QString& select);

    /// Makes the view just this page.
    void show(Batch page, qint64 firstRow);
    /// Adds a page to the view, which keeps it in a spool.
    void add(const Batch& page);
    /// `input` again, but only once all of it has been added.
    static BatchStream gathered(const std::shared_ptr<DataTable>& table, BatchStream input);

    /// Gives the rows of `select`, whose columns are `results`, each time that it is called.
    using Query = std::function<std::function<Batch()>()>;
    Query prepare(const QString& select, const Fields& results);
    /// All that the query gives for one page. If a value fails it, the Error names its row.
    std::vector<Batch> runOn(const Query& query, const Batch& page, qint64 firstRow);
    /// Calls `work`, and throws Error for what DuckDB fails at in it.
    void explaining(const std::function<void()>& work);

    /// The column that a failure is said to be in.
    QString resultColumn;
    /// Said in place of DuckDB's message when a value fails a query.
    std::optional<Error> valueError;

private:
    void createViews(const QString& blankValue);
    void prepareToSpill();
    std::function<Batch()> open(const std::vector<int>& columns);
    Batch scanned(const Batch& page, qint64 firstRow, const std::vector<int>& columns) const;
    void refuseUnfit(const Batch& page, qint64 firstRow, int column) const;

    std::shared_ptr<Session> m_session;
    Fields m_fields;
    QString m_name;
    std::vector<Type> m_seenTypes;
    std::vector<int> m_visible;
    std::optional<duckdb::RowScan> m_scan;
    bool m_isInTransaction = false;

    Batch m_page;
    qint64 m_firstRow = 0;
    std::shared_ptr<Spool> m_spool;
    size_t m_spooledPages = 0;
    qint64 m_spooledRows = 0;
    qint64 m_spooledBytes = 0;
};

/// The type of a result of SQL of that shape, over those fields.
Type resultType(const QString& declaration, const SqlShape& shape, const Fields& inputs);

} // namespace penstock::steps
