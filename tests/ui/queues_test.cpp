#include "engine/plan/plan_file.h"
#include "tests/ui/desk.h"
#include "tests/ui/small_brokers.h"

#include <QApplication>
#include <QDir>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QRadioButton>
#include <QSignalSpy>
#include <QTabWidget>

using namespace penstock;
using namespace penstock::test;
using namespace std::chrono_literals;

/// Consumers, queues as destinations and passthrough, against a mock Kafka and a real Mosquitto.
class QueuesTest : public QObject {
    Q_OBJECT

    struct Brokers {
        MockKafka kafka{{"shop.orders", "clicks", "people"}};
        Mosquitto mosquitto;
    };

    struct Scene : Brokers, Office {
        Scene() { desk.session().scheduler().start(); }

        Plan saved(const QString& name) { return loadPlan(desk.workspace().pipelines().require(name).path); }
        void consume(const Endpoint& broker, const QString& object) {
            desk.openFile(sandbox.write(
                "feed.yaml", pipelineText(*source, *warehouse,
                                          QString("name: feed\nsource: {type: %1, url: '%2'}\nobjects: [%3]")
                                              .arg(broker.type, broker.settings["url"], object))));
            desk.click("pause");
            desk.waitForText("health", "Consuming");
        }
        /// Through the Data tab, while the consumer goes on.
        void waitForAnswer(const QString& sql, const QString& row) {
            desk.showTab("Data");
            desk.waitUntil("a table", [&] { return !desk.rows("tables").isEmpty(); });
            desk.type("sql", sql);
            desk.waitUntil(row + " from " + sql, [&] {
                desk.click("runQuery");
                desk.find("runQuery");
                return desk.rows("dataGrid") == QStringList{row};
            });
        }
    };

    static bool speaksOfTables(Desk& desk) {
        return desk.text("wizard").contains(QRegularExpression(R"(\b(files?|cursor|full|interval)\b)",
                                                               QRegularExpression::CaseInsensitiveOption));
    }

private Q_SLOTS:
    void initTestCase() { QLocale::setDefault(QLocale("en_US")); }

    void aConsumerIsMadeInTheWizardAndShowsItsRate() {
        Scene scene;
        Desk& desk = scene.desk;
        scene.kafka.sendOrders(3);
        desk.click("firstPipeline");
        QVERIFY(desk.rows("gallery").contains("Queues"));
        QVERIFY(
            desk.cell("gallery", "Kafka").data(Qt::AccessibleDescriptionRole).toString().contains("mock"));
        desk.enterEndpoint(scene.kafka.endpoint());
        desk.click("saveConnection");
        desk.type("connectionName", "cluster");
        desk.click("confirm");
        desk.waitForText("wizard", "cluster (saved connection)");
        QVERIFY(desk.find<QRadioButton>("consumerKind")->isChecked());
        desk.click("next");
        desk.enterEndpoint(scene.warehouse->endpoint());
        desk.click("next");

        const QModelIndex orders = desk.cell("brokerTopics", "shop.orders");
        QVERIFY(!desk.find("next")->isEnabled());
        desk.clickCell("brokerTopics", orders);
        desk.cell("preview", "grace@example.com");
        QCOMPARE(desk.find<QLineEdit>("objectName")->text(), "shop_orders");
        desk.choose("format", "xml");
        desk.waitForText("sampleError", "No message can be read");
        desk.choose("format", "json");
        desk.tickCell("columns", desk.cell("columns", "id").siblingAtColumn(3));
        desk.chooseInCell("columns", desk.cell("columns", "email").siblingAtColumn(2), "Hash");
        desk.cell("preview", "(hashed)");
        desk.find("deletedFlag");
        QVERIFY(!speaksOfTables(desk));
        QCOMPARE(flaws(desk.window()), QStringList());
        desk.click("next");
        desk.type("batch.wait", "soon");
        QVERIFY(!desk.find("next")->isEnabled());
        desk.type("batch.wait", "100ms");
        QVERIFY(!speaksOfTables(desk));
        QCOMPARE(flaws(desk.window()), QStringList());
        desk.click("next");
        desk.waitForText("wizard", "Exactly once");
        QVERIFY(!speaksOfTables(desk));
        desk.finishWizard("start");

        desk.waitForText("health", "Consuming");
        const Plan plan = scene.saved("shop_orders");
        QCOMPARE(jobKind(plan), JobKind::Consumer);
        QCOMPARE(plan.objects.value()[0].key, QStringList{"id"});
        QCOMPARE(plan.objects.value()[0].settings,
                 (Settings{{"topic", "shop.orders"}, {"batch.wait", "100ms"}}));
        scene.kafka.streamOrders(20);
        desk.waitUntil("a rate", [&] { return desk.text("rate").section(' ', 0, 0).toDouble() > 20; });
        scene.kafka.streamOrders(0);
        desk.waitForText("lag", "Caught up");
        scene.waitForAnswer("SELECT count(*), min(length(email)) FROM shop_orders",
                            QString("%1 | 44").arg(scene.kafka.ordersSent()));

        const QSignalSpy quits(&desk.window(), &ui::MainWindow::finished);
        scene.kafka.streamOrders(20);
        desk.waitUntil("a sync", [&] { return desk.session().scheduler().isBusy(); });
        desk.window().close();
        QVERIFY(desk.visible("confirmation") == nullptr);
        desk.waitUntil("the end", [&] { return !quits.isEmpty(); });
    }

