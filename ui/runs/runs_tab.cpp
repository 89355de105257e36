#include "ui/runs/runs_tab.h"

#include "ui/kit/dialogs.h"
#include "ui/kit/views.h"
#include "ui/runs/run_charts.h"
#include "ui/runs/run_detail.h"
#include "ui/runs/runs_model.h"

#include <QComboBox>
#include <QDateEdit>
#include <QLineEdit>
#include <QScrollBar>
#include <QSplitter>
#include <QStackedWidget>

namespace penstock::ui {
namespace {

enum Period { AnyTime, Today, Week, Month, Between };

QDateEdit* dateEdit(const char* name, const QString& description, const QDate& date) {
    auto* edit = new QDateEdit(date);
    edit->setObjectName(name);
    edit->setAccessibleName(description);
    edit->setCalendarPopup(true);
    return edit;
}

} // namespace

RunsTab::RunsTab(const PipelineContext& context)
    : PipelinePart(context), m_model(new RunsModel(session(), this)),
      m_list(new CellView("runs", tr("Runs"), m_model)), m_detail(new RunDetail), m_views(new QStackedWidget),
      m_banner(new Banner("runsBanner")), m_object(searchBox("runObject", tr("Filter by object"))),
      m_status(comboBox("runStatus", tr("Filter by status"), {tr("Any status")})),
      m_kind(comboBox("runKind", tr("Filter by sync type"), {tr("Any type")})),
      m_period(
          comboBox("runPeriod", tr("Filter by date"),
                   {tr("Any time"), tr("Today"), tr("Last 7 days"), tr("Last 30 days"), tr("Between…")})),
      m_from(dateEdit("runsFrom", tr("First day"), QDate::currentDate().addDays(-7))),
      m_to(dateEdit("runsTo", tr("Last day"), QDate::currentDate())), m_revision(state().revision) {
    m_list->setRootIsDecorated(true);
    m_list->setIndentation(space::l);
    auto* split = new QSplitter(Qt::Vertical);
    split->setObjectName("runsSplitter");
    split->addWidget(m_list);
    split->addWidget(m_detail);
    split->setSizes({3000, 2200});
    session().preferences().remember(split);
    m_detail->hide();
    m_views->addWidget(split);
    setLayout(column({makeFilters(), m_banner, Grow{m_views}}));

    connect(m_model, &RunsModel::failed, this, m_banner->failure());
    connect(m_model, &RunsModel::loaded, this, [this] {
        m_list->setPlaceholder(state().recent.empty() ? tr("No runs yet. “Sync now” starts the first.")
                                                      : tr("No run matches these filters."));
        followNewest();
        showDetail();
    });
    connect(m_list->verticalScrollBar(), &QScrollBar::valueChanged, this, &RunsTab::loadWhatIsInReach);
    connect(m_list->verticalScrollBar(), &QScrollBar::rangeChanged, this, &RunsTab::loadWhatIsInReach);
    connect(m_list->selectionModel(), &QItemSelectionModel::selectionChanged, this, &RunsTab::showDetail,
            Qt::QueuedConnection);
    connect(m_detail, &RunDetail::closed, m_list, &CellView::clearSelection);
    connect(m_detail, &RunDetail::runPicked, this, [this](int position) {
        m_list->setCurrentIndex(m_model->index(position, 0, m_list->currentIndex().siblingAtColumn(0)));
    });
    connect(m_detail, &RunDetail::resyncWanted, this, [this] {
        if (const Run* run = m_model->runAt(m_list->currentIndex()))
            actions().resync(name(), run->object);
    });
    applyFilters();
}

QLayout* RunsTab::makeFilters() {
    for (int status = 0; status <= int(Status::Skipped); ++status)
        m_status->addItem(label(Status(status)));
    for (int kind = 0; kind <= int(lastSyncKind); ++kind)
        m_kind->addItem(label(SyncKind(kind)));
    for (QComboBox* box : {m_status, m_kind, m_period}) {
        box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
        connect(box, &QComboBox::currentIndexChanged, this, &RunsTab::applyFilters);
    }
    for (QDateEdit* edit : {m_from, m_to})
        connect(edit, &QDateEdit::dateChanged, this, &RunsTab::applyFilters);
    connect(m_object, &QLineEdit::textChanged, this, &RunsTab::applyFilters);

    QPushButton* charts = button("charts", tr("&Charts"), "graph-up");
    QPushButton* exporter = iconButton("exportRuns", tr("Export these runs as CSV"), "box-arrow-up");
    charts->setCheckable(true);
    exporter->setFlat(false);
    connect(charts, &QPushButton::toggled, this, &RunsTab::showCharts);
    connect(exporter, &QPushButton::clicked, this, &RunsTab::exportRuns);
    m_dates = boxed(row({m_from, m_to}));
    return row({Grow{m_object}, m_status, m_kind, m_period, m_dates, charts, exporter});
}

void RunsTab::applyFilters() {
    RunQuery query{name(), m_object->text().trimmed()};
    if (m_status->currentIndex() > 0)
        query.status = Status(m_status->currentIndex() - 1);
    if (m_kind->currentIndex() > 0)
        query.kind = SyncKind(m_kind->currentIndex() - 1);
    const int period = m_period->currentIndex();
    if (period == Between) {
        query.from = m_from->date().startOfDay();
        query.to = m_to->date().endOfDay();
    } else if (period != AnyTime) {
        query.from = QDate::currentDate()
                         .addDays(period == Today  ? 0
                                  : period == Week ? -6
                                                   : -29)
                         .startOfDay();
    }
    m_dates->setVisible(period == Between);
    m_followed = 0;
    m_list->setPlaceholder({});
    m_model->setQuery(query);
    m_detail->hide();
}

void RunsTab::refresh() {
    m_list->showColumnIf(RunsModel::Destination, state().plan && state().plan->destinations.size() > 1);
    m_list->showColumnIf(RunsModel::Rejected,
                         (state().plan && state().plan->onError == OnError::DeadLetter) ||
                             std::ranges::any_of(state().recent, [](const SyncSummary& summary) {
                                 return summary.counts.rejected > 0;
                             }));
    if (state().isBrisk)
        followBriskly();
    else if (std::exchange(m_revision, state().revision) != state().revision)
        m_model->refresh();
}

void RunsTab::followBriskly() {
    constexpr qint64 mostAdded = 100;
    constexpr size_t mostListed = 1000;
    const bool isBeingRead =
        m_list->selectionModel()->hasSelection() || m_list->verticalScrollBar()->value() > 0;
    if (m_revision == state().revision || isBeingRead || isTooSoon(std::chrono::seconds(5)))
        return;
    m_revision = state().revision;
    const auto& listed = m_model->syncs();
    const qint64 newest = state().recent.empty() ? 0 : state().recent.front().sync.id;
    if (!listed.empty() && (listed.size() > mostListed || newest - listed.front().id > mostAdded))
        applyFilters();
    else
        m_model->refresh();
}

void RunsTab::tick() {
    m_list->viewport()->update();
    showDetail();
}

/// Keeps the newest sync with runs open, and closes the one that was opened before it.
void RunsTab::followNewest() {
    const auto& syncs = m_model->syncs();
    const auto newest = std::ranges::find_if(syncs, [](const Sync& sync) { return !sync.runs.empty(); });
    if (newest == syncs.end() || newest->id == m_followed)
        return;
    const auto indexOf = [&](auto sync) { return m_model->index(int(sync - syncs.begin()), 0); };
    if (const auto before = std::ranges::find(syncs, m_followed, &Sync::id);
        before != syncs.end() && !m_list->selectionModel()->hasSelection())
        m_list->collapse(indexOf(before));
    m_followed = newest->id;
    m_list->expand(indexOf(newest));
}

void RunsTab::loadWhatIsInReach() {
    const QScrollBar* bar = m_list->verticalScrollBar();
    if (bar->maximum() - bar->value() <= bar->pageStep())
        m_model->loadOlder();
}

void RunsTab::showDetail() {
    const QModelIndex index = m_list->currentIndex();
    const bool chosen = index.isValid() && m_list->selectionModel()->hasSelection();
    if (chosen && m_detail->isHidden())
        QTimer::singleShot(0, this, [this] { m_list->scrollTo(m_list->currentIndex()); });
    m_detail->setVisible(chosen);
    if (!chosen)
        return;
    if (const Run* run = m_model->runAt(index)) {
        m_detail->showRun(*run, !session().isRunning(state()));
        return;
    }
    const Sync& sync = m_model->syncAt(index);
    std::vector<const Run*> runs;
    for (const Run& run : sync.runs)
        runs.push_back(&session().live(run));
    m_detail->showSync(sync, runs);
}

void RunsTab::showCharts(bool charts) {
    if (m_views->count() == 1)
        m_views->addWidget(new RunCharts(*m_model));
    m_views->setCurrentIndex(int(charts));
}

void RunsTab::exportRuns() {
    const auto write = [this](const QString& path) {
        m_banner->say(Tone::Accent, tr("Exporting…"));
        Job::once(this).start(
            [engine = session().engine(), query = m_model->query(), path](const std::stop_token& stop) {
                return query.exportTo(path, engine->workspace().history(), stop);
            },
            [this, path](qint64 lines) {
                m_banner->say(Tone::Success, tr("Saved %Ln run(s) to %1.", nullptr, int(lines)).arg(path));
            },
            m_banner->failure());
    };
    chooseFile(this, FilePurpose::Replace, tr("Export runs"), tr("CSV files (*.csv)"), name() + "-runs.csv",
               write);
}

} // namespace penstock::ui
