#include "ui/connections/plan_connections.h"

#include "ui/session/pipeline_state.h"
#include "ui/transform/step_rules.h"

#include <algorithm>

namespace penstock::ui {

std::vector<PlanConnection> connectionsOf(const Plan& plan) {
    std::vector<PlanConnection> all;
    for (const Endpoint& source : sourcesOf(plan))
        all.push_back({source, Role::Source, WizardStep::Source, Text::tr("Source")});
    Plan visited = plan;
    forEachStep(visited, [&](const StepPlan& step) {
        if (step.endpoint != Endpoint() &&
            std::ranges::count(all, step.endpoint, &PlanConnection::endpoint) == 0 &&
            std::ranges::count(plan.destinations, step.endpoint, &DestinationPlan::endpoint) == 0)
            all.push_back({step.endpoint,
                           step.kind == StepPlan::Kind::Sink ? Role::Destination : Role::Source,
                           WizardStep::Transform, Text::tr("Used by a step")});
    });
    for (const DestinationPlan& destination : plan.destinations)
        all.push_back({destination.endpoint, Role::Destination, WizardStep::Destinations,
                       Text::tr("Destination “%1”").arg(destination.name), destination});
    return all;
}

} // namespace penstock::ui
