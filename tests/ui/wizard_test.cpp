#include "engine/plan/plan_file.h"
#include "tests/support/chinook.h"
#include "tests/ui/desk.h"
#include "ui/connections/settings_form.h"
#include "ui/objects/object_model.h"

#include <QApplication>
#include <QDateEdit>
#include <QLineEdit>
#include <QPushButton>
#include <QTreeView>

using namespace penstock;
using namespace penstock::test;
using namespace std::chrono_literals;
using ui::ObjectModel;

class WizardTest : public QObject {
    Q_OBJECT

    struct Scene : Office {

        Scene() {
            source->execute(R"(
                CREATE TABLE customers (id INTEGER PRIMARY KEY, email TEXT, note TEXT, gone BOOLEAN, updated_at TIMESTAMP);
                CREATE TABLE lines (a INTEGER, b INTEGER, amount INTEGER);
                CREATE VIEW names AS SELECT email FROM customers;
                INSERT INTO customers VALUES (1, 'ann@example.com', 'x', 0, '2025-01-01 10:00:00'),
                                             (2, 'bob@example.com', 'y', 0, '2025-01-02 10:00:00');
                INSERT INTO lines VALUES (1, 1, 5), (1, 2, 7))");
        }

        Plan saved(const QString& name) { return loadPlan(desk.workspace().pipelines().require(name).path); }
        QModelIndex field(const QString& object, const QString& name, int column) {
            return desk.cell("objectTree", name, object).siblingAtColumn(column);
        }
    };

private Q_SLOTS:
    void initTestCase() { QLocale::setDefault(QLocale("en_US")); }

    void chinookArrivesWhole_data() {
        QTest::addColumn<QString>("from");
        QTest::addColumn<QString>("to");
        for (const char* from : {"sqlite", "postgres"})
            for (const char* to : {"duckdb", "postgres"})
                QTest::addRow("%s to %s", from, to) << from << to;
    }

    void chinookArrivesWhole() {
        if (const QString reason = whyNoChinook(); !reason.isEmpty())
            QSKIP(qPrintable(reason));
        QFETCH(QString, from);
        QFETCH(QString, to);
        const Sandbox sandbox;
        const auto source = createChinook(from, sandbox.path());
        const auto destination = sandbox.database(to, "warehouse");
        Desk desk(sandbox.home());
        desk.startPipeline(source->endpoint(), destination->endpoint());
        QCOMPARE(desk.text("objectCount"), "11 of 11");
        QCOMPARE(desk.sync([&] { desk.finishWizard("start", "chinook"); }).status, Status::Succeeded);

        QTRY_VERIFY(desk.rows("runs").value(0).contains("11 runs |  | Succeeded | 15,607 | 15,607"));
        QCOMPARE(desk.rows("runs", desk.cell("runs", "11 runs").siblingAtColumn(0))
                     .filter("Full | Succeeded")
                     .size(),
                 chinookTables);
        QCOMPARE(desk.text("health"), "Healthy");
        QCOMPARE(chinookDifference(*source, *destination), "");
    }

