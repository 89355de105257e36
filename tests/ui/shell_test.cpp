#include "engine/plan/plan_file.h"
#include "tests/ui/desk.h"
#include "ui/shell/single_instance.h"
#include "ui/shell/tray.h"

#include <QAbstractButton>
#include <QApplication>
#include <QDir>
#include <QLabel>
#include <QScopeGuard>
#include <QSignalSpy>
#include <QTextDocumentFragment>
#include <QTranslator>

using namespace penstock;
using namespace penstock::test;

/// The home page, and the window as a whole.
class ShellTest : public QObject {
    Q_OBJECT

    struct Scene : Office {

        Scene() { source->execute("CREATE TABLE t (id INTEGER PRIMARY KEY); INSERT INTO t VALUES (1)"); }

        QString file(const QString& name, const QString& rest) const {
            return sandbox.write(name + ".yaml", pipelineText(*source, *warehouse, rest));
        }
        void fromMenu(const QString& pipeline, const QString& action) {
            desk.clickCell("pipelines", desk.cell("pipelines", pipeline).siblingAtColumn(5));
            auto* menu = desk.find<QMenu>("pipelineMenu");
            QTest::mouseClick(menu, Qt::LeftButton, {},
                              menu->actionGeometry(menu->findChild<QAction*>(action)).center());
        }
    };

    /// What `penstock agent` is to the window.
    struct Agent {
        explicit Agent(const QString& home) : workspace(home) {
            scheduler.beAgent();
            scheduler.start(std::chrono::milliseconds(50));
        }

        Workspace workspace;
        Engine engine{workspace};
        Scheduler scheduler{engine};
    };

private Q_SLOTS:
    void initTestCase() { QLocale::setDefault(QLocale("en_US")); }

    void theFirstStartOffersTheDemo() {
        const Sandbox sandbox;
        Desk desk(sandbox.home());
        desk.session().scheduler().start();
        QCOMPARE(desk.sync([&] { desk.click("tryDemo"); }).status, Status::Succeeded);
        desk.waitForText("destinationNode", "44,700 rows loaded");
        desk.click("back");
        QTRY_VERIFY(desk.rows("pipelines")
                        .value(0)
                        .startsWith("demo | Healthy | just now | in 14 min | 44,700 rows"));
    }

    void pipelinesAreImportedSearchedPausedDuplicatedExportedAndDeleted() {
        Scene scene;
        Desk& desk = scene.desk;
        Pipelines& pipelines = desk.workspace().pipelines();
        desk.click("firstImport");
        desk.pickFile(scene.file("one", "name: one\nsource: {type: sqlite, path: shop.sqlite}"));
        desk.waitForText("health", "Paused");
        desk.syncNow();
        desk.click("back");
        scene.fromMenu("one", "pauseAction");
        QTRY_VERIFY(!pipelines.require("one").paused);

        scene.fromMenu("one", "duplicateAction");
        QCOMPARE(desk.sync([&] { desk.finishWizard("start"); }).status, Status::Succeeded);
        QCOMPARE(scene.warehouse->value("SELECT id FROM one_2_t"), "1");
        desk.click("back");
        desk.type("pipelineSearch", "_2");
        QCOMPARE(desk.rows("pipelines").size(), 1);
        desk.type("pipelineSearch", {});

        scene.fromMenu("one", "exportAction");
        desk.pickFile(scene.sandbox.path("home/exported.yaml"));
        desk.waitForText("windowBanner", "Saved");
        QVERIFY(loadPlan(scene.sandbox.path("home/exported.yaml")).source == scene.source->endpoint());

        desk.window().showPipeline("one");
        desk.triggerInMenu("more", "deleteAction");
        desk.click("confirm");
        QCOMPARE(desk.rows("pipelines").size(), 1);
        QVERIFY(!pipelines.find("one"));
        QCOMPARE(scene.warehouse->value("SELECT id FROM t"), "1");

        desk.window().open({scene.sandbox.write("bad.yaml", "nme: x")});
        desk.waitForText("windowBanner", "bad.yaml:1");
    }

