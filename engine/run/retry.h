#pragma once

#include "engine/plan/plan.h"
#include "engine/run/sync_options.h"

namespace penstock {

/// How long to wait after so many earlier retries. Absent if the fault is not to be retried.
std::optional<std::chrono::milliseconds> retryDelay(const std::optional<Error>& error, const Retry& retry,
                                                    const SyncOptions& options, int attempt);

} // namespace penstock
