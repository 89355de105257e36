#pragma once

#include "engine/plan/plan.h"

/// What a plan says about change logs that travel through a store. Nothing here does I/O.
namespace penstock {

constexpr auto shippedType = "shipped";

/// Whether its change logs go to Writers in other workspaces.
bool shipsLogs(const Plan& plan);
/// Whether it is a Writer of a job in another workspace.
bool takesShipped(const Plan& plan);

/// The store of either of these, as a place for files.
Endpoint storeOf(const Plan& plan);
/// The name under which such a Writer's workspace keeps the pairing and its copy of the logs. Writers of one
/// job and store share it.
QString mirrorName(const Plan& plan);

/// The keys of `logs.ship`.
std::vector<Setting> shipSettings();
std::chrono::seconds heartbeatOf(const Plan& plan);
/// How many logs may wait in the store for one pairing.
qint64 mostShippedLogs(const Plan& plan);
/// Why the store's settings are wrong, or an empty string.
QString storeProblem(const Plan& plan);

} // namespace penstock
