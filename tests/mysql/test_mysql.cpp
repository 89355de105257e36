#include "engine/connectors/destination.h"
#include "engine/connectors/registry.h"
#include "engine/connectors/source.h"
#include "engine/core/sql_text.h"
#include "tests/rig/expect.h"
#include "tests/rig/rig.h"

#include <QElapsedTimer>
#include <QRandomGenerator>
#include <QScopeGuard>
#include <QTcpServer>
#include <QTest>

#include <thread>

using namespace penstock;
using namespace penstock::test;

namespace {

const Connector& mySql() {
    return *findConnector("mysql");
}

QString nameOf(TestDatabase& database) {
    return database.value("SELECT DATABASE()");
}

Settings settingsOf(TestDatabase& database, const QString& user = "admin") {
    return {{"url", MySqlServer::url(nameOf(database), user)}, {"password", MySqlServer::password()}};
}

/// The name and the error of the check that failed; empty if none did.
QString failureOf(const Settings& settings, Role role = Role::Source) {
    const Check last = mySql().check(settings, role, {}).back();
    return last.error ? last.name + ": " + last.error->text() : QString();
}

/// Requests a stop soon, and expects `action` to end by it.
void expectStopped(const std::function<void(std::stop_token)>& action) {
    std::stop_source stop;
    const std::jthread stopper([&] {
        QThread::msleep(300);
        stop.request_stop();
    });
    QElapsedTimer timer;
    timer.start();
    expect(expectError([&] { action(stop.get_token()); }).kind() == ErrorKind::Canceled,
           "It was not canceled.");
    expect(timer.elapsed() < 10'000, "It waited for the server.");
}

} // namespace

/// What is particular to MySQL and MariaDB. The scenarios and the conformance suite have the rest.
class MySqlTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void readsUrlsAsPeopleWriteThem() {
        const Settings expected = {{"url", "mysql://app@db.example.com:3307/shop"},
                                   {"password", "k9/Z@q+x7"}};
        for (const char* pasted : {" mysql://app:k9/Z@q+x7@db.example.com:3307/shop",
                                   "mysql+pymysql://app:k9%2FZ%40q+x7@db.example.com:3307/shop",
                                   "jdbc:mysql://app@db.example.com:3307/shop?password=k9%2FZ%40q%2Bx7"})
            QCOMPARE(mySql().recognise(pasted), expected);
        QCOMPARE(mySql().location({{"url", "MariaDB://app@127.0.0.1/shop/"}}), "mysql://localhost:3306/shop");
        for (const char* url :
             {"mysql://app@host", "mysql://host:99999/shop", "host/shop", "mysql://host/shop?ssl-mode=maybe"})
            guarded([&] {
                QCOMPARE(expectError([&] { mySql().location({{"url", url}}); }).kind(), ErrorKind::Invalid);
            });
    }

    void quotedTextComesBack() {
        guarded([] {
            const auto database = createMySql(false);
            const auto destination = mySql().openDestination(settingsOf(*database), {});
            QRandomGenerator random(1);
            const QString letters = "'\"`\\\n\r#-/*!;%_ xé";
            for (int round = 0; round < 200; ++round) {
                QString text = "a";
                while (random.bounded(8) > 0)
                    text += letters[random.bounded(letters.size())];
                const QString name = text + 'z';
                const Grid grid = destination->query("SELECT " + sqlString(text, SqlSyntax::MySql) + " AS " +
                                                         sqlName(name, SqlSyntax::MySql),
                                                     0, 1);
                QCOMPARE(grid.rows.at(0).at(0), text);
                QCOMPARE(grid.columns.at(0), name);
            }
        });
    }

    // In each syntax, a value or a name is one piece to the lexer, whatever it holds.
    void quotedTextIsOnePiece() {
        QRandomGenerator random(2);
        const QString letters = "'\"`[]\\\n\r#-/*$@;x";
        for (const char* type :
             {"postgres", "sqlite", "mysql", "sqlserver", "snowflake", "bigquery", "databricks"}) {
            const SqlSyntax syntax = syntaxOf(type);
            for (int round = 0; round < 500; ++round) {
                QString text;
                while (random.bounded(8) > 0)
                    text += letters[random.bounded(letters.size())];
                const QString sql =
                    withValues("SELECT @a, ", {{"a", {SqlValue::Kind::Text, text + "@x"}}}, false, syntax) +
                    sqlName(text + "@y", syntax) + ", @last -- @z";
                QVERIFY2(variablesIn(sql, syntax) == QStringList{"last"}, qPrintable(type + (": " + sql)));
            }
        }
    }

