#include "engine/plan/plan.h"

#include "engine/plan/shipping.h"

#include <algorithm>

namespace penstock {

JobKind jobKind(const Plan& plan) {
    if (plan.source == Endpoint() && !plan.steps.empty())
        return JobKind::Headless;
    const Connector* source = findConnector(plan.source.type);
    if (source != nullptr && source->supply != Supply::Read)
        return source->supply == Supply::Logs ? JobKind::Writer : JobKind::Webhook;
    // The type of a saved connection is not known here, but only a queue's objects have topics.
    const auto hasTopic = [](const ObjectPlan& object) { return object.settings.contains("topic"); };
    if (source != nullptr ? bool(source->queue)
                          : plan.objects && std::ranges::any_of(*plan.objects, hasTopic))
        return plan.passthrough ? JobKind::Passthrough : JobKind::Consumer;
    return plan.destinations.empty() ? JobKind::Reader : JobKind::Direct;
}

bool consumes(JobKind kind) {
    return kind == JobKind::Consumer || kind == JobKind::Passthrough;
}

bool isFed(JobKind kind) {
    return kind == JobKind::Webhook || consumes(kind);
}

std::optional<WritePlan> writeOf(const ObjectPlan& object, const QString& destination) {
    if (!object.writes)
        return WritePlan{.destination = destination, .steps = object.writeSteps};
    const auto found = std::ranges::find(*object.writes, destination, &WritePlan::destination);
    return found == object.writes->end() ? std::nullopt : std::optional(*found);
}

QString logOwner(const Plan& plan) {
    if (takesShipped(plan))
        return mirrorName(plan);
    return jobKind(plan) == JobKind::Writer ? plan.source.settings["job"] : plan.name;
}

} // namespace penstock
