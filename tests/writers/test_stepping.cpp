#include "engine/inspect/verify.h"
#include "engine/run/step_preview.h"
#include "tests/writers/script_parts.h"
#include "tests/writers/shop.h"

#include <QDirIterator>
#include <QRandomGenerator>
#include <QTest>

using namespace penstock;
using namespace penstock::test;

namespace {

QString notesOf(const Sync& sync) {
    QStringList notes;
    for (const Run& run : sync.runs)
        notes += run.notes;
    return notes.join('\n');
}

bool hasFile(Shop& shop, const QString& pattern) {
    return QDirIterator(shop.engine().workspace().home(), {pattern}, QDir::Files,
                        QDirIterator::Subdirectories)
        .hasNext();
}

} // namespace

/// What the executor makes of steps, on both sides of the change log.
class SteppingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theTableIsWhatTheStepsMakeOfTheSource_data() {
        QTest::addColumn<QString>("destination");
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("columns");
        QTest::addColumn<QString>("expected");
        const QStringList destinations = {"duckdb", "postgres", "sqlite"};
        const std::vector<std::array<QString, 4>> cases = {
            {"FILTER (v <> '0'); RENAME 'id' TO 'k'; ADD 'w' = (v || '!');", "k", "k, w",
             "SELECT id, v || '!' FROM t WHERE v <> '0'"},
            {"ADD 'id' = (id + 100); DROP 'changed'; SQL (SELECT id, v FROM data WHERE v <> '1');", "id",
             "id, v", "SELECT id + 100, v FROM t WHERE v <> '1'"},
            {"AFTER BEGIN SQL (SELECT v, count(*) AS n FROM data GROUP BY v); END;", "v", "v, n",
             "SELECT v, count(*) FROM t GROUP BY v"}};
        int number = 0;
        for (const auto& [steps, key, columns, expected] : cases) {
            const bool isAfter = steps.startsWith("AFTER");
            const QString into =
                "PUSH INTO DB [mart] TABLE 't' AUTO_MERGE" + QString(isAfter ? " ON KEYS 'v';" : ";");
            for (const QString watermark : {"", " WATERMARK 'changed'"}) {
                const QString options =
                    " WITH (may_empty = true" + QString(watermark.isEmpty() ? ")" : ", sweep = 'always')");
                const auto add = [&, shown = columns, sql = expected](const char* side, const QString& text) {
                    const QString& destination = destinations[number++ % 3];
                    QTest::addRow("%d/%s/%s", number, side, qPrintable(destination))
                        << destination << text << shown << sql;
                };
                add("writer", reading + watermark + capture + options + load + steps + into);
                if (!isAfter || watermark.isEmpty())
                    add("reader", reading + watermark + ';' + steps +
                                      "CAPTURE 't' INSERTS UPDATES DELETES ON KEYS '" + key + '\'' + options +
                                      load + push);
            }
        }
    }
    void theTableIsWhatTheStepsMakeOfTheSource() {
        QFETCH(QString, destination);
        QFETCH(QString, text);
        QFETCH(QString, columns);
        QFETCH(QString, expected);
        guarded([&] {
            Shop shop(destination);
            const Plan plan = shop.script(text);
            QRandomGenerator random(qHash(text, 1));
            for (int round = 0; round < 8; ++round) {
                const QStringList before = shop.liveRows(columns, "t");
                const bool reviews = round % 4 == 3;
                if (shop.engine().sync(plan, {.review = reviews, .batchRows = 2}).status == Status::Held)
                    shop.ends(shop.engine().approve(plan));
                const QStringList now = shop.source().rows(expected);
                expectRows(shop.liveRows(columns, "t"), now,
                           describe(shop.engine().workspace().history().syncs(plan.name, 1).at(0)));
                const Verdict verdict = verify(shop.engine().workspace(), plan, {}).verdicts.at(0);
                expect(verdict.isEqual(), "Verify disagrees: " + (verdict.error ? verdict.error->text()
                                                                                : verdict.notes.join(' ')));
                if (round % 3 == 2 && now != before) {
                    shop.ends(shop.engine().undo(plan));
                    expectRows(shop.liveRows(columns, "t"), before, "an undo");
                    continue;
                }
                for (int change = 0; change < 3; ++change)
                    shop.put(random.bounded(8), QString::number(random.bounded(3)));
                shop.source().execute("DELETE FROM t WHERE id = " + QString::number(random.bounded(8)));
            }
        });
    }

    void aRejectedRowIsNotADeletedOne_data() {
        const QString check = "CHECK 'sound' (v <> 'bad') ELSE REJECT; RENAME 'v' TO 'w'; RENAME 'w' TO 'v';";
        QTest::addColumn<QString>("text");
        for (const QString mode : {"compare", "full"}) {
            const QString with = " WITH (sync = '" + mode + "')";
            QTest::addRow("reader/%s", qPrintable(mode))
                << reading + ';' + check + capture.mid(1) + with + load + push;
            QTest::addRow("writer/%s", qPrintable(mode)) << reading + capture + with + load + check + push;
        }
    }
    void aRejectedRowIsNotADeletedOne() {
        QFETCH(QString, text);
        guarded([&] {
            Shop shop;
            const Plan plan = shop.script(text);
            shop.run(plan);
            shop.put(1, "bad");
            shop.put(4, "bad");
            shop.source().execute("DELETE FROM t WHERE id = 2");
            const Sync sync = shop.run(plan);
            QCOMPARE(sync.runs.at(0).counts.rejected, 2);
            expectRows(shop.table(), {"1 | a", "3 | c", "2 | b | deleted"});
            QFile list(notesOf(sync).section("listed in ", 1).section('\n', 0, 0).chopped(1));
            QVERIFY(list.open(QFile::ReadOnly));
            QCOMPARE(list.readAll().count("sound"), 2);

            shop.put(4, "mended");
            shop.source().execute("DELETE FROM t WHERE id = 1");
            shop.run(plan);
            expectRows(shop.table(), {"3 | c", "4 | mended", "1 | a | deleted", "2 | b | deleted"});
        });
    }

    void aRowThatTheSourceFlagsIsNeitherCountedNorSpared() {
        guarded([&] {
            Shop shop;
            const Plan plan = shop.script(
                "SELECT * FROM DB [shop] (SELECT id, v, v = 'gone' AS gone FROM t)" + capture +
                " WITH (deleted_flag = gone)" + load + "CHECK (v <> 'gone') ELSE REJECT;" + push + load +
                "AFTER BEGIN SQL (SELECT count(*) AS n FROM data); END; PUSH INTO DB [mart] TABLE 'n' AUTO_MERGE;");
            shop.run(plan);
            shop.put(2, "gone");
            shop.run(plan);
            expectRows(shop.table(), {"1 | a", "3 | c", "2 | b | deleted"});
            expectRows(shop.liveRows("n", "n"), {"2"});
            for (const Verdict& verdict : verify(shop.engine().workspace(), plan, {}).verdicts)
                QVERIFY(verdict.isEqual());
        });
    }

    void stepsGetOnlyTheNewestRowOfAKey() {
        guarded([&] {
            Shop shop;
            shop.source().execute(
                "CREATE TABLE versions (id integer, n integer, at integer);"
                "INSERT INTO versions VALUES (1, 20, 2), (1, 10, 1), (2, 5, 1), (2, 50, 3), (3, 7, 1)");
            const Plan plan = shop.script(
                "SELECT * FROM DB [shop] TABLE 'versions' WATERMARK 'at'" + capture + load +
                "FILTER (n < 30);" + push + load +
                "AFTER BEGIN SQL (SELECT sum(n)::int AS n FROM data); END; PUSH INTO DB [mart] TABLE 'n' AUTO_MERGE;");
            shop.run(plan, Status::Succeeded, {.batchRows = 1});
            expectRows(shop.liveRows("id, n", "t"), {"1 | 20", "3 | 7"});
            expectRows(shop.liveRows("n", "n"), {"77"});
            shop.source().execute("INSERT INTO versions VALUES (3, 8, 4), (3, 40, 5)");
            shop.run(plan);
            expectRows(shop.liveRows("id, n", "t"), {"1 | 20"});
            expectRows(shop.liveRows("n", "n"), {"110"});
            for (const Verdict& verdict : verify(shop.engine().workspace(), plan, {}).verdicts)
                QVERIFY(verdict.isEqual());
        });
    }

    void aKeyThatDeletesCannotFollowIsRefused() {
        guarded([&] {
            Shop shop;
            const Plan plan =
                shop.script(reading + capture + load + "ADD 'id' = (id * 10 + length(v));" + push);
            shop.run(plan);
            shop.put(1, "longer");
            expectContains(errorsOf(shop.run(plan, Status::Failed)), "After block");
            expectRows(shop.table(), {"11 | a", "21 | b", "31 | c"});
        });
    }

    void aTotalOfOnlyTheNewRowsIsRefused() {
        guarded([&] {
            Shop shop;
            const auto script = [&](const QString& query) {
                return shop.script(reading + " WATERMARK 'changed'; AFTER BEGIN SQL (" + query + "); END" +
                                   capture + load + push);
            };
            expectContains(
                errorsOf(shop.run(script("SELECT id, count(*) AS n FROM data GROUP BY id ORDER BY id"),
                                  Status::Failed)),
                "only the new ones");
            for (const QString total :
                 {"sum(id) OVER ()", "count(*) OVER ()", "(SELECT max(id) FROM data)"}) {
                const Plan plan = shop.script(reading + " WATERMARK 'changed'; AFTER BEGIN ADD 'n' = (" +
                                              total + "); END" + capture + load + push);
                expectContains(errorsOf(shop.run(plan, Status::Failed)), "only the new ones");
            }
            shop.run(shop.script(reading + " WATERMARK 'changed'; AFTER BEGIN ADD 'n' = (id + 1); END" +
                                     capture + ';',
                                 "other"));
            shop.run(script(
                "SELECT * FROM data QUALIFY row_number() OVER (PARTITION BY id ORDER BY changed DESC) = 1"));
            expectRows(shop.table(), shop.sourceRows());
        });
    }

    void theWatermarkIsTakenBeforeTheSteps() {
        guarded([&] {
            Shop shop;
            const Plan plan = shop.script(
                "SELECT * FROM DB [shop] (SELECT * FROM t WHERE changed > @highwatermark) WATERMARK 'changed';"
                "FILTER (v <> 'hidden' AND changed > @highwatermark); ADD 'changed' = (-1)" +
                capture + load + push);
            shop.run(plan);
            shop.put(4, "hidden");
            QCOMPARE(shop.run(plan).runs.at(0).cursor, "2");
            shop.source().execute("INSERT INTO t VALUES (5, 'tie', 2)");
            QCOMPARE(shop.run(plan).runs.at(0).counts.extracted, 1);
            expectRows(shop.table(), {"1 | a", "2 | b", "3 | c", "5 | tie"});
        });
    }

    void aReadOfOnlyTheRowsAtTheWatermarkIsEmpty_data() {
        QTest::addColumn<QString>("rest");
        QTest::newRow("incremental") << capture + load + push;
        QTest::newRow("compare") << capture + " OBSERVE 'v'" + load + push;
    }
    void aReadOfOnlyTheRowsAtTheWatermarkIsEmpty() {
        QFETCH(QString, rest);
        guarded([&] {
            Shop shop;
            const Plan plan =
                shop.script(reading + " WATERMARK 'changed'; STOP WHEN EMPTY; PRINT 'news'" + rest);
            for (const char* value : {"x", "y"}) {
                shop.put(1, value);
                expectContains(notesOf(shop.run(plan)), "news");
                QVERIFY(!notesOf(shop.run(plan)).contains("news"));
                expectRows(shop.table(), shop.sourceRows());
            }
        });
    }

    void objectsShareASinkOnlyByKey() {
        guarded([&] {
            Shop shop;
            const auto script = [&](const QString& key) {
                return shop.script(
                    "SELECT * FROM DB [shop] TABLE 't' WHERE (id < 3); CAPTURE 'a';"
                    "SELECT * FROM DB [shop] TABLE 't' WHERE (id = 3); CAPTURE 'b'; LOAD FROM ALL;"
                    "SINK INTO DB [mart] TABLE 'shared'" +
                    key + "; PUSH INTO DB [mart] AUTO_MERGE;");
            };
            QVERIFY_THROWS_EXCEPTION(Error, shop.engine().sync(script(""), {}));
            shop.run(script(" ON KEYS 'id'"));
            expectRows(shop.table("shared"), shop.sourceRows());
        });
    }

    void aSecondQueryFindsDeletesButSparesAKeyThatIsBack() {
        guarded([&] {
            Shop shop;
            shop.source().execute("CREATE TABLE gone (id integer, at integer)");
            const Plan plan = shop.script(
                reading + " WATERMARK 'changed' DELETED (SELECT id, at FROM gone) WATERMARK 'at'" + capture +
                load + push);
            shop.run(plan);
            shop.source().execute("DELETE FROM t WHERE id = 1; INSERT INTO gone VALUES (1, 7)");
            QCOMPARE(shop.run(plan).runs.at(0).counts.deleted, 1);
            const size_t logs = shop.logs("job").size();
            shop.run(plan);
            QCOMPARE(shop.logs("job").size(), logs);

            shop.put(1, "back");
            shop.put(4, "d");
            shop.run(plan);
            shop.source().execute("DELETE FROM t WHERE id = 2; INSERT INTO gone VALUES (2, 7)");
            shop.run(plan);
            expectRows(shop.table(), {"1 | back", "3 | c", "4 | d", "2 | b | deleted"});
        });
    }

    void onlyTheChosenKindsOfChangeAreCaptured() {
        guarded([&] {
            Shop shop;
            const Plan inserts = shop.script(reading + "; CAPTURE 't' INSERTS ON KEYS 'id'" + load + push);
            const Plan updates = shop.script(reading + "; CAPTURE 't' UPDATES ON KEYS 'id'" + load +
                                                 "PUSH INTO DB [mart] TABLE 'u' AUTO_MERGE;",
                                             "other");
            for (const char* change :
                 {"SELECT 1", "INSERT INTO t VALUES (4, 'd', 1); DELETE FROM t WHERE id = 3",
                  "UPDATE t SET v = upper(v) WHERE id <> 2"}) {
                shop.source().execute(change);
                shop.run(inserts);
                shop.run(updates);
            }
            expectRows(shop.table(), {"1 | a", "2 | b", "3 | c", "4 | d"});
            expectRows(shop.table("u"), {"1 | A", "2 | b", "3 | c", "4 | D"});
        });
    }

    void withoutCaptureNoLogIsKept() {
        guarded([&] {
            Shop shop;
            const Plan plan = shop.script(
                reading + " WATERMARK 'changed'; PUSH INTO DB [mart] TABLE 't' AUTO_MERGE ON KEYS 'id';");
            shop.run(plan);
            shop.put(1, "A");
            QCOMPARE(shop.run(plan).runs.at(0).sync, SyncKind::Incremental);
            QVERIFY(!hasFile(shop, "*.plog"));

            shop.put(2, "B");
            const auto fail = [](Step step, const QString&) {
                if (step == Step::BeforeCommit)
                    throw Error(ErrorKind::Failed, "A fault.");
            };
            shop.run(plan, Status::Failed, {.onStep = fail});
            QVERIFY(!hasFile(shop, "*.plog"));
            shop.run(plan);
            expectRows(shop.table(), shop.sourceRows());
        });
    }

    void effectsHappenInOrderAndOnlyInARealRun_data() { addDestinations(); }
    void effectsHappenInOrderAndOnlyInARealRun() {
        QFETCH(QString, destination);
        guarded([&] {
            Shop shop(destination);
            const Plan plan = shop.script(
                "DECLARE @who = 'it''s; me'; EXEC ON DB [shop] (CREATE TABLE IF NOT EXISTS marks (who text); INSERT INTO marks VALUES (@who));" +
                reading +
                "; STOP WHEN EMPTY; SINK INTO DB [mart] TABLE 'raw'; FILTER (id > 1); PRINT ('rows: ' || @rowcount)" +
                capture + load + "EXEC ON DB [shop] (INSERT INTO marks VALUES ('writing'));" + push +
                "RENAME 'v' TO 'w'; PUSH INTO DB [mart] TABLE 'second' AUTO_MERGE; EXEC ON DB [mart] (CREATE TABLE counted AS SELECT count(*) AS n FROM second);");
            const StepPreview preview =
                previewAt(shop.engine().workspace(), plan, {"t", plan.destinations.back().name, 9}, 10, {});
            QCOMPARE(preview.grid.columns, (QStringList{"id", "w", "changed"}));
            QCOMPARE(preview.grid.rows.size(), 2U);
            QVERIFY(shop.landedTables().isEmpty());
            QVERIFY(!shop.engine().workspace().pipelines().find("job"));

            expectContains(notesOf(shop.run(plan, Status::Held, {.review = true})), "rows: 2");
            shop.engine().review(plan, {}, 5, {});
            expectRows(shop.source().rows("SELECT who FROM marks"), {"it's; me"});
            shop.ends(shop.engine().approve(plan));
            expectRows(shop.source().rows("SELECT who FROM marks"), {"it's; me", "writing"});
            expectRows(shop.table("raw"), shop.sourceRows());
            expectRows(shop.destination().rows("SELECT w FROM second"), {"b", "c"});
            expectRows(shop.destination().rows("SELECT n FROM counted"), {"2"});

            shop.source().execute("DELETE FROM t");
            expectContains(notesOf(shop.run(plan)), "Stopped");
            expectRows(shop.table(), {"2 | b", "3 | c"});
            QCOMPARE(shop.table("raw").size(), 3);
        });
    }

    void aHeadlessJobWatchesASystem() {
        guarded([&] {
            Shop shop;
            const Plan plan =
                shop.script("LOOKUP DB [shop] (SELECT count(*) AS n FROM t); CHECK 'few rows' (n < 4);"
                            "SINK INTO DB [mart] TABLE 'counts' ON KEYS 'started';");
            QCOMPARE(jobKind(plan), JobKind::Headless);
            shop.run(plan);
            shop.run(plan);
            shop.put(4, "d");
            expectContains(errorsOf(shop.run(plan, Status::Failed)), "few rows");
            expectRows(shop.liveRows("n", "counts"), {"3", "3"});
        });
    }

    void aScriptReadsSeveralSourcesAndFollowsAnother() {
        guarded([&] {
            Shop shop;
            shop.destination().execute(
                "CREATE TABLE own (id integer PRIMARY KEY, v text); INSERT INTO own VALUES (9, 'z')");
            shop.run(
                shop.script(reading + capture +
                            "; SELECT * FROM DB [mart] TABLE 'own'; CAPTURE 'mine' INSERTS UPDATES DELETES;"
                            "LOAD UPSERTS DELETES FROM 'mine'; PUSH INTO DB [mart] AUTO_MERGE;"));
            expectRows(shop.landedTables(), {"own", "mine"});
            shop.put(1, "Kq7secretZ");
            const Plan writer = shop.script(
                "LOAD UPSERTS DELETES FROM 't' OF JOB 'job'; RENAME 'v' TO 'w'; HASH 'w';" + push, "writer");
            shop.run(writer);
            QVERIFY(readLogHeader(shop.logs("job").front().path).encrypted);
            QCOMPARE(readLogHeader(shop.logs("job").front().path).hashed, QStringList{"v"});
            expectRows(shop.destination().rows("SELECT DISTINCT length(w) FROM t"), {"44"});
        });
    }
};

QTEST_GUILESS_MAIN(SteppingTest)
#include "test_stepping.moc"
