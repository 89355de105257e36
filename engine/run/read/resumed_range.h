#pragma once

#include "engine/connectors/ranges.h"
#include "engine/run/read/kept_parts.h"

namespace penstock {

struct ReadPlan;

/// Gives `take` a range's rows as they are now: from its kept part those that the source vouches for, and
/// then the others from the source. Returns how many the part gave. Absent, with nothing given, if the range
/// has to be read again.
std::optional<qint64> resumeRange(const ReadPlan& plan, const KeptParts& parts, RangeReader& reader,
                                  const QString& range, const KeptParts::Take& take);

} // namespace penstock
