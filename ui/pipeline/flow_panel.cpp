#include "ui/kit/format.h"
#include "ui/kit/widgets.h"
#include "ui/pipeline/pipeline_part.h"

#include <QPainter>

namespace penstock::ui {
namespace {

/// Up to the last two minutes of a figure, with now at the right.
class TrendChart : public QWidget {
public:
    TrendChart() { setFixedHeight(fontMetrics().height() * 5 / 2); }

    void set(const std::deque<double>& values) {
        m_values = values;
        m_peak = values.empty() ? 0 : std::ranges::max(values);
        setToolTip(Text::tr("Up to the last two minutes. The peak was %1.").arg(number(qRound64(m_peak))));
        setAccessibleName(toolTip());
        update();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.fillRect(0, height() - 1, width(), 1, color(Tone::Border));
        if (m_values.size() < 2)
            return;
        const double floor = height() - 1;
        const double step = width() / double(std::max(m_values.size() - 1, Trend::seconds / 8));
        QPolygonF line;
        for (size_t i = 0; i < m_values.size(); ++i)
            line << QPointF(width() - step * double(m_values.size() - 1 - i),
                            floor - (floor - 2) * m_values[i] / std::max(1.0, m_peak));
        QPolygonF area = line;
        area << QPointF(width(), floor) << QPointF(line.front().x(), floor);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setBrush(wash(Tone::Accent, 0.18));
        painter.drawPolygon(area);
        painter.setPen(QPen(color(Tone::Accent), 1.5));
        painter.drawPolyline(line);
    }

private:
    std::deque<double> m_values;
    double m_peak = 0;
};

/// What the sidebar shows of a job that consumes continuously, in place of its last sync.
class FlowPanel : public PipelinePart {
public:
    explicit FlowPanel(const PipelineContext& context) : PipelinePart(context) {
        m_rate->setObjectName("rate");
        m_lag->setObjectName("lag");
        setLayout(column({column({mutedLabel(Text::tr("Rate")), m_rate, m_rates}, 2),
                          column({mutedLabel(Text::tr("Lag")), m_lag, m_lags}, 2),
                          column({mutedLabel(Text::tr("Last load")), m_loaded}, 2)},
                         space::m));
        for (QLabel* figure : {m_rate, m_lag})
            figure->setFont(textFont(TextSize::Strong));
    }

protected:
    void tick() override {
        const Flow total = totalOf(state().flows);
        const bool isConnected = !state().flows.empty() && total.error.isEmpty();
        const Trend trend = session().trend(name());
        m_rate->setText(isConnected || total.rate > 0 ? rateText(total.rate) : "–");
        m_lag->setText(!isConnected ? "–"
                       : total.lag  ? lagText(total)
                                    : Text::tr("The broker does not tell"));
        m_rates->set(trend.rates);
        m_lags->set(trend.lags);
        m_lags->setVisible(total.lag.has_value());
        const QDateTime loaded = state().lastLoad();
        m_loaded->setText(loaded.isValid() ? relativeText(loaded) : "–");
    }

private:
    QLabel* m_rate = paragraph();
    QLabel* m_lag = paragraph();
    QLabel* m_loaded = paragraph();
    TrendChart* m_rates = new TrendChart;
    TrendChart* m_lags = new TrendChart;
};

} // namespace

QWidget* makeFlowPanel(const PipelineContext& context) {
    return new FlowPanel(context);
}

} // namespace penstock::ui
