#include "engine/plan/plan_file.h"
#include "tests/ui/desk.h"
#include "ui/objects/column_model.h"

#include <QDir>
#include <QLineEdit>
#include <QPushButton>
#include <QTimeEdit>

using namespace penstock;
using namespace penstock::test;
using ui::ColumnModel;

/// Files as a source and as a destination, beside the servers of scripts/with-file-servers.sh.
class FilesTest : public QObject {
    Q_OBJECT

    struct Scene : Office {
        Scene() {
            saveOldFile(sandbox.path("in/orders_1.csv"), "id;email;total;zip\n1;ann@example.com;1,50;10115\n",
                        20);
            saveOldFile(sandbox.path("in/orders_2.csv"), "id;email;total;zip\n2;bob@example.com;2,25;80331\n",
                        10);
        }

        void start(const Endpoint& destination) {
            desk.click("firstPipeline");
            desk.paste("gallerySearch", sandbox.path("in"));
            desk.click("next");
            desk.enterEndpoint(destination);
            QTRY_COMPARE(desk.visible("schema") == nullptr, destination.type == "sqlite");
            desk.click("next");
        }
        QModelIndex column(const QString& name, int section) {
            return desk.cell("columns", name).siblingAtColumn(section);
        }
        Plan saved(const QString& name) { return loadPlan(desk.workspace().pipelines().require(name).path); }
        QString firstRow() { return desk.rows("preview").value(0); }
    };

private Q_SLOTS:
    void initTestCase() { QLocale::setDefault(QLocale("en_US")); }

    void everyChoiceReachesTheFileAndTheTable() {
        Scene scene;
        Desk& desk = scene.desk;
        saveOldFile(scene.sandbox.path("in/notes.csv"), "a,b\n1,2\n");
        scene.start(scene.warehouse->endpoint());
        QTRY_COMPARE(desk.rows("definedObjects"), QStringList({"notes", "orders"}));
        desk.click("removeObject");
        QTRY_COMPARE(desk.rows("matchingFiles"), QStringList({"orders_2.csv", "orders_1.csv"}));
        QTRY_VERIFY(scene.firstRow().startsWith("2 | bob@example.com | 2.25 | 80331"));
        QVERIFY(desk.visible("cursor") == nullptr && desk.visible("where") == nullptr);
        QVERIFY(desk.visible("delimiter") == nullptr);

        desk.type("pattern", "*_9.csv");
        desk.waitForText("sampleError", "No file matches");
        QCOMPARE(desk.rows("matchingFiles"), QStringList());
        desk.type("pattern", "ord*.csv");
        desk.clickCell("matchingFiles", desk.cell("matchingFiles", "orders_1.csv"));
        QTRY_VERIFY(scene.firstRow().startsWith("1 | ann"));
        desk.type("objectName", "sales");

        // A type that does not fit is reported, and can be taken back.
        QCOMPARE(scene.column("zip", ColumnModel::Kind).data().toString(), "int64");
        desk.chooseInCell("columns", scene.column("email", ColumnModel::Kind), "date");
        desk.find("sampleError");
        desk.chooseInCell("columns", scene.column("email", ColumnModel::Kind), "As found");
        desk.chooseInCell("columns", scene.column("zip", ColumnModel::Kind), "text");
        desk.chooseInCell("columns", scene.column("total", ColumnModel::Kind), "Other decimal…");
        desk.type("writtenType", "decimal(2,5)");
        desk.click("confirm");
        desk.waitForText("dialogBanner", "not a type");
        desk.type("writtenType", "Decimal(9, 3)");
        desk.click("confirm");
        desk.chooseInCell("columns", scene.column("email", ColumnModel::Mode), "Hash");
        desk.tickCell("columns", scene.column("id", ColumnModel::Key));
        QTRY_VERIFY(scene.firstRow().contains("| 1.5 |"));
        QVERIFY(!scene.firstRow().contains("example.com"));
        desk.choose("syncMode", "All files each time");
        desk.click("advanced");
        desk.type("delimiter", ";");
        QCOMPARE(desk.sync([&] { desk.finishWizard("start"); }).status, Status::Succeeded);

        Plan expected = scene.saved("in");
        expected.objects = {
            {{.name = "sales",
              .key = QStringList{"id"},
              .fields = {{"email", FieldMode::Hash}},
              .settings = {{"match", "ord*.csv"}, {"reference", "orders_1.csv"}, {"delimiter", ";"}},
              .types = {{"total", "decimal(9,3)"}, {"zip", "text"}}}}};
        QCOMPARE(toYaml(scene.saved("in")), toYaml(expected));
        QCOMPARE(scene.warehouse->rows("SELECT id, length(email), total, typeof(zip) FROM sales"),
                 QStringList({"1 | 44 | 1.500 | VARCHAR", "2 | 44 | 2.250 | VARCHAR"}));
        desk.showTab("Objects");
        QVERIFY(desk.rows("objectStates")
                    .value(0)
                    .startsWith("sales | ord*.csv | All files each time | Succeeded"));
    }

