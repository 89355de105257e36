#pragma once

class QWidget;

namespace penstock::ui {

class Session;

/// A line that says whether an agent runs, with a button for showBackgroundDialog().
QWidget* makeAgentLine(Session& session);

/// "Keep running in the background": sets the agent up as the user's service, or turns that off.
void showBackgroundDialog(QWidget* parent, Session& session);

} // namespace penstock::ui
