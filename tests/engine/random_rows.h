#pragma once

#include "engine/core/batch.h"

#include <random>

namespace penstock::test {

/// A field of every kind, and an array of every kind.
Fields everyKind();

/// Rows with NULLs, empty values and extremes among ordinary ones.
Batch randomRows(const Fields& fields, int rows, std::mt19937_64& random);

/// One line for each row, in which NULL differs from the empty string.
QStringList linesOf(const Fields& fields, const Batch& batch);
QStringList linesOf(const BatchStream& rows);

} // namespace penstock::test
