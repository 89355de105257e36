#include "engine/core/redaction.h"
#include "engine/run/letters/bisection.h"
#include "tests/letters/desk.h"
#include "tests/rig/expect.h"

#include <QRandomGenerator>
#include <QTest>

#include <set>

using namespace penstock;
using namespace penstock::test;

namespace {

struct Search {
    std::set<int64_t> found;
    int trials = 0;
    int64_t rowsTried = 0;
};

/// As a load does it. `clashes` are pairs of rows that fail only together.
Search search(int64_t rows, const std::set<int64_t>& bad,
              const std::vector<std::pair<int, int>>& clashes = {}) {
    Search result;
    const auto fails = [&](int64_t from, int64_t to) {
        const auto has = [&](int64_t row) { return row >= from && row < to && !result.found.contains(row); };
        return std::ranges::any_of(bad, has) ||
               std::ranges::any_of(clashes, [&](auto pair) { return has(pair.first) && has(pair.second); });
    };
    const auto trial = [&](int64_t from, int64_t to) {
        ++result.trials;
        result.rowsTried += to - from;
        return fails(from, to) ? std::optional(Error(ErrorKind::Refused, "no")) : std::nullopt;
    };
    while (fails(0, rows)) {
        Bisection bisection(rows, trial, [&](int64_t row, const Error&) { result.found.insert(row); });
        expect(bisection.findFirst(), "No row was found.");
        if (fails(0, rows))
            bisection.findRest();
    }
    return result;
}

/// Counts the statements that insert into PostgreSQL's table, also those that are rolled back.
constexpr auto countInserts = R"(
    CREATE SEQUENCE inserts;
    CREATE FUNCTION count_insert() RETURNS trigger LANGUAGE plpgsql AS
        $$BEGIN PERFORM nextval('public.inserts'); RETURN NULL; END$$;
    CREATE TRIGGER counter BEFORE INSERT ON t EXECUTE FUNCTION count_insert())";

int insertsSince(Desk& desk) {
    const int count = desk.destination().value("SELECT nextval('inserts') - 1").toInt();
    desk.destination().execute("ALTER SEQUENCE inserts RESTART");
    return count;
}

} // namespace

