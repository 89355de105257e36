#include "engine/inspect/log_browser.h"
#include "engine/plan/plan_file.h"
#include "tests/ui/desk.h"

using namespace penstock;
using namespace penstock::test;

/// What the kept change logs make possible: review, undo, replay, row history, dead letters and verify.
class ChangesTest : public QObject {
    Q_OBJECT

    struct Scene : Office {
        QString path;

        explicit Scene(const QString& rest = {}, const QString& warehouseType = "duckdb") {
            if (warehouseType != "duckdb")
                warehouse = sandbox.database(warehouseType, "other");
            source->execute(R"(
                CREATE TABLE orders (id INTEGER PRIMARY KEY, note TEXT, total INTEGER, email TEXT);
                WITH RECURSIVE up(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM up WHERE n < 250)
                INSERT INTO orders SELECT n, 'a', n * 10, 'clear@example.com' FROM up)");
            path = sandbox.write(
                "p.yaml",
                pipelineText(*source, *warehouse,
                             rest + "\nobjects: [{name: orders, sync: compare, fields: {email: hash}}]"));
            desk.openFile(path);
            desk.syncNow();
        }

        void changeThreeRows() const {
            source->execute("UPDATE orders SET total = 11 WHERE id = 1; DELETE FROM orders WHERE id = 2;"
                            "INSERT INTO orders VALUES (999, '<b>new</b>', NULL, NULL)");
        }
        void setTotal(int total) {
            source->execute(QString("UPDATE orders SET total = %1 WHERE id = 1").arg(total));
            desk.syncNow();
        }
        QString landed() const {
            return warehouse
                ->rows("SELECT id, total FROM orders WHERE id IN (1, 2, 999) AND NOT _penstock_is_deleted")
                .join(", ");
        }
        /// The rows of a grid, each cut to its first cells.
        QStringList firstCells(const QString& view, int count) {
            QStringList lines = desk.rows(view);
            for (QString& line : lines)
                line = line.section(" | ", 0, count - 1);
            lines.sort();
            return lines;
        }
        Sync review() {
            return desk.sync([this] { desk.triggerInMenu("more", "reviewAction"); });
        }
    };

    static bool isMarked(const QModelIndex& cell) { return cell.data(Qt::DecorationRole).isValid(); }

private Q_SLOTS:
    void initTestCase() { QLocale::setDefault(QLocale("en_US")); }

    void aReviewShowsOldBesideNewAndIsDiscardedOrApproved() {
        Scene scene;
        Desk& desk = scene.desk;
        scene.changeThreeRows();
        QCOMPARE(scene.review().status, Status::Held);
        QVERIFY(isMarked(desk.cell("diffRows", "10 → 11")));
        QVERIFY(!isMarked(desk.cell("diffRows", "a")));
        QCOMPARE(scene.firstCells("diffRows", 4),
                 (QStringList{"Delete | 2 | 20 | a", "Insert | 999 | NULL | <b>new</b>",
                              "Update | 1 | 10 → 11 | a"}));
        QVERIFY(!desk.rows("diffRows").join(' ').contains("clear@"));
        QCOMPARE(flaws(desk.window()), QStringList());
        desk.choose("diffKind", "Deletes");
        QCOMPARE(scene.firstCells("diffRows", 2), QStringList{"Delete | 2"});
        desk.click("discardAll");
        QTRY_VERIFY(desk.session().pipeline("test")->holds.empty());
        QCOMPARE(scene.landed(), "1 | 10, 2 | 20");

        scene.review();
        desk.cell("diffRows", "10 → 11");
        desk.click("decline");
        desk.waitForText("reviewBanner", "1 to insert, 1 to update, 1 to delete");
        desk.click("reviewChanges");
        QCOMPARE(desk.sync([&] { desk.click("confirm"); }).status, Status::Succeeded);
        QCOMPARE(scene.landed(), "1 | 11, 999 | NULL");
        QVERIFY(desk.visible("reviewBanner") == nullptr);
        scene.review();
        desk.waitForText("windowBanner", "Nothing to review");
    }

    void whatCameAfterTheReviewWasOpenedIsNotApproved() {
        Scene scene;
        Desk& desk = scene.desk;
        scene.changeThreeRows();
        scene.review();
        desk.cell("diffRows", "10 → 11");
        scene.source->execute("UPDATE orders SET total = 12 WHERE id = 1");
        Workspace other(scene.sandbox.home());
        Engine(other).sync(loadPlan(scene.path), {.review = true});
        desk.click("confirm");
        desk.waitForText("windowBanner", "Nothing was approved");
        QCOMPARE(scene.landed(), "1 | 10, 2 | 20");
    }

