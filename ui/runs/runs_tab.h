#pragma once

#include "ui/pipeline/pipeline_part.h"

class QComboBox;
class QDateEdit;
class QLineEdit;
class QStackedWidget;

namespace penstock::ui {

class Banner;
class CellView;
class RunDetail;
class RunsModel;

/// The history: syncs and their runs, live, with filters, details, charts and export.
class RunsTab : public PipelinePart {
    Q_OBJECT
public:
    explicit RunsTab(const PipelineContext& context);

protected:
    void refresh() override;
    void tick() override;

private:
    QLayout* makeFilters();
    void applyFilters();
    /// Holds still while the user reads, and lets the oldest go.
    void followBriskly();
    void followNewest();
    void loadWhatIsInReach();
    void showDetail();
    void showCharts(bool charts);
    void exportRuns();

    RunsModel* m_model;
    CellView* m_list;
    RunDetail* m_detail;
    QStackedWidget* m_views;
    Banner* m_banner;
    QLineEdit* m_object;
    QComboBox* m_status;
    QComboBox* m_kind;
    QComboBox* m_period;
    QDateEdit* m_from;
    QDateEdit* m_to;
    QWidget* m_dates = nullptr;
    qint64 m_revision;
    qint64 m_followed = 0; ///< the sync that was opened for the user, not by them
};

} // namespace penstock::ui
