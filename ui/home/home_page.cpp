#include "ui/home/home_page.h"

#include "ui/agent/background.h"
#include "ui/changes/letters_text.h"
#include "ui/kit/format.h"
#include "ui/kit/notices.h"
#include "ui/kit/views.h"
#include "ui/session/pipeline_actions.h"
#include "ui/session/session.h"

#include <QLineEdit>
#include <QMenu>

namespace penstock::ui {
namespace {

enum Page { Loading, Welcome, List };
enum Section { Name, Health, LastSync, NextSync, Activity, More };

} // namespace

HomePage::HomePage(Session& session, PipelineActions& actions)
    : m_session(session), m_actions(actions),
      m_model(new TableModel(
          {{tr("Pipeline")},
           {tr("Health"), 22},
           {tr("Last sync"), 20},
           {tr("Next sync"), 16},
           {tr("Rows per sync"), 20},
           {{}, 3}},
          [this](size_t row, int column) { return cell(*m_shown[row], column); }, this)),
      m_list(new CellView("pipelines", tr("Pipelines"), m_model)),
      m_search(searchBox("pipelineSearch", tr("Search pipelines"))) {
    setObjectName("home");
    addWidget(new QWidget);
    addWidget(makeWelcome());
    addWidget(makeList());
    connect(&session, &Session::changed, this, &HomePage::refresh);
    connect(&session, &Session::ticked, m_list->viewport(), qOverload<>(&QWidget::update));
    connect(m_search, &QLineEdit::textChanged, this, &HomePage::refresh);
    refresh();
}

QWidget* HomePage::makeWelcome() {
    QPushButton* create = primaryButton("firstPipeline", tr("&New pipeline"), "plus-lg");
    QPushButton* demo = button("tryDemo", tr("Try the &demo"), "play-fill");
    QPushButton* script = button("firstScript", tr("New &script"), "code-slash");
    connect(script, &QPushButton::clicked, &m_actions, &PipelineActions::createScript);
    QPushButton* import = button("firstImport", tr("&Import…"), "box-arrow-in-down");
    connect(create, &QPushButton::clicked, &m_actions, &PipelineActions::create);
    connect(demo, &QPushButton::clicked, &m_actions, &PipelineActions::openDemo);
    connect(import, &QPushButton::clicked, &m_actions, &PipelineActions::chooseImport);
    auto* welcome =
        new EmptyState(QIcon(":/penstock.svg"), tr("Welcome to Penstock"),
                       tr("A pipeline keeps your warehouse in step with a source. Make your first in "
                          "a minute, or watch the demo sync a sample shop. It needs no server."),
                       {create, demo, script, import});
    welcome->setFocusProxy(create);
    return welcome;
}

QWidget* HomePage::makeList() {
    QPushButton* connections = button("connections", tr("&Connections"), "plug");
    QPushButton* import = button("import", tr("&Import…"), "box-arrow-in-down");
    QPushButton* script = button("newScript", tr("New &script"), "code-slash");
    connect(script, &QPushButton::clicked, &m_actions, &PipelineActions::createScript);
    QPushButton* create = primaryButton("newPipeline", tr("&New pipeline"), "plus-lg");
    connect(connections, &QPushButton::clicked, this, &HomePage::connectionsWanted);
    connect(import, &QPushButton::clicked, &m_actions, &PipelineActions::chooseImport);
    connect(create, &QPushButton::clicked, &m_actions, &PipelineActions::create);

    m_search->setFixedWidth(textWidth(30));
    m_list->setTwoLines();
    m_list->setPlaceholder(tr("No pipeline matches."));
    m_list->viewport()->setCursor(Qt::PointingHandCursor);
    m_list->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(m_list, &CellView::customContextMenuRequested, this,
            [this](const QPoint& position) { showMenu(m_list->currentIndex(), position); });
    const auto open = [this](const QModelIndex& index) {
        if (index.isValid() && isVisible())
            Q_EMIT opened(m_shown.at(index.row())->entry.name);
    };
    connect(m_list, &CellView::activated, this, open);
    connect(m_search, &QLineEdit::returnPressed, this, [=, this] { open(m_model->index(0, 0)); });
    connect(m_list, &CellView::clicked, this, [this, open](const QModelIndex& index) {
        if (index.column() == More)
            showMenu(index, m_list->visualRect(index).bottomLeft());
        else
            open(index);
    });

    QWidget* page = boxed(
        column({row({new IconLabel(28, QIcon(":/penstock.svg")), plainLabel(tr("Pipelines"), TextSize::Title),
                     Stretch{}, m_search, connections, import, script, create}),
                Grow{m_list}, makeAgentLine(m_session)},
               space::l, space::xl));
    page->setFocusProxy(m_list);
    return page;
}

void HomePage::refresh() {
    m_shown = m_session.pipelines();
    std::erase_if(m_shown, [&](const PipelinePtr& state) {
        const QString words = state->entry.name + '\n' + route(*state) + '\n' + m_session.health(*state).text;
        return !words.contains(m_search->text().trimmed(), Qt::CaseInsensitive);
    });
    m_model->setRowCount(m_shown.size());
    const int page = !m_session.isLoaded() ? Loading : m_session.pipelines().empty() ? Welcome : List;
    if (page == currentIndex())
        return;
    setCurrentIndex(page);
    setFocusProxy(currentWidget());
    if (isVisible())
        setFocus();
}

QString HomePage::route(const PipelineState& state) const {
    if (!state.plan)
        return state.entry.path;
    const QString form = state.isScript() ? " · " + tr("script") : QString();
    if (state.isHeadless())
        return kindCell(JobKind::Headless).text + ": " + stepsText(state.plan->steps.size()) + form;
    QStringList destinations;
    for (const DestinationPlan& destination : state.plan->destinations)
        destinations << m_session.describe(destination.endpoint).text;
    for (const QString& writer : m_session.writersOf(state.entry.name))
        destinations << tr("Writer %1").arg(writer);
    if (shipsLogs(*state.plan))
        destinations << tr("another network");
    if (destinations.isEmpty())
        destinations << (state.hasOwnLogs() ? tr("no Writer yet") : tr("its steps"));
    const JobKind kind = jobKind(*state.plan);
    const QString way = m_session.describeSource(*state.plan).text + " → " + destinations.join(", ") + form;
    return kind == JobKind::Webhook ? way : kindCell(kind).text + ": " + way;
}

Cell HomePage::cell(const PipelineState& state, int column) const {
    const SyncSummary* last = state.lastSync();
    const Flow flow = totalOf(state.flows);
    const bool flows = state.isConsuming() && !state.flows.empty() && flow.error.isEmpty();
    switch (column) {
    case Name:
        return {.text = state.entry.name,
                .icon = state.plan ? m_session.describeSource(*state.plan).icon : "file-earmark-x",
                .tone = Tone::Accent,
                .detail = route(state),
                .strong = true};
    case Health: {
        Cell health = m_session.health(state);
        if (const qint64 letters = state.deadLetterCount(); letters > 0)
            health.detail = lettersText(letters);
        return health;
    }
    case LastSync:
        if (last == nullptr)
            return {.text = tr("Never"), .muted = true};
        return {.text = relativeText(last->sync.started),
                .detail = flows                ? rateText(flow.rate)
                          : state.isHeadless() ? QString()
                                               : rowsText(last->counts.loaded),
                .tip = timeText(last->sync.started)};
    case NextSync:
        return {.text = m_session.nextSyncText(state), .detail = flows ? lagText(flow) : QString()};
    case Activity: return state.activity();
    default: return {.icon = "three-dots", .tip = tr("More actions")};
    }
}

void HomePage::showMenu(const QModelIndex& index, const QPoint& position) {
    if (!index.isValid())
        return;
    auto* menu = new QMenu(this);
    menu->setObjectName("pipelineMenu");
    menu->setAttribute(Qt::WA_DeleteOnClose);
    m_actions.fillMenu(menu, m_shown.at(index.row())->entry.name, true);
    menu->popup(m_list->viewport()->mapToGlobal(position));
}

} // namespace penstock::ui
