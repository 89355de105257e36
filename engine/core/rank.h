#pragma once

#include "engine/core/batch.h"
#include "engine/core/column_view.h"
#include "engine/core/decimals.h"

#include <variant>

namespace penstock {

/// Orders the values of one cursor, NULL first.
using Rank = std::variant<std::monostate, long double, Int128, QByteArray>;
Rank rankOf(const Type& type, const ColumnView& column, int64_t row);
/// Appends bytes that sort as the ranks of one type do. Ledgers store them.
void appendRank(std::string& bytes, const Rank& rank);

/// The same order in eight bytes, whatever a decimal's scale. Values that differ may tie unless
/// ranksExactly().
int64_t shortRankOf(const Type& type, const ColumnView& column, int64_t row);
bool ranksExactly(const Type& type);

} // namespace penstock