    void aWeeklyFolderIsNamedScheduledAndProtected() {
        Office office;
        Desk& desk = office.desk;
        const QString folder = office.sandbox.path("Weekly sales");
        saveOldFile(folder + "/a stray.xls", "\xd0\xcf\x11\xe0");
        saveOldFile(folder + "/orders_1.csv", "id,email,total\n1,ann@example.com,1.5\n");
        saveOldFile(folder + "/staff.csv", "id,phone\n1,+4930123\n");
        saveOldFile(folder + "/visits.csv", "id,day\n1,03/04/2025\n");
        desk.click("firstPipeline");
        desk.paste("gallerySearch", folder);
        desk.click("next");
        desk.enterEndpoint(office.warehouse->endpoint());
        desk.click("next");
        desk.waitForText("leftOutNotice", "a stray.xls");
        QCOMPARE(desk.rows("definedObjects"), QStringList({"orders", "staff", "visits"}));
        desk.cell("preview", "ann@example.com");
        QTRY_VERIFY(desk.find<QPushButton>("next")->text().contains("anyway")); // all have been sampled
        desk.type("objectName", "staffing"); // passes through another object's name
        desk.type("objectName", "sales");
        desk.clickCell("definedObjects", desk.cell("definedObjects", "visits"));
        desk.click("keepAsText");
        desk.cell("preview", "03/04/2025");
        desk.click("next");

        desk.waitForText("outlook", "Keep running in the background");
        desk.choose("scheduleKind", "Daily or weekly");
        desk.choose("days", "Every Sunday");
        desk.find<QTimeEdit>("timeOfDay")->setTime({7, 30});
        QCOMPARE(flaws(desk.window()), QStringList());
        desk.click("next");
        desk.waitForText("exposedNotice", "sales.email, staff.phone");
        desk.click("hashExposed");
        QVERIFY(desk.visible("exposedNotice") == nullptr);
        QCOMPARE(desk.sync([&] { desk.click("start"); }).status, Status::Succeeded);
        QCOMPARE(office.warehouse->value("SELECT length(email) + length(phone) FROM sales, staff"), "88");
        QCOMPARE(desk.session().pipeline("weekly_sales")->plan.value().schedule.cron, "30 7 * * 0");
        desk.waitForText("sidebar", "Every Sunday at 7:30");

        saveOldFile(folder + "/orders_2.csv", "id,email,total\n2,bob@example.com,lots\n");
        QCOMPARE(desk.syncNow().status, Status::Failed);
        desk.waitForText("failedBanner", "“Type”");
        QVERIFY(!desk.text("failedBanner").contains("null_values"));
    }