    void aFolderOfFilesIsReviewedToo() {
        Scene scene;
        Desk& desk = scene.desk;
        desk.openFile(scene.sandbox.write(
            "lake.yaml", pipelineText(*scene.source, *scene.warehouse,
                                      "name: lake\ndestinations: [{type: files, path: lake, format: csv}]")));
        scene.review();
        desk.cell("diffRows", "Insert");
        QCOMPARE(filesContaining(scene.sandbox.path("lake"), "clear@"), QStringList());
        desk.sync([&] { desk.click("confirm"); });
        QCOMPARE(filesContaining(scene.sandbox.path("lake"), "clear@").size(), 1);
    }

    void aMassDeleteShowsItsRows() {
        Scene scene;
        Desk& desk = scene.desk;
        scene.source->execute("DELETE FROM orders WHERE id > 1");
        desk.syncNow();
        desk.click("showHeld");
        desk.waitForText("diffNote", "Showing 100 of 249 rows.");
        desk.cell("diffTables", "Mass delete");
        desk.sync([&] { desk.click("confirm"); });
        QCOMPARE(scene.landed(), "1 | 10");
    }

    void undoIsOneClickAndPauses() {
        Scene scene;
        Desk& desk = scene.desk;
        desk.click("pause"); // an imported pipeline starts out paused
        scene.changeThreeRows();
        desk.syncNow();
        QVERIFY(!desk.session().pipeline("test")->entry.paused);
        desk.click("undo");
        desk.waitForText("windowBanner", "test is paused");
        QCOMPARE(scene.landed(), "1 | 10, 2 | 20");
        desk.waitForText("health", "Paused");
    }

    void undoSaysWhyItCannot() {
        Scene scene;
        scene.setTotal(11);
        QVERIFY(QFile::remove(keptLogs(scene.desk.workspace(), loadPlan(scene.path)).front().path));
        scene.desk.click("undo");
        scene.desk.waitForText("windowBanner", "was not undone");
        QCOMPARE(scene.desk.text("health"), "Paused"); // and not failing
        QCOMPARE(scene.landed(), "1 | 11, 2 | 20");
    }

    void logsAreListedBrowsedAndChecked() {
        Scene scene("logs: {sign: true}");
        Desk& desk = scene.desk;
        desk.showChanges("Change logs");
        desk.waitForText("rowRange", "Rows 1 to 200");
        desk.click("nextPage");
        desk.waitForText("rowRange", "Rows 201 to 250");
        QVERIFY(!desk.rows("logRows").join(' ').contains("clear@"));
        scene.changeThreeRows();
        desk.syncNow();
        desk.clickCell("logs", desk.cell("logs", "Changes"));
        QVERIFY(desk.rows("logs")[0].contains("Changes | 2 | 1 |"));
        QVERIFY(desk.rows("logs")[0].endsWith("Encrypted, signed"));
        QTRY_COMPARE(scene.firstCells("logRows", 3), (QStringList{"1 | a | 11", "999 | <b>new</b> | NULL"}));
        desk.choose("logStream", "Deleted keys (1)");
        QTRY_COMPARE(desk.rows("logRows"), QStringList{"2"});
        desk.click("checkLog");
        desk.waitForText("logBanner", "Log 2 of orders is intact, and its signature is right.");
        QCOMPARE(flaws(desk.window()), QStringList());

        QFile log(keptLogs(desk.workspace(), loadPlan(scene.path)).back().path);
        QVERIFY(log.open(QFile::ReadWrite) && log.seek(60) && log.write("damage") == 6 && log.flush());
        desk.click("checkLog");
        desk.waitForText("logBanner", "damaged");
    }

    void oneLogIsReplayedAfterAWarningAndTheRestWithout() {
        Scene scene;
        Desk& desk = scene.desk;
        scene.setTotal(11);
        scene.setTotal(12);
        desk.showChanges("Change logs");
        desk.clickCell("logs", desk.cell("logs", "2"));
        desk.triggerInMenu("replay", "replayOne");
        desk.waitForText("confirmation", "puts back old values");
        desk.sync([&] { desk.click("confirm"); });
        QCOMPARE(scene.landed(), "1 | 11, 2 | 20");
        desk.sync([&] { desk.triggerInMenu("replay", "replayFrom"); });
        QCOMPARE(scene.landed(), "1 | 12, 2 | 20");
        scene.warehouse->execute("UPDATE orders SET total = 0");
        desk.sync([&] { desk.triggerInMenu("replay", "replayAll"); });
        desk.waitForText("windowBanner", "Replayed the change logs of orders.");
        QCOMPARE(scene.landed(), "1 | 12, 2 | 20");
    }

