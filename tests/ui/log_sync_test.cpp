#include "tests/ui/desk.h"
#include "ui/objects/object_model.h"

using namespace penstock;
using namespace penstock::test;

class LogSyncTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { QLocale::setDefault(QLocale("en_US")); }

    void slotLivesAsLongAsItsPipeline() {
        const Sandbox sandbox;
        const auto source = sandbox.database("postgres", "shop");
        const auto warehouse = sandbox.database("duckdb", "warehouse");
        source->execute(
            "CREATE TABLE orders (id integer PRIMARY KEY); INSERT INTO orders VALUES (1), (2), (3)");
        const auto slots = [&] {
            return source->value(
                "SELECT count(*) FROM pg_replication_slots WHERE database = current_database()");
        };
        Desk desk(sandbox.home());
        desk.startPipeline(source->endpoint(), warehouse->endpoint());
        desk.clickCell("objectTree", desk.cell("objectTree", "orders"));
        desk.choose("syncMode", "Log");
        QVERIFY(desk.visible("cursor") == nullptr);
        QCOMPARE(desk.sync([&] { desk.finishWizard("start", "shop"); }).status, Status::Succeeded);
        QCOMPARE(slots(), "1");

        source->execute("DELETE FROM orders WHERE id = 1");
        const Run run = desk.syncNow().runs.at(0);
        QCOMPARE(run.sync, SyncKind::Log);
        QCOMPARE(run.counts.deleted, 1);
        QTRY_VERIFY(desk.text("retainedLog").contains(QRegularExpression("^[0-9.,]+ (bytes|[kM]B)$")));

        desk.triggerInMenu("more", "deleteAction");
        desk.click("confirm");
        QTRY_COMPARE(slots(), "0");
        QTRY_COMPARE(source->value("SELECT count(*) FROM pg_publication"), "0");
    }

    void otherSourcesDoNotOfferIt() {
        const ObjectInfo table{
            .name = "t", .fields = {{"id", {.kind = Kind::Int64, .system = "sqlite"}}}, .primaryKey = {"id"}};
        ui::ObjectChoice choice{.info = table, .plan = {.name = "t"}};
        QCOMPARE(choice.setSync(SyncMode::Log), "This kind of source has no log sync.");
        choice.info.fields[0].type.system = "postgres";
        QCOMPARE(choice.setSync(SyncMode::Log), "");
        QCOMPARE(choice.plan.sync, SyncMode::Log);
    }
};

QTEST_MAIN(LogSyncTest)
#include "log_sync_test.moc"
