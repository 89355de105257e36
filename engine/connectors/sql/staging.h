#pragma once

#include "engine/connectors/sql/session.h"
#include "engine/connectors/sql/table_state.h"

#include <QSet>

#include <map>

namespace penstock::sql {

/// Rows in a table of the current transaction.
struct Staged {
    QString table;
    Fields fields;
    qint64 rows = 0;
    QSet<QString> nullKeys;  ///< the key fields that are NULL in some row
    bool keysDiffer = false; ///< it is known that no key repeats
};

/// Creates `table` with a column for each field, before any that it already lists, and fills it.
/// Throws Error (Refused), naming column and key, at the first value that the destination cannot hold.
Staged stage(Session& session, NewTable table, const TableState& state, const BatchStream& rows);

/// `rows`, with that check. As they pass, it counts them in `staged` and notes its null keys.
BatchStream checkedRows(const Dialect& dialect, const QStringList& key, BatchStream rows, Staged& staged);
/// The name of the column that a field is staged in.
QString stagedName(const TableState& state, const Field& field);

/// That check, for one batch. `firstRow` is the batch's place in its stream.
void refuseUnfit(const Dialect& dialect, const Fields& fields, const QStringList& key, const Batch& batch,
                 qint64 firstRow);

/// Every row that it would refuse, by its place in the batch.
std::map<int64_t, Error> unfitRows(const Dialect& dialect, const Fields& fields, const QStringList& key,
                                   const Batch& batch, qint64 firstRow);

/// For a Destination that cannot hold every value, so that its rows can be sifted. See dialectOf().
class HasDialect {
public:
    virtual ~HasDialect() = default;
    virtual const Dialect& dialect() const = 0;
};

/// Whether a run that deletes so many rows is held. A table of under 100 may lose any share, short of all.
constexpr bool isMassDelete(qint64 deleted, qint64 remaining) {
    return deleted > 0 && (remaining == 0 || (deleted + remaining >= 100 && deleted > remaining));
}

/// `rows` with one more field, rowColumn, which counts them.
BatchStream numbered(BatchStream rows);

} // namespace penstock::sql
