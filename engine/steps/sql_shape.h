#pragma once

#include "engine/connectors/duckdb/connection.h"

#include <QJsonObject>
#include <QSet>

namespace penstock::steps {

/// A mistake in a step's SQL, and where it is in that SQL if that is known.
class SqlError : public Error {
public:
    SqlError(const QString& message, const QString& remedy, qsizetype at)
        : Error(ErrorKind::Invalid, message, remedy), position(at) {}

    qsizetype position;
};

/// What DuckDB's parser tells of a step's SQL. Names are in lower case.
struct SqlShape {
    QString sql;      ///< ready to be nested: an expression is in brackets, and a query has no semicolon
    QJsonObject tree; ///< as json_serialize_sql() gives it

    QSet<QString> named;    ///< every name that may be a column's
    QSet<QString> computed; ///< those of them that it does more with than pass them on
    QSet<QString> assigned; ///< the names that it gives to results
    bool hasStar = false;
    bool comparesRows = false; ///< it may compute with columns that it does not name
    bool mixesColumns = false; ///< a result may have values from a column of another name
    QString bareColumn;        ///< as written, for an expression that is nothing else

    bool hasSubquery = false;
    bool usesData = false;
    /// In an expression, outside its subqueries.
    bool hasAggregate = false;
    bool hasWindow = false;
    /// For a query: what in it, such as "ORDER BY", gives another result page by page than over all rows.
    QString needsAllRows;
    bool groupsRows = false; ///< for a query: it aggregates rows of `data` somewhere
};

/// Both throw SqlError for SQL that is not just that, or calls what does not exist or is not allowed.
SqlShape shapeOfExpression(duckdb::Connection& connection, const QString& sql);
SqlShape shapeOfQuery(duckdb::Connection& connection, const QString& sql);
using ShapeOf = decltype(&shapeOfQuery);
/// One of those two, for SQL that is not to run.
SqlShape shapeAlone(const QString& sql, ShapeOf shapeOf);

/// DuckDB's message without its category and its quotation of the SQL.
QString plainMessage(const duckdb::SqlFailure& failure);

} // namespace penstock::steps
