#pragma once

#include "engine/plan/plan.h"

class QWidget;

namespace penstock::ui {

class Session;

/// Guides either side through pairing, and shows and ends the pairings that it has. `then` is called once the
/// user has confirmed one, or has chosen to go on without.
void showPairing(QWidget* parent, Session& session, const Plan& plan, const std::function<void()>& then = {});

/// For the wizard: calls `then` at once unless `plan` is a Writer that has yet to be paired.
void withPairing(QWidget* parent, Session& session, const Plan& plan, const std::function<void()>& then);

} // namespace penstock::ui
