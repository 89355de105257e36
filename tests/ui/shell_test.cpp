#include "engine/plan/plan_file.h"
#include "tests/ui/desk.h"
#include "ui/shell/single_instance.h"
#include "ui/shell/tray.h"

#include <QAbstractButton>
#include <QApplication>
#include <QLabel>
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
