#pragma once

#include "ui/pipeline/pipeline_part.h"

class QPushButton;

namespace penstock::ui {

class Badge;

/// One pipeline: its actions, what needs attention, the diagram, the tabs and the sidebar.
class PipelinePage : public PipelinePart {
    Q_OBJECT
public:
    explicit PipelinePage(const PipelineContext& context);

Q_SIGNALS:
    /// The user went back, or the pipeline is gone.
    void closed();

protected:
    void refresh() override;
    void tick() override;

private:
    QLayout* makeHeader();
    QWidget* makeTabs();

    Badge* m_kind;
    Badge* m_health;
    QPushButton* m_sync;
    QPushButton* m_cancel;
    QPushButton* m_pause;
    QPushButton* m_edit;
    qint64 m_syncId = 0;
};

} // namespace penstock::ui
