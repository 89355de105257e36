#include "ui/kit/format.h"
#include "ui/kit/views.h"
#include "ui/kit/widgets.h"
#include "ui/pipeline/retained_log.h"
#include "ui/shipping/link_parts.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QPainter>
#include <QProgressBar>
#include <QScrollArea>

namespace penstock::ui {
namespace {

class Sparkline : public QWidget {
public:
    Sparkline() { setFixedHeight(fontMetrics().height() * 2); }

    void set(const Cell& cell) {
        m_bars = cell.bars;
        setAccessibleName(cell.text);
        setToolTip(cell.text);
        update();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        paintBars(painter, rect(), m_bars);
    }

private:
    std::vector<Bar> m_bars;
};

/// The sync that is running or ran last, and the schedule.
class Sidebar : public PipelinePart {
public:
    explicit Sidebar(const PipelineContext& context) : PipelinePart(context) {
        setObjectName("sidebar");
        setFixedWidth(textWidth(19) + 2 * space::l);
        m_bar->setAccessibleName(Text::tr("Runs that have finished"));
        m_bar->setTextVisible(false);
        m_bar->setFixedHeight(6);
        m_progress->setObjectName("progress");
        QPushButton* change = button("editSchedule", Text::tr("Settings"), "sliders");
        connect(change, &QPushButton::clicked, this,
                [this] { actions().edit(name(), WizardStep::Schedule); });
        m_undo->setToolTip(Text::tr(
            "Puts the destinations back to before the last sync that changed them, and pauses the pipeline."));
        connect(m_undo, &QPushButton::clicked, this, [this] {
            // A double click must not undo two syncs.
            if (!m_undone.isValid() || m_undone.hasExpired(QApplication::doubleClickInterval()))
                actions().undo(name());
            m_undone.start();
        });
        const auto fact = [](QLabel* caption, QWidget* value) { return column({caption, value}, 2); };
        m_activity->setLayout(fact(mutedLabel(Text::tr("Rows per sync")), m_sparkline));
        m_syncs->setLayout(column(
            {column({m_heading, m_when, m_bar, m_progress}, space::xs), m_undo, m_activity,
             column({fact(mutedLabel(Text::tr("Last success")), m_success), makeRetainedLog(context)}, 0),
             fact(mutedLabel(Text::tr("Next sync")), m_next)},
            space::m));
        QBoxLayout* facts = column({column({m_flow, m_syncs, makeLinkFacts(context)}, 0),
                                    fact(mutedLabel(Text::tr("Schedule")), m_schedule), change, Stretch{}},
                                   space::m, space::l);
        setLayout(column({new Card(column({scrolling(facts)}, 0, 1))}));
        layout()->setContentsMargins(0, space::xs, 0, 2);
    }

protected:
    void refresh() override {
        m_sparkline->set(state().activity());
        m_flow->setVisible(state().isConsuming());
        m_syncs->setVisible(!state().isConsuming());
        // A message that was sent cannot be taken back, and a brisk job's last sync is gone in a moment.
        m_undo->setVisible(state().plan && session().fillsTables(*state().plan) && state().entry.hasRun &&
                           !state().isBrisk);
        m_undo->setEnabled(!session().isRunning(state()));
        m_activity->setVisible(state().recent.size() > 1 && !state().isHeadless());
    }

    void tick() override {
        const SyncSummary* last = state().lastSync();
        const bool running = session().isRunning(state());
        m_heading->setText(running ? Text::tr("Current sync") : Text::tr("Last sync"));
        m_bar->setVisible(running);
        if (running) {
            showProgress(last != nullptr && last->sync.status == Status::Running ? last : nullptr);
        } else if (last == nullptr) {
            m_when->setText(Text::tr("Never"));
            m_progress->hide();
        } else {
            const std::vector<const Run*> runs = session().lastRuns(state());
            const bool undone =
                last->sync.status == Status::Succeeded && !runs.empty() && runs[0]->sync == SyncKind::Undo;
            m_when->setText(undone ? Text::tr("Undone") : label(last->sync.status));
            QStringList lines{timeText(last->sync.started)};
            if (state().hasDestinations() || state().hasOwnLogs())
                lines << (state().hasDestinations() ? Text::tr("%1 loaded") : Text::tr("%1 logged"))
                             .arg(rowsText(last->counts.loaded));
            if (last->counts.deleted > 0)
                lines << (undone ? Text::tr("%1 taken back") : Text::tr("%1 gone at the source"))
                             .arg(number(last->counts.deleted));
            if (last->sync.finished.isValid())
                lines << Text::tr("Took %1").arg(durationText(last->sync.started, last->sync.finished));
            showText(m_progress, lines.join('\n'));
        }
        const auto success =
            std::ranges::find(state().recent, Status::Succeeded,
                              [](const SyncSummary& summary) { return summary.sync.status; });
        m_success->setText(success == state().recent.end() ? "–" : relativeText(success->sync.finished));
        m_next->setText(session().nextSyncText(state()));
        m_schedule->setText(state().plan ? scheduleText(*state().plan) : "–");
    }

private:
    void showProgress(const SyncSummary* current) {
        // The sync as one run, whose rate and time left are then worked out in the usual way.
        Run whole{.status = Status::Running, .stage = Stage::Reading, .estimatedRows = 0};
        int done = 0;
        const std::vector<const Run*> runs =
            current != nullptr ? session().lastRuns(state()) : std::vector<const Run*>();
        for (const Run* run : runs) {
            done += int(!isActive(run->status));
            if (run->destination != runs.front()->destination)
                continue;
            whole.counts.extracted += run->counts.extracted;
            const bool read = !isActive(run->status) || run->stage > Stage::Reading;
            if (whole.estimatedRows < 0 || (!read && run->estimatedRows < run->counts.extracted))
                whole.estimatedRows = -1;
            else
                whole.estimatedRows += read ? run->counts.extracted : run->estimatedRows;
        }
        if (whole.estimatedRows == whole.counts.extracted)
            whole.estimatedRows = -1; // all is read, and how long publishing takes is not known
        if (current != nullptr)
            whole.started = current->sync.started;
        m_when->setText(runs.empty()
                            ? Text::tr("Connecting…")
                            : Text::tr("%1 of %2 runs done").arg(number(done), number(qint64(runs.size()))));
        m_bar->setValue(int(100 * progressOf(whole).value_or(done / std::max(1.0, double(runs.size())))));
        showText(m_progress, paceText(whole));
    }

    QWidget* m_flow = makeFlowPanel(context());
    QWidget* m_syncs = new QWidget;
    QLabel* m_heading = mutedLabel();
    QLabel* m_when = plainLabel({}, TextSize::Strong);
    QProgressBar* m_bar = new QProgressBar;
    QLabel* m_progress = paragraph();
    QPushButton* m_undo = button("undo", Text::tr("Undo last sync"), "arrow-counterclockwise");
    QElapsedTimer m_undone;
    QWidget* m_activity = new QWidget;
    Sparkline* m_sparkline = new Sparkline;
    QLabel* m_success = paragraph();
    QLabel* m_next = paragraph();
    QLabel* m_schedule = paragraph();
};

} // namespace

QWidget* makeSidebar(const PipelineContext& context) {
    return new Sidebar(context);
}

} // namespace penstock::ui
