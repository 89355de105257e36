#pragma once

#include "engine/changelog/log_store.h"

namespace penstock {

/// Joins small logs that follow each other, up to the sequence `last`, once there are hundreds. A joined log
/// has the position and time of its last part and leads on from where its first did, so nobody may be at a
/// position between. Returns the last sequence that was joined, or 0.
qint64 mergeLogs(const LogStore& store, qint64 last, const std::function<LogKeys(const LogHeader&)>& keysOf);

} // namespace penstock
