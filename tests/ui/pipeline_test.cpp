#include "engine/plan/plan_file.h"
#include "tests/ui/desk.h"
#include "ui/runs/timeline.h"

#include <QChartView>
#include <QLineSeries>

using namespace penstock;
using namespace penstock::test;

/// A pipeline's page.
class PipelineTest : public QObject {
    Q_OBJECT

    struct Scene : Office {
        QString path;

        explicit Scene(const QString& rest = {}) {
            source->execute(R"(
                CREATE TABLE orders (id INTEGER PRIMARY KEY, total INTEGER);
                CREATE TABLE tags (id INTEGER PRIMARY KEY, name TEXT);
                WITH RECURSIVE up(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM up WHERE n < 450)
                INSERT INTO orders SELECT n, n * 10 FROM up;
                INSERT INTO tags VALUES (1, 'new'))");
            path = sandbox.write("p.yaml", pipelineText(*source, *warehouse, rest));
            desk.openFile(path);
        }

        QString liveOrders() const {
            return warehouse->value("SELECT count(*) FROM orders WHERE NOT _penstock_is_deleted");
        }
        QModelIndex newestSync() { return desk.find<QAbstractItemView>("runs")->model()->index(0, 0); }
    };

private Q_SLOTS:
    void initTestCase() { QLocale::setDefault(QLocale("en_US")); }

    void resyncReloadsOneObject() {
        Scene scene;
        Desk& desk = scene.desk;
        desk.syncNow();
        QCOMPARE(desk.text("sourceNode"), "SQLite, 451 rows read");
        scene.source->execute("UPDATE tags SET name = 'old'; UPDATE orders SET total = 0");
        desk.showTab("Objects");
        desk.clickCell("objectStates", desk.cell("objectStates", "tags"));
        desk.sync([&] { desk.click("resync"); });
        QCOMPARE(scene.warehouse->value("SELECT name FROM tags"), "old");
        QCOMPARE(scene.warehouse->value("SELECT min(total) FROM orders"), "10");
        desk.showTab("Runs");
        QTRY_COMPARE(desk.rows("runs").size(), 2);
        QVERIFY(
            desk.rows("runs", scene.newestSync()).value(0).contains("tags | Re-sync | Succeeded | 1 | 1"));
    }

    void aRunningSyncIsShownLiveSkipsOthersAndCancels() {
        Scene scene("objects: [{name: endless}]");
        Desk& desk = scene.desk;
        scene.source->execute(
            "CREATE VIEW endless AS WITH RECURSIVE up(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM up) "
            "SELECT id FROM up JOIN tags");
        desk.click("syncNow");
        desk.waitForText("health", "Syncing");
        desk.cell("runs", "Reading", "Running");
        desk.session().scheduler().syncNow("test");
        desk.cell("runs", "Skipped");
        QCOMPARE(desk.sync([&] { desk.click("cancelSync"); }).status, Status::Canceled);
        desk.cell("runs", "Canceled");
        QCOMPARE(scene.warehouse->value("SELECT count(*) FROM duckdb_tables() WHERE table_name = 'endless'"),
                 "0");
    }

    void aLostConnectionCountsDownToItsRetry() {
        const Sandbox sandbox;
        const auto source = createPostgres();
        source->execute(
            "CREATE VIEW flaky AS SELECT pg_terminate_backend(pg_backend_pid()) AS gone FROM generate_series(1, 9)");
        Desk desk(sandbox.home());
        desk.openFile(sandbox.write(
            "p.yaml", pipelineText(*source, *sandbox.database("duckdb", "w"), "objects: [{name: flaky}]")));
        desk.click("syncNow");
        desk.waitForText("health", "Retry in");
        desk.cell("runs", "Retry in 1 s", "Running");
        QCOMPARE(desk.sync([&] { desk.click("cancelSync"); }).status, Status::Canceled);
    }

    void aMassDeleteWaitsForDiscardOrApprove() {
        Scene scene;
        Desk& desk = scene.desk;
        desk.syncNow();
        scene.source->execute("DELETE FROM orders WHERE id > 50");
        QCOMPARE(desk.syncNow().status, Status::Held);
        desk.waitForText("heldBanner", "400 of the 450 rows");
        QCOMPARE(desk.text("health"), "Needs approval");
        desk.click("discard");
        QTRY_VERIFY(desk.visible("heldBanner") == nullptr);
        QCOMPARE(scene.liveOrders(), "450");

        desk.syncNow();
        desk.sync([&] { desk.click("approve"); });
        QCOMPARE(scene.liveOrders(), "50");
        QVERIFY(desk.visible("heldBanner") == nullptr);
    }

