#include "ui/pipeline/pipeline_page.h"

#include "ui/kit/format.h"
#include "ui/kit/notices.h"
#include "ui/runs/runs_tab.h"
#include "ui/shipping/link_parts.h"

#include <QMenu>
#include <QShortcut>
#include <QTabWidget>

namespace penstock::ui {

PipelinePage::PipelinePage(const PipelineContext& context)
    : PipelinePart(context), m_kind(new Badge("kind")), m_health(new Badge("health")),
      m_sync(primaryButton("syncNow", tr("&Sync now"), "arrow-repeat")),
      m_cancel(button("cancelSync", tr("C&ancel sync"), "stop-fill")), m_pause(button("pause", {})),
      m_edit(button("edit", tr("&Edit"), "pencil")) {
    setObjectName("pipelinePage");
    QLayout* header = makeHeader();
    QBoxLayout* main = column({makeDiagram(context), Grow{makeTabs()}}, space::xs);
    QBoxLayout* page = column({header, column({makeLinkBanner(context), makeAttention(context)}, 0),
                               Grow{row({Grow{main}, makeSidebar(context)}, space::l)}},
                              space::s);
    page->setContentsMargins(space::xl, space::m, space::xl, space::l);
    setLayout(page);
}

QLayout* PipelinePage::makeHeader() {
    QPushButton* back = iconButton("back", tr("Back to pipelines"), "arrow-left");
    QPushButton* more = iconButton("more", tr("More actions"), "three-dots");
    auto* title = new ElidedLabel(TextSize::Title);
    auto* menu = new QMenu(more);
    title->setText(name());
    more->setFlat(false);
    more->setMenu(menu);
    connect(menu, &QMenu::aboutToShow, this, [this, menu] {
        menu->clear();
        actions().fillMenu(menu, name(), false);
    });
    new QShortcut(QKeySequence::Back, this, back, &QPushButton::click);
    new QShortcut(QKeySequence::Refresh, this, m_sync, &QPushButton::click);
    connect(back, &QPushButton::clicked, this, &PipelinePage::closed);
    connect(m_sync, &QPushButton::clicked, this, [this] { actions().syncNow(name()); });
    connect(m_pause, &QPushButton::clicked, this, [this] { actions().togglePause(name()); });
    connect(m_edit, &QPushButton::clicked, this, [this] { actions().edit(name()); });
    connect(m_cancel, &QPushButton::clicked, this, [this] {
        m_cancel->setEnabled(false);
        session().scheduler().cancel(name());
    });
    return row({back, row({title, row({m_kind, m_health})}, space::m), Stretch{}, more, m_edit, m_pause,
                m_cancel, m_sync});
}

QWidget* PipelinePage::makeTabs() {
    constexpr int runsTab = 1;
    auto* tabs = new QTabWidget;
    tabs->setObjectName("tabs");
    tabs->setAccessibleName(tr("Views of the pipeline"));
    const auto add = [&](QWidget* tab, const QString& title) {
        QBoxLayout* inset = column({tab});
        inset->setContentsMargins(0, space::s, 0, 0);
        const int index = tabs->addTab(boxed(inset), title);
        new QShortcut(QKeySequence(Qt::CTRL | Qt::Key(Qt::Key_1 + index)), this, tabs, [tabs, index] {
            if (tabs->isTabEnabled(index))
                tabs->setCurrentIndex(index);
        });
        return index;
    };
    const int objectsTab =
        add(state().takesMessages() ? makeTopicsTab(context()) : makeObjectsTab(context()), tr("Objects"));
    add(new RunsTab(context()), tr("Runs"));
    const int dataTab = add(makeDataTab(context()), tr("Data"));
    const int changesTab = add(makeChangesTab(context()), tr("Changes"));
    connect(&actions(), &PipelineActions::changesWanted, tabs, [=] { tabs->setCurrentIndex(changesTab); });
    add(makeConnectionsTab(context()), tr("Connections"));
    add(makeAuditTab(context()), tr("Audit"));
    // A first sync is there to be watched.
    tabs->setCurrentIndex(state().entry.hasRun ? session().preferences().value("tab", runsTab).toInt()
                                               : runsTab);
    if (state().isConsuming())
        tabs->setCurrentIndex(objectsTab);
    if (state().plan && !session().fillsTables(*state().plan))
        tabs->setTabEnabled(dataTab, false);
    if (state().isHeadless()) {
        tabs->setCurrentIndex(runsTab);
        tabs->setTabEnabled(objectsTab, false);
        tabs->setTabEnabled(changesTab, false);
    }
    connect(tabs, &QTabWidget::currentChanged, this,
            [this](int index) { session().preferences().set("tab", index); });
    setFocusProxy(tabs);
    return tabs;
}

void PipelinePage::refresh() {
    if (!session().pipeline(name())) {
        Q_EMIT closed();
        return;
    }
    const bool runs = session().isRunning(state());
    // The focus must not fall on whatever comes next when its button goes.
    if ((runs ? m_sync : m_cancel)->hasFocus())
        setFocus();
    // Another process may begin the next sync before this window has seen the last one end.
    const qint64 syncId = state().lastSync() != nullptr ? state().lastSync()->sync.id : 0;
    if (std::exchange(m_syncId, syncId) != syncId || m_cancel->isHidden())
        m_cancel->setEnabled(true);
    m_cancel->setVisible(runs);
    m_sync->setVisible(!runs);
    m_kind->setVisible(state().plan.has_value());
    if (state().plan) {
        const Cell kind = kindCell(jobKind(*state().plan));
        m_kind->set(kind.text, kind.icon, Tone::Muted);
        m_kind->setToolTip(kind.tip);
    }
    m_sync->setEnabled(state().plan && !state().isDisabled() && !runs);
    m_sync->setToolTip(
        state().isConsuming()
            ? tr("It syncs by itself as messages come. This tries a failed load again at once.")
        : state().takesMessages() ? tr("Takes the messages that are waiting, and ends.")
                                  : QString());
    m_edit->setEnabled(state().isEditable());
    m_edit->setText(state().isScript() ? tr("&Edit script") : tr("&Edit"));
    m_pause->setText(state().entry.paused ? tr("Res&ume") : tr("Pa&use"));
    m_pause->setIcon(icon(state().entry.paused ? "play-fill" : "pause-fill"));
}

void PipelinePage::tick() {
    const Cell health = session().health(state());
    m_health->set(health.text, health.icon, health.tone);
    m_health->setToolTip(plainToolTip(health.tip));
}

} // namespace penstock::ui
