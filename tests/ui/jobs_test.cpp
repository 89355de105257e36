#include "engine/plan/plan_file.h"
#include "tests/ui/desk.h"

#include <QApplication>
#include <QClipboard>
#include <QProcess>
#include <QPushButton>
#include <QTcpServer>
#include <QTemporaryDir>

using namespace penstock;
using namespace penstock::test;
using namespace std::chrono_literals;

/// Readers, Writers and webhooks in the wizard, and the settings of jobs.
class JobsTest : public QObject {
    Q_OBJECT

    struct Scene : Office {
        Scene() {
            source->execute("CREATE TABLE people (id INTEGER PRIMARY KEY, email TEXT, updated_at TIMESTAMP);"
                            "INSERT INTO people VALUES (1, 'a@example.com', '2024-01-01 00:00:00')");
        }

        Plan saved(const QString& name) { return loadPlan(desk.workspace().pipelines().require(name).path); }
        void open(const QString& name, const QString& rest = {}) {
            desk.openFile(sandbox.write(name + ".yaml",
                                        pipelineText(*source, *warehouse, "name: " + name + '\n' + rest)));
        }
        void openWriter() {
            open("shop", "destinations: []");
            desk.syncNow();
            open("copy", "source: {type: changelog, job: shop}");
        }
    };

private Q_SLOTS:
    void initTestCase() { QLocale::setDefault(QLocale("en_US")); }

    void aReaderAndItsWriterAreMadeInTheWizard() {
        Scene scene;
        Desk& desk = scene.desk;
        desk.click("firstPipeline");
        QCOMPARE(desk.rows("gallery").filter(QRegularExpression("change logs|Webhook")), QStringList());
        desk.click("readerKind");
        QCOMPARE(desk.rows("steps"), (QStringList{"Source", "Objects", "Transform", "Settings", "Review"}));
        desk.enterEndpoint(scene.source->endpoint());
        desk.click("next");
        desk.find("objectTree");
        QCOMPARE(desk.sync([&] { desk.finishWizard("start", "shop"); }).status, Status::Succeeded);
        QCOMPARE(jobKind(scene.saved("shop")), JobKind::Reader);
        QCOMPARE(desk.text("kind"), "Reader");
        QCOMPARE(desk.text("sourceNode"), "SQLite, 1 row read");
        QVERIFY(desk.visible("undo") == nullptr);

        scene.source->execute("DROP TABLE people"); // the Writer must not need it
        desk.click("writerNode");
        desk.enterEndpoint(scene.warehouse->endpoint());
        desk.click("next");
        desk.cell("preview", "a@example.com");
        for (const char* absent : {"syncMode", "where", "cursor", "deletedFlag"})
            QVERIFY2(desk.visible(absent) == nullptr, absent);
        desk.find("mayEmpty");
        desk.choose("deletes", "Remove them");
        desk.click("hashPersonal");
        QCOMPARE(desk.sync([&] { desk.finishWizard("start"); }).status, Status::Succeeded);
        QCOMPARE(scene.warehouse->value("SELECT length(email) FROM people"), "44");
        QCOMPARE(scene.saved("shop_duckdb").objects->front().deletes, DeleteMode::Remove);

        desk.click("sourceNode");
        desk.waitForText("writerNode", "shop_duckdb, Writer: Healthy");
        desk.click("back");
        QCOMPARE(desk.cell("pipelines", "shop").data(Qt::AccessibleDescriptionRole),
                 "Reader: SQLite → Writer shop_duckdb");
        QCOMPARE(desk.cell("pipelines", "shop_duckdb").data(Qt::AccessibleDescriptionRole),
                 "Writer: shop → DuckDB");
    }