    void failureAndRecoveryAreEachNotifiedOnce() {
        Scene scene;
        Desk& desk = scene.desk;
        const QSignalSpy notices(desk.window().findChild<ui::Tray*>(), &ui::Tray::notified);
        desk.openFile(scene.file("p", "objects: [{name: later}]"));
        desk.syncNow();
        desk.syncNow();
        scene.source->execute("CREATE TABLE later (id INTEGER)");
        desk.syncNow();
        desk.syncNow();
        QCOMPARE(notices.size(), 2);
        QCOMPARE(notices[0][0].toString(), "test failed");
        QCOMPARE(notices[1][0].toString(), "test is syncing again");
    }

    void closingKeepsSchedulesGoingInTheTray() {
        Scene scene;
        Desk& desk = scene.desk;
        const QSignalSpy finished(&desk.window(), &ui::MainWindow::finished);
        desk.window().findChild<ui::Tray*>()->show(); // as on a desktop that has a tray
        desk.session().scheduler().start();
        desk.openFile(scene.file("p", {}));
        desk.sync([&] { desk.click("pause"); });
        QTRY_VERIFY(desk.session().scheduler().nextSync("test").isValid());
        desk.window().close();
        QVERIFY(desk.window().isHidden());
        QVERIFY(finished.isEmpty());
        QVERIFY(desk.session().scheduler().nextSync("test").isValid());
    }

    void quittingDuringASyncAsksAndStopsIt() {
        Scene scene;
        Desk& desk = scene.desk;
        const QSignalSpy finished(&desk.window(), &ui::MainWindow::finished);
        scene.source->execute(
            "CREATE VIEW endless AS WITH RECURSIVE up(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM up) "
            "SELECT id FROM up JOIN t");
        desk.openFile(scene.file("p", "objects: [{name: endless}]"));
        desk.click("syncNow");
        desk.cell("runs", "Reading", "Running");
        desk.window().close();
        desk.click("decline");
        QVERIFY(desk.window().isVisible() && desk.session().scheduler().isBusy());
        desk.window().close();
        desk.click("confirm");
        QTRY_COMPARE(finished.size(), 1);
        QCOMPARE(desk.workspace().history().syncs("test", 1).at(0).status, Status::Canceled);
    }

    void theAgentDoesTheWorkAndTheWindowSteersIt() {
        Scene scene;
        Desk& desk = scene.desk;
        Scheduler& own = desk.session().scheduler();
        const QSignalSpy started(&own, &Scheduler::syncStarted);
        const QSignalSpy finished(&desk.window(), &ui::MainWindow::finished);
        const QSignalSpy notices(desk.window().findChild<ui::Tray*>(), &ui::Tray::notified);
        const auto lastStatus = [&] { return desk.workspace().history().syncs("test", 1).at(0).status; };
        scene.source->execute(
            "CREATE VIEW endless AS WITH RECURSIVE up(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM up) "
            "SELECT id FROM up JOIN t");
        const Agent agent(scene.sandbox.home());
        own.start(std::chrono::milliseconds(50));
        QTRY_VERIFY(own.agent());
        desk.openFile(scene.file("p", "objects: [{name: endless}]"));
        desk.click("syncNow"); // though it is paused
        desk.cell("runs", "Reading", "Running");
        QVERIFY(agent.scheduler.isBusy("test"));
        desk.click("cancelSync");
        QTRY_COMPARE(lastStatus(), Status::Canceled);

        scene.file("p", "objects: [{name: nothing}]");
        desk.click("syncNow");
        QTRY_COMPARE(notices.size(), 1);
        QCOMPARE(notices[0][0].toString(), "test failed");

        desk.workspace().pipelines().admit(
            loadPlan(scene.file("q", "name: due\nobjects: [{name: endless}]")));
        QTRY_VERIFY(agent.scheduler.isBusy("due"));
        QVERIFY(started.isEmpty());

        // Only the window has this variable.
        qputenv("SHOP_FILE", "shop.sqlite");
        scene.file("p", "source: {type: sqlite, path: '${SHOP_FILE}'}\nobjects: [t]");
        QCOMPARE(desk.syncNow().status, Status::Succeeded);

        desk.window().close();
        desk.waitForText("agentNotice", "keep syncing after you quit");
        desk.click("confirm");
        QTRY_COMPARE(finished.size(), 1);
        QVERIFY(agent.scheduler.isBusy("due"));
    }