    void objectsAreAddedAndMustBeDistinct() {
        Scene scene;
        Desk& desk = scene.desk;
        scene.start(scene.warehouse->endpoint());
        desk.click("removeObject");
        desk.waitForText("problem", "at least one");
        desk.triggerInMenu("addObject", "add orders");
        desk.tickCell("columns", scene.column("id", ColumnModel::Key));
        desk.choose("merge", "append");
        QVERIFY(!scene.column("id", ColumnModel::Key).flags().testFlag(Qt::ItemIsEnabled));
        desk.triggerInMenu("addObject", "addBlank");
        desk.waitForText("problem", "Enter a pattern");
        desk.type("pattern", "orders_1.csv");
        desk.type("objectName", "Orders");
        desk.waitForText("problem", "Two objects");
        desk.type("objectName", "first");
        QCOMPARE(desk.sync([&] { desk.finishWizard("start"); }).status, Status::Succeeded);
        const ObjectPlan orders = scene.saved("in").objects.value().at(0);
        QVERIFY(orders.settings["merge"] == "append" && !orders.key && orders.sync == SyncMode::Incremental);
        QCOMPARE(
            scene.warehouse->value("SELECT (SELECT count(*) FROM orders) || (SELECT count(*) FROM first)"),
            "21");
    }

    void anAmbiguousFileShowsTheSettingThatSettlesIt() {
        Scene scene;
        Desk& desk = scene.desk;
        saveOldFile(scene.sandbox.path("in/visits.csv"), "id,day\n1,03/04/2025\n");
        scene.start(scene.warehouse->endpoint());
        QTRY_VERIFY(desk.find<QPushButton>("next")->text().contains("anyway"));
        desk.clickCell("definedObjects", desk.cell("definedObjects", "visits"));
        desk.waitForText("sampleError", "“Date order” to dmy or mdy");
        QTRY_COMPARE(desk.rows("matchingFiles"), QStringList{"visits.csv"});
        desk.click("keepAsText");
        QTRY_VERIFY(scene.firstRow().startsWith("1 | 03/04/2025"));
        desk.chooseInCell("columns", scene.column("day", ColumnModel::Kind), "As found");
        desk.find("sampleError");
        desk.choose("date_order", "dmy");
        QTRY_VERIFY(scene.firstRow().startsWith("1 | 2025-04-03"));
        QCOMPARE(desk.find<QPushButton>("next")->text(), "&Next");
    }

    void badRowsAreSetAsideAndFilesAreBrowsed_data() {
        QTest::addColumn<QString>("type");
        QTest::addColumn<QString>("path");
        QTest::addRow("files") << "files"
                               << "out";
        QTest::addRow("sqlite") << "sqlite"
                                << "out.sqlite";
    }

    void badRowsAreSetAsideAndFilesAreBrowsed() {
        QFETCH(QString, type);
        QFETCH(QString, path);
        Scene scene;
        Desk& desk = scene.desk;
        saveOldFile(scene.sandbox.path("in/orders_0.csv"),
                    "id;email;total;zip\n3;c;1,00;1\n4;d;1,00;2;x;y\n5;e;1,00;3\n", 30);
        scene.start({type, {}, {{"path", scene.sandbox.path(path)}}});
        desk.clickCell("matchingFiles", desk.cell("matchingFiles", "orders_0.csv"));
        desk.waitForText("sampleError", "orders_0.csv, line 3");
        QCOMPARE(desk.sync([&] { desk.finishWizard("start"); }).status, Status::Failed);
        desk.click("editOnError");
        desk.find("onError");
        QVERIFY(desk.visible("startDate") == nullptr);
        desk.choose("onError", "Keep them as dead letters and go on");
        QCOMPARE(desk.sync([&] { desk.click("start"); }).status, Status::Succeeded);
        QTRY_VERIFY(desk.rows("runs").value(0).contains("Succeeded | 5 | 4 | 1 |"));
        QCOMPARE(desk.text("objectsNode"), "1 object, 1 dead letter");
        desk.showTab("Data");
        desk.waitForText("rowRange", "Rows 1 to 4");
    }

