#include "ui/transform/before_after.h"

#include "ui/session/session.h"
#include "ui/transform/rows_pane.h"
#include "ui/transform/step_rules.h"

namespace penstock::ui {
namespace {

constexpr int previewRows = 20;

/// The plan with just that object, and without the steps after the place, which may be half made.
Plan cutAt(Plan plan, const StepPlace& place) {
    std::erase_if(plan.objects.value(),
                  [&](const ObjectPlan& object) { return object.name != place.object; });
    ObjectPlan& object = plan.objects->at(0);
    (place.destination ? object.writeSteps : object.steps).resize(place.steps);
    if (!place.destination)
        object.writeSteps.clear();
    return plan;
}

} // namespace

BeforeAfter::BeforeAfter(Session& session)
    : m_session(session), m_before(new RowsPane("rowsBefore", tr("Before"))),
      m_after(new RowsPane("rowsAfter", tr("After"))) {
    setLayout(row({Grow{m_before}, Grow{m_after}}, space::l));
    m_pause.setSingleShot(true);
    m_pause.setInterval(300);
    connect(&m_pause, &QTimer::timeout, this, &BeforeAfter::readBefore);
}

void BeforeAfter::forget() {
    m_pause.stop();
    m_reading.cancel();
    m_rows.reset();
}

void BeforeAfter::display(const Plan& plan, const StepPlace& place, const std::optional<StepPlan>& step,
                          bool isReady) {
    const ObjectPlan cut = cutAt(plan, place).objects->at(0);
    Steps earlier = cut.steps;
    earlier.insert(earlier.end(), cut.writeSteps.begin(), cut.writeSteps.end());
    if (std::exchange(m_earlier, earlier) != earlier || place.object != m_place.object ||
        place.destination != m_place.destination)
        m_rows.reset();
    m_plan = plan;
    m_place = place;
    m_step = step;
    m_isReady = isReady;
    m_reading.cancel();
    m_before->setTitle(step ? tr("Before step %1").arg(place.steps + 1) : tr("The first rows"));
    m_after->setTitle(tr("After step %1").arg(place.steps + 1));
    m_after->setVisible(step.has_value());
    if (m_rows)
        m_before->showRows(*m_rows);
    else
        m_before->showProgress();
    if (isReady)
        m_after->showProgress();
    else
        m_after->showNothing(tr("The rows appear here once the step is complete."));
    m_pause.start();
}

void BeforeAfter::readBefore() {
    if (m_rows) {
        Q_EMIT columnsFound(m_rows->grid.columns);
        readAfter();
        return;
    }
    m_reading.start(
        [engine = m_session.engine(), plan = cutAt(m_plan, m_place),
         place = m_place](const std::stop_token& stop) {
            return previewAt(engine->workspace(), plan, place, previewRows, stop);
        },
        [this](const StepPreview& rows) {
            m_rows = rows;
            m_before->showRows(rows);
            readBefore();
        },
        [this](const Error& error) {
            m_before->showError(error);
            readAfter();
        });
}

void BeforeAfter::readAfter() {
    if (!m_step || !m_isReady)
        return;
    StepPlace next = m_place;
    ++next.steps;
    const auto read = [this, next] {
        m_reading.start(
            [engine = m_session.engine(), plan = cutAt(m_plan, next), next](const std::stop_token& stop) {
                return previewAt(engine->workspace(), plan, next, previewRows, stop);
            },
            [this](const StepPreview& rows) {
                const ColumnMarks marks = marksOf(*m_step, *m_rows, rows);
                m_before->showRows(*m_rows, marks.before, Tone::Muted);
                m_after->showRows(rows, marks.after);
                if (marks.before.isEmpty())
                    m_before->scrollLike(*m_after);
            },
            [this](const Error& error) { m_after->showError(error); });
    };
    m_reading.start([step = *m_step](const std::stop_token&) { return syntaxMistakeIn(step); },
                    [this, read](const std::optional<SyntaxMistake>& mistake) {
                        if (mistake)
                            Q_EMIT mistakeFound(StepPlan(*m_step), mistake->message);
                        else if (m_rows)
                            read();
                        else
                            m_after->showNothing(tr("There are no rows to go in."));
                    },
                    [this](const Error& error) { m_after->showError(error); });
}

} // namespace penstock::ui
