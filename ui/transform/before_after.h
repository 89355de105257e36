#pragma once

#include "engine/run/step_preview.h"
#include "ui/kit/job.h"

#include <QTimer>
#include <QWidget>

namespace penstock::ui {

class RowsPane;
class Session;

/// The rows that go into a step, beside those that come out.
class BeforeAfter : public QWidget {
    Q_OBJECT
public:
    explicit BeforeAfter(Session& session);

    /// `place` is just before `step`. Without a step, it shows only the rows there; with one that is not
    /// `isReady`, it waits for that. It reads once the user pauses, and drops what was asked for earlier.
    void display(const Plan& plan, const StepPlace& place, const std::optional<StepPlan>& step, bool isReady);
    /// Stops reading, and keeps no rows for later.
    void forget();

Q_SIGNALS:
    /// Those that go in.
    void columnsFound(const QStringList& columns);
    void mistakeFound(const penstock::StepPlan& step, const QString& message);

private:
    void readBefore();
    void readAfter();

    Session& m_session;
    Plan m_plan;
    StepPlace m_place;
    std::optional<StepPlan> m_step;
    bool m_isReady = false;
    Steps m_earlier;                   ///< the steps that lead to the place
    std::optional<StepPreview> m_rows; ///< at the place
    RowsPane* m_before;
    RowsPane* m_after;
    QTimer m_pause;
    Job m_reading;
};

} // namespace penstock::ui