    void editingChangesNothingByItself() {
        Scene scene;
        Desk& desk = scene.desk;
        const QString path = scene.sandbox.write("p.yaml", R"yaml(
name: test
source: {type: files, path: in}
destinations: [{type: files, path: out, format: csv, partition_by: zip, max_file_size: 10MB, spreadsheet: excel}]
on_error: dead_letter
objects:
  - {name: a, match: "orders_*.csv", reference: gone.csv, merge: append, key: [], header_line: 1, decimal: comma}
  - name: b
    match: "*.csv"
    sync: full
    merge: upsert
    key: [zip, id]
    deletes: remove
    may_empty: true
    types: {total: "decimal(7,2)", elsewhere: text}
    fields: {email: skip}
  - {name: c, match: "later/a*.txt", format: csv, delimiter: " ", encoding: latin1})yaml");
        const Plan before = loadPlan(path);
        desk.openFile(path);
        desk.click("edit");
        desk.click("next");
        desk.click("next");
        QTRY_VERIFY(!scene.firstRow().isEmpty());
        for (const char* object : {"b", "c"}) {
            desk.clickCell("definedObjects", desk.cell("definedObjects", object));
            desk.find("sampleError");
        }
        desk.finishWizard("save");
        QCOMPARE(toYaml(loadPlan(path)), toYaml(before));
        QVERIFY(loadPlan(path) == before);
    }

    void anotherKindOfSourceGetsItsOwnObjects() {
        Scene scene;
        Desk& desk = scene.desk;
        scene.source->execute("CREATE TABLE orders (id INTEGER PRIMARY KEY)");
        scene.start(scene.warehouse->endpoint());
        const auto changeSource = [&](const QString& path) {
            desk.clickCell("steps", desk.cell("steps", "Source"));
            desk.click("changeConnector");
            desk.paste("gallerySearch", path);
            desk.clickCell("steps", desk.cell("steps", "Review"));
        };
        desk.cell("definedObjects", "orders");
        changeSource(scene.source->endpoint().settings["path"]);
        desk.cell("objectTree", "orders");
        changeSource(scene.sandbox.path("in"));
        desk.cell("matchingFiles", "orders_1.csv");
        changeSource(scene.source->endpoint().settings["path"]);
        desk.cell("objectTree", "orders");
        QCOMPARE(desk.sync([&] { desk.finishWizard("start"); }).status, Status::Succeeded);
    }

    void theFormAsksOnlyWhatItsPlaceNeeds() {
        Office office;
        Desk& desk = office.desk;
        const auto shown = [&] {
            QStringList keys{"path", "url", "password", "access_key", "host_key", "advanced"};
            keys.removeIf([&](const QString& key) { return desk.visible(key) == nullptr; });
            return keys.join(' ');
        };
        desk.click("firstPipeline");
        desk.enterEndpoint({.type = "files"});
        QCOMPARE(shown(), "path url");
        QVERIFY(!desk.find("next")->isEnabled());
        desk.type("path", "/data");
        QCOMPARE(shown(), "path");
        desk.paste("path", "s3://bucket/in");
        desk.find("url")->setFocus();
        QCOMPARE(desk.find<QLineEdit>("url")->text(), "s3://bucket/in");
        desk.type("url", "s3://bucket");
        QCOMPARE(shown(), "url access_key advanced");
        desk.type("url", "sftp://me@127.0.0.1/in");
        desk.click("advanced");
        QCOMPARE(shown(), "url password host_key advanced");
    }

    void anUnknownHostKeyIsShownForApproval() {
        Office office;
        Desk& desk = office.desk;
        desk.click("firstPipeline");
        desk.paste("gallerySearch", QString("sftp://tester:%1@127.0.0.1:%2/~/")
                                        .arg(qEnvironmentVariable("PENSTOCK_TEST_FILES_PASSWORD"),
                                             qEnvironmentVariable("PENSTOCK_TEST_PORT_SFTP")));
        desk.click("next");
        desk.waitForText("offer", "Host key\nSHA256:");
        const QString fingerprint = desk.text("offer").section('\n', 1, 1);
        QVERIFY(desk.visible("host_key") == nullptr);
        desk.click("acceptOffer");
        QCOMPARE(desk.find<QLineEdit>("host_key")->text(), fingerprint);
        desk.waitForText("checks", "Sign in");
        QTRY_COMPARE(desk.find<QPushButton>("next")->text(), "&Next");
    }
};

QTEST_MAIN(FilesTest)
#include "files_test.moc"
