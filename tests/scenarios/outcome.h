#pragma once

#include "engine/workspace/records.h"

namespace penstock::test {

/// Throws unless the sync meets a line such as `orders incremental loaded=2 note~city`, or, for any of its
/// errors, `error~password remedy`.
void expectOutcome(const Sync& sync, const QString& line);

} // namespace penstock::test
