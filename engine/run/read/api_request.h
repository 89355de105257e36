#pragma once

#include "engine/connectors/scan.h"
#include "engine/run/endpoints.h"

namespace penstock {

/// The request for all that does not depend on earlier syncs, for an object of an API. It fills in variables,
/// finds the object's parents in `plan`, and runs the query of its `each`. Throws Error.
ScanRequest apiRequestFor(Workspace& workspace, const Plan& plan, const ObjectPlan& object,
                          const std::stop_token& stop);

/// The object's settings as written, with those of its parent under "parent.", and so on up. Throws Error.
Settings settingsWithParents(const Plan& plan, const ObjectPlan& object);

/// The object in the mode that its scan leaves it, and without the rules that the scan itself follows.
/// Throws Error if the API cannot give the mode that `plan` asks for.
ObjectPlan asScanned(const Plan& plan, const ObjectPlan& object, const ObjectInfo& info);

/// An API's object is incremental until its scan shows otherwise. Any other comes back as it is.
ObjectPlan asExpected(const SourceEnd& source, ObjectPlan object);

/// Reads one page of each of the plan's objects that are from an API, and looks for a queue's topics. Does
/// not stop at a failure.
std::vector<Check> checkObjects(Workspace& workspace, const Plan& plan, const std::stop_token& stop);

} // namespace penstock
