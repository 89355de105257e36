#pragma once

#include "tests/rig/rig.h"

namespace penstock::test {

/// Syncs in another process, which is killed when it reaches `step` for the `times`th time.
/// `call` may be "approve", "undo" or "replay" instead.
/// Returns false if the sync succeeded before that, and throws if it ended in any other way.
bool syncUntilKilled(Rig& rig, Step step, int times, int batchRows, const QString& call = "sync");

} // namespace penstock::test
