#pragma once

#include "engine/plan/plan.h"
#include "ui/wizard/wizard_step.h"

namespace penstock::ui {

/// A system that a pipeline connects to.
struct PlanConnection {
    Endpoint endpoint;
    Role role = Role::Source;
    WizardStep step = WizardStep::Source; ///< where the wizard has it
    QString caption;                      ///< what it is to the pipeline
    std::optional<DestinationPlan> destination;
};

/// The sources, then those that only steps use, then the destinations.
std::vector<PlanConnection> connectionsOf(const Plan& plan);

} // namespace penstock::ui
