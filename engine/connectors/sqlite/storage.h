#pragma once

#include "engine/connectors/sqlite/database.h"
#include "engine/core/column_builder.h"

// How values lie in a SQLite destination. Each value has one form, and each declared type has an affinity
// that leaves that form alone.

namespace penstock::sqlite {

QString typeName(const Type& type);

/// Text and blobs of the batch are not copied. Returns SQLite's status.
int bindValue(sqlite3_stmt* statement, int parameter, const Type& type, const ColumnView& column,
              int64_t row);

/// Appends a stored value as text, with a blob as x'…'. Returns about how many bytes that is.
qint64 appendStored(ColumnBuilder& texts, sqlite3_value* value);
/// Appends what appendStored() would, had the value been stored.
void appendAsStored(ColumnBuilder& texts, const Type& type, const ColumnView& column, int64_t row);

/// For Dialect::convert. The connection needs addFunctions().
QString convert(const QString& value, const Type& from, const Type& to);
void addFunctions(Database& database);

} // namespace penstock::sqlite
