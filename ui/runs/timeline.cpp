#include "ui/runs/timeline.h"

#include "ui/kit/format.h"
#include "ui/kit/widgets.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

namespace penstock::ui {

Timeline::Timeline() {
    setObjectName("timeline");
    setAccessibleName(tr("Timeline of the sync's runs"));
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setMinimumHeight(fontMetrics().height() * 4);
}

void Timeline::setRuns(const std::vector<const Run*>& runs) {
    const qint64 now = QDateTime::currentMSecsSinceEpoch();
    m_spans.clear();
    for (size_t i = 0; i < runs.size(); ++i) {
        const Run& run = *runs[i];
        if (!run.started.isValid())
            continue;
        const qint64 end = run.finished.isValid() ? run.finished.toMSecsSinceEpoch() : now;
        m_spans.push_back({int(i), 0, run.started.toMSecsSinceEpoch(),
                           run.readFinished.isValid() ? run.readFinished.toMSecsSinceEpoch() : end, end,
                           barTone(run.status), run.object});
    }
    std::ranges::stable_sort(m_spans, {}, &Span::start);

    const qint64 origin = m_spans.empty() ? 0 : m_spans.front().start;
    std::vector<qint64> laneEnds;
    m_length = 1;
    for (Span& span : m_spans) {
        for (qint64* time : {&span.start, &span.readEnd, &span.end})
            *time -= origin;
        span.lane = int(std::ranges::find_if(laneEnds, [&](qint64 end) { return end <= span.start; }) -
                        laneEnds.begin());
        laneEnds.resize(std::max(laneEnds.size(), size_t(span.lane) + 1));
        laneEnds[span.lane] = span.end;
        m_length = std::max(m_length, span.end);
    }
    m_lanes = int(laneEnds.size());
    update();
}

double Timeline::xOf(qint64 milliseconds) const {
    return double(milliseconds) / double(m_length) * (width() - 3);
}

QRectF Timeline::rectOf(const Span& span) const {
    const double line = fontMetrics().height();
    const double lane = std::min(line + space::s, (height() - line - space::xs) / m_lanes);
    return {xOf(span.start), span.lane * lane, std::max(3.0, xOf(span.end) - xOf(span.start) - 1),
            std::max(1.0, lane - 2)};
}

const Timeline::Span* Timeline::spanAt(const QPoint& point) const {
    const auto found =
        std::ranges::find_if(m_spans, [&](const Span& span) { return rectOf(span).contains(point); });
    return found == m_spans.end() ? nullptr : &*found;
}

bool Timeline::event(QEvent* event) {
    if (event->type() == QEvent::ToolTip) {
        const auto* help = static_cast<QHelpEvent*>(event);
        const Span* span = spanAt(help->pos());
        QToolTip::showText(help->globalPos(),
                           span == nullptr
                               ? QString()
                               : plainToolTip(tr("%1\nReading: %2\nIn all: %3")
                                                  .arg(span->name, durationText(span->readEnd - span->start),
                                                       durationText(span->end - span->start))));
        return true;
    }
    if (event->type() == QEvent::MouseButtonPress)
        if (const Span* span = spanAt(static_cast<QMouseEvent*>(event)->pos()))
            Q_EMIT picked(span->position);
    return QWidget::event(event);
}

void Timeline::paintEvent(QPaintEvent* /*event*/) {
    constexpr int ticks = 4;
    if (m_spans.empty())
        return;
    QPainter painter(this);
    const int axis = height() - fontMetrics().height();
    for (int i = 0; i <= ticks; ++i) {
        const int x = int(xOf(m_length) * i / ticks);
        const QString text = durationText(m_length * i / ticks);
        painter.fillRect(x, 0, 1, axis - 2, wash(Tone::Border, 0.7));
        painter.setPen(color(Tone::Muted));
        painter.drawText(x - fontMetrics().horizontalAdvance(text) * i / ticks, axis + fontMetrics().ascent(),
                         text);
    }
    painter.setPen(color(Tone::Text));
    for (const Span& span : m_spans) {
        const QRectF bar = rectOf(span);
        painter.fillRect(bar, wash(span.tone, 0.42));
        painter.fillRect(QRectF(bar.left(), bar.top(), std::min(bar.width(), xOf(span.readEnd) - bar.left()),
                                bar.height()),
                         wash(span.tone, 0.2));
        if (bar.height() < fontMetrics().height() - 1)
            continue;
        // A name that does not fit in its bar goes into the gap after it, if that is wider.
        const Span* end = m_spans.data() + m_spans.size();
        const Span* next =
            std::find_if(&span + 1, end, [&](const Span& later) { return later.lane == span.lane; });
        const double gap = xOf(next == end ? m_length : next->start) - bar.right();
        const bool fits = fontMetrics().horizontalAdvance(span.name) + space::s <= bar.width();
        const QRectF room =
            fits || gap < bar.width() ? bar : QRectF(bar.right(), bar.top(), gap, bar.height());
        if (room.width() > space::xl)
            painter.drawText(
                room.adjusted(space::xs, 0, 0, 0), Qt::AlignVCenter | Qt::TextSingleLine,
                fontMetrics().elidedText(span.name, Qt::ElideRight, int(room.width()) - space::s));
    }
}

} // namespace penstock::ui
