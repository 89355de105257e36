#pragma once

#include "engine/inspect/log_browser.h"
#include "ui/pipeline/pipeline_part.h"

class QComboBox;

namespace penstock::ui {

/// A view of the kept change logs, which it lists anew after each sync that may have changed them.
class LogsPart : public PipelinePart {
public:
    using PipelinePart::PipelinePart;

protected:
    void refresh() override;
    /// By object, then by sequence.
    virtual void showLogs(std::vector<KeptLog> logs) = 0;
    virtual void showFailure(const Error& error) = 0;

private:
    std::optional<qint64> m_revisions;
    Job m_listing;
};

/// Replaces the box's items, and keeps its choice if that is among them.
void offer(QComboBox* box, const QStringList& items);

QWidget* makeLogsView(const PipelineContext& context);
QWidget* makeRowHistoryView(const PipelineContext& context);
QWidget* makeDeadLettersView(const PipelineContext& context);
QWidget* makeVerifyView(const PipelineContext& context);

} // namespace penstock::ui
