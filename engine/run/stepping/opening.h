#pragma once

#include "engine/run/sync_context.h"

namespace penstock {

/// The run of a plan's own steps, which comes before those of its objects.
class Opening {
public:
    /// Does nothing once it has succeeded. Returns whether the sync goes on; throws only a passing fault.
    bool run(SyncContext& context);

private:
    std::optional<size_t> m_run;
};

} // namespace penstock
