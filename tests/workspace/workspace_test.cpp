#include "engine/plan/plan_file.h"
#include "engine/workspace/workspace.h"
#include "tests/plan/thrown.h"
#include "tests/support/sandbox.h"

#include <QDirIterator>
#include <QSqlDatabase>
#include <QThreadPool>

using namespace penstock;
using namespace penstock::test;

namespace {

Plan shop(const QString& name = "shop") {
    return {.name = name,
            .source = {"sqlite", {}, {{"path", "shop.db"}}},
            .destinations = {{"warehouse", {"duckdb", {}, {{"path", "out.duckdb"}}}}},
            .objects = {{{.name = "customers"}}}};
}

} // namespace

class WorkspaceTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init() {
        m_workspace.reset();
        m_sandbox.emplace();
        m_workspace.emplace(m_sandbox->home());
    }

    void cleanupTestCase() { m_workspace.reset(); }

    void isPrivateAndMadeAtFirstUse() {
        QVERIFY(!QFile::exists(m_sandbox->path("new")));
        Workspace fresh(m_sandbox->path("new"));
        QVERIFY(!QFile::exists(fresh.home()));
        QVERIFY(fresh.pipelines().list().empty());
        for (const QString& path :
             {fresh.home(), fresh.home() + "/workspace.sqlite", fresh.home() + "/workspace.sqlite-wal"})
            QVERIFY2(QFile::exists(path) &&
                         !QFile::permissions(path).testAnyFlags(QFile::ReadGroup | QFile::ReadOther),
                     qPrintable(path));
    }

    void leavesThePermissionsOfASharedFolder() {
        m_sandbox->write("other.txt", "x");
        QVERIFY(QFile::setPermissions(m_sandbox->path(),
                                      QFile::permissions(m_sandbox->path()) | QFile::ReadOther));
        Workspace(m_sandbox->path()).pipelines().list();
        QVERIFY(QFile::permissions(m_sandbox->path()).testFlag(QFile::ReadOther));
    }

    void refusesANewerWorkspace() {
        pipelines().list();
        m_workspace.emplace(m_sandbox->home());
        openSqlite(m_sandbox->home() + "/workspace.sqlite")->execute("PRAGMA user_version = 99");
        COMPARE_CONTAINS(thrown(ErrorKind::Invalid, [&] { pipelines().list(); }), "newer Penstock");
    }

    void aPasswordGoesWithItsLastUser() {
        Connections& connections = m_workspace->connections();
        Secrets& secrets = m_workspace->secrets();
        const auto save = [&](const QString& name, const QString& password) {
            connections.save(
                {name, "postgres", {{"url", "postgresql://127.0.0.1/x"}, {"password", password}}});
            return connections.require(name).settings["password"];
        };
        const QString first = save("a", "first-password");
        save("a", first);
        save("b", first);
        connections.remove("a");
        QCOMPARE(secrets.expand(first), "first-password");
        const QString second = save("b", "second-password");
        QCOMPARE(secrets.missing(first).size(), 1);

        Plan plan = shop();
        plan.source = {"postgres", {}, connections.require("b").settings};
        m_workspace->pipelines().save(plan);
        connections.remove("b");
        QCOMPARE(secrets.expand(second), "second-password");

        secrets.provide("mine", "named-by-the-user");
        save("c", "${keychain:mine}");
        connections.remove("c");
        QCOMPARE(secrets.expand("${keychain:mine}"), "named-by-the-user");
    }

    void manyThreadsWriteAndCloseTheirConnections() {
        const qsizetype before = QSqlDatabase::connectionNames().size();
        {
            Workspace other(m_sandbox->home()); // like a second process, it shares no mutex
            QThreadPool pool;
            pool.setMaxThreadCount(6);
            for (int number = 0; number < 600; ++number) {
                Workspace& workspace = number % 2 == 0 ? other : *m_workspace;
                pool.start([&workspace, number] {
                    workspace.pipelines().saveReaderState("shop", QString::number(number), {{"n", number}});
                });
            }
        }
        QCOMPARE(QSqlDatabase::connectionNames().size(), before);
        QCOMPARE(pipelines().readerStates("shop").size(), 600);
        QCOMPARE(pipelines().readerStates("shop")["599"]["n"].toInt(), 599);
    }

    void auditsChangesWithoutSecrets() {
        Plan plan = shop();
        plan.source = {
            "postgres", {}, {{"url", "postgresql://u:first-secret@a/d"}, {"password", "second-secret"}}};
        plan.objects->front().fields["email"] = FieldMode::Hash;
        const QString id = pipelines().admit(plan).id;
        pipelines().admit(plan);
        QCOMPARE(audit(),
                 QStringList({"Created the pipeline.",
                              R"(Object customers: Switched the field "email" from replicate to hash.)"}));

        plan.concurrency = 1;
        plan.source.settings = {{"url", "postgresql://b/d"}, {"password", "${B}"}};
        plan.objects = {{{.name = "customers", .where = "id > 5"}, {.name = "orders"}}};
        QCOMPARE(pipelines().admit(plan).id, id);
        pipelines().setPaused("shop", true);
        QCOMPARE(audit().mid(2),
                 QStringList({R"(Changed concurrency from "4" to "1".)", "Source: Changed password.",
                              R"(Source: Changed url from "postgresql://u:***@a/d" to "postgresql://b/d".)",
                              R"(Object customers: Set where to "id > 5".)",
                              R"(Object customers: Switched the field "email" from hash to replicate.)",
                              "Object orders: Added.", "Paused the schedule."}));
        QVERIFY(!workspaceContains("-secret"));
    }

    void auditsThatQueriesAndStepsChanged() {
        Plan plan = shop();
        pipelines().admit(plan);
        ObjectPlan& object = plan.objects->front();
        object.query = "SELECT 'first-secret'";
        object.steps = {{.kind = StepPlan::Kind::Filter, .sql = "a <> 'second-secret'"}};
        pipelines().admit(plan);
        object.query.clear();
        object.steps.front().isAfter = true;
        pipelines().admit(plan);
        QCOMPARE(audit().mid(1),
                 QStringList({"Object customers: Changed query.", "Object customers: Changed steps.",
                              "Object customers: Removed query.", "Object customers: Changed steps."}));
        QVERIFY(!workspaceContains("-secret"));
    }

    void locksSettingsOnceADestinationIsFilled() {
        Plan plan = shop();
        plan.destinations.push_back({"second", {"duckdb", {}, {{"path", "b.duckdb"}}}});
        pipelines().admit(plan);
        plan.startDate = QDate(2024, 1, 1);
        plan.destinations[0].schema = "raw";
        QVERIFY(!pipelines().admit(plan).hasRun);
        pipelines().markRun("shop", "warehouse");
        plan.destinations[1].tablePrefix = "b_";
        QVERIFY(pipelines().admit(plan).hasRun);

        const QStringList before = audit();
        std::array<Plan, 3> changed{plan, plan, plan};
        changed[0].startDate = {};
        changed[1].destinations[0].schema = "other";
        changed[2].destinations[0].tablePrefix = "a_";
        COMPARE_CONTAINS(refusal(changed[0]),
                         R"("start_date" cannot change after the first sync. Set it back to "2024-01-01".)");
        COMPARE_CONTAINS(refusal(changed[1]), R"(destination warehouse: "schema" cannot change)");
        COMPARE_CONTAINS(refusal(changed[2]), R"("table_prefix" cannot change)");
        QCOMPARE(audit(), before);
    }

    void locksTheSchemaOfASavedConnection() {
        connections().save({"shared", "duckdb", {{"path", "/a.duckdb"}, {"schema", "raw"}}});
        Plan plan = shop();
        plan.destinations[0].endpoint = {.connection = "shared"};
        pipelines().admit(plan);
        pipelines().markRun("shop");
        connections().save({"shared", "duckdb", {{"path", "/a.duckdb"}, {"schema", "other"}}});
        COMPARE_CONTAINS(refusal(plan), R"(Set it back to "raw")");
        plan.destinations[0].schema = "raw";
        QCOMPARE(refusal(plan), "no error");
    }

    void aNameBelongsToOneSource() {
        Plan first = shop();
        pipelines().save(first);
        Plan second = shop();
        COMPARE_CONTAINS(thrown(ErrorKind::Invalid, [&] { pipelines().save(second); }), "already a pipeline");
        second.path = m_sandbox->path("elsewhere.yaml"); // so its relative path names another database
        COMPARE_CONTAINS(refusal(second), first.path);
        QVERIFY(QFile::rename(first.path, second.path));
        QCOMPARE(pipelines().admit(second).path, second.path);
    }

    void aFailedSaveRegistersNothing() {
        Plan plan = shop();
        plan.destinations[0].salt = "in clear";
        COMPARE_CONTAINS(thrown(ErrorKind::Invalid, [&] { pipelines().save(plan); }), "never saved");
        QVERIFY(plan.path.isEmpty() && pipelines().list().empty() && audit().isEmpty());
    }

    void anyNameStaysInsideTheWorkspace() {
        QSet<QString> folders;
        for (const QString& name :
             {QString("../../x"), QString(".."), QString("Shop"), QString("shop"), QString(100, u'日')}) {
            Plan plan = shop(name);
            pipelines().save(plan);
            QCOMPARE(QFileInfo(plan.path).absolutePath(), m_sandbox->home() + "/pipelines");
            QCOMPARE(loadPlan(plan.path).name, name);
            QCOMPARE(QFileInfo(QDir::cleanPath(pipelines().logFolder(name))).path(),
                     m_sandbox->home() + "/logs");
            folders << pipelines().logFolder(name).toLower();
        }
        QCOMPARE(folders.size(), 5);
    }

    void aLongSyncKeepsItsLock() {
        auto lock = pipelines().lock("shop");
        QTest::qSleep(1200); // past the age at which the file alone would count as stale
        QVERIFY(pipelines().isRunning("shop"));
        COMPARE_CONTAINS(thrown(ErrorKind::Busy, [&] { pipelines().lock("shop"); }), "already running");
        COMPARE_CONTAINS(thrown(ErrorKind::Busy, [&] { pipelines().remove("shop"); }), "already running");
        lock.reset();
        QVERIFY(!pipelines().isRunning("shop"));
    }

    void removesEverythingOfAPipeline() {
        Plan plan = shop();
        pipelines().save(plan);
        Sync sync{.pipeline = "shop"};
        history().add(sync);
        sync.runs = {{.syncId = sync.id, .pipeline = "shop", .object = "a"}};
        history().add(sync.runs);
        pipelines().markRun("shop");
        pipelines().saveReaderState("shop", "a", {});
        pipelines().hold("shop", {"a", "warehouse", 1, 2, 3});
        pipelines().hold("shop", {"a", "warehouse", 4, 5, 6});
        QCOMPARE(pipelines().holds("shop").at(0).sequence, 4);
        QVERIFY(QDir().mkpath(pipelines().logFolder("shop") + "/a"));
        pipelines().remove("shop");
        QVERIFY(!QFile::exists(plan.path) && !QFile::exists(pipelines().logFolder("shop")));
        QVERIFY(pipelines().holds("shop").empty() && pipelines().readerStates("shop").isEmpty() &&
                audit().isEmpty());
        QVERIFY(history().latestRuns("shop").empty() && history().syncs("shop", 1).empty());
        QVERIFY(!pipelines().admit(plan).hasRun);
    }

    void resolvesConnections() {
        const Settings settings{{"url", "postgresql://u:third%2Fsecret@h/d"}, {"password", "fourth-secret"}};
        SavedConnection connection{"db", "postgres", settings};
        connection.settings["schema"] = "raw";
        connections().save(connection);
        QVERIFY(!workspaceContains("secret"));
        const ResolvedEndpoint saved = connections().resolve({.connection = "db"}, Role::Destination, {});
        QCOMPARE(saved.settings, settings);
        QCOMPARE(saved.schema, "raw");
        QCOMPARE(
            connections().resolve({{}, "db", {{"password", "mine"}}}, Role::Source, {}).settings["password"],
            "mine");

        qputenv("SHOP_FOLDER", "data");
        const ResolvedEndpoint file =
            connections().resolve({"sqlite", {}, {{"path", "../${SHOP_FOLDER}/a.db"}}}, Role::Source, "/x/y");
        QCOMPARE(Error(ErrorKind::Failed, file.settings["path"]).text(), "/x/data/a.db");

        const auto failure = [&](const Endpoint& endpoint) {
            return thrown(ErrorKind::Invalid, [&] { connections().resolve(endpoint, Role::Source, {}); });
        };
        COMPARE_CONTAINS(failure({.connection = "dv"}), R"(Did you mean "db"?)");
        COMPARE_CONTAINS(failure({{}, "db", {{"path", "x"}}}), "has no setting");
        COMPARE_CONTAINS(failure({"sqlite", {}, {{"path", "${SHOP_UNSET}"}}}),
                         "source, path: The environment variable SHOP_UNSET has no value");
    }

private:
    Pipelines& pipelines() { return m_workspace->pipelines(); }
    History& history() { return m_workspace->history(); }
    Connections& connections() { return m_workspace->connections(); }

    QString refusal(const Plan& plan) {
        return thrown(ErrorKind::Invalid, [&] { pipelines().admit(plan); });
    }

    QStringList audit() {
        QStringList texts;
        for (const AuditEntry& entry : pipelines().auditLog("shop"))
            texts.prepend(entry.text);
        return texts;
    }

    bool workspaceContains(const QByteArray& text) {
        for (QDirIterator files(m_sandbox->home(), QDir::Files, QDirIterator::Subdirectories);
             files.hasNext();) {
            if (QFile file(files.next()); file.open(QIODevice::ReadOnly) && file.readAll().contains(text))
                return true;
        }
        return false;
    }

    std::optional<Sandbox> m_sandbox;
    std::optional<Workspace> m_workspace;
};

QTEST_GUILESS_MAIN(WorkspaceTest)
#include "workspace_test.moc"