    void theWindowStaysCalmWhileAConsumerSyncs() {
        Scene scene;
        Desk& desk = scene.desk;
        scene.kafka.streamOrders(5);
        scene.consume(scene.kafka.endpoint(), "{name: orders, topic: shop.orders, batch: {wait: 50ms}}");
        desk.waitForText("destinationNode", "Loaded just now");
        const QSignalSpy changes(&desk.session(), &ui::Session::changed);
        const QSignalSpy syncs(&desk.session().scheduler(), &Scheduler::syncFinished);
        QElapsedTimer clock;
        clock.start();
        QSet<QString> looks;
        desk.waitUntil("ten syncs", [&] {
            looks << desk.text("health") + (desk.visible("syncNow") != nullptr ? "" : " without Sync now");
            return syncs.size() >= 10 && clock.hasExpired(2000);
        });
        QCOMPARE(looks, QSet<QString>{"Consuming"});
        QVERIFY(changes.size() <= clock.elapsed() / 1000 + 2);

        desk.showTab("Objects");
        desk.click("resync");
        desk.waitForText("windowBanner", "Loaded orders again");
        const qsizetype reloaded = syncs.size();
        desk.waitUntil("a later sync", [&] { return syncs.size() > reloaded + 1; });
        desk.click("pause");
        desk.waitForText("health", "Paused");
        desk.waitUntil("the consumer's end", [&] { return desk.session().pipeline("feed")->flows.empty(); });
        desk.click("undo");
        desk.waitForText("windowBanner", "loads those messages again");
        desk.click("pause");
        desk.waitForText("health", "Consuming");
        scene.kafka.streamOrders(0);
        scene.waitForAnswer("SELECT count(*) FROM orders", QString::number(scene.kafka.ordersSent()));
        desk.showChanges("Verify");
        QVERIFY(!desk.find("verify")->isEnabled());
        desk.click("pause");
        desk.click("verify");
        desk.waitForText("verifyBanner", "No differences");
        scene.kafka.streamOrders(5);
        desk.click("pause");
        desk.waitForText("health", "Consuming");

        desk.triggerInMenu("more", "deleteAction");
        const QString logs = desk.workspace().pipelines().logFolder("feed");
        desk.click("confirm");
        desk.find("firstPipeline");
        QTest::qWait(300);
        QVERIFY(!QDir(logs).exists());
        QVERIFY(desk.session().pipelines().empty());
    }

