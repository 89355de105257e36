#pragma once

#include "engine/plan/plan.h"

#include <QDateTime>

namespace penstock {

/// The first time after `after` that the schedule names, in UTC. Invalid for a manual schedule.
///
/// Where clocks change, a cron time that is skipped falls at the end of the gap, and one that comes twice
/// counts the first time only. An expression that names every hour follows the clock through both.
QDateTime nextTime(const Schedule& schedule, const QDateTime& after);

} // namespace penstock
