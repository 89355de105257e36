#pragma once

#include "engine/connectors/source.h"

namespace penstock::sql {

/// Standard SQL's quoting of a name and of a string.
QString quoted(QString name);
QString literal(QString text);

/// The query of a read. `columns` and `table` are SQL. `atOrAfter` is the condition for the request's
/// bound, if it has one; rows with a NULL cursor are added to it.
QString selectFor(const ReadRequest& request, const QStringList& columns, const QString& table,
                  const QString& atOrAfter);

/// The condition for the request's bound where moments are written as ISO text. Empty without one.
QString boundCondition(const ReadRequest& request);

/// A user's query without the semicolon that often ends it, ready to be nested in another.
QString subquery(const QString& sql);

} // namespace penstock::sql
