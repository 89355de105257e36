#pragma once

#include "engine/plan/plan.h"

namespace penstock {

/// Reads and validates a pipeline file. Throws Error (Invalid) with `file:line` as its place.
Plan loadPlan(const QString& path);

/// Writes `plan.path` atomically. Throws rather than write a secret in clear.
void savePlan(const Plan& plan);

/// The file's text, without the settings that are at their default.
QString toYaml(const Plan& plan);

} // namespace penstock