/// Rows that a destination refuses, and what becomes of their letters.
class LettersTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void oneRowInAMillionTakesTwentyTrials() {
        for (const int64_t row : {0, 1, 499'999, 500'000, 765'432, 999'999}) {
            const Search result = search(1'000'000, {row});
            QCOMPARE(result.found, std::set{row});
            QVERIFY(result.trials <= 21);
            QVERIFY(result.rowsTried <= 1'000'021);
        }
    }

    void bisectionFindsJustTheBadRows() {
        QRandomGenerator random(6);
        for (int round = 0; round < 300; ++round) {
            const int rows = random.bounded(2, 3000);
            std::set<int64_t> bad;
            for (int left = random.bounded(1 << random.bounded(7)); left > 0; --left)
                bad.insert(random.bounded(rows));
            const Search result = search(rows, bad);
            QCOMPARE(result.found, bad);
            QVERIFY(result.trials <= 24 * std::ssize(bad));

            const int first = random.bounded(rows - 1);
            const int second = random.bounded(first + 1, rows);
            std::set<int64_t> expected = bad;
            if (!bad.contains(first))
                expected.insert(second);
            QCOMPARE(search(rows, bad, {{first, second}}).found, expected);
        }
    }

    void refusedRowsAreSetAside_data() { eachDestination(); }
    void refusedRowsAreSetAside() {
        QFETCH(QString, type);
        for (const QString mode : {"", Desk::incremental, "sync: compare"}) {
            guarded([&] {
                Desk desk(type, mode, 4);
                desk.requireValues();
                desk.change("UPDATE t SET v = NULL, changed = :now WHERE id = 2; DELETE FROM t WHERE id = 3;"
                            "INSERT INTO t VALUES (5, NULL, 'w', :now), (6, 'v6', 'w', :now)");
                const Sync sync = desk.syncWell({.batchRows = 2});
                expectEqual(countsOf(sync), "1 1 2");
                expect(sync.runs[0].sync != SyncKind::Resync, "A letter was taken for a missing row.");
                desk.expectTable({"1 | v1", "2 | v2", "4 | v4", "6 | v6"});
                desk.expectLetters({"2 | NULL", "5 | NULL"});
                expectContains(desk.letters()[0].place, "id = 2");
                expectContains(desk.letters()[0].reason, "null");

                // Refused again, a row keeps its one letter.
                const qint64 id = desk.letterFor(5);
                desk.change("UPDATE t SET w = 'newer', changed = :now WHERE id = 5");
                expect(desk.syncWell().runs[0].sync != SyncKind::Resync,
                       "A letter was taken for a missing row.");
                desk.expectLetters({"2 | NULL", "5 | NULL"});
                expect(desk.letterFor(5) == id && desk.letters()[1].cells[2] == "newer",
                       "It was not replaced.");

                desk.change("UPDATE t SET v = 'mended', changed = :now WHERE id = 2");
                desk.syncWell();
                desk.expectLetters({"5 | NULL"});
                desk.change("DELETE FROM t WHERE id = 5");
                desk.syncWell();
                desk.expectLetters({});
                desk.expectMirror("id, v", "t");
            });
        }
    }

    void lettersHideNoMissingRow_data() { eachDestination(); }
    void lettersHideNoMissingRow() {
        QFETCH(QString, type);
        guarded([&] {
            Desk desk(type, Desk::incremental);
            desk.requireValues();
            desk.change("UPDATE t SET v = NULL, changed = :now WHERE id = 2");
            desk.syncWell();
            desk.change("INSERT INTO t VALUES (4, 'behind the cursor', 'w', -5)");
            desk.syncWell();
            desk.expectTable({"1 | v1", "2 | v2", "3 | v3", "4 | behind the cursor"});
        });
    }

    void ofRowsThatClashTheLaterIsSetAside_data() { eachDestination(); }
    void ofRowsThatClashTheLaterIsSetAside() {
        QFETCH(QString, type);
        guarded([&] {
            Desk desk(type, Desk::incremental);
            desk.destination().execute("CREATE UNIQUE INDEX one_v ON t (v)");
            desk.change("INSERT INTO t SELECT i, 'v' || i, 'w', :now FROM " + series(4, 40) +
                        "; UPDATE t SET v = 'v5' WHERE id = 37; UPDATE t SET v = 'v1' WHERE id = 20");
            expectEqual(desk.syncCounts(), "35 0 2");
            desk.expectLetters({"20 | v1", "37 | v5"});
        });
    }

    void aKeyThatRepeats_data() { eachDestination(); }
    void aKeyThatRepeats() {
        QFETCH(QString, type);
        guarded([&] {
            Desk desk(type, "key: [w]", 1);
            desk.requireValues();
            desk.change("INSERT INTO t (id, v, w) VALUES (2, NULL, 'mended'), (3, 'good', 'mended'),"
                        "(4, 'good', 'spoilt'), (5, NULL, 'spoilt'), (6, NULL, 'bad'), (7, NULL, 'bad')");
            expectEqual(desk.syncCounts(), "2 0 2");
            desk.expectTable({"1 | v1", "3 | good", "4 | good"});
            desk.expectLetters({"5 | NULL", "7 | NULL"});
        });
    }

    void withoutAKey_data() { eachDestination(); }
    void withoutAKey() {
        QFETCH(QString, type);
        guarded([&] {
            Desk desk(type, "key: []");
            desk.requireValues();
            desk.change("INSERT INTO t (id) VALUES (4)");
            expectEqual(desk.syncCounts(), "3 0 1");
            const qint64 id = desk.letterFor(4);
            desk.syncWell();
            expect(desk.letters().size() == 1 && desk.letterFor(4) == id, "The letter should stay.");
            desk.change("UPDATE t SET v = 'v4' WHERE id = 4");
            desk.syncWell();
            desk.expectLetters({});
        });
    }

    void postgresRules_data() {
        QTest::addColumn<QString>("rule");
        QTest::addColumn<QString>("value");
        QTest::addColumn<QString>("reason");
        QTest::newRow("check") << "ALTER TABLE t ADD CONSTRAINT sane CHECK (v <> 'x')"
                               << "'x'"
                               << "sane";
        QTest::newRow("trigger")
            << "CREATE FUNCTION f() RETURNS trigger LANGUAGE plpgsql AS $$BEGIN RAISE 'no x here'; END$$;"
               "CREATE TRIGGER f BEFORE INSERT ON t FOR EACH ROW WHEN (NEW.v = 'x') EXECUTE FUNCTION f()"
            << "'x'"
            << "no x here";
        QTest::newRow("deferred") << "ALTER TABLE t ADD CONSTRAINT late UNIQUE (v) INITIALLY DEFERRED"
                                  << "'v1'"
                                  << "late";
        QTest::newRow("index row") << "CREATE INDEX ON t (v)"
                                   << "hex(randomblob(6000))"
                                   << "index row";
        QTest::newRow("json") << "ALTER TABLE t ADD CHECK (v LIKE 'v%' OR v::json IS NOT NULL)"
                              << "'{'"
                              << "json";
    }
    void postgresRules() {
        QFETCH(QString, rule);
        QFETCH(QString, value);
        QFETCH(QString, reason);
        guarded([&] {
            Desk desk("postgres");
            desk.destination().execute(rule);
            desk.change("INSERT INTO t (id, v) VALUES (4, " + value + "), (5, 'v5')");
            expectEqual(desk.syncCounts(), "1 0 1");
            expect(desk.letters().size() == 1 && desk.letterFor(4) > 0, "One letter is expected.");
            expectContains(desk.letters()[0].reason, reason);
        });
    }

    void trialsAreFew() {
        guarded([&] {
            Desk desk("postgres");
            desk.destination().execute(countInserts);
            desk.requireValues();
            desk.change("INSERT INTO t SELECT i, 'v', 'w', 0 FROM " + series(4, 4096));
            desk.syncWell();
            expect(insertsSince(desk) == 1, "A load that nothing refuses takes one attempt.");

            desk.change("UPDATE t SET v = 'a' || char(0) WHERE id % 2 = 0");
            expectEqual(desk.syncCounts(500), "0 0 2048");
            expect(insertsSince(desk) == 1, "What PostgreSQL cannot hold takes no trials.");

            desk.change("UPDATE t SET v = 'v'");
            desk.syncWell();
            desk.expectLetters({});
            desk.change("UPDATE t SET v = NULL WHERE id = 2777");
            insertsSince(desk);
            expectEqual(desk.syncCounts(500), "0 0 1");
            expect(insertsSince(desk) <= 15, "Two attempts and 13 trials are enough for 4,096 rows.");
            expectEqual(desk.syncCounts(500), "0 0 1");
            expect(insertsSince(desk) == 3, "A row that has a letter is tried first.");
        });
    }

    void aRowThatNeedsAnotherIsNotBlamed() {
        guarded([&] {
            Desk desk("postgres");
            desk.destination().execute("UPDATE t SET w = NULL; CREATE UNIQUE INDEX ON t (v);"
                                       "ALTER TABLE t ADD FOREIGN KEY (w) REFERENCES t (v)");
            desk.requireValues();
            desk.change(
                "UPDATE t SET w = NULL; INSERT INTO t (id, v, w) VALUES (4, 'child', 'parent'), (5, 'v5', NULL),"
                "(6, NULL, NULL), (7, 'v7', NULL), (8, 'v8', NULL), (9, 'parent', NULL)");
            expectEqual(desk.syncCounts(), "5 0 1");
            desk.expectLetters({"6 | NULL"});
        });
    }

    void keysThatCannotBeHeldAreLeftOut() {
        guarded([&] {
            Desk desk("postgres", Desk::incremental + QString(", key: [v]"));
            desk.change("INSERT INTO t VALUES (4, 'a' || char(0), 'w', :now), (5, 'v5', 'w', :now)");
            expectEqual(desk.syncCounts(), "1 0 1");
            desk.change("DELETE FROM t WHERE id = 1; INSERT INTO t VALUES (6, 'v6', 'w', :now)");
            expect(desk.syncWell().runs[0].sync == SyncKind::Incremental, "It was read whole.");
            desk.expectTable({"2 | v2", "3 | v3", "5 | v5", "6 | v6"});
            expect(desk.letters().size() == 1, "The letter should stay.");
        });
    }

    void whatNoRowIsToBlameForFailsTheRun() {
        guarded([&] {
            Desk desk("postgres");
            desk.destination().execute("ALTER TABLE t ALTER COLUMN w TYPE varchar(1)");
            expectContains(errorsOf(desk.sync()), "cannot be widened");
            desk.destination().execute(
                "ALTER TABLE t ALTER COLUMN w TYPE text; ALTER TABLE t ADD CONSTRAINT kept CHECK (NOT _penstock_is_deleted)");
            desk.change("DELETE FROM t WHERE id = 1");
            expectContains(errorsOf(desk.sync()), "kept");
            desk.expectLetters({});
        });
    }

    void tooManyFailTheRun() {
        guarded([&] {
            Desk desk("sqlite");
            desk.requireValues();
            desk.change("INSERT INTO t (id) SELECT i FROM " + series(4, 1004));
            expectContains(errorsOf(desk.sync()), "more than 1000 rows");
            desk.expectLetters({});
            desk.expectTable({"1 | v1", "2 | v2", "3 | v3"});
        });
    }

    void aCanceledOrHeldLoadRecordsNothing() {
        guarded([&] {
            Desk desk("postgres");
            desk.change("DELETE FROM t; INSERT INTO t (id, v) VALUES (4, 'a' || char(0)), (5, 'v5')");
            std::stop_source stop;
            const auto cancel = [&](Step step, const QString&) {
                step == Step::Staged&& stop.request_stop();
            };
            expect(desk.sync({.stop = stop.get_token(), .onStep = cancel}).status == Status::Canceled,
                   "Not canceled.");
            expect(desk.sync().status == Status::Held, "Not held.");
            desk.expectLetters({});
            expectEqual(countsOf(desk.engine().approve(desk.plan())), "1 3 1");
            expect(desk.letterFor(4) > 0, "Approval sets the row aside.");
        });
    }

    void withoutTheSettingTheRunFails_data() { eachDestination(); }
    void withoutTheSettingTheRunFails() {
        QFETCH(QString, type);
        guarded([&] {
            Desk desk(type);
            desk.requireValues();
            desk.setPipeline({});
            desk.change("INSERT INTO t (id, v) VALUES (4, NULL), (5, 'v5')");
            expectContains(errorsOf(desk.sync()), "on_error: dead_letter");
            desk.expectTable({"1 | v1", "2 | v2", "3 | v3"});
            desk.expectLetters({});
        });
    }

    void protectedFieldsStayProtected() {
        guarded([&] {
            for (const QString mode : {"hash", "skip"}) {
                Desk desk("sqlite", "deletes: ignore");
                desk.requireValues();
                desk.change("INSERT INTO t (id, w) VALUES (4, 'gone@example.com'), (5, 'here@example.com')");
                desk.syncWell();
                desk.change("DELETE FROM t WHERE id = 4"); // so no later row replaces its letter
                expect(desk.workspaceHas("gone@example.com"), "The search should find what is in clear.");
                desk.configure("deletes: ignore, fields: {w: " + mode + '}');
                desk.syncWell();
                desk.expectLetters({"5 | NULL"});
                expect(!desk.workspaceHas("@example.com"), "A protected value is in the workspace.");
                expect(mode == "skip" || (desk.letters()[0].locked == QStringList{"id", "w"} &&
                                          desk.letters()[0].cells[2]->size() == 44),
                       "The letter should have the hash, locked.");
            }
        });
    }

    void lettersAreEncryptedWithTheLogs() {
        guarded([&] {
            Desk desk("postgres", {}, 3, "logs: {encrypt: true}");
            desk.requireValues();
            desk.change("INSERT INTO t (id, w) VALUES (4, 'private matter')");
            desk.syncWell();
            expect(desk.letters().at(0).cells[2] == "private matter", "The letter should open.");
            expect(!desk.workspaceHas("private matter"), "The row is in the workspace in clear.");
        });
    }

    void reasonsHaveNoSecretsO3() {
        guarded([&] {
            registerSecret("k9/Zq+x7");
            Desk desk("sqlite");
            desk.destination().execute("CREATE TRIGGER t1 BEFORE INSERT ON t BEGIN "
                                       "SELECT RAISE(ABORT, 'asked with k9/Zq+x7 and k9%2FZq%2Bx7'); END");
            desk.change("INSERT INTO t (id) VALUES (4)");
            desk.syncWell();
            expectContains(desk.letters().at(0).reason, "asked with");
            expect(!desk.letters()[0].reason.contains("Zq"), "The reason has the secret.");
        });
    }

    void unreadableRowsAreListedToo() {
        guarded([&] {
            Rig rig("sqlite", "postgres");
            rig.sandbox().write("a.csv", QString("id,name\n1,a\n2,b,secret\n3\n4,d\n"));
            const QString pipeline = "on_error: dead_letter\nsource: {type: files, path: .}\n"
                                     "objects: [{name: t, match: a.csv, sync: full}]\n";
            for (const QString logs : {"", "logs: {encrypt: true}"}) {
                rig.setPipeline(pipeline + logs);
                expect(rig.syncWell({.resync = "t"}).runs.at(0).counts.rejected == 2, "Two are rejected.");
                Workspace& workspace = rig.engine().workspace();
                expect(countDeadLetters(workspace, rig.plan()) == QMap<QString, qint64>{{"t", 2}},
                       "Two are kept.");
                const std::vector<DeadLetter> first = deadLetters(workspace, rig.plan(), "t", 0, 1);
                expect(first.size() == 1 && first[0].id == 0, "One page of one is expected.");
                expectContains(first[0].place, "line 3");
                expect(first[0].cells == (logs.isEmpty() ? Grid::Row{"2,b,secret"} : Grid::Row()),
                       "Wrong text.");
                expectContains(deadLetters(workspace, rig.plan(), {}, 1, 5).at(0).place, "line 4");
            }
        });
    }
};

QTEST_GUILESS_MAIN(LettersTest)
#include "test_letters.moc"
