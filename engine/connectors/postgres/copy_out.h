#pragma once

#include "engine/connectors/postgres/connection.h"
#include "engine/core/batch.h"

namespace penstock::postgres {

/// The columns named by `fields`, as a query must select them for copyOut().
QStringList readExpressions(const Fields& fields);

/// Binary COPY does not say what its columns are, and the table may have been altered since the catalog
/// was read. In a transaction, this also locks it against that.
/// Returns the results of the statements that follow, which share its round trip.
std::vector<Grid> checkTypes(Connection& connection, const QString& select, const Fields& fields,
                             const QStringList& following = {});

/// The query's rows, in batches that end at either size. The connection is busy until they have ended.
std::function<Batch()> copyOut(Connection& connection, const QString& select, const Fields& fields,
                               int batchRows, qint64 bytes = batchBytes);

} // namespace penstock::postgres
