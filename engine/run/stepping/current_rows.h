#pragma once

#include "engine/connectors/destination.h"
#include "engine/steps/step_chain.h"

namespace penstock {

/// Of each key's rows those with the highest cursor, and without `keepsTies` only the last of them.
BatchStream newestRows(BatchStream rows, const Changes& changes, const StepHost& host,
                       bool keepsTies = false);

/// The logged rows that a write's steps get. A destination passes over a key's superseded rows and those that
/// the source flags as deleted, but could not once steps had counted them, or dropped the row that beats
/// them.
BatchStream currentRows(const WritePlan& write, const Changes& logged, bool ignoresDeletes,
                        const StepHost& host, BatchStream rows);

} // namespace penstock
