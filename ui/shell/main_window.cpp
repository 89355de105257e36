#include "ui/shell/main_window.h"

#include "ui/agent/background.h"
#include "ui/connections/connections_page.h"
#include "ui/home/home_page.h"
#include "ui/kit/dialogs.h"
#include "ui/kit/flat_style.h"
#include "ui/pipeline/pipeline_page.h"
#include "ui/script/script_page.h"
#include "ui/shell/tray.h"
#include "ui/wizard/wizard.h"

#include <QActionGroup>
#include <QApplication>
#include <QCloseEvent>
#include <QDesktopServices>
#include <QDir>
#include <QLibraryInfo>
#include <QMenuBar>
#include <QTranslator>

namespace penstock::ui {

void prepareApplication() {
    QApplication::setStyle(new FlatStyle);
    QApplication::setWindowIcon(QIcon(":/penstock.svg"));
    QApplication::setDesktopFileName("penstock");
    // English comes first and has only plural forms; what is installed later wins.
    for (const auto& [locale, catalog, folder] :
         {std::tuple(QLocale(QLocale::English), "penstock", QString(":/i18n")),
          std::tuple(QLocale(), "qtbase", QLibraryInfo::path(QLibraryInfo::TranslationsPath)),
          std::tuple(QLocale(), "penstock", QString(":/i18n"))}) {
        auto* translator = new QTranslator(QApplication::instance());
        if (translator->load(locale, catalog, "_", folder))
            QApplication::installTranslator(translator);
    }
}

MainWindow::MainWindow(Session& session) : m_session(session) {
    applyPreferredTheme();
    m_banner = new Banner("windowBanner");
    m_actions = new PipelineActions(session, m_banner);
    m_home = new HomePage(session, *m_actions);
    m_pages = new QStackedWidget;
    m_tray = new Tray(session, this);
    m_pages->addWidget(m_home);
    m_banner->setContentsMargins(space::xl, space::s, space::xl, 0);
    setCentralWidget(boxed(column({m_banner, Grow{m_pages}}, 0)));
    setWindowTitle("Penstock");
    makeMenus();
    resize(1280, 720);
    restoreGeometry(session.preferences().value("geometry").toByteArray());
    if (QSystemTrayIcon::isSystemTrayAvailable())
        m_tray->show();

    connect(&session, &Session::failed, this, m_banner->failure());
    connect(&session.scheduler(), &Scheduler::warned, this,
            [this](const QString& name, const QString& text, bool isKept) {
                if (!isKept) // which the pipeline's page shows, and takes down again
                    m_banner->say(Tone::Warning, name + ": " + text);
            });
    connect(m_home, &HomePage::opened, this, &MainWindow::showPipeline);
    connect(m_home, &HomePage::connectionsWanted, this, &MainWindow::showConnections);
    connect(m_actions, &PipelineActions::pipelineWanted, this,
            [this](const QString& name) { leavePage([=, this] { showPipeline(name); }); });
    connect(m_actions, &PipelineActions::connectionWanted, this,
            [this](const QString& connection, const QString& pipeline) {
                auto* page = new ConnectionsPage(m_session, connection);
                connect(page, &ConnectionsPage::closed, this, [this, pipeline] { showPipeline(pipeline); });
                showPage(page);
            });
    connect(m_actions, &PipelineActions::wizardWanted, this, &MainWindow::showWizard);
    connect(m_actions, &PipelineActions::editorWanted, this, &MainWindow::showEditor);
    connect(m_tray, &Tray::windowWanted, this, [this] { open({}); });
    connect(m_tray, &Tray::quitWanted, this, &MainWindow::quit);
}

void MainWindow::makeMenus() {
    QMenu* file = menuBar()->addMenu(tr("&File"));
    file->addAction(tr("&New pipeline"), QKeySequence::New, m_actions, &PipelineActions::create);
    file->addAction(tr("New &script"), Qt::CTRL | Qt::SHIFT | Qt::Key_N, m_actions,
                    &PipelineActions::createScript);
    file->addAction(tr("&Open script…"), Qt::CTRL | Qt::SHIFT | Qt::Key_O, m_actions,
                    &PipelineActions::chooseScript);
    file->addAction(tr("&Import…"), QKeySequence::Open, m_actions, &PipelineActions::chooseImport);
    file->addSeparator();
    file->addAction(tr("Keep running in the &background…"), this,
                    [this] { showBackgroundDialog(this, m_session); })
        ->setObjectName("backgroundAction");
    QAction* stay = file->addAction(tr("Keep running in the &tray"));
    stay->setCheckable(true);
    stay->setChecked(m_session.preferences().value("tray", true).toBool());
    connect(stay, &QAction::toggled, this, [this](bool on) { m_session.preferences().set("tray", on); });
    connect(file, &QMenu::aboutToShow, this, [this, stay] { stay->setEnabled(m_tray->isVisible()); });
    file->addAction(tr("&Quit"), Qt::CTRL | Qt::Key_Q, this, &MainWindow::quit)
        ->setMenuRole(QAction::QuitRole);

    QMenu* view = menuBar()->addMenu(tr("&View"));
    view->addAction(tr("&Pipelines"), Qt::ALT | Qt::Key_Home, this,
                    [this] { leavePage([this] { showPage(nullptr); }); });
    view->addAction(tr("&Connections"), this, &MainWindow::showConnections);
    view->addSeparator();
    auto* themes = new QActionGroup(this);
    const QStringList names{tr("Theme of the &system"), tr("&Light theme"), tr("&Dark theme")};
    for (int theme = 0; theme < names.size(); ++theme) {
        QAction* action = themes->addAction(view->addAction(names[theme], this, [this, theme] {
            m_session.preferences().set("theme", theme);
            applyPreferredTheme();
        }));
        action->setObjectName(QString("theme%1").arg(theme));
        action->setCheckable(true);
        action->setChecked(theme == m_session.preferences().value("theme").toInt());
    }

    QMenu* help = menuBar()->addMenu(tr("&Help"));
    // A build that is not installed has no manual beside it.
    if (const QDir manual(QApplication::applicationDirPath() + "/../share/doc/penstock");
        manual.exists("user-guide.md"))
        help->addAction(tr("&Manual"), QKeySequence::HelpContents, this,
                        [manual] { QDesktopServices::openUrl(QUrl::fromLocalFile(manual.canonicalPath())); });
    help->addAction(tr("Run the &demo"), m_actions, &PipelineActions::openDemo);
    QAction* about = help->addAction(tr("&About Penstock"), this, &MainWindow::showAbout);
    about->setObjectName("about");
    about->setMenuRole(QAction::AboutRole);
}

void MainWindow::showAbout() {
    auto* dialog = new Dialog(
        this, "aboutDialog", "Penstock " PENSTOCK_VERSION,
        tr("Penstock keeps a warehouse in step with your sources.\n\n"
           "It is built with Qt, QtKeychain, Apache Arrow, DuckDB, PostgreSQL's libpq, SQLite and yaml-cpp. "
           "Its icons are Bootstrap Icons, © The Bootstrap Authors, under the MIT licence. "
           "The German text was translated by a language model.\n\nWorkspace: %1")
            .arg(m_session.home()),
        tr("Close"));
    dialog->cancelButton()->hide();
    dialog->ask([] {});
}

void MainWindow::open(const QStringList& arguments) {
    setWindowState(windowState() & ~Qt::WindowMinimized);
    show();
    raise();
    activateWindow();
    for (const QString& argument : arguments) {
        if (argument == "--demo")
            m_actions->openDemo();
        else
            m_actions->import(argument);
    }
}

void MainWindow::showPage(QWidget* page) {
    QWidget* old = m_pages->currentWidget();
    m_editing = qobject_cast<EditingPage*>(page);
    m_banner->hide();
    m_pages->setCurrentIndex(page != nullptr ? m_pages->addWidget(page) : 0);
    m_pages->currentWidget()->setFocus();
    if (old != m_home) {
        old->disconnect(this);
        m_pages->removeWidget(old);

        old->deleteLater();
    }
}

void MainWindow::leavePage(const std::function<void()>& then) {
    if (m_editing)
        m_editing->confirmLeaving(then);
    else
        then();
}

void MainWindow::showPipeline(const QString& name) {
    const PipelinePtr state = m_session.pipeline(name);
    if (!state) {
        showPage(nullptr);
        return;
    }
    auto* page = new PipelinePage({m_session, *m_actions, state});
    connect(page, &PipelinePage::closed, this, [this] { showPage(nullptr); });
    showPage(page);
}

void MainWindow::showWizard(const Draft& draft, WizardStep step, const QString& object) {
    leavePage([=, this] {
        auto* wizard = new Wizard(m_session, draft, step, object);
        connect(wizard, &Wizard::saved, this, &MainWindow::showPipeline);
        connect(wizard, &Wizard::canceled, this,
                [this, name = draft.isNew() ? QString() : draft.plan.name] { showPipeline(name); });
        showPage(wizard);
    });
}

void MainWindow::showEditor(const ScriptFile& file, const QString& name) {
    leavePage([=, this] {
        auto* page = new ScriptPage(m_session, file, name);
        connect(page, &ScriptPage::closed, this, &MainWindow::showPipeline);
        showPage(page);
    });
}

void MainWindow::showConnections() {
    leavePage([this] {
        auto* page = new ConnectionsPage(m_session);
        connect(page, &ConnectionsPage::closed, this, [this] { showPage(nullptr); });
        showPage(page);
    });
}

void MainWindow::applyPreferredTheme() {
    applyTheme(Theme(m_session.preferences().value("theme").toInt()));
}

bool MainWindow::event(QEvent* event) {
    if (event->type() == QEvent::ThemeChange)
        applyPreferredTheme();
    if ((event->type() == QEvent::Resize || event->type() == QEvent::Move) && isVisible())
        m_session.preferences().set("geometry", saveGeometry());
    return QMainWindow::event(event);
}

void MainWindow::closeEvent(QCloseEvent* event) {
    if (m_quitting)
        return;
    if (qApp->isSavingSession() && !(m_editing && m_editing->hasChanges())) {
        stopAndFinish();
        return;
    }
    const bool scheduled = std::ranges::any_of(m_session.pipelines(), [this](const PipelinePtr& state) {
        return m_session.scheduler().nextSync(state->entry.name).isValid() ||
               !m_session.scheduler().webhookAddress(state->entry.name).isEmpty();
    });
    if (m_tray->isVisible() && m_session.preferences().value("tray", true).toBool() &&
        (scheduled || m_session.scheduler().isBusy())) {
        const bool hasAgent = m_session.scheduler().agent().has_value();
        const QString explained = hasAgent ? "trayExplainedWithAgent" : "trayExplained";
        if (!m_session.preferences().value(explained).toBool()) {
            m_tray->notify(
                tr("Penstock keeps syncing"),
                hasAgent
                    ? tr("The agent carries on even if you quit. The tray icon tells you when a pipeline fails.")
                    : tr("To stop it, choose Quit in the menu of its tray icon."));
        }
        m_session.preferences().set(explained, true);
        return;
    }
    event->ignore();
    quit();
}

void MainWindow::quit() {
    const bool hasAgent = m_session.scheduler().agent().has_value();
    const bool explains = hasAgent && !m_session.preferences().value("agentExplained").toBool();
    if (explains || m_session.isSyncing() || (m_editing && m_editing->hasChanges()))
        open({});
    leavePage([=, this] {
        if (m_session.isSyncing()) {
            QString text =
                tr("Objects that have not finished stay as they were, and the next sync catches up.");
            if (hasAgent)
                text += ' ' + tr("Only what this window runs is stopped. The agent carries on.");
            confirm(this, tr("Stop the sync and quit?"), text, tr("Stop and quit"),
                    [this] { stopAndFinish(); });
        } else if (explains) {
            auto* notice = new Dialog(
                this, "agentNotice", tr("The agent carries on"),
                tr("Your pipelines keep syncing after you quit. To stop them, pause them, or choose "
                   "\"Keep running in the background\" in the File menu."),
                tr("Quit"));
            notice->ask([this] {
                m_session.preferences().set("agentExplained", true);
                stopAndFinish();
            });
        } else {
            stopAndFinish();
        }
    });
}

void MainWindow::stopAndFinish() {
    m_quitting = true;
    m_session.scheduler().stop();
    if (!m_session.scheduler().isBusy()) {
        Q_EMIT finished();
        return;
    }
    m_banner->say(Tone::Accent, tr("Stopping the sync…"));
    m_pages->setEnabled(false);
    connect(&m_session.scheduler(), &Scheduler::idle, this, &MainWindow::finished);
}

} // namespace penstock::ui