    void everySettingReachesTheFileAndTheTables() {
        Scene scene;
        Desk& desk = scene.desk;
        const auto second = scene.sandbox.database("duckdb", "second");
        desk.click("firstPipeline");
        desk.enterEndpoint(scene.source->endpoint());
        desk.click("next");
        desk.enterEndpoint(scene.warehouse->endpoint());
        desk.type("schema", "raw");
        desk.type("tablePrefix", "shop_");
        desk.click("addDestination");
        desk.enterEndpoint(second->endpoint());
        desk.click("moreOptions");
        desk.type("destinationName", "spare");
        desk.click("adopt");
        desk.click("addDestination");
        QVERIFY(!desk.find("next")->isEnabled());
        desk.click("removeDestination");
        desk.click("next");

        desk.waitForText("personalNotice", "customers.email");
        QVERIFY(desk.find<QTreeView>("objectTree")->isColumnHidden(ObjectModel::ApiName));
        desk.click("hashPersonal");
        desk.tickCell("objectTree", scene.field("customers", "note", ObjectModel::Name));
        desk.type("lookback", "3 dys");
        desk.waitForText("problem", "not a length of time");
        desk.type("lookback", "3d");
        desk.type("where", "id < 2");
        desk.choose("deletes", "Remove them");
        desk.choose("deletedFlag", "gone");
        desk.type("sweep", "2h");
        desk.click("mayEmpty");
        QTRY_COMPARE(desk.rows("preview").size(), 1);
        QVERIFY(!desk.rows("preview")[0].contains("example.com"));

        const QModelIndex mode = desk.cell("objectTree", "lines").siblingAtColumn(ObjectModel::Mode);
        desk.chooseInCell("objectTree", mode, "Compare");
        desk.waitForText("objectNotice", "no key");
        desk.waitForText("syncHelp", "no key");
        for (const char* name : {"a", "b"})
            desk.tickCell("objectTree", scene.field("lines", name, ObjectModel::Key));
        desk.chooseInCell("objectTree", mode, "Compare");
        desk.tickCell("observe", desk.cell("observe", "amount"));
        desk.click("next");

        desk.choose("scheduleKind", "At set times (cron)");
        desk.type("cron", "0 25 * * *");
        QVERIFY(!desk.find("next")->isEnabled());
        desk.type("cron", "0 6 * * 1-5");
        desk.type("timeZone", "Europe/Berlim");
        desk.waitForText("problem", "Europe/Berlim");
        desk.type("timeZone", "Europe/Berlin");
        desk.click("hasStartDate");
        desk.find<QDateEdit>("startDate")->setDate({2024, 1, 1});
        desk.choose("newFields", "Block them until I add them");
        desk.type("concurrency", "1");
        QCOMPARE(desk.sync([&] { desk.finishWizard("start"); }).status, Status::Succeeded);

        const Plan plan = scene.saved("shop");
        const Plan expected{plan.path,
                            "shop",
                            scene.source->endpoint(),
                            {{"duckdb", scene.warehouse->endpoint(), "raw", "shop_"},
                             {.name = "spare", .endpoint = second->endpoint(), .adopt = true}},
                            {.cron = "0 6 * * 1-5", .timeZone = "Europe/Berlin"},
                            {2024, 1, 1},
                            1,
                            NewFields::Block,
                            OnError::Fail,
                            {{{"customers",
                               SyncMode::Incremental,
                               "updated_at",
                               {},
                               72h,
                               "id < 2",
                               "gone",
                               2h,
                               DeleteMode::Remove,
                               true,
                               {},
                               {{"email", FieldMode::Hash}, {"note", FieldMode::Skip}}},
                              {.name = "lines",
                               .sync = SyncMode::Compare,
                               .key = QStringList{"a", "b"},
                               .observe = {"amount"}}}}};
        QCOMPARE(toYaml(plan), toYaml(expected));
        QCOMPARE(scene.warehouse->rows("SELECT id, length(email) FROM raw.shop_customers"),
                 QStringList{"1 | 44"});
        QCOMPARE(second->value("SELECT sum(amount) FROM lines"), "12");

        desk.click("destinationNode");
        QVERIFY(!desk.find("schema")->isEnabled());
        desk.clickCell("steps", desk.cell("steps", "Settings"));
        QVERIFY(!desk.find("startDate")->isEnabled());
    }

