#pragma once

#include "ui/wizard/step_page.h"

namespace penstock::ui {

/// The tab of the wizard's settings that gives a job a store to ship its change logs to.
StepPage* makeShippingStep(Session& session, Draft& draft);

} // namespace penstock::ui