    void aRowsVersionsMarkWhatChanged() {
        Scene scene;
        Desk& desk = scene.desk;
        scene.setTotal(77);
        scene.source->execute("DELETE FROM orders WHERE id = 1");
        desk.syncNow();
        desk.showChanges("Row history");
        desk.type("key.id", "1");
        QTest::keyClick(desk.find("key.id"), Qt::Key_Return);
        QVERIFY(isMarked(desk.cell("versions", "77")));
        QVERIFY(!isMarked(desk.cell("versions", "10")));
        QCOMPARE(scene.firstCells("versions", 1), (QStringList{"1", "2", "Deleted"}));
        QCOMPARE(flaws(desk.window()), QStringList());
        desk.type("key.id", "one");
        desk.click("findRow");
        desk.waitForText("historyBanner", "one");
        QCOMPARE(desk.rows("versions"), QStringList());
    }

    void deadLettersAreMendedSentAgainAndDropped() {
        Scene scene("on_error: dead_letter", "postgres");
        Desk& desk = scene.desk;
        scene.warehouse->execute("ALTER TABLE orders ADD CHECK (total > 0)");
        scene.source->execute("UPDATE orders SET total = -id WHERE id <= 3");
        desk.syncNow();
        desk.waitForText("lettersBanner", "3 rows of orders");
        desk.click("showLetters");
        desk.cell("changesViews", "Dead letters (3)");
        const QModelIndex total = desk.cell("letters", "-1");
        for (const int locked : {total.column() - 2, total.column() + 1})
            QVERIFY(!total.siblingAtColumn(locked).flags().testFlag(Qt::ItemIsEditable));
        QVERIFY(!desk.rows("letters").join(' ').contains("clear@"));
        QCOMPARE(flaws(desk.window()), QStringList());

        desk.typeInCell("letters", total, "five");
        desk.click("resend");
        desk.waitForText("resendBanner", "is not of its type");
        desk.typeInCell("letters", desk.cell("letters", "five"), "5");
        desk.clickCell("letters", desk.cell("letters", "-2"));
        desk.click("setNull");
        desk.click("resendAll");
        desk.waitForText("resendBanner", "2 rows loaded, 1 refused again.");
        QCOMPARE(scene.landed(), "1 | 5, 2 | NULL");

        QTRY_COMPARE(desk.rows("letters").size(), 1);
        desk.click("dropLetters");
        desk.click("confirm");
        desk.cell("changesViews", "Dead letters");
        QTRY_COMPARE(desk.rows("letters").size(), 0);
        QVERIFY(desk.visible("lettersBanner") == nullptr);
    }

    void verifyListsWhatDiffersAndRepairsIt() {
        Scene scene;
        Desk& desk = scene.desk;
        scene.warehouse->execute("UPDATE orders SET total = 0 WHERE id = 1; DELETE FROM orders WHERE id = 2");
        desk.showChanges("Verify");
        desk.click("verify");
        desk.waitForText("verifyBanner", "differences in 2 rows");
        QCOMPARE(scene.firstCells("diffRows", 3), (QStringList{"Insert | 2 | 20", "Update | 1 | 0 → 10"}));
        QCOMPARE(flaws(desk.window()), QStringList());
        desk.click("repair");
        desk.waitForText("verifyBanner", "Repaired 2 rows.");
        QCOMPARE(scene.landed(), "1 | 10, 2 | 20");
        desk.click("verify");
        desk.waitForText("verifyBanner", "No differences.");
        QVERIFY(QFile::remove(scene.source->endpoint().settings["path"]));
        desk.click("verify");
        desk.waitForText("verifyBanner", "There is no file");
    }

    void verifyCountsRowsAndStops() {
        Office office;
        Desk& desk = office.desk;
        const auto source = createPostgres();
        source->execute("CREATE VIEW many AS SELECT generate_series(1, 3::bigint) AS id");
        desk.openFile(office.sandbox.write(
            "p.yaml", pipelineText(*source, *office.warehouse, "objects: [{name: many, key: [id]}]")));
        desk.syncNow();
        source->execute("CREATE OR REPLACE VIEW many AS SELECT generate_series(1, 9000000000) AS id");
        desk.showChanges("Verify");
        desk.click("verify");
        desk.waitForText("verifyProgress", ","); // thousands
        desk.click("stopVerify");
        desk.find("verify");
        QTRY_VERIFY(!desk.workspace().pipelines().isRunning("test"));
    }
};

QTEST_MAIN(ChangesTest)
#include "changes_test.moc"
