#pragma once

#include "engine/plan/plan.h"

/// A pipeline that was only run by hand, and whose file has no schedule, has not asked for the usual one. It
/// shows as paused, but triggers start it.
namespace penstock {

class Workspace;

/// In the workspace's column `paused`, beside 0 and 1.
constexpr int onlyTried = 2;

/// Whether the window and the agent would start it by themselves, though its file does not say so.
bool hasImpliedSchedule(const Plan& plan);

bool isOnlyTried(Workspace& workspace, const QString& name);
/// Leaves a pipeline that was paused for another reason as it is.
void setOnlyTried(Workspace& workspace, const QString& name, bool isTried);

} // namespace penstock
