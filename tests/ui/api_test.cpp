#include "engine/plan/plan_file.h"
#include "tests/ui/desk.h"
#include "tests/ui/small_api.h"
#include "ui/objects/object_model.h"
#include "ui/objects/reply_guesses.h"

#include <QComboBox>
#include <QJsonDocument>
#include <QLineEdit>
#include <QRegularExpression>
#include <QTreeView>

using namespace penstock;
using namespace penstock::test;

/// The gallery, the builder and the picker of an API's objects.
class ApiTest : public QObject {
    Q_OBJECT

    struct Scene : Office {
        SmallApi api;

        void goToObjects() {
            desk.click("next");
            desk.enterEndpoint(warehouse->endpoint());
            desk.click("next");
        }
        Plan saved(const QString& name) { return loadPlan(desk.workspace().pipelines().require(name).path); }
        QString firstRow() { return desk.rows("preview").value(0); }
    };

private Q_SLOTS:
    void initTestCase() { QLocale::setDefault(QLocale("en_US")); }

    void guessesFromAReply_data() {
        QTest::addColumn<QByteArray>("reply");
        QTest::addColumn<QString>("expected");
        const auto add = [](const char* reply, const char* expected) {
            QTest::newRow(reply) << QByteArray(reply) << expected;
        };
        add(R"([{"id": 1}, {"id": 1}])", "");
        add(R"({"value": [{"Id": 1}], "@odata.nextLink": "https://a.example/x"})",
            R"(key=Id paging.next=.["@odata.nextLink"] paging.type=link records=value)");
        add(R"({"data": [{"id": "a"}], "has_more": true})",
            "key=id paging.more=has_more paging.next=$last.id paging.param=starting_after paging.type=token records=data");
        add(R"({"errors": [{}, {}], "result": {"list": [{"order_id": 1}]}, "startAt": 0, "total": 9})",
            "key=order_id paging.param=startAt paging.total=total paging.type=offset records=result.list");
        add(R"({"items": [{"uuid": "a", "lastModified": 5}], "nextPageToken": "x"})",
            "cursor=lastModified key=uuid paging.next=nextPageToken paging.param=pageToken paging.type=token records=items");
    }
    void guessesFromAReply() {
        QFETCH(QByteArray, reply);
        const QJsonValue json = QJsonDocument::fromJson('[' + reply + ']')[0];
        ObjectPlan object{"orders"};
        ui::takeRecords(object, json, ui::guessRecords(json), false);
        object.settings.insert(
            {{"key", object.key.value_or(QStringList()).join(',')}, {"cursor", object.cursor}});
        QStringList found;
        for (const auto [key, value] : object.settings.asKeyValueRange())
            found << (value.isEmpty() ? QStringList() : QStringList(key + '=' + value));
        QTEST(found.join(' '), "expected");
    }

    void theGalleryGroupsSearchesAndShowsEvidence() {
        Scene scene;
        Desk& desk = scene.desk;
        desk.click("firstPipeline");
        desk.find("gallery");
        QCOMPARE(desk.rows("gallery").first(), "Databases");
        desk.type("gallerySearch", "rest xml");
        QCOMPARE(desk.rows("gallery").mid(1), QStringList("HTTP API"));
        desk.type("gallerySearch", "sqlite");
        QTest::keyClick(desk.find("gallerySearch"), Qt::Key_Return);
        desk.waitForText("proof", "Tested against a real server");
    }

    void theSearchBoxHidesAPassword() {
        Scene scene;
        Desk& desk = scene.desk;
        desk.click("firstPipeline");
        auto* search = desk.find<QLineEdit>("gallerySearch");
        for (const char* text : {"postgresql://app:s3cret", "postgresql://app:1234@127.0.0.1/shop",
                                 "other://:p/w@127.0.0.1", "DSN=x;PWD=s3cret"}) {
            desk.type("gallerySearch", text);
            QVERIFY2(search->displayText() != text, text);
        }
        for (const char* text : {"postgresql://app@127.0.0.1:5432/shop", "postgresql://[::1]:5432/shop",
                                 "mysql://app:${PW}@127.0.0.1", "sql server"}) {
            desk.type("gallerySearch", text);
            QCOMPARE(search->displayText(), text);
        }
    }