    void aWriterPicksItsSourceJobAmongThoseWithLogs() {
        Scene scene;
        Desk& desk = scene.desk;
        scene.openWriter();
        desk.press(QKeySequence::New);
        desk.click("writerKind");
        QCOMPARE(desk.rows("sourceJobs"), QStringList{"shop"});
        QVERIFY(!desk.find("next")->isEnabled());
        desk.clickCell("sourceJobs", desk.cell("sourceJobs", "shop"));
        QCOMPARE(flaws(desk.window()), QStringList());
        desk.click("next");
        desk.enterEndpoint(scene.warehouse->endpoint());
        desk.click("next");
        desk.find("objectTree");
        desk.finishWizard("save", "second");
        QCOMPARE(logOwner(scene.saved("second")), "shop");
        QVERIFY(!scene.saved("second").objects);
    }

    void aWriterIsPairedWithAReaderElsewhereInTheWizard() {
        Scene scene;
        Desk& desk = scene.desk;
        const QTemporaryDir far;
        const QString store = far.filePath("store");
        Workspace plant(far.filePath("home"));
        const Plan reader = loadPlan(scene.sandbox.write(
            "shop.yaml", pipelineText(*scene.source, *scene.warehouse,
                                      "name: shop\ndestinations: []\nlogs: {ship: {heartbeat: 1s, path: " +
                                          store + "}}")));

        desk.click("firstPipeline");
        desk.click("writerKind");
        desk.click("sourceElsewhere");
        desk.type("job", "shop");
        desk.paste("path", store);
        desk.click("next");
        desk.waitForText("pairingWait", "Waiting for the Reader");
        QVERIFY(!desk.find("confirm")->isEnabled());
        const QString fingerprint = ship::pair(plant, reader, {}).at(0).fingerprint;
        desk.waitForText("fingerprint", fingerprint);
        QCOMPARE(flaws(*desk.find("pairingDialog")), QStringList());
        ship::confirm(plant, reader, fingerprint, {});
        desk.click("confirm");
        desk.enterEndpoint(scene.warehouse->endpoint());
        QCOMPARE(Engine(plant).sync(reader).status, Status::Succeeded);
        desk.click("next");
        desk.cell("preview", "a@example.com");
        desk.click("hashPersonal");
        QCOMPARE(desk.sync([&] { desk.finishWizard("start"); }).status, Status::Succeeded);
        QCOMPARE(scene.warehouse->value("SELECT length(email) FROM people"), "44");
        desk.waitForText("heartbeat", "sent by " + QSysInfo::machineHostName());
        desk.waitForText("linkBanner", "has not been heard of since");
        QCOMPARE(desk.text("health"), "Heartbeat overdue");

        desk.click("pairing");
        desk.click("unpair");
        desk.find("confirmation");
        desk.click("confirm");
        desk.waitForText("health", "Not paired");
        QCOMPARE(ship::pair(plant, reader, {}).size(), size_t(0));
    }

    void aReaderGetsAStoreAndIsPairedOnItsPage() {
        Scene scene;
        Desk& desk = scene.desk;
        const QTemporaryDir far;
        const QString store = far.filePath("store");
        Workspace office(far.filePath("home"));
        const Plan writer = loadPlan(scene.sandbox.write(
            "mart.yaml",
            pipelineText(*scene.source, *scene.warehouse,
                         "name: mart\nsource: {type: shipped, job: shop, path: " + store + '}')));
        ship::pair(office, writer, {});

        scene.open("shop", "destinations: []");
        desk.click("editSchedule");
        desk.showTab("Shipping");
        desk.click("shipLogs");
        desk.waitForText("problem", "Give the store");
        desk.paste("path", store);
        desk.click("save");
        desk.waitForText("linkBanner", "not paired yet");
        QCOMPARE(scene.saved("shop").logs.ship, (Settings{{"path", store}}));
        desk.click("pair");
        desk.waitForText("pairingDialog", "asks to pair. Compare");
        ship::pair(office, writer, {});
        ship::confirm(office, writer, desk.text("fingerprint"), {});
        desk.click("confirm");
        desk.waitForText("heartbeat", "sent by");
        QCOMPARE(desk.syncNow().status, Status::Succeeded);
        desk.waitForText("sidebar", "Logs on their way");
        QCOMPARE(Engine(office).sync(writer).status, Status::Succeeded);
        QCOMPARE(scene.warehouse->value("SELECT email FROM people"), "a@example.com");
    }