    void theAgentTakesAWebhookOverAndGivesItBack() {
        Scene scene;
        Scheduler& own = scene.desk.session().scheduler();
        scene.desk.workspace().pipelines().admit(
            loadPlan(scene.file("p", "source: {type: webhook, port: 0, token: x}\nobjects: [t]")));
        own.start(std::chrono::milliseconds(50));
        QTRY_VERIFY(!own.webhookAddress("test").isEmpty());
        std::optional<Agent> agent(scene.sandbox.home());
        QTRY_VERIFY(!agent->scheduler.webhookAddress("test").isEmpty());
        QTRY_COMPARE(own.webhookAddress("test"), agent->scheduler.webhookAddress("test"));
        agent.reset();
        QTRY_VERIFY(!own.agent() && !own.webhookAddress("test").isEmpty());
    }

    void keepRunningInTheBackground() {
        Scene scene;
        Desk& desk = scene.desk;
        const auto restore = qScopeGuard([path = qgetenv("PATH"), config = qgetenv("XDG_CONFIG_HOME")] {
            qputenv("PATH", path);
            qputenv("XDG_CONFIG_HOME", config);
        });
        qputenv("PATH", scene.sandbox.path().toUtf8());
        qputenv("XDG_CONFIG_HOME", scene.sandbox.path("config").toUtf8());
        desk.workspace().pipelines().admit(
            loadPlan(scene.file("p", "source: {type: sqlite, path: '${NOT_SET}'}\nschedule: manual")));
        desk.session().scheduler().start(std::chrono::milliseconds(50));
        desk.waitForText("agentLine", "only while Penstock is open");
        desk.trigger("backgroundAction");
        desk.waitForText("dialogBanner", "No systemd");
        QVERIFY(!desk.find("confirm")->isEnabled());
        desk.click("decline");

        for (const char* name : {"systemctl", "loginctl"}) {
            const QString standIn =
                scene.sandbox.write(name, "#!/bin/sh\n"
                                          "cd \"$PATH\" && echo \"$*\" >>calls\n"
                                          "case $* in\n"
                                          "*' enable '*) echo UnitFileState=enabled >state ;;\n"
                                          "*' disable '*) : >state ;;\n"
                                          "enable-linger*) echo Linger=yes >>state ;;\n"
                                          "*show*) [ ! -e state ] || /bin/cat state ;;\n"
                                          "esac\n");
            QVERIFY(QFile::setPermissions(standIn, QFile::ReadOwner | QFile::ExeOwner));
        }
        const auto wasCalled = [&](const QString& words) {
            return readFile(scene.sandbox.path("calls")).contains(words);
        };
        const QDir units(scene.sandbox.path("config/systemd/user"));
        desk.click("background");
        desk.waitForText("agentState", "Off");
        desk.click("linger");
        desk.click("confirm");
        QTRY_VERIFY(wasCalled("--user restart penstock-agent-"));
        std::optional<Agent> agent(scene.sandbox.home());
        desk.waitForText("agentState", "Running");
        desk.waitForText("agentWarnings", "no value for NOT_SET");
        QVERIFY(wasCalled("enable-linger"));
        QVERIFY(
            readFile(units.entryInfoList(QDir::Files).value(0).filePath()).contains("/penstock\" agent\n"));
        QCOMPARE(flaws(*desk.find("backgroundDialog")).join(", "), "");
        desk.click("decline");
        desk.waitForText("agentLine", "The agent is running");

        desk.click("background");
        desk.click("turnOff");
        QTRY_VERIFY(wasCalled("--user disable --now penstock-agent-"));
        agent.reset();
        desk.waitForText("agentState", "Off");
        QVERIFY(units.isEmpty());
    }

