#pragma once

#include "engine/steps/data_table.h"

namespace penstock::steps {

/// SQL that gives one row of values for each row of a table. Only the columns that it reads pass through
/// DuckDB, and its values are put beside the rows afterwards.
struct Computation {
    std::shared_ptr<DataTable> table;
    QString values; ///< what follows SELECT
    Fields fields;  ///< of the values
    QString join;   ///< what follows FROM data
    bool mayReorder = false;
    bool needsAllRows = false;
    std::function<void()> beforeRows; ///< called once, if there are any
    std::optional<Error> repeatError; ///< if the join gives a row twice

    QString select() const;
};

/// A user's expression, parsed. Throws Error if the step cannot give it the rows that it needs.
SqlShape expressionIn(Session& session, const QString& sql);
/// The computation of `value`, which has that expression in it, bound to the fields.
Computation computationOf(const std::shared_ptr<Session>& session, const Fields& fields,
                          const SqlShape& shape, const QString& value);

/// Why `what` cannot be in an inline step.
Error needsAfterBlock(const QString& what);

using Combine = std::function<Batch(const Batch& page, const Columns& values, qint64 firstRow)>;
BatchStream computed(Computation computation, BatchStream input, Fields output, Combine combine,
                     AtEnd atEnd = {});

} // namespace penstock::steps