    void whatTheAgentConsumesIsShown() {
        Scene scene;
        Desk& desk = scene.desk;
        QProcess agent;
        agent.start(PENSTOCK_PROGRAM, {"agent"});
        desk.waitUntil("the agent", [&] { return desk.session().scheduler().agent().has_value(); });
        scene.kafka.streamOrders(5);
        scene.kafka.send("shop.orders", "no JSON");
        scene.consume(scene.kafka.endpoint(), "{name: orders, topic: shop.orders}");
        desk.waitUntil("a rate", [&] { return desk.text("rate").section(' ', 0, 0).toDouble() > 5; });
        scene.waitForAnswer("SELECT min(id) FROM orders", "1");
        desk.showChanges("Dead letters");
        desk.click("resend");
        desk.waitForText("resendBanner", "1 refused again");
        agent.terminate();
        QVERIFY(agent.waitForFinished());
    }

    void aLostBrokerIsYellowAndBadMessagesCanBeRetried() {
        Scene scene;
        Desk& desk = scene.desk;
        scene.consume(scene.mosquitto.endpoint(), "{name: readings, topic: plant/#}");
        desk.waitForText("lag", "does not tell");
        scene.mosquitto.stop();
        desk.waitForText("flowBanner", "readings is not connected");
        QCOMPARE(desk.session().health(*desk.session().pipeline("feed")).tone, ui::Tone::Warning);
        scene.mosquitto.start();
        desk.waitForText("health", "Consuming");
        QVERIFY(desk.visible("flowBanner") == nullptr);
        desk.waitForText("windowBanner", "lost this pipeline's session"); // which stays news

        scene.mosquitto.send("plant/a", "<reading><degrees>21</degrees></reading>");
        scene.mosquitto.send("plant/a", "<broken");
        desk.waitForText("lettersBanner", "2 messages of readings");
        desk.click("showLetters");
        desk.cell("letters", "<reading><degrees>21</degrees></reading>");
        QVERIFY(desk.visible("setNull") == nullptr);
        desk.click("objectsNode");
        desk.choose("format", "xml");
        desk.click("save");
        desk.showChanges("Dead letters");
        desk.click("resendAll");
        desk.waitForText("resendBanner", "1 row loaded, 1 refused again");
        desk.waitUntil("one letter", [&] { return desk.rows("letters").size() == 1; });
        desk.click("dropLetters");
        desk.waitForText("confirmation", "Drop 1 message?");
        desk.click("confirm");
        desk.waitUntil("no letter", [&] { return desk.rows("letters").isEmpty(); });
        scene.waitForAnswer("SELECT degrees FROM readings", "21");
    }

    void anEmptyQueueDoesNotBarTheWay() {
        Scene scene;
        Desk& desk = scene.desk;
        desk.click("firstPipeline");
        desk.click("consumerKind");
        QVERIFY(!desk.rows("gallery").contains("SQLite"));
        desk.enterEndpoint(scene.mosquitto.endpoint());
        desk.click("next");
        desk.enterEndpoint(scene.warehouse->endpoint());
        desk.click("next");
        desk.type("topic", "plant/+/readings");
        QVERIFY(desk.find("next")->isEnabled());
        desk.click("pasteExample");
        desk.type("exampleBody", R"({"sensor": "a", "owner": "ada", "gone": false})");
        desk.click("confirm");
        desk.tickCell("columns", desk.cell("columns", "sensor").siblingAtColumn(3));
        desk.tickCell("columns", desk.cell("columns", "owner"));
        desk.choose("deletedFlag", "gone");
        desk.click("next");
        desk.choose("consumeWhen", "Only when I ask");
        desk.click("next");
        desk.waitForText("wizard", "At least once");
        QCOMPARE(desk.sync([&] { desk.finishWizard("start"); }).status, Status::Succeeded);
        const Plan plan = scene.saved("plant_readings");
        QVERIFY(plan.schedule.manual);
        QCOMPARE(plan.objects.value()[0].deletedFlag, "gone");
        QCOMPARE(plan.objects.value()[0].fields.value("owner"), FieldMode::Skip);
        scene.mosquitto.send("plant/1/readings", R"({"sensor": "b", "owner": "grace", "gone": false})");
        desk.syncNow();
        QCOMPARE(scene.warehouse->value("SELECT sensor FROM plant_readings"), "b");
    }

