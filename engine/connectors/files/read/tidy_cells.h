#pragma once

#include "engine/connectors/files/read/cells.h"

namespace penstock::files {

/// Takes out the rows at whose positions `dropped` is true.
void dropRows(Page& page, const std::vector<bool>& dropped);

/// `reader` with the setting "null_values" applied and, for a sheet that people lay out, "totals".
std::unique_ptr<CellReader> tidied(std::unique_ptr<CellReader> reader, const FileInput& file,
                                   bool mayHaveTotals);

} // namespace penstock::files