    void aWriterCanBeMadeBeforeItsReaderHasSynced() {
        Scene scene;
        Desk& desk = scene.desk;
        scene.open("shop", "destinations: []");
        desk.triggerInMenu("more", "addWriterAction");
        desk.enterEndpoint(scene.warehouse->endpoint());
        desk.click("next");
        desk.waitForText("wizard", "has no change logs");
        QVERIFY(desk.find<QPushButton>("next")->text().contains("anyway"));
        desk.finishWizard("save", "copy");
        desk.sync([&] { desk.session().scheduler().syncNow("shop"); });
        desk.syncNow();
        QCOMPARE(scene.warehouse->value("SELECT email FROM people"), "a@example.com");
    }

    void aWriterIsDisabledAndEnabled() {
        Scene scene;
        Desk& desk = scene.desk;
        scene.openWriter();
        desk.click("editSchedule");
        desk.find("interval");
        desk.showTab("Writing");
        desk.click("enabled");
        desk.click("save");
        desk.waitForText("health", "Disabled");
        QVERIFY(!desk.find("syncNow")->isEnabled());
        desk.click("sourceNode");
        desk.waitForText("writerNode", "Disabled");
        desk.click("writerNode");
        desk.click("enable");
        QCOMPARE(desk.syncNow().status, Status::Succeeded);
        QCOMPARE(scene.warehouse->value("SELECT email FROM people"), "a@example.com");
    }

    void aReaderBecomesDirectAndBack() {
        Scene scene;
        Desk& desk = scene.desk;
        scene.open("shop", "destinations: []");
        desk.click("edit");
        desk.click("directKind");
        QVERIFY(!desk.find("save")->isEnabled());
        desk.click("next");
        desk.enterEndpoint(scene.warehouse->endpoint());
        desk.click("save");
        desk.waitForText("kind", "Direct");
        desk.click("edit");
        desk.click("readerKind");
        desk.click("save");
        desk.waitForText("kind", "Reader");
    }

    void settingsAreSavedAndSurviveAnotherEdit() {
        Scene scene;
        Desk& desk = scene.desk;
        scene.open("other");
        scene.open("shop");
        desk.click("editSchedule");
        desk.choose("onError", "Keep them as dead letters and go on");
        desk.showTab("Writing");
        desk.click("review");
        desk.type("retryTimes", "7");
        desk.type("retryWait", "soon");
        desk.waitForText("problem", "Writing: ");
        QVERIFY(!desk.find("save")->isEnabled());
        desk.type("retryWait", "30s");
        desk.choose("retryBackoff", "linearly");
        desk.type("batchSize", "500");
        desk.click("hasOwnRetry");
        desk.type("ownRetryTimes", "1");
        QCOMPARE(flaws(desk.window()), QStringList());
        desk.showTab("Change logs");
        desk.click("encryptLogs");
        desk.click("signLogs");
        desk.type("keepLogs", "2w");
        desk.type("logsSize", "100 MB");
        desk.showTab("Triggers");
        desk.click("addTrigger");
        desk.choose("triggerEvent", "On error");
        desk.type("triggerDelay", "5m");
        desk.type("failureUrl", "nowhere");
        desk.waitForText("failureUrlProblem", "malformed");
        desk.type("failureUrl", "http://127.0.0.1/private-path"); // no sync runs, so it is never called
        QCOMPARE(flaws(desk.window()), QStringList());
        desk.click("save");
        desk.click("destinationNode");
        desk.type("tablePrefix", "x_");
        desk.click("save");
        desk.find("pipelinePage");

        const Plan plan = scene.saved("shop");
        QVERIFY(plan.review && plan.onError == OnError::DeadLetter);
        QCOMPARE(plan.retry, (Retry{Backoff::Linear, 7, 30s}));
        QCOMPARE(plan.destinations[0].batchSize, 500);
        QCOMPARE(plan.destinations[0].retry.value_or(Retry()).times, 1);
        QCOMPARE(plan.logs, (LogSettings{true, true, 14 * 24h, 100'000'000}));
        QCOMPARE(plan.triggers, (std::vector<Trigger>{{"other", TriggerEvent::Error, 5min}}));
        QCOMPARE(desk.workspace().secrets().expand(plan.failureUrl), "http://127.0.0.1/private-path");
        QCOMPARE(filesContaining(scene.sandbox.path(), "private-path"), QStringList());
    }

