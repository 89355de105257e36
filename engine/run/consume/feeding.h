#pragma once

#include "engine/run/object_runs.h"

#include <span>

/// What a sync of a consumer does for one object.
namespace penstock {

/// Takes what waits at the broker, unless the window or the agent is consuming it.
void drain(ObjectRuns& runs);
void readLettersAgain(ObjectRuns& runs, std::span<const qint64> letters);

/// Calls `feed`, and then brings the tables up to date from the logs, also if that has thrown.
void feedAndFollow(ObjectRuns& runs, const std::function<void(ObjectRuns&)>& feed);

} // namespace penstock