    void aSecondStartHandsOverToTheFirst() {
        const Sandbox sandbox;
        ui::SingleInstance first(sandbox.home());
        QSignalSpy received(&first, &ui::SingleInstance::received);
        QVERIFY(!first.handOver({}));
        QVERIFY(!ui::SingleInstance(sandbox.path("another")).handOver({}));
        QVERIFY(ui::SingleInstance(sandbox.home()).handOver({"/a b.yaml"}));
        QVERIFY(received.wait());
        QCOMPARE(received[0][0].toStringList(), QStringList{"/a b.yaml"});
    }

    void themeAndLayoutAreRemembered() {
        const Sandbox sandbox;
        const auto isDark = [] { return QApplication::palette().color(QPalette::Window).lightness() < 128; };
        {
            Desk desk(sandbox.home());
            QVERIFY(!isDark());
            desk.trigger("theme2");
            QVERIFY(isDark());
            desk.window().resize(790, 500);
        }
        ui::applyTheme(ui::Theme::Light);
        Desk desk(sandbox.home());
        QVERIFY(isDark());
        QCOMPARE(desk.window().height(), 500);
        desk.trigger("theme0");
        QVERIFY(!isDark());
    }

    void everyScreenIsNamedPlainAndFits() {
        Scene scene;
        Desk& desk = scene.desk;
        const QString markup = "<b>a</b> & <img src=x>";
        scene.source->execute("CREATE TABLE " + quoted(markup) + " (id INTEGER PRIMARY KEY)");
        QStringList found = flaws(desk.window());
        desk.openFile(scene.file("p", "name: " + QString(100, 'W')));
        desk.syncNow();
        for (const char* tab : {"Runs", "Data", "Connections", "Audit", "Objects"}) {
            desk.showTab(tab);
            found << flaws(desk.window());
        }
        const QString tip = desk.cell("objectStates", markup).data(Qt::ToolTipRole).toString();
        QVERIFY(Qt::mightBeRichText(tip));
        QCOMPARE(QTextDocumentFragment::fromHtml(tip).toPlainText(), markup);
        desk.click("edit");
        for (const char* shown : {"path", "schema", "objectTree", "interval", "pipelineName"}) {
            desk.find(shown);
            found << flaws(desk.window());
            if (desk.visible("next") != nullptr)
                desk.click("next");
        }
        desk.click("cancel");
        desk.click("back");
        found << flaws(desk.window());
        saveOldFile(scene.sandbox.path("in/" + QString(200, 'W') + ".csv"),
                    markup.toUtf8() + ",day\nx,03/04/2025\n");
        desk.openFile(
            scene.file("f", "name: f\nsource: {type: files, path: in}\nobjects: [{name: w, match: 'W*'}]"));
        desk.click("objectsNode");
        desk.find("sampleError");
        desk.click("advanced");
        found << flaws(desk.window());
        QCOMPARE(found.join(", "), "");
        QCOMPARE(desk.window().size(), QSize(1280, 720));
    }

    void germanCoversTheWindowAndTheEngine() {
        const Sandbox sandbox;
        const Desk english(sandbox.path("english")); // installs the default translators first
        QTranslator german;
        QVERIFY(german.load(QLocale("de_AT"), "penstock", "_", ":/i18n"));
        QApplication::installTranslator(&german);
        Desk desk(sandbox.home());
        QCOMPARE(desk.find<QAbstractButton>("firstPipeline")->text(), "&Neue Pipeline");
        QCOMPARE(label(Status::Failed), "Fehlgeschlagen");
    }
};

QTEST_MAIN(ShellTest)
#include "shell_test.moc"