    void aScriptsRefusedTokenIsReplacedFromItsBanner() {
        Scene scene;
        Desk& desk = scene.desk;
        scene.source->execute(
            "CREATE TABLE owners (id INTEGER, owner TEXT); INSERT INTO owners VALUES (1, 'Ann')");
        Connections& saved = desk.workspace().connections();
        saved.save({"desk", "http", {{"url", scene.api.url()}, {"auth.bearer", "expired"}}});
        saved.save({"shop", "sqlite", scene.source->endpoint().settings});
        saved.save({"mart", "duckdb", scene.warehouse->endpoint().settings});
        desk.openFile(scene.sandbox.write("tickets.sql", R"(
            SELECT * FROM HTTP [desk] ('/tickets') WITH (records = 'tickets', paging = (type = first));
            LOOKUP DB [shop] (SELECT id AS ticket, owner FROM owners) ON 'id' = 'ticket';
            PUSH INTO DB [mart] TABLE 'tickets' AUTO_MERGE;)"));
        QCOMPARE(desk.syncNow().status, Status::Failed);
        desk.waitForText("failedBanner", "401");
        desk.triggerInMenu("pickConnection", "edit desk");
        desk.type("auth.bearer", "t0ken");
        desk.click("storeConnection");
        QCOMPARE(desk.syncNow().status, Status::Succeeded);
        QCOMPARE(scene.warehouse->value("SELECT owner FROM tickets WHERE id = 1"), "Ann");
        desk.showTab("Connections");
        desk.waitForText("tabs", "Used by a step");

        desk.click("back");
        desk.click("connections");
        desk.clickCell("savedConnections", desk.cell("savedConnections", "shop"));
        desk.click("deleteConnection");
        desk.waitForText("connectionsBanner", "in use by: tickets");
        desk.press(QKeySequence::New);
        QCOMPARE(desk.cell("gallery", "desk").data(Qt::AccessibleDescriptionRole),
                 "HTTP API\n" + scene.api.url());
    }

    void buildsSyncsAndReusesAnApi() {
        Scene scene;
        Desk& desk = scene.desk;
        desk.click("firstPipeline");
        desk.enterEndpoint({"http", {}, {{"url", scene.api.url()}, {"auth.bearer", "t0ken"}}});
        QVERIFY(desk.visible("auth.username") == nullptr && desk.visible("signIn") == nullptr);
        desk.click("advanced");
        desk.type("headers name 1", "X-Api-Key");
        desk.type("headers value 1", "k3y-s3cret");
        QCOMPARE(desk.find<QLineEdit>("headers value 1")->echoMode(), QLineEdit::Password);
        desk.type("headers name 2", "X-Api-Key");
        QVERIFY(!desk.find("next")->isEnabled());
        desk.type("headers name 2", "X-Version");
        desk.type("headers value 2", "2");
        QCOMPARE(flaws(desk.window()), QStringList());
        scene.goToObjects();

        desk.find("send");
        desk.type("path", "/nothing");
        desk.click("send");
        desk.waitForText("sampleError", "404");
        desk.paste("path", scene.api.url() + "/tickets?status=open&api_key=qu3ry-s3cret");
        QTest::keyClick(desk.find("path"), Qt::Key_Return);
        QTRY_VERIFY2(scene.firstRow().startsWith("1 | Cannot sign in"), qPrintable(scene.firstRow()));
        QCOMPARE(desk.find<QLineEdit>("objectName")->text(), "tickets");
        QCOMPARE(flaws(desk.window()), QStringList());
        desk.clickCell("reply", desk.cell("reply", "labels", "Whole reply"));
        QTRY_COMPARE(scene.firstRow(), "urgent");
        desk.clickCell("reply", desk.cell("reply", "tickets", "Whole reply"));
        QTRY_VERIFY(scene.firstRow().startsWith("1 | "));
        desk.type("since_param", "since");
        QCOMPARE(desk.find<QComboBox>("syncMode")->currentText(), "Incremental");

        desk.click("saveManifest");
        desk.type("manifestName", "Helpdesk");
        desk.click("confirm");
        desk.waitForText("manifestNews", "Saved");
        QCOMPARE(desk.sync([&] { desk.finishWizard("start", "desk"); }).runs.at(0).counts.loaded, 3);
        const ObjectPlan expected{.name = "tickets",
                                  .sync = SyncMode::Incremental,
                                  .cursor = "updated_at",
                                  .key = QStringList{"id"},
                                  .settings = {{"path", "/tickets"},
                                               {"params", R"({"status":"open"})"},
                                               {"records", "tickets"},
                                               {"since_param", "since"},
                                               {"paging.type", "token"},
                                               {"paging.next", "meta.next_cursor"},
                                               {"paging.param", "cursor"}}};
        Plan saved = scene.saved("desk");
        saved.objects->front().settings["params"].remove(
            QRegularExpression(R"("api_key":"\$\{keychain:\w+\}",)"));
        QVERIFY2(saved.objects == std::vector{expected}, qPrintable(toYaml(scene.saved("desk"))));
        for (const char* secret : {"t0ken", "k3y-s3cret", "qu3ry-s3cret"})
            QCOMPARE(filesContaining(scene.sandbox.home(), secret), QStringList());

        desk.press(QKeySequence::New);
        desk.clickCell("gallery", desk.cell("gallery", "Helpdesk"));
        desk.type("config.bearer", "t0ken");
        desk.type("config.own_x_api_key", "k3y-s3cret");
        desk.type("config.own_api_key", "qu3ry-s3cret");
        scene.goToObjects();
        desk.find("objectTree");
        QTRY_VERIFY(scene.firstRow().startsWith("1 | Cannot sign in"));
    }

    void picksAmongManyObjectsAndShowsAWait() {
        Scene scene;
        Desk& desk = scene.desk;
        desk.click("firstPipeline");
        desk.enterEndpoint({"http"});
        desk.click("advanced");
        desk.paste("manifest", scene.sandbox.write("desk.yaml", scene.api.manifest()));
        desk.type("config.pin", "t0ken");
        scene.goToObjects();
        desk.waitForText("objectCount", "0 of 1,001");
        desk.waitForText("syncHelp", "cannot be incremental");
        QVERIFY(desk.visible("where") == nullptr);

        desk.type("objectSearch", "queue 777");
        const QModelIndex queue = desk.cell("objectTree", "Queue 777");
        QTRY_COMPARE(desk.rows("objectTree", queue).size(), 4);
        QVERIFY(scene.api.requests.size() < 15);
        desk.waitForText("syncHelp", "Changes: By updated_at");
        desk.tickCell("objectTree", queue);
        desk.type("where", "status:new");
        desk.find<QTreeView>("objectTree")->expand(queue);
        desk.chooseInCell(
            "objectTree",
            desk.cell("objectTree", "Email", "Queue 777").siblingAtColumn(ui::ObjectModel::Mode), "Hash");
        desk.choose("syncMode", "Full");
        QTRY_VERIFY(scene.firstRow().startsWith("1 | ") && !scene.firstRow().contains("example.com"));
        QCOMPARE(flaws(desk.window()), QStringList());
        desk.click("testObjects");
        desk.waitForText("checks", "Read a page of u_777");
        desk.click("confirm");
        QCOMPARE(desk.sync([&] { desk.finishWizard("start", "desk"); }).status, Status::Succeeded);
        QVERIFY(scene.api.requests.last().contains("q=status%3Anew"));
        QCOMPARE(filesContaining(scene.sandbox.home(), "t0ken"), QStringList());

        scene.api.refusals = 1;
        const Sync second = desk.sync([&] {
            desk.click("syncNow");
            desk.waitUntil("the countdown", [&] {
                const QModelIndex newest = desk.find<QTreeView>("runs")->model()->index(0, 0);
                return (desk.rows("runs") + desk.rows("runs", newest)).join(' ').contains("Retry in");
            });
        });
        QCOMPARE(second.runs.at(0).sync, SyncKind::Full);
        QCOMPARE(second.status, Status::Succeeded);
    }
};

QTEST_MAIN(ApiTest)
#include "api_test.moc"
