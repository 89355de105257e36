#include "ui/runs/run_charts.h"

#include "ui/kit/widgets.h"
#include "ui/runs/runs_model.h"

#include <QChartView>
#include <QDateTimeAxis>
#include <QGraphicsLayout>
#include <QLineSeries>
#include <QValueAxis>

namespace penstock::ui {
namespace {

constexpr int mostPoints = 500;

QChartView* makeView(const char* name, const QString& title) {
    auto* view = new QChartView;
    view->setObjectName(name);
    view->setAccessibleName(title);
    view->setRenderHint(QPainter::Antialiasing);
    view->setFocusPolicy(Qt::NoFocus);
    view->setFrameShape(QFrame::NoFrame);
    view->setBackgroundRole(QPalette::Base);
    QChart* chart = view->chart();
    chart->legend()->hide();
    chart->setBackgroundVisible(false);
    chart->setLocalizeNumbers(true);
    chart->setMargins({0, space::s, space::s, 0});
    chart->layout()->setContentsMargins(0, 0, 0, 0);
    auto* series = new QLineSeries;
    chart->addSeries(series);
    chart->addAxis(new QDateTimeAxis, Qt::AlignBottom);
    chart->addAxis(new QValueAxis, Qt::AlignLeft);
    for (QAbstractAxis* axis : chart->axes())
        series->attachAxis(axis);
    return view;
}

/// `points` are oldest first, with the time in milliseconds.
void plot(QChart* chart, const QList<QPointF>& points, bool whole) {
    constexpr double second = 1000;
    constexpr double day = 86400 * second;
    auto* series = static_cast<QLineSeries*>(chart->series().first());
    series->setPen(QPen(color(Tone::Accent), 2));
    series->setPointsVisible(points.size() <= 60);
    series->setMarkerSize(3.5);
    series->replace(points);

    const double first = points.isEmpty() ? double(QDateTime::currentMSecsSinceEpoch()) : points.first().x();
    const double span = points.isEmpty() ? 0 : points.last().x() - first;
    const double margin = std::max(span / 40, 2 * second);
    auto* time = static_cast<QDateTimeAxis*>(chart->axes(Qt::Horizontal).first());
    time->setRange(QDateTime::fromMSecsSinceEpoch(qint64(first - margin)),
                   QDateTime::fromMSecsSinceEpoch(qint64(first + span + margin)));
    time->setFormat(span > 3 * day        ? QLocale().dateFormat(QLocale::ShortFormat)
                    : span > 300 * second ? QLocale().timeFormat(QLocale::ShortFormat)
                                          : "HH:mm:ss");
    time->setTickCount(4);
    time->setGridLineVisible(false);

    double most = whole ? 4 : 0.04;
    for (const QPointF& point : points)
        most = std::max(most, point.y());
    auto* value = static_cast<QValueAxis*>(chart->axes(Qt::Vertical).first());
    value->setTickCount(5);
    value->setRange(0, most);
    value->applyNiceNumbers();
    value->setLabelFormat(whole || most > 5 ? "%.0f" : "%.2f");
    value->setLineVisible(false);
    for (QAbstractAxis* axis : chart->axes()) {
        axis->setLabelsColor(color(Tone::Muted));
        axis->setLabelsFont(textFont(TextSize::Body));
        axis->setLinePenColor(color(Tone::Border));
        axis->setGridLineColor(wash(Tone::Border, 0.7));
        axis->setTruncateLabels(false);
    }
}

} // namespace

RunCharts::RunCharts(const RunsModel& runs)
    : m_runs(runs), m_rows(makeView("rowsChart", tr("Rows loaded per sync"))),
      m_durations(makeView("durationChart", tr("Duration in seconds"))) {
    const auto card = [](QChartView* view) {
        return Grow{
            new Card(column({plainLabel(view->accessibleName(), TextSize::Strong), view}, 0, space::m))};
    };
    setLayout(row({card(m_rows), card(m_durations)}, space::m));
    connect(&runs, &RunsModel::loaded, this, &RunCharts::redraw);
}

void RunCharts::showEvent(QShowEvent* /*event*/) {
    redraw();
}

void RunCharts::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange)
        redraw();
}

void RunCharts::redraw() {
    if (!isVisible())
        return;
    QList<QPointF> rows;
    QList<QPointF> durations;
    for (const Sync& sync : m_runs.syncs()) {
        if (sync.runs.empty() || !sync.finished.isValid() || rows.size() == mostPoints)
            continue;
        // From the runs, so that a filter on one object shows that object's time.
        QDateTime first = sync.finished;
        QDateTime last = sync.started;
        for (const Run& run : sync.runs) {
            if (run.started.isValid() && run.finished.isValid()) {
                first = std::min(first, run.started);
                last = std::max(last, run.finished);
            }
        }
        const auto at = double(sync.started.toMSecsSinceEpoch());
        rows.prepend({at, double(m_runs.totals(sync).loaded)});
        durations.prepend({at, double(std::max<qint64>(0, first.msecsTo(last))) / 1000});
    }
    plot(m_rows->chart(), rows, true);
    plot(m_durations->chart(), durations, false);
}

} // namespace penstock::ui