    void editingChangesNothingByItself_data() {
        QTest::addColumn<QString>("rest");
        QTest::addRow("every table") << "schedule: manual";
        QTest::addRow("everything set") << R"(
source: {type: sqlite, path: shop.sqlite}
destinations:
  - {name: a, type: duckdb, path: a.duckdb, schema: s, table_prefix: p_, salt: "${SALT}", adopt: true}
  - {name: b, type: duckdb, path: "${FOLDER}/b.duckdb"}
schedule: 90m
start_date: 2024-02-03
concurrency: 2
new_fields: block
objects:
  - {name: names, key: []}
  - {name: lines, sync: compare, key: [b, a], cursor: amount, observe: [amount], sweep: off, deletes: ignore}
  - name: customers
    cursor: updated_at
    lookback: 90s
    where: "id > 0"
    deleted_flag: gone
    sweep: always
    may_empty: true
    fields: {email: hash, note: replicate, dropped: skip})";
    }

    void editingChangesNothingByItself() {
        QFETCH(QString, rest);
        Scene scene;
        Desk& desk = scene.desk;
        const QString path =
            scene.sandbox.write("p.yaml", pipelineText(*scene.source, *scene.warehouse, rest));
        const Plan before = loadPlan(path);
        desk.openFile(path);
        desk.click("edit");
        desk.click("next");
        desk.click("next");
        for (const char* object : {"lines", "customers", "names"})
            desk.clickCell("objectTree", desk.cell("objectTree", object));
        desk.finishWizard("save");
        QCOMPARE(toYaml(loadPlan(path)), toYaml(before));
        QVERIFY(loadPlan(path) == before);
    }

    void aFormFollowsItsDescriptors() {
        using Input = Setting::Input;
        const Sandbox sandbox;
        ui::Session session;
        const Connector connector{
            .settings = {
                {"folder", "Inbox", Input::Folder, true},
                {.key = "format", .label = "Format", .required = true, .onlyFor = Role::Destination}}};
        const ui::SettingsForm source(session, connector, {}, {}, Role::Source);
        QCOMPARE(source.problem(), "\"Inbox\" is needed.");
        QVERIFY(source.findChild<QPushButton*>("browse") != nullptr);
        QVERIFY(source.findChild<QLineEdit*>("format") == nullptr);
        const ui::SettingsForm destination(session, connector, {}, {{"folder", "inherited"}},
                                           Role::Destination);
        QCOMPARE(destination.problem(), "\"Format\" is needed.");
    }

    void aFailedCheckGivesItsRemedyAndHoldsNext() {
        Scene scene;
        Desk& desk = scene.desk;
        const auto database = createPostgres();
        database->execute("CREATE TABLE t (id int)");
        Endpoint wrong = database->endpoint();
        wrong.settings["password"] = "not the password";
        desk.click("firstPipeline");
        QVERIFY(!desk.find("next")->isEnabled());
        desk.enterEndpoint(wrong);
        desk.click("next");
        desk.waitForText("checks", "Check the user name and the password.");
        QVERIFY(desk.find<QPushButton>("next")->text().contains("anyway"));
        desk.type("password", PostgresServer::password());
        desk.click("testConnection");
        desk.waitForText("checks", "Read");
        QTRY_COMPARE(desk.find<QPushButton>("next")->text(), "&Next");
    }

    void aPastedPasswordIsNeverSavedAndIsAskedForAgain() {
        const Sandbox sandbox;
        const auto source = createPostgres();
        const auto warehouse = sandbox.database("duckdb", "warehouse");
        source->execute("CREATE TABLE t AS SELECT 1 AS id");
        const QString url = source->endpoint().settings["url"];
        {
            Desk desk(sandbox.home());
            desk.click("firstPipeline");
            desk.paste("gallerySearch", QString(url).replace("@", ":" + PostgresServer::password() + "@"));
            QCOMPARE(desk.find<QLineEdit>("url")->text(), url);
            desk.waitForText("noKeychain", "${NAME}");
            desk.click("next");
            desk.paste("gallerySearch", warehouse->endpoint().settings["path"]);
            desk.finishWizard("save", "secret");
        }
        QCOMPARE(filesContaining(sandbox.home(), PostgresServer::password()), QStringList());

        Desk desk(sandbox.home());
        desk.clickCell("pipelines", desk.cell("pipelines", "secret"));
        desk.find("passwordBanner");
        const Sync sync = desk.sync([&] {
            desk.click("syncNow");
            desk.type("password", PostgresServer::password());
            desk.click("confirm");
        });
        QCOMPARE(sync.status, Status::Succeeded);
        QTRY_VERIFY(desk.visible("passwordBanner") == nullptr);
    }

    void aConnectionIsSavedReusedEditedAndProtected() {
        Scene scene;
        Desk& desk = scene.desk;
        desk.click("firstPipeline");
        desk.enterEndpoint(scene.source->endpoint());
        desk.click("saveConnection");
        desk.type("connectionName", "the shop");
        desk.click("confirm");
        desk.waitForText("wizard", "the shop (saved connection)");
        desk.click("cancel");
        desk.click("confirm");

        desk.startPipeline({.connection = "the shop"}, scene.warehouse->endpoint());
        desk.finishWizard("save", "reuse");
        QVERIFY(scene.saved("reuse").source == Endpoint{.connection = "the shop"});
        QCOMPARE(desk.text("health"), "Paused");

        desk.click("back");
        desk.click("connections");
        desk.clickCell("savedConnections", desk.cell("savedConnections", "reuse"));
        desk.click("deleteConnection");
        desk.waitForText("connectionsBanner", "in use by: reuse");
        desk.click("editConnection");
        desk.type("path", scene.sandbox.path("other.sqlite"));
        desk.click("storeConnection");
        desk.find("savedConnections");
        QCOMPARE(desk.workspace().connections().require("the shop").settings["path"],
                 scene.sandbox.path("other.sqlite"));
    }

    void thousandsOfObjectsAreSearchedAndEditedInBulk() {
        Scene scene;
        Desk& desk = scene.desk;
        QString sql = "BEGIN; CREATE TABLE wide (id INTEGER PRIMARY KEY";
        for (int i = 1; i < 1000; ++i)
            sql += QString(", f%1 TEXT").arg(i);
        sql += ");";
        for (int i = 0; i < 4997; ++i)
            sql += QString("CREATE TABLE t%1 (id INTEGER PRIMARY KEY, v TEXT);").arg(i);
        scene.source->execute(sql + "COMMIT");
        desk.startPipeline(scene.source->endpoint(), scene.warehouse->endpoint());
        QCOMPARE(desk.text("objectCount"), "5,000 of 5,001");
        desk.triggerInMenu("bulk", "excludeAll");
        desk.waitForText("problem", "at least one");
        desk.type("objectSearch", "t123");
        desk.triggerInMenu("bulk", "includeAll");
        desk.triggerInMenu("bulk", "syncAll2");
        desk.type("objectSearch", "f99");
        desk.triggerInMenu("bulk", "includeAll");
        desk.triggerInMenu("bulk", "fieldsAll2");
        desk.finishWizard("save", "many");

        const auto objects = scene.saved("many").objects.value();
        QCOMPARE(objects.size(), 12);
        QCOMPARE(std::ranges::count(objects, SyncMode::Compare, &ObjectPlan::sync), 11);
        QCOMPARE(std::ranges::find(objects, "wide", &ObjectPlan::name)->fields.keys(FieldMode::Skip).size(),
                 11);
    }

    void theKeyboardAloneMakesAPipeline() {
        Scene scene;
        Desk& desk = scene.desk;
        desk.press(QKeySequence::New);
        for (const auto* database : {scene.source.get(), scene.warehouse.get()}) {
            QTRY_COMPARE(QApplication::focusWidget(), desk.find("gallerySearch"));
            QTest::keyClicks(QApplication::focusWidget(), database->endpoint().settings["path"]);
            QTest::keyClick(QApplication::focusWidget(), Qt::Key_Return);
            QCOMPARE(QApplication::focusWidget(), desk.find("path"));
            desk.press(Qt::CTRL | Qt::Key_Return);
        }
        QTRY_COMPARE(QApplication::focusWidget(), desk.find("objectTree"));
        // Open customers, go down to email and across to its drop-down, and pick the second choice.
        for (const auto key :
             {Qt::Key_Right, Qt::Key_Down, Qt::Key_Down, Qt::Key_Right, Qt::Key_Right, Qt::Key_Space})
            QTest::keyClick(desk.find("objectTree"), key);
        QTRY_VERIFY(QApplication::activePopupWidget() != nullptr);
        for (const auto key : {Qt::Key_Down, Qt::Key_Return})
            QTest::keyClick(QApplication::activePopupWidget()->focusWidget(), key);
        const Sync sync = desk.sync([&] {
            for (int step = 0; step < 3; ++step)
                desk.press(Qt::CTRL | Qt::Key_Return);
        });
        QCOMPARE(sync.status, Status::Succeeded);
        QCOMPARE(scene.warehouse->value("SELECT count(*) FROM customers WHERE length(email) = 44"), "2");
    }
};

QTEST_MAIN(WizardTest)
#include "wizard_test.moc"