    void approveNeverPublishesMoreThanWasShown() {
        Scene scene;
        Desk& desk = scene.desk;
        desk.syncNow();
        scene.source->execute("DELETE FROM orders WHERE id > 50");
        desk.syncNow();
        desk.waitForText("heldBanner", "400 of the 450 rows");
        QWidget* approve = desk.find("approve");
        // No event is handled from here to the click, so the banner stays as it is.
        scene.source->execute("DELETE FROM orders WHERE id > 5");
        Workspace other(scene.sandbox.home());
        Engine(other).sync(loadPlan(scene.path));
        QTest::mouseClick(approve, Qt::LeftButton);
        desk.waitForText("windowBanner", "Nothing was approved");
        desk.waitForText("heldBanner", "445 of the 450 rows");
        QCOMPARE(scene.liveOrders(), "450");
        desk.sync([&] { desk.click("approve"); });
        QCOMPARE(scene.liveOrders(), "5");
        QCOMPARE(desk.text("objectsNode"), "Every table, Synced");
    }

    void aNewFieldIsNotedUntilDismissed() {
        Scene scene;
        Desk& desk = scene.desk;
        desk.syncNow();
        QVERIFY(desk.visible("notesBanner") == nullptr);
        scene.source->execute("ALTER TABLE tags ADD COLUMN colour TEXT");
        desk.syncNow();
        desk.syncNow();
        desk.waitForText("notesBanner", "colour");
        desk.click("dismiss");
        desk.syncNow();
        QVERIFY(desk.visible("notesBanner") == nullptr);
    }

    void blockedFieldsAreReviewedInPlace() {
        Scene scene("new_fields: block");
        Desk& desk = scene.desk;
        desk.syncNow();
        scene.source->execute("ALTER TABLE tags ADD COLUMN colour TEXT DEFAULT 'red';"
                              "ALTER TABLE tags ADD COLUMN email TEXT DEFAULT 'a@example.com';"
                              "ALTER TABLE tags ADD COLUMN later TEXT");
        desk.syncNow();
        desk.waitForText("blockedBanner", "3 new fields");
        desk.click("reviewFields");
        desk.choose("tags.later", "Decide later");
        desk.click("confirm");
        desk.waitForText("blockedBanner", "1 new field ");
        desk.syncNow();
        QCOMPARE(scene.warehouse->rows("SELECT colour, length(email) FROM tags"), QStringList{"red | 44"});
        desk.showTab("Audit");
        QTRY_VERIFY(!desk.rows("audit").filter("email").isEmpty());
    }

    void aNewPersonalFieldWaitsWhereOthersAreHashed() {
        Scene scene("objects: [{name: tags, fields: {name: hash}}]");
        Desk& desk = scene.desk;
        desk.syncNow();
        scene.source->execute("ALTER TABLE tags ADD COLUMN email TEXT DEFAULT 'a@example.com'");
        desk.syncNow();
        desk.waitForText("blockedBanner", "tags.email");
        desk.click("reviewFields");
        desk.click("confirm");
        QTRY_VERIFY(desk.visible("blockedBanner") == nullptr);
        desk.syncNow();
        QCOMPARE(scene.warehouse->value("SELECT length(email) FROM tags"), "44");
    }

    void aFailedObjectShowsItsRemedyAndLeadsToItsSettings() {
        Scene scene("objects: [{name: tags}, {name: orders, cursor: totl}]");
        Desk& desk = scene.desk;
        QCOMPARE(desk.syncNow().status, Status::Failed);
        QCOMPARE(desk.text("health"), "Failing");
        desk.waitForText("failedBanner", "Did you mean \"total\"?");
        desk.clickCell("runs", desk.cell("runs", "orders", "Failed"));
        desk.waitForText("runError", "totl");
        desk.click("editFailed");
        desk.choose("cursor", "total");
        QCOMPARE(desk.sync([&] { desk.click("start"); }).status, Status::Succeeded);
        QVERIFY(desk.visible("failedBanner") == nullptr);
    }