    void verifiesTls() {
        guarded([] {
            const auto database = createMySql(false);
            database->execute("CREATE TABLE t (id integer)");
            const auto with = [&](const Settings& more) {
                Settings settings = settingsOf(*database);
                settings.insert(more);
                return settings;
            };
            const QString otherName = MySqlServer::url(nameOf(*database)).replace("127.0.0.1", "localhost");
            expectContains(failureOf(with({{"tls", "verify"}})), "cannot be trusted");
            expectContains(failureOf(with({{"url", otherName}, {"ca_file", MySqlServer::certificate()}})),
                           "mismatch");
            expectContains(failureOf(with({{"ca_file", PostgresServer::certificate()}})),
                           "cannot be trusted");
            QCOMPARE(failureOf(with({{"ca_file", MySqlServer::certificate()}})), "");
            QCOMPARE(failureOf(with({{"tls", "off"}})), "");

            database->execute("CREATE USER tls_only IDENTIFIED BY '" + MySqlServer::password() +
                              "' REQUIRE SSL; GRANT SELECT ON t TO tls_only");
            const QString url = MySqlServer::url(nameOf(*database), "tls_only");
            QCOMPARE(failureOf(with({{"url", url}})), "");
            QCOMPARE(failureOf(with({{"url", url}, {"tls", "encrypt"}})), "");
            expectContains(failureOf(with({{"url", url}, {"tls", "off"}})), "Sign in");
        });
    }

    void checksNameWhatIsMissing() {
        guarded([] {
            const auto database = createMySql(false);
            database->execute("CREATE TABLE t (id integer); GRANT INSERT ON t TO reader");
            Settings wrong = settingsOf(*database);
            wrong["password"] = "wrong";
            expectContains(failureOf(wrong), "Sign in");
            expectContains(failureOf(settingsOf(*database, "reader")), "Read tables");
            expectContains(failureOf(settingsOf(*database, "reader"), Role::Destination),
                           "may not create tables");
        });
    }

    void needsOnlyTheDocumentedPrivileges() {
        guarded([] {
            Rig rig("mysql", "mysql");
            rig.source().execute(
                "CREATE TABLE t (id integer PRIMARY KEY, secret integer, changed TIMESTAMP(6) DEFAULT NOW(6));"
                "GRANT SELECT (id, changed) ON t TO reader");
            rig.destination().execute(
                "GRANT SELECT, INSERT, UPDATE, DELETE, CREATE, ALTER, DROP, INDEX, CREATE TEMPORARY TABLES ON * TO reader");
            rig.setPipeline(
                QString(
                    "source: {%1}\ndestinations: [{name: warehouse, %2}]\nobjects: [{name: t, cursor: changed, sweep: off}]")
                    .arg(rig.source().yaml(), rig.destination().yaml())
                    .replace("admin@", "reader@"));
            // Without PROCESS it cannot see this transaction.
            const auto slow = rig.source().session();
            slow->execute("BEGIN; INSERT INTO t (id) VALUES (1)");
            rig.source().execute("INSERT INTO t (id) VALUES (2)");
            rig.syncWell();
            slow->execute("COMMIT");
            rig.syncWell();
            rig.expectMirror("id", "t");
        });
    }

    void loadsWithAndWithoutLocalInfile_data() {
        QTest::addColumn<int>("isOn");
        QTest::newRow("on") << 1;
        QTest::newRow("off") << 0;
    }
    void loadsWithAndWithoutLocalInfile() {
        QFETCH(int, isOn);
        guarded([&] {
            Rig rig("postgres", "mysql");
            const QString before = rig.destination().value("SELECT @@local_infile + 0");
            rig.destination().execute(QString("SET GLOBAL local_infile = %1").arg(isOn));
            const auto restore =
                qScopeGuard([&] { rig.destination().execute("SET GLOBAL local_infile = " + before); });
            rig.source().execute(
                "CREATE TABLE t AS SELECT i AS id, nullif(repeat(chr(i % 127 + 1), i % 900) || '🙂', '🙂') AS v,"
                " decode(lpad(to_hex(i * 251), 8, '0'), 'hex') AS raw FROM generate_series(1, 5000) i; ALTER TABLE t ADD PRIMARY KEY (id)");
            const auto expectSame = [&] {
                expectRows(rig.liveRows("id, v, LOWER(HEX(raw))", "t"),
                           rig.source().rows("SELECT id, v, encode(raw, 'hex') FROM t"));
            };
            rig.syncWell();
            expectSame();
            rig.source().execute("UPDATE t SET v = upper(v) WHERE id % 2 = 0; DELETE FROM t WHERE id < 9");
            rig.syncWell();
            expectSame();
        });
    }

