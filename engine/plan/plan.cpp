#include "engine/plan/plan.h"

#include <algorithm>

namespace penstock {

JobKind jobKind(const Plan& plan) {
    if (plan.source == Endpoint() && !plan.steps.empty())
        return JobKind::Headless;
    const Connector* source = findConnector(plan.source.type);
    if (source != nullptr && source->supply != Supply::Read)
        return source->supply == Supply::Logs ? JobKind::Writer : JobKind::Webhook;
    return plan.destinations.empty() ? JobKind::Reader : JobKind::Direct;
}

std::optional<WritePlan> writeOf(const ObjectPlan& object, const QString& destination) {
    if (!object.writes)
        return WritePlan{.destination = destination, .steps = object.writeSteps};
    const auto found = std::ranges::find(*object.writes, destination, &WritePlan::destination);
    return found == object.writes->end() ? std::nullopt : std::optional(*found);
}

QString logOwner(const Plan& plan) {
    return jobKind(plan) == JobKind::Writer ? plan.source.settings["job"] : plan.name;
}

} // namespace penstock