    void aCircleOfTriggersIsRefusedWhereItIsMade() {
        Scene scene;
        Desk& desk = scene.desk;
        scene.open("first");
        scene.open("second", "triggers: [first]");
        desk.window().showPipeline("first");
        desk.click("editSchedule");
        desk.find("interval");
        desk.showTab("Triggers");
        desk.click("addTrigger");
        desk.waitForText("triggerProblem", "first → second → first");
        QVERIFY(!desk.find("save")->isEnabled());
        desk.click("removeTrigger");
        QVERIFY(desk.find("save")->isEnabled());
    }

    void theCopiedExampleReachesANewWebhook() {
        Scene scene;
        Desk& desk = scene.desk;
        desk.session().scheduler().start(50ms);
        desk.click("firstPipeline");
        desk.click("webhookKind");
        desk.type("port", "0");
        desk.type("hmac_secret", "a secret that signs the body");
        desk.click("next");
        desk.enterEndpoint(scene.warehouse->endpoint());
        desk.click("next");
        desk.type("records", "data.items");
        desk.type("postedName", "signups");
        desk.type("postedKey", "id");
        desk.type("postedHashed", "note");
        QCOMPARE(flaws(desk.window()), QStringList());
        desk.finishWizard("start", "hook");
        desk.showTab("Connections");
        desk.waitForText("webhook", "Listening");
        desk.click("copyToken");
        desk.waitForText("webhook", "Copied");
        const QString token = QApplication::clipboard()->text();
        QCOMPARE(token.size(), 48);
        QVERIFY(!desk.text("webhook").contains(token));
        QCOMPARE(filesContaining(scene.sandbox.path(), token), QStringList());

        desk.click("copyExample");
        QTRY_VERIFY(QApplication::clipboard()->text().startsWith("curl 'http://127.0.0.1:"));
        QProcess curl;
        curl.start("sh", {"-c", QApplication::clipboard()->text() + " --noproxy 127.0.0.1"});
        desk.waitForText("destinationNode", "1 row loaded");
        QTRY_COMPARE(curl.state(), QProcess::NotRunning);
        QTRY_VERIFY(!desk.session().scheduler().isBusy());
        QCOMPARE(scene.warehouse->rows("SELECT id, length(note) FROM signups"), QStringList{"1 | 44"});
    }

    void aWebhookWhosePortIsTakenSaysSo() {
        Scene scene;
        QTcpServer rival;
        QVERIFY(rival.listen(QHostAddress::LocalHost));
        qputenv("HOOK_TOKEN", QByteArray(32, 't'));
        scene.open("hook",
                   QString("source: {type: webhook, port: %1, token: '${HOOK_TOKEN}'}\nobjects: [events]")
                       .arg(rival.serverPort()));
        scene.desk.session().scheduler().start(50ms);
        scene.desk.waitForText("webhookBanner", QString::number(rival.serverPort()));
        QCOMPARE(scene.desk.text("health"), "Not listening");
    }
};

QTEST_MAIN(JobsTest)
#include "engine/run/ship/shipping.h"
#include "jobs_test.moc"
