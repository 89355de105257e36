#pragma once

#include "engine/plan/plan.h"

namespace penstock {

class Pipelines;

/// Throws Error (Invalid) if a job that `plan` follows or sets off does not load, or if it would set off jobs
/// that start each other without end. A job starts those that it triggers, and its Writers.
void checkLinkedJobs(const Pipelines& pipelines, const Plan& plan);

} // namespace penstock
