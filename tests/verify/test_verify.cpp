#include "engine/changelog/log_store.h"
#include "tests/cli/program.h"
#include "tests/verify/checking.h"

#include <QProcess>
#include <QRandomGenerator>
#include <QTest>

using namespace penstock;
using namespace penstock::test;

namespace {

const QString incremental = "objects: [{name: t, cursor: changed}]";

void fill(Rig& rig, int rows, const QString& pipeline = incremental) {
    rig.source().execute("CREATE TABLE t (id integer PRIMARY KEY, v text, changed integer);"
                         "INSERT INTO t SELECT i, 'v' || i, i FROM " +
                         series(1, rows));
    rig.setPipeline(pipeline);
    rig.syncWell();
}

/// Row 1 is changed, row 2 removed, and row 900000 made up.
void tamper(TestDatabase& destination) {
    destination.execute("UPDATE t SET v = 'wrong' WHERE id = 1; DELETE FROM t WHERE id = 2;"
                        "INSERT INTO t (id, v, _penstock_is_deleted) VALUES (900000, 'made up', FALSE)");
}

void addDestinations() {
    QTest::addColumn<QString>("destination");
    for (const char* type : {"duckdb", "postgres", "sqlite"})
        QTest::newRow(type) << type;
}

void withRig(const std::function<void(Rig&)>& test) {
    QFETCH(QString, destination);
    guarded([&] {
        Rig rig("postgres", destination);
        test(rig);
    });
}

void withFiles(const std::function<void(Rig&)>& test) {
    guarded([&] {
        Rig rig("sqlite", "duckdb");
        test(rig);
    });
}

} // namespace

class VerifyTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void findsAndRepairsJustWhatWasTamperedWith_data() { addDestinations(); }
    void findsAndRepairsJustWhatWasTamperedWith() {
        withRig([](Rig& rig) {
            rig.source().execute(
                "CREATE TABLE t (id integer PRIMARY KEY, v text, n bigint, f float8, d numeric(9, 2), b boolean, day date, changed integer);"
                "INSERT INTO t SELECT i, 'v' || i, i, i / 4.0, i / 100.0, i % 2 = 0, DATE '2024-01-01' + i, i FROM " +
                series(1, 9000));
            rig.setPipeline(incremental);
            rig.syncWell();
            QCOMPARE(expectFinding(rig, "equal").rows, 9000);

            const QStringList edits = {"v = v || ' '",  "v = NULL",  "v = ''",
                                       "n = n + 1",     "n = NULL",  "f = f + 1e-9",
                                       "d = 123456.78", "b = NOT b", "day = '1999-12-31'"};
            QRandomGenerator random(6);
            QStringList expected;
            QStringList ids;
            QStringList statements;
            for (int i = 0; i < 60; ++i) {
                const QString id = QString::number(i * 150 + 1 + random.bounded(150));
                statements << (i % 6 == 0   ? "DELETE FROM t"
                               : i % 6 == 1 ? "UPDATE t SET _penstock_is_deleted = TRUE"
                                            : "UPDATE t SET " + edits[random.bounded(int(edits.size()))]) +
                                  " WHERE id = " + id;
                expected << (i % 6 < 2 ? "+ " : "~ ") + id;
                ids << id;
            }
            rig.destination().execute(
                statements.join(';') +
                "; INSERT INTO t (id, _penstock_is_deleted) VALUES (0, FALSE), (-1, TRUE)");
            expected << "- 0";

            QStringList found;
            for (const QString& row : listedRows(expectFinding(rig, "+20 ~40 -1")))
                found << row.section(" |", 0, 0);
            expectRows(found, expected);
            QCOMPARE(expectFinding(rig, "+20 ~40 -1", {.listedRows = 3}).diff.rows.size(), 7);

            const Sync sync = repairWell(rig);
            rig.checkRecord(sync);
            QCOMPARE(sync.runs.at(0).sync, SyncKind::Repair);
            const LogStore logs(rig.engine().workspace().pipelines().logFolder("test"), "t");
            QCOMPARE(readLogHeader(logs.list().back().path).upserts, 60);
            expectRows(rig.destination().rows("SELECT id FROM t WHERE _penstock_run_id = " +
                                              QString::number(sync.runs.at(0).id)),
                       ids << "0");
            rig.expectMirror("id, v, n, b, day", "t");
            QVERIFY(!verify(rig.engine().workspace(), rig.plan(), {.repair = true}).repair);
        });
    }

    void showsHashedFieldsOnlyAsHashes_data() { addDestinations(); }
    void showsHashedFieldsOnlyAsHashes() {
        withRig([](Rig& rig) {
            rig.source().execute(
                "CREATE TABLE t (mail text PRIMARY KEY, phone text, note text, n integer);"
                "INSERT INTO t VALUES ('secret a', 'secret 1', 'secret', 1), ('secret b', NULL, 'secret', 2), ('out', '', '', 9)");
            rig.setPipeline("objects: [{name: t, where: n < 5, fields: {mail: hash, note: skip}}]");
            rig.syncWell();
            expectFinding(rig, "equal");

            // The table still has this field in clear.
            rig.setPipeline(
                "objects: [{name: t, where: n < 5, fields: {mail: hash, phone: hash, note: skip}}]");
            QVERIFY(!describe({expectFinding(rig, "+0 ~2 -0")}).contains("secret"));
            repairWell(rig);

            rig.destination().execute("UPDATE t SET phone = 'x' WHERE n = 2");
            const Verdict verdict = expectFinding(rig, "+0 ~1 -0");
            QCOMPARE(repairWell(rig).runs.at(0).counts.loaded, 1);
            QCOMPARE(verdict.diff.rows.at(0).after.at(1),
                     rig.destination().value("SELECT phone FROM t WHERE n = 2"));
        });
    }

    void comparesKeylessTablesAsMultisets_data() { addDestinations(); }
    void comparesKeylessTablesAsMultisets() {
        withRig([](Rig& rig) {
            rig.source().execute(
                "CREATE TABLE t (a text, b text); INSERT INTO t VALUES ('x', 'y'), ('x', 'y'), ('ab', ''), (NULL, 'n')");
            rig.syncWell();
            expectFinding(rig, "equal");
            rig.source().execute("INSERT INTO t VALUES ('x', 'y')");
            rig.destination().execute(
                "UPDATE t SET a = 'a', b = 'b' WHERE a = 'ab'; UPDATE t SET a = 'n', b = NULL WHERE b = 'n'");
            expectRows(listedRows(expectFinding(rig, "+3 ~0 -2")),
                       {"+ x | y", "+ ab | ", "+ NULL | n", "- a | b", "- n | NULL"});
            repairWell(rig);
        });
    }

    void repairsTheTablesShape_data() { addDestinations(); }
    void repairsTheTablesShape() {
        withRig([](Rig& rig) {
            fill(rig, 5);
            rig.source().execute("ALTER TABLE t ADD COLUMN w integer; UPDATE t SET w = 7 WHERE id < 3");
            expectFinding(rig, "+0 ~2 -0");
            rig.syncWell();
            expectFinding(rig, "+0 ~2 -0");
            QCOMPARE(repairWell(rig).runs.at(0).counts.loaded, 2);

            rig.destination().execute("ALTER TABLE t DROP COLUMN v");
            expectContains(describe({expectFinding(rig, "+0 ~5 -0")}), "lacks \"v\"");
            repairWell(rig);

            rig.destination().execute("DROP TABLE t");
            expectContains(describe({expectFinding(rig, "+5 ~0 -0")}), "no table");
            repairWell(rig);

            rig.destination().execute("ALTER TABLE t DROP COLUMN v; ALTER TABLE t ADD COLUMN v date");
            expectContains(describe({expectFinding(rig, "incomplete")}), "\"v\" was not compared");
        });
    }

    void knowsWhichOfAKeysRowsCounts() {
        withFiles([](Rig& rig) {
            rig.source().execute(
                "CREATE TABLE t (k integer, v text, changed integer, gone integer);"
                "INSERT INTO t VALUES (1, 'new', 5, 0), (1, 'old', 4, 0), (2, 'first', 1, 0), (2, 'last', 1, 0),"
                "(3, 'live', 1, 0), (3, 'gone', 2, 1), (NULL, 'null', 1, 0)");
            rig.setPipeline("objects: [{name: t, key: [k], cursor: changed, deleted_flag: gone}]");
            rig.syncWell();
            expectFinding(rig, "equal");
            rig.destination().execute(
                "UPDATE t SET v = 'old', changed = 4 WHERE k = 1; UPDATE t SET v = 'first' WHERE k = 2;"
                "UPDATE t SET _penstock_is_deleted = FALSE WHERE k = 3; UPDATE t SET v = '' WHERE k IS NULL");
            expectFinding(rig, "+0 ~3 -1");
            repairWell(rig);
        });
    }

    void allowsExtraRowsWhereDeletesAreIgnored() {
        withFiles([](Rig& rig) {
            fill(rig, 5, "objects: [{name: t, cursor: changed, deletes: ignore}]");
            rig.source().execute("DELETE FROM t WHERE id = 3");
            expectContains(describe({expectFinding(rig, "equal")}), "deletes are ignored: 1");
        });
    }

    void findsAKeyThatTheTableRepeats() {
        withFiles([](Rig& rig) {
            fill(rig, 5);
            rig.destination().execute("INSERT INTO t SELECT * FROM t WHERE id = 3");
            const Verdict verdict = expectFinding(rig, "+0 ~0 -1");
            expectRows(listedRows(verdict), {"- 3 | v3 | 3"});
            QVERIFY(verdict.canRepair);
            rig.destination().execute(
                "INSERT INTO t SELECT * REPLACE ('other' AS v) FROM t WHERE id IN (3, 4)");
            repairWell(rig);
        });
    }

    void holdsARepairThatDeletesMostRows() {
        withFiles([](Rig& rig) {
            fill(rig, 200);
            rig.source().execute("DELETE FROM t WHERE id > 10");
            QCOMPARE(repair(rig).status, Status::Held);
            expectContains(describe({expectFinding(rig, "+0 ~0 -190")}), "held");
            rig.engine().approve(rig.plan());
            expectFinding(rig, "equal");
        });
    }

    void spillsAndCountsWhatItCannotList() {
        withFiles([](Rig& rig) {
            fill(rig, 300'000);
            rig.destination().execute("UPDATE t SET v = 'wrong' WHERE id > 20000");
            QCOMPARE(expectFinding(rig, "+0 ~280000 -0").diff.rows.size(), 100);
            QCOMPARE(repairWell(rig).runs.at(0).counts.loaded, 280'000);
        });
    }

    void judgesEachDestinationByItself() {
        withFiles([](Rig& rig) {
            const auto second = rig.sandbox().database("sqlite", "second");
            const QString two = "\ndestinations: [{name: a, " + rig.destination().yaml() + "}, {name: b, " +
                                second->yaml() + "}";
            const QString objects = "objects: [{name: t, cursor: changed, fields: {v: hash}}]";
            fill(rig, 5, objects + two + "]");
            tamper(*second);
            rig.destination().execute("DELETE FROM t WHERE id = 5");
            rig.setPipeline(objects + two + ", {name: c, type: postgres, url: \"postgresql://x@127.0.0.1:" +
                            closedPort() + "/x\"}]");
            QStringList findings;
            for (const Verdict& verdict : verdictsOf(rig))
                findings << verdict.destination + ' ' + findingOf(verdict);
            expectRows(findings, {"a +1 ~0 -0", "b +1 ~1 -1", "c failed"});
            rig.setPipeline(objects + two + "]");
            repairWell(rig);
        });
    }

    void comparesAWriterWithItsReadersSource() {
        withFiles([](Rig& rig) {
            rig.source().execute(
                "CREATE TABLE t (id integer PRIMARY KEY, v text, changed integer, mail text, note text);"
                "INSERT INTO t SELECT i, 'v' || i, i, 'secret', 'secret' FROM " +
                series(1, 5));
            rig.setPipeline(
                "name: reader\ndestinations: []\nobjects: [{name: t, cursor: changed, where: id < 5, fields: {mail: hash}}]");
            rig.syncWell();
            const Plan reader = rig.plan();
            rig.setPipeline(
                "name: writer\nsource: {type: changelog, job: reader}\nobjects: [{name: t, fields: {v: hash, note: skip}}]");
            rig.syncWell();
            expectFinding(rig, "equal");

            tamper(rig.destination());
            const QString found = describe({expectFinding(rig, "+1 ~1 -1")});
            QVERIFY(!found.contains("secret") && !found.contains("| v2 |"));
            QCOMPARE(repairWell(rig).runs.at(0).counts.loaded, 2);
            expectContains(expectError([&] { verify(rig.engine().workspace(), reader, {}); }).text(),
                           "Writers: writer");
        });
    }

    void explainsRowsThatAreDeadLetters() {
        guarded([] {
            Rig rig("postgres", "duckdb");
            rig.source().execute(
                "CREATE TABLE t (id integer PRIMARY KEY, d numeric(5, 2)); INSERT INTO t VALUES (1, 1), (2, 'NaN')");
            rig.setPipeline("on_error: dead_letter");
            rig.syncWell();
            expectContains(describe({expectFinding(rig, "+1 ~0 -0")}), "dead letters: 1");
        });
    }

    void refusesWhatItCannotDo() {
        withFiles([](Rig& rig) {
            fill(rig, 5);
            expectContains(expectError([&] { verdictsOf(rig, {.object = "tt"}); }).text(),
                           "no object \"tt\"");
            expectFinding(rig, "equal", {.object = "T"});

            std::stop_source stop;
            const auto syncMeanwhile = [&](const QString&, qint64) {
                expect(expectError([&] { rig.sync(); }).kind() == ErrorKind::Busy, "A sync ran under it.");
                stop.request_stop();
            };
            const Verdict verdict =
                expectFinding(rig, "failed", {.stop = stop.get_token(), .onProgress = syncMeanwhile});
            QCOMPARE(verdict.error.value().kind(), ErrorKind::Canceled);

            rig.setPipeline("name: reader\ndestinations: []");
            expectContains(expectError([&] { verdictsOf(rig); }).text(), "has no destination");
        });
    }

    void worksOnTheCommandLine() {
        withFiles([](Rig& rig) {
            fill(rig, 5);
            const QString file = rig.pipelinePath();
            QCOMPARE(run({"verify", file}).code, 0);
            tamper(rig.destination());
            const Outcome listed = run({"verify", file, "t"});
            QCOMPARE(listed.code, 1);
            expectContains(listed.out, "wrong → v1");
            const QJsonDocument json = run({"verify", file, "--json", "--limit", "0"}).json();
            QCOMPARE(json["status"], "failed");
            QCOMPARE(json["tables"][0]["verdict"], "differs");
            QCOMPARE(json["tables"][0]["diff"]["deletes"], 1);
            QCOMPARE(run({"verify", file, "--limit", "many"}).code, 2);

            const Outcome repaired = run({"verify", file, "--repair", "--json"});
            QCOMPARE(repaired.code, 0);
            QCOMPARE(repaired.json()["repair"]["runs"][0]["loaded"], 2);
            QCOMPARE(run({"verify", file}).code, 0);

            rig.destination().execute("INSERT INTO t SELECT * FROM t WHERE id = 3");
            QCOMPARE(run({"verify", file}).code, 1);
            QCOMPARE(run({"verify", file, "--repair"}).code, 0);
            QCOMPARE(run({"verify", file}).code, 0);
        });
    }

    void survivesAKillDuringARepair_data() { addDestinations(); }
    void survivesAKillDuringARepair() {
        withRig([](Rig& rig) {
            fill(rig, 5);
            for (const QString& step : stepNames()) {
                rig.destination().execute("DELETE FROM t WHERE id = 900000");
                tamper(rig.destination());
                QProcess process;
                process.start(QCoreApplication::applicationDirPath() + "/dying_repair",
                              {rig.pipelinePath(), QString::number(int(stepNamed(step)))});
                process.waitForFinished();
                expect(process.exitStatus() == QProcess::CrashExit, "It never reached " + step);

                // All or nothing is mended, and neither a sync nor a repair is hindered.
                const QString finding = findingOf(verdictsOf(rig).at(0));
                expect(finding == "equal" || finding == "+1 ~1 -1", finding + " after a kill at " + step);
                rig.source().execute("UPDATE t SET v = '" + step + "', changed = changed + 10 WHERE id = 5");
                rig.syncWell();
                QCOMPARE(rig.destination().value("SELECT v FROM t WHERE id = 5"), step);
                verify(rig.engine().workspace(), rig.plan(), {.repair = true});
                rig.expectMirror("id, v, changed", "t");
            }
        });
    }
};

QTEST_GUILESS_MAIN(VerifyTest)
#include "test_verify.moc"
