#include "ui/runs/run_detail.h"

#include "ui/kit/format.h"
#include "ui/kit/notices.h"
#include "ui/runs/timeline.h"

#include <QScrollArea>

namespace penstock::ui {

RunDetail::RunDetail()
    : Card(column({}, space::s, space::m)), m_title(new ElidedLabel(TextSize::Strong)),
      m_status(new Badge("detailStatus")), m_pace(mutedLabel()),
      m_resync(button("resyncRun", tr("Re-sync"), "arrow-clockwise")), m_error(new Banner("runError", false)),
      m_figures(boxed(row({}, space::xl))), m_notes(paragraph()), m_timeline(new Timeline) {
    setObjectName("runDetail");
    m_notes->setObjectName("runNotes");
    auto* figures = static_cast<QBoxLayout*>(m_figures->layout());
    const auto addFigures = [&](const QStringList& captions) {
        for (const QString& caption : captions) {
            m_values.push_back(plainLabel({}, TextSize::Heading));
            figures->addLayout(column({mutedLabel(caption), m_values.back()}, 2));
        }
    };
    addFigures({tr("Extracted"), tr("Loaded"), tr("Unchanged"), tr("Deleted"), tr("Rejected")});
    figures->addStretch(1);
    addFigures({tr("Reading"), tr("Loading and publishing")});

    QPushButton* close = iconButton("closeDetail", tr("Close the details"), "x-lg");
    layout()->addWidget(boxed(row({m_title, m_status, m_pace, Stretch{}, m_resync, close}, space::m)));
    QBoxLayout* body = column({m_error, m_figures, m_notes, m_timeline});
    body->setStretchFactor(m_timeline, 1000);
    body->addStretch(1);
    layout()->addWidget(scrolling(body));
    connect(close, &QPushButton::clicked, this, &RunDetail::closed);
    connect(m_resync, &QPushButton::clicked, this, &RunDetail::resyncWanted);
    connect(m_timeline, &Timeline::picked, this, &RunDetail::runPicked);
}

void RunDetail::showRun(const Run& run, bool mayResync) {
    const Cell status = statusCell(run);
    m_title->setText(run.destination.isEmpty() ? run.object : run.object + " → " + run.destination);
    m_status->set(status.text, status.icon, status.tone);
    m_pace->setText(paceText(run));
    m_resync->setEnabled(mayResync);
    showError(run.error, run.status);

    const Counts& counts = run.counts;
    const QStringList values{
        number(counts.extracted),
        number(counts.loaded),
        number(counts.unchanged),
        number(counts.deleted),
        number(counts.rejected),
        durationText(run.started, run.readFinished.isValid() ? run.readFinished : run.finished),
        durationText(run.readFinished, run.finished)};
    for (size_t i = 0; i < m_values.size(); ++i)
        m_values[i]->setText(values.at(qsizetype(i)).isEmpty() ? "–" : values.at(qsizetype(i)));
    QStringList notes = run.notes;
    if (!run.cursor.isEmpty())
        notes << tr("Cursor: %1").arg(run.cursor);
    showText(m_notes, notes.join('\n'));
    m_figures->show();
    m_resync->show();
    m_timeline->hide();
}

void RunDetail::showSync(const Sync& sync, const std::vector<const Run*>& runs) {
    const Cell status = statusCell(sync.status);
    m_title->setText(tr("Sync of %1").arg(timeText(sync.started)));
    m_status->set(status.text, status.icon, status.tone);
    m_pace->setText(runs.empty() ? QString()
                                 : tr("Each bar is faint while reading, and strong while loading."));
    showError(sync.error, sync.status);
    m_timeline->setRuns(runs);
    m_timeline->setVisible(!runs.empty());
    m_figures->hide();
    m_resync->hide();
    m_notes->hide();
}

void RunDetail::showError(const std::optional<Error>& error, Status status) {
    if (!error)
        m_error->hide();
    else if (status == Status::Failed || status == Status::Held)
        m_error->fail(*error);
    else
        m_error->say(isActive(status) ? Tone::Warning : Tone::Muted, error->message(), error->remedy());
}

} // namespace penstock::ui
