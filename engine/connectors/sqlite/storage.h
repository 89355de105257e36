#pragma once

#include "engine/connectors/sqlite/database.h"
#include "engine/core/column_view.h"

// How values lie in a SQLite destination. Each value has one form, and each declared type has an affinity
// that leaves that form alone.

namespace penstock::sqlite {

QString typeName(const Type& type);

/// Text and blobs of the batch are not copied. Returns SQLite's status.
int bindValue(sqlite3_stmt* statement, int parameter, const Type& type, const ColumnView& column,
              int64_t row);

/// For Dialect::convert. The connection needs addFunctions().
QString convert(const QString& value, const Type& from, const Type& to);
void addFunctions(Database& database);

} // namespace penstock::sqlite