    void aBrokenFileIsReportedWithItsLine() {
        Scene scene;
        scene.sandbox.write("p.yaml", "concurency: 2\n" + readFile(scene.path));
        scene.desk.waitForText("syncBanner", "p.yaml:1");
        QVERIFY(!scene.desk.find("syncNow")->isEnabled());
    }

    void aSyncOfAnotherEngineShowsUp() {
        Scene scene;
        Workspace other(scene.sandbox.home());
        Engine(other).sync(loadPlan(scene.path));
        scene.desk.cell("runs", "orders", "Succeeded");
    }

    void dataIsPagedAndReadOnly() {
        Scene scene;
        Desk& desk = scene.desk;
        desk.syncNow();
        desk.showTab("Data");
        desk.waitForText("rowRange", "Rows 1 to 200");
        desk.click("nextPage");
        desk.waitForText("rowRange", "Rows 201 to 400");
        desk.click("nextPage");
        desk.waitForText("rowRange", "Rows 401 to 450");
        QVERIFY(!desk.find("nextPage")->isEnabled());
        desk.type("sql", "SELECT sum(total), NULL FROM orders");
        desk.click("runQuery");
        QTRY_COMPARE(desk.rows("dataGrid"), QStringList{"1014750 | NULL"});
        desk.type("sql", "DELETE FROM orders");
        desk.click("runQuery");
        desk.find("dataBanner");
        QCOMPARE(scene.liveOrders(), "450");
    }

    void connectionsAreTestedAndTheSaltExported() {
        Scene scene;
        Desk& desk = scene.desk;
        desk.showTab("Connections");
        desk.click("testSource");
        desk.waitForText("checks", "Read");
        desk.click("exportSalt");
        desk.pickFile(scene.sandbox.path("salt.txt"));
        desk.waitForText("saltBanner", "Saved");
        QCOMPARE(readFile(scene.sandbox.path("salt.txt")).trimmed(),
                 desk.session().engine()->salt(loadPlan(scene.path), "warehouse"));
        QVERIFY(!QFile::permissions(scene.sandbox.path("salt.txt"))
                     .testAnyFlags(QFile::ReadGroup | QFile::ReadOther));
    }

    void aHundredThousandRunsArePagedFilteredChartedAndExported() {
        Scene scene;
        Desk& desk = scene.desk;
        desk.click("back");
        inventHistory(desk.workspace().history(), "test", 1000, 100);
        desk.window().showPipeline("test");
        auto* list = desk.find<QAbstractItemView>("runs");
        QTRY_VERIFY(list->model()->rowCount() > 0);
        const int firstPage = list->model()->rowCount();
        QVERIFY(firstPage < 200);
        QTRY_VERIFY((list->scrollToBottom(), list->model()->rowCount() > firstPage));

        desk.clickCell("runs", scene.newestSync());
        QCOMPARE(desk.find<ui::Timeline>("timeline")->lanes(), 3);

        desk.choose("runStatus", "Failed");
        QTRY_COMPARE_WITH_TIMEOUT(list->model()->rowCount(), 143, 60000);
        desk.click("charts");
        QCOMPARE(static_cast<QLineSeries*>(desk.find<QChartView>("rowsChart")->chart()->series()[0])->count(),
                 143);
        desk.click("exportRuns");
        desk.pickFile(scene.sandbox.path("runs.csv"));
        desk.waitForText("runsBanner", "143 runs");
        QCOMPARE(readFile(scene.sandbox.path("runs.csv")).count(",'=The disk is full. Make room.,"), 143);

        desk.click("charts");
        desk.choose("runPeriod", "Between…");
        desk.choose("runStatus", "Any status");
        desk.choose("runKind", "Incremental");
        desk.type("runObject", "TABLE_9");
        QTRY_COMPARE(desk.rows("runs", scene.newestSync()).filter("Incremental").size(), 6);
        desk.waitUntil("eight days of syncs",
                       [&] { return list->scrollToBottom(), list->model()->rowCount() > 7 * 96 - 5; });
        QVERIFY(list->model()->rowCount() < 8 * 96 + 5);
    }
};

QTEST_MAIN(PipelineTest)
#include "pipeline_test.moc"
