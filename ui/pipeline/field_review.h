#pragma once

class QWidget;

namespace penstock::ui {

class Session;
struct PipelineState;

/// Asks what to do with each blocked field, and saves the answers in the pipeline.
void reviewFields(QWidget* parent, Session& session, const PipelineState& state);

} // namespace penstock::ui
