#pragma once

#include "engine/workspace/records.h"
#include "ui/kit/theme.h"

#include <QWidget>

namespace penstock::ui {

/// A sync's runs as bars along its time. Runs that overlapped get lanes of their own.
class Timeline : public QWidget {
    Q_OBJECT
public:
    Timeline();

    void setRuns(const std::vector<const Run*>& runs);
    int lanes() const { return m_lanes; }

Q_SIGNALS:
    /// The position of the run in what setRuns() was given.
    void picked(int position);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    struct Span {
        int position;
        int lane;
        qint64 start; ///< milliseconds after the first run's start
        qint64 readEnd;
        qint64 end;
        Tone tone;
        QString name;
    };

    double xOf(qint64 milliseconds) const;
    QRectF rectOf(const Span& span) const;
    const Span* spanAt(const QPoint& point) const;

    std::vector<Span> m_spans;
    int m_lanes = 0;
    qint64 m_length = 1;
};

} // namespace penstock::ui
