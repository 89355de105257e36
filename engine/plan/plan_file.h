#pragma once

#include "engine/plan/plan.h"

namespace penstock {

/// The version of the file format that is written, and the newest that is read.
constexpr int planFileVersion = 1;

/// Reads and validates a pipeline file. Throws Error (Invalid) with `file:line` as its place.
Plan loadPlan(const QString& path);

/// The same for the contents of a file at `path`, which need not exist.
Plan parsePlan(const QByteArray& contents, const QString& path);

/// Writes `plan.path` atomically. Throws rather than write a secret in clear, or a file that would not load.
void savePlan(const Plan& plan);

/// The file's text, without the settings that are at their default. A variable, such as
/// `${PASSWORD}`, stands for each secret that `plan` has in clear. Throws Error (Invalid) for a plan that
/// only a script can express.
QString toYaml(const Plan& plan);

} // namespace penstock