    void aPassthroughShowsWhatTheTargetCannotCarry() {
        Scene scene;
        Desk& desk = scene.desk;
        scene.kafka.sendOrders(2);
        desk.click("firstPipeline");
        desk.click("passthroughKind");
        QCOMPARE(desk.rows("steps"),
                 (QStringList{"Source", "Destination", "Objects", "Mapping", "Settings", "Review"}));
        desk.enterEndpoint(scene.kafka.endpoint());
        desk.click("next");
        QVERIFY(!desk.rows("gallery").contains("DuckDB"));
        desk.enterEndpoint(scene.mosquitto.endpoint());
        desk.click("next");
        desk.clickCell("brokerTopics", desk.cell("brokerTopics", "shop.orders"));
        desk.waitForText("sampleTitle", "2 messages");
        QVERIFY(desk.visible("format") == nullptr && desk.visible("transform") == nullptr);
        desk.click("next");
        desk.waitForText("mapping", "user property message-key");
        QVERIFY(desk.text("loss time").contains("no place"));
        QCOMPARE(desk.text("loss id"), "Arrives as it left.");
        desk.finishWizard("start", "bridge");
        QCOMPARE(jobKind(scene.saved("bridge")), JobKind::Passthrough);
        desk.waitForText("destinationNode", "Loaded just now");
        scene.kafka.streamOrders(3);
        desk.waitForText("notesBanner", "without their time");
        desk.find("notesBanner")->findChild<QPushButton*>("dismiss")->click();
        const QSignalSpy changes(&desk.session(), &ui::Session::changed);
        desk.waitUntil("later syncs", [&] { return changes.size() >= 2; });
        QVERIFY(desk.visible("notesBanner") == nullptr);

        desk.click("destinationNode");
        desk.click("changeConnector");
        desk.enterEndpoint(scene.kafka.endpoint());
        desk.click("next");
        desk.find("topicObjects");
        desk.click("next");
        desk.find("routeBanner"); // it would feed its own source
    }

    void aQueueIsADestinationWithoutTables() {
        Scene scene;
        Desk& desk = scene.desk;
        scene.source->execute(
            "CREATE TABLE people (id INTEGER PRIMARY KEY); INSERT INTO people VALUES (1), (2)");
        desk.click("firstPipeline");
        desk.enterEndpoint(scene.source->endpoint());
        desk.click("next");
        desk.enterEndpoint(scene.kafka.endpoint());
        desk.find("topic");
        QVERIFY(desk.visible("schema") == nullptr && desk.visible("tablePrefix") == nullptr);
        desk.click("next");
        desk.find("objectTree");
        desk.sync([&] { desk.finishWizard("start"); });
        desk.waitForText("destinationNode", "2 rows loaded");
        QVERIFY(desk.visible("undo") == nullptr && !desk.find<QTabWidget>("tabs")->isTabEnabled(2));
    }

    void theScriptEditorOffersTopics() {
        Scene scene;
        Desk& desk = scene.desk;
        desk.workspace().connections().save({"cluster", "kafka", scene.kafka.endpoint().settings});
        desk.waitUntil("the connection", [&] { return !desk.session().connections().empty(); });
        desk.click("firstScript");
        desk.type("script", "SELECT * FROM QUEUE [cluster] (sh");
        desk.waitUntil("completions", [] { return QApplication::activePopupWidget() != nullptr; });
        QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_Tab);
        QCOMPARE(desk.find<QPlainTextEdit>("script")->toPlainText(),
                 "SELECT * FROM QUEUE [cluster] ('shop.orders'");
    }
};

QTEST_MAIN(QueuesTest)
#include "queues_test.moc"
