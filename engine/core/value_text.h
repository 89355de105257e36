#pragma once

#include "engine/core/column_view.h"

#include <string>

namespace penstock {

/// A value's one spelling, whichever source it came from; NULL is empty. Hashes are made from it,
/// so it can never change.
std::string valueText(const Type& type, const ColumnView& column, int64_t row);

/// The fewest digits that read back as the same number; with an exponent only if tiny or huge.
std::string floatText(double value);

/// Names a row in a message: "id = 7", or "row 12" without a key. `firstRow` is the batch's place
/// in its stream.
QString describeRow(const Fields& fields, const QStringList& key, const Batch& batch, int64_t row,
                    qint64 firstRow);

} // namespace penstock
