#pragma once

class QString;
class QWidget;

namespace penstock::ui {

class PipelineActions;
class Session;

/// Opens a dialog with the rows that the pipeline's holds would change, to approve or discard.
void showReview(QWidget* parent, Session& session, PipelineActions& actions, const QString& name);

} // namespace penstock::ui
