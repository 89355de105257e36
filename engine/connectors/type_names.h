#pragma once

#include "engine/core/schema.h"

namespace penstock {

/// The types that a user may give a field of a defined object, for a list to pick from.
QStringList chosenTypeNames();

/// One of those, or "decimal(p,s)" with any precision and scale. Absent if it is neither.
std::optional<Type> chosenType(const QString& written);
/// Empty if it is one.
QString chosenTypeProblem(const QString& name);

} // namespace penstock
