#pragma once

#include "engine/plan/plan.h"

class QWidget;

namespace penstock::ui {

class Banner;
class Session;

/// Asks for those of the plan's passwords that no keychain holds, then calls `then`.
void withPasswords(QWidget* parent, Session& session, const Plan& plan, const std::function<void()>& then);

/// Calls `then` with whether withPasswords() would have to ask.
void lacksPasswords(QWidget* parent, Session& session, const Plan& plan,
                    const std::function<void(bool)>& then);

/// Asks for a file and writes the destination's salt to it, for its owner's eyes only.
void exportSalt(Banner* report, Session& session, const Plan& plan, const QString& destination);

} // namespace penstock::ui
