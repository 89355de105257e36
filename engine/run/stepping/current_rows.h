#pragma once

#include "engine/connectors/destination.h"
#include "engine/steps/step_chain.h"

namespace penstock {

/// The logged rows that a write's steps get. A destination passes over a key's superseded rows and those that
/// the source flags as deleted, but could not once steps had counted them, or dropped the row that beats
/// them.
BatchStream currentRows(const WritePlan& write, const Changes& logged, bool ignoresDeletes,
                        const StepHost& host, BatchStream rows);

} // namespace penstock
