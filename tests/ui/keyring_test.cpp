#include "engine/plan/plan_file.h"
#include "engine/plan/references.h"
#include "engine/workspace/keychain.h"
#include "tests/ui/desk.h"

#include <QLineEdit>
#include <QRegularExpression>

using namespace penstock;
using namespace penstock::test;

/// The window's passwords, in the gnome-keyring that scripts/with-keyring.sh starts.
class KeyringTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aPasswordIsKeptUsedAndAskedForOnceItIsLost() {
        if (!qEnvironmentVariable("XDG_DATA_HOME").contains("penstock-keyring."))
            QFAIL("Start this test with scripts/with-keyring.sh, so that it cannot reach your own keyring.");
        const QByteArray bus = qgetenv("DBUS_SESSION_BUS_ADDRESS");
        const Sandbox sandbox;
        qputenv("DBUS_SESSION_BUS_ADDRESS", bus);
        const auto database = createPostgres();
        database->execute("CREATE TABLE t AS SELECT 1 AS id");
        const QString password = PostgresServer::password();
        Endpoint source = database->endpoint();
        source.settings["password"] = password;

        QString entry;
        {
            Desk desk(sandbox.home());
            desk.startPipeline(source, sandbox.database("duckdb", "warehouse")->endpoint());
            QVERIFY(desk.window().findChild<QWidget*>("noKeychain")->isHidden());
            desk.finishWizard("save", "secret");
            const Plan plan = loadPlan(desk.workspace().pipelines().require("secret").path);
            entry = referencePattern().match(plan.source.settings["password"]).captured(2);
        }
        QCOMPARE(keychain::read(entry).value_or("nothing"), password);
        QCOMPARE(filesContaining(sandbox.home(), password), QStringList());
        {
            // A new window knows only what the keyring tells it.
            Desk desk(sandbox.home());
            desk.window().showPipeline("secret");
            QCOMPARE(desk.syncNow().status, Status::Succeeded);
            QVERIFY(desk.visible("passwordBanner") == nullptr);
            desk.click("edit");
            QCOMPARE(desk.find<QLineEdit>("password")->placeholderText(), "Stored. Type to replace it.");
        }

        keychain::remove(entry);
        Desk desk(sandbox.home());
        desk.window().showPipeline("secret");
        desk.click("enterPassword");
        desk.type("password", password);
        desk.click("confirm");
        QTRY_VERIFY(desk.visible("passwordDialog") == nullptr && desk.visible("passwordBanner") == nullptr);
        QCOMPARE(keychain::read(entry).value_or("nothing"), password);
    }
};

QTEST_MAIN(KeyringTest)
#include "keyring_test.moc"
