#pragma once

#include "engine/connectors/live_rows.h"
#include "engine/connectors/sql/dialect.h"
#include "engine/core/grid.h"

namespace penstock::sql {

/// A table to create and fill. Names and types are SQL.
struct NewTable {
    struct Column {
        QString name;
        QString type;
        QString constant; ///< for columns after those of the stream: every row's value
    };

    QString name;
    bool temporary = false;
    std::vector<Column> columns;
};

/// "CREATE TABLE" with the first `columns` columns.
inline QString createStatement(const NewTable& table, size_t columns) {
    QStringList definitions;
    for (size_t i = 0; i < columns; ++i)
        definitions << table.columns[i].name + ' ' + table.columns[i].type;
    return QString("CREATE %1TABLE %2 (%3)")
        .arg(table.temporary ? "TEMPORARY " : "", table.name, definitions.join(", "));
}

/// A connection to a SQL destination. Closing it rolls back what is not committed.
class Session {
public:
    virtual ~Session() = default;

    virtual const Dialect& dialect() const = 0;

    virtual void onlyRead() {}

    /// Runs statements separated by semicolons, and returns the rows that the last one changed.
    virtual qint64 execute(const QString& sql) = 0;
    /// Before a user's statement, whose need of memory is not known.
    virtual void needRoom() {}
    /// In a transaction that has only staged rows so far: waits for its turn to write.
    virtual void lock() {}
    /// "COMMIT" or "ROLLBACK"
    virtual void endTransaction(const QString& statement) { execute(statement); }
    /// One query whose columns are all text.
    virtual Grid query(const QString& sql) = 0;
    /// Inside a transaction. Returns the rows that the database says it took.
    virtual qint64 createAndFill(const NewTable& table, const BatchStream& rows) = 0;

    /// The `columns`, which have the dialect's types for theirs, of `from`: a table and maybe a condition.
    virtual std::function<Batch()> read(const Fields& columns, const QString& from) = 0;
    /// See LiveRows::spell.
    virtual LiveRows::Spell spelling() const { return {}; }

    /// One page of a user's query, which must not be able to change anything.
    virtual Grid browse(const QString& sql, qint64 offset, int limit) = 0;
};

} // namespace penstock::sql
