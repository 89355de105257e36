#pragma once

#include "engine/plan/plan.h"

class QWidget;

namespace penstock::ui {

class Session;

/// Shows a pipeline file's plan as a script, to copy, to save, or to take its place. `adopted` follows the
/// last.
void showAsScript(QWidget* parent, Session& session, const Plan& plan, const std::function<void()>& adopted);

} // namespace penstock::ui