    void givesTheServerNoFile() {
        guarded([] {
            const Sandbox sandbox;
            const auto database = createMySql(false);
            database->execute("CREATE TABLE t (v text); SET GLOBAL local_infile = 1");
            const auto destination = mySql().openDestination(settingsOf(*database), {});
            const QString load =
                "LOAD DATA LOCAL INFILE '" + sandbox.write("private", "words\n") + "' INTO TABLE t";
            expectContains(expectError([&] { destination->execute(load); }).text(), "was not given it");
            QCOMPARE(database->value("SELECT COUNT(*) FROM t"), "0");
        });
    }

    void ignoresTheServersModes() {
        guarded([] {
            Rig rig("mysql", "mysql");
            rig.source().execute(
                R"(CREATE TABLE t (id integer PRIMARY KEY, "a\" CHAR(5)); INSERT INTO t VALUES (1, 'a\'), (2, ''))");
            const auto restore = qScopeGuard([&] {
                rig.source().execute(
                    "SET GLOBAL sql_mode = DEFAULT, GLOBAL sql_select_limit = DEFAULT, GLOBAL autocommit = 1, GLOBAL sql_safe_updates = 0");
            });
            rig.source().execute(
                "SET GLOBAL sql_mode = 'ANSI,NO_BACKSLASH_ESCAPES,PAD_CHAR_TO_FULL_LENGTH', GLOBAL sql_select_limit = 1, "
                "GLOBAL autocommit = 0, GLOBAL sql_safe_updates = 1");
            rig.syncWell();
            rig.source().execute("DELETE FROM t WHERE id = 2; INSERT INTO t VALUES (3, '')");
            rig.syncWell();
            rig.expectMirror(R"(id, "a\")", "t");
        });
    }

    void readsOneSnapshot() {
        guarded([] {
            const auto database = createMySql(false);
            database->execute("CREATE TABLE t (id integer PRIMARY KEY); INSERT INTO t VALUES (1)");
            const auto source = mySql().openSource(settingsOf(*database), {});
            const ObjectInfo object = source->catalog().at(0);
            const ReadRequest request{.object = object, .fields = object.fields, .batchRows = 10};
            source->begin();
            database->execute("INSERT INTO t VALUES (2)");
            QCOMPARE(rowCount(source->read(request).next()), 1);
            source->end();

            source->begin(); // the table must not look empty to it
            database->execute("TRUNCATE t; INSERT INTO t VALUES (3)");
            QCOMPARE(expectError([&] { source->read(request).next(); }).kind(), ErrorKind::Transient);
        });
    }

    // The state row is written before the table gets its name.
    void recoversFromAKillBeforeTheRename() {
        guarded([] {
            Rig rig("sqlite", "mysql");
            rig.source().execute("CREATE TABLE t (v integer); INSERT INTO t VALUES (1), (1), (2)");
            QString aside;
            SyncOptions options = Rig::quickRetries();
            options.onStep = [&](Step step, const QString&) {
                if (step == Step::BeforeCommit)
                    aside = rig.destination().value("SHOW TABLES LIKE '_penstock_new%'");
            };
            rig.syncWell(options);
            rig.destination().execute("RENAME TABLE t TO " + aside);
            QCOMPARE(rig.syncWell().runs.at(0).notes.filter("dropped"), QStringList());
            rig.expectMirror("v", "t");
            expectRows(rig.destination().rows("SHOW TABLES"), {"_penstock_state", "t"});
        });
    }

    void stopsAStatement() {
        guarded([] {
            const auto database = createMySql(false);
            expectStopped([&](std::stop_token stop) {
                mySql()
                    .openDestination(settingsOf(*database), std::move(stop))
                    ->query("SELECT BENCHMARK(1e12, SHA2('busy', 256))", 0, 1);
            });
            QTRY_COMPARE(
                database->value(
                    "SELECT COUNT(*) FROM information_schema.processlist WHERE info LIKE 'SELECT BENCH%'"),
                "0");
        });
    }

    void stopsWaitingForASilentServer() {
        guarded([] {
            QTcpServer silent;
            QVERIFY(silent.listen(QHostAddress::LocalHost));
            expectStopped([&](std::stop_token stop) {
                mySql().openSource(
                    {{"url", QString("mysql://app@127.0.0.1:%1/shop").arg(silent.serverPort())}},
                    std::move(stop));
            });
        });
    }
};

QTEST_GUILESS_MAIN(MySqlTest)
#include "test_mysql.moc"
