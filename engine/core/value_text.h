#pragma once

#include "engine/core/column_view.h"
#include "engine/core/grid.h"

#include <string>

namespace penstock {

/// A value's one spelling, whichever source it came from; NULL is empty. Hashes are made from it,
/// so it can never change.
std::string valueText(const Type& type, const ColumnView& column, int64_t row);

/// The fewest digits that read back as the same number; with an exponent only if tiny or huge.
std::string floatText(double value);

/// Where a value that is shown to people is cut.
constexpr int longestCell = 2000;

/// A row's values for people to look at.
Grid::Row cellsOf(const Fields& fields, const std::vector<ColumnView>& columns, int64_t row);
/// The same for the stream's next `rows` rows, under its fields' names.
Grid gridOf(const BatchStream& stream, qint64 rows);

/// Names a row in a message: "id = 7", or "row 12" without a key. `firstRow` is the batch's place
/// in its stream.
QString describeRow(const Fields& fields, const QStringList& key, const Batch& batch, int64_t row,
                    qint64 firstRow);

} // namespace penstock
