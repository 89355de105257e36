#pragma once

#include "engine/core/schema.h"

namespace penstock::duckdb {

constexpr auto systemName = "duckdb";

/// For a type as DuckDB's catalog spells it.
Type typeOf(const QString& declaration);
QString typeName(const Type& type);

/// `column` in a form that a cast in Arrow turns into the layout of batch.h.
QString readExpression(const QString& column, const Type& type);
/// The reverse, for a column of an Arrow scan.
QString writeExpression(const QString& column, const Type& type);

} // namespace penstock::duckdb
