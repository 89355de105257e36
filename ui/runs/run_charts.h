#pragma once

#include <QWidget>

class QChartView;

namespace penstock::ui {

class RunsModel;

/// Rows loaded and duration, for each sync that the list has loaded and its filters let through.
class RunCharts : public QWidget {
    Q_OBJECT
public:
    explicit RunCharts(const RunsModel& runs);

protected:
    void showEvent(QShowEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    void redraw();

    const RunsModel& m_runs;
    QChartView* m_rows;
    QChartView* m_durations;
};

} // namespace penstock::ui
