#include "engine/plan/plan_file.h"
#include "tests/rig/expect.h"
#include "tests/rig/rig.h"

#include <QProcess>
#include <QSemaphore>
#include <QTest>

#include <future>
#include <mutex>

using namespace penstock;
using namespace penstock::test;

namespace {

void createTable(TestDatabase& database, const QString& name, int first, int last) {
    database.execute("CREATE TABLE " + name + " (id integer PRIMARY KEY); INSERT INTO " + name +
                     " SELECT i FROM " + series(first, last));
}

/// The DuckDB shell, with the file open for writing.
class FileHolder {
public:
    explicit FileHolder(const TestDatabase& database) {
        m_shell.start(DUCKDB_SHELL, {"-no-init", database.endpoint().settings["path"]});
        m_shell.write("SELECT 1;\n");
        expect(m_shell.waitForReadyRead(),
               "The DuckDB shell does not answer: " + m_shell.readAllStandardError());
    }
    ~FileHolder() {
        m_shell.closeWriteChannel();
        m_shell.waitForFinished();
    }
    QString pid() const { return QString::number(m_shell.processId()); }

private:
    QProcess m_shell;
};

} // namespace

/// Syncs that share a database with each other and with other programs.
class SharingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void r4TwoPipelinesAtOnce_data() {
        QTest::addColumn<QString>("destination");
        QTest::newRow("postgres") << "postgres";
        QTest::newRow("duckdb") << "duckdb";
        QTest::newRow("sqlite") << "sqlite";
    }

    void r4TwoPipelinesAtOnce() {
        QFETCH(QString, destination);
        guarded([&] {
            Rig rig("sqlite", destination);
            createTable(rig.source(), "orders", 1, 20);
            const auto planFor = [&](const QString& name, const QString& filter) {
                return loadPlan(rig.setPipeline(
                    QString(
                        "name: %1\ndestinations: [{%2, table_prefix: %1_}]\nobjects: [{name: orders, where: id %3}]")
                        .arg(name, rig.destination().yaml(), filter)));
            };
            const Plan a = planFor("a", "< 11");
            const Plan b = planFor("b", "> 10");

            // First loads go straight into their tables, later ones through staging.
            for (const int removed : {0, 5}) {
                rig.source().execute(QString("DELETE FROM orders WHERE id IN (%1, 21 - %1)").arg(removed));
                QSemaphore arrived;
                QSemaphore go;
                const SyncOptions options{.onStep = [&](Step step, const QString&) {
                    if (step == Step::ReadDone) {
                        arrived.release();
                        go.tryAcquire(1, 30'000);
                    }
                }};
                auto first = std::async(std::launch::async, [&] { return rig.engine().sync(a, options); });
                auto second = std::async(std::launch::async, [&] { return rig.engine().sync(b, options); });
                expect(arrived.tryAcquire(2, 20'000), "The two syncs do not run at once.");

                const qint64 newest = rig.engine().workspace().history().syncs("a", 1).front().id;
                QCOMPARE(expectError([&] { rig.engine().sync(a); }).kind(), ErrorKind::Busy);
                QCOMPARE(rig.engine().workspace().history().syncs("a", 1).front().id, newest);

                go.release(2);
                for (const Sync& sync : {first.get(), second.get()})
                    expect(sync.status == Status::Succeeded, describe(sync));
                expectRows(rig.liveRows("id", "a_orders"),
                           rig.source().rows("SELECT id FROM orders WHERE id < 11"));
                expectRows(rig.liveRows("id", "b_orders"),
                           rig.source().rows("SELECT id FROM orders WHERE id > 10"));
            }
        });
    }

    void concurrencyCapsConnections_data() {
        QTest::addColumn<int>("concurrency");
        QTest::newRow("1") << 1;
        QTest::newRow("2") << 2;
    }

    // The server turns away any connection beyond the cap, and there are no retries to hide that.
    void concurrencyCapsConnections() {
        QFETCH(int, concurrency);
        guarded([&] {
            Rig rig("postgres", "duckdb");
            for (int table = 0; table < 8; ++table)
                createTable(rig.source(), "t" + QString::number(table), 1, table == 0 ? 300'000 : 10);
            const QString database = rig.source().value("SELECT current_database()");
            const QString role = database + "_capped";
            rig.source().execute(
                QString(
                    "ANALYZE; CREATE ROLE %1 LOGIN PASSWORD '%2' CONNECTION LIMIT %3 IN ROLE pg_read_all_data")
                    .arg(role, PostgresServer::password(), QString::number(concurrency)));
            rig.setPipeline(
                QString("concurrency: %1\nsource: {type: postgres, url: \"%2\", password: \"%3\"}")
                    .arg(QString::number(concurrency), PostgresServer::url(database, role),
                         PostgresServer::passwordReference));
            QCOMPARE(rig.syncWell({.retryDelays = std::vector<std::chrono::milliseconds>()}).runs.size(), 8);
            rig.expectMirror("count(*), sum(id)", "t0");
        });
    }

    // A table this large may be read in ranges. Rows move between them while it is read.
    void largeTableIsReadAtOneInstant() {
        guarded([] {
            Rig rig("postgres", "postgres");
            rig.source().execute(
                "CREATE TABLE t AS SELECT i AS id, 0 AS round, repeat('x', 200) AS filler FROM generate_series(1, 400000) AS i;"
                "ALTER TABLE t ADD PRIMARY KEY (id); ANALYZE t");
            std::once_flag moved;
            rig.syncWell({.onStep = [&](Step, const QString&) {
                std::call_once(moved,
                               [&] { rig.source().execute("UPDATE t SET round = 1 WHERE id % 1000 = 0"); });
            }});
            expectRows(rig.liveRows("count(*), count(DISTINCT id), max(round)", "t"),
                       {"400000 | 400000 | 0"});
        });
    }

    // To a snapshot from before its commit, a table that was truncated and filled again looks empty.
    void tableReloadedAsTheReadBegins() {
        guarded([] {
            Rig rig("postgres", "duckdb");
            createTable(rig.source(), "t", 1, 10);
            const auto loader = rig.source().session();
            loader->execute("BEGIN; TRUNCATE t; INSERT INTO t SELECT i FROM " + series(1, 20));
            auto sync = std::async(std::launch::async,
                                   [&] { return rig.engine().sync(rig.plan(), Rig::quickRetries()); });
            const bool waited = QTest::qWaitFor(
                [&] {
                    return rig.source().value(
                               "SELECT count(*) FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'") ==
                           "1";
                },
                20'000);
            loader->execute("COMMIT");
            QCOMPARE(sync.get().status, Status::Succeeded);
            QVERIFY(waited);
            rig.expectMirror("id", "t");
        });
    }

    void readersSeeAllOrNothing_data() {
        QTest::addColumn<QString>("key");
        QTest::newRow("merged") << "[id]";
        QTest::newRow("replaced") << "[]";
    }

    // One reader looks at every step; another began its transaction before the sync, and reads after it.
    void readersSeeAllOrNothing() {
        QFETCH(QString, key);
        guarded([&] {
            Rig rig("sqlite", "postgres");
            createTable(rig.source(), "t", 1, 10);
            rig.setPipeline("objects: [{name: t, key: " + key + "}]");
            rig.syncWell();
            const QStringList before = rig.liveRows("id", "t");
            const auto patient = rig.destination().session();
            patient->execute("BEGIN ISOLATION LEVEL REPEATABLE READ; SELECT 1");

            rig.source().execute("UPDATE t SET id = id + 100 WHERE id < 5");
            rig.destination().execute("SET lock_timeout = '5s'");
            std::mutex oneAtATime;
            rig.syncWell({.onStep =
                              [&](Step step, const QString&) {
                                  if (step == Step::LogSealed || step == Step::StateSaved ||
                                      step == Step::Committed)
                                      return;
                                  const std::scoped_lock lock(oneAtATime);
                                  expectRows(rig.liveRows("id", "t"), before, stepNames().at(int(step)));
                              },
                          .batchRows = 2});
            expectRows(patient->rows("SELECT id FROM t WHERE NOT _penstock_is_deleted"), before);
            rig.expectMirror("id", "t");
        });
    }

    void lockedDuckDbFile_data() {
        QTest::addColumn<bool>("atSource");
        QTest::newRow("source") << true;
        QTest::newRow("destination") << false;
    }

    void lockedDuckDbFile() {
        QFETCH(bool, atSource);
        guarded([&] {
            Rig rig("duckdb", "duckdb");
            createTable(rig.source(), "t", 1, 3);
            rig.syncWell();
            rig.source().execute("INSERT INTO t VALUES (4)");
            {
                const FileHolder holder(atSource ? rig.source() : rig.destination());
                const Sync sync = rig.sync();
                QCOMPARE(sync.status, Status::Failed);
                expectContains(errorsOf(sync), atSource ? "source.duckdb" : "destination.duckdb");
                expectContains(errorsOf(sync), holder.pid());
            }
            QCOMPARE(rig.liveRows("id", "t").size(), 3);
            rig.syncWell();
            rig.expectMirror("id", "t");

            // Between syncs, Penstock holds neither file.
            const FileHolder source(rig.source());
            const FileHolder destination(rig.destination());
        });
    }

    void cancelEndsAWaitingQuery() {
        guarded([] {
            Rig rig("postgres", "duckdb");
            rig.source().execute("CREATE VIEW t AS SELECT 1 AS id FROM pg_sleep(600)");
            rig.setPipeline("objects: [{name: t}]");
            const auto sleepers = [&] {
                return rig.source().value(
                    "SELECT count(*) FROM pg_stat_activity WHERE datname = current_database() AND wait_event = 'PgSleep'");
            };
            std::stop_source stop;
            auto sync = std::async(std::launch::async, [&] { return rig.sync({.stop = stop.get_token()}); });
            const bool waiting = QTest::qWaitFor([&] { return sleepers() == "1"; }, 30'000);
            stop.request_stop();
            QVERIFY(waiting);
            QCOMPARE(sync.get().status, Status::Canceled);
            QVERIFY(QTest::qWaitFor([&] { return sleepers() == "0"; }, 30'000));
            QCOMPARE(rig.landedTables(), QStringList());
        });
    }
};

QTEST_GUILESS_MAIN(SharingTest)
#include "test_sharing.moc"
