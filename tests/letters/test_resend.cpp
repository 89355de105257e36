#include "tests/letters/desk.h"
#include "tests/rig/expect.h"

#include <QJsonDocument>
#include <QProcess>
#include <QTest>

using namespace penstock;
using namespace penstock::test;

namespace {

Sync resend(Desk& desk, const std::vector<Resend>& letters, const SyncOptions& options = {}) {
    Sync sync = resendDeadLetters(desk.engine().workspace(), desk.plan(), letters, options);
    desk.checkRecord(sync);
    return sync;
}

/// Leaves letters for id 2, which the table has an older version of, and id 4, which it lacks.
void spoil(Desk& desk) {
    desk.requireValues();
    desk.change(
        "UPDATE t SET v = NULL, changed = :now WHERE id = 2; INSERT INTO t VALUES (4, NULL, 'w', :now)");
    desk.syncWell();
    // The cursor moves on, so that those rows are not read again.
    desk.change("UPDATE t SET changed = :now WHERE id = 1");
    desk.syncWell();
}

/// The command's document, after checking its exit code.
QJsonDocument command(int code, const QStringList& arguments) {
    QProcess process;
    process.start(PENSTOCK_PROGRAM, QStringList{"dead-letters"} + arguments << "--json");
    expect(process.waitForFinished() && process.exitCode() == code,
           arguments.join(' ') + ": " + process.readAllStandardError());
    return QJsonDocument::fromJson(process.readAllStandardOutput());
}

} // namespace

/// Dead letters that are edited, sent again and dropped.
class ResendTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void editedRowsLoad_data() { eachDestination(); }
    void editedRowsLoad() {
        QFETCH(QString, type);
        guarded([&] {
            Desk desk(type, Desk::incremental);
            spoil(desk);
            const Sync sync = resend(
                desk, {{desk.letterFor(2), {{"v", "two"}}}, {desk.letterFor(4), {{"w", "still bad"}}}});
            expectEqual(countsOf(sync), "1 0 1");
            expect(sync.runs[0].sync == SyncKind::Resend, describe(sync));
            desk.expectTable({"1 | v1", "2 | two", "3 | v3"});
            desk.expectLetters({"4 | NULL"});
            expect(desk.letters()[0].cells[2] == "still bad", "The edit should be kept.");

            desk.allowNulls();
            expectEqual(countsOf(resend(desk, {{desk.letterFor(4), {{"w", std::nullopt}}}})), "1 0 0");
            desk.expectLetters({});
            const Sync next = desk.syncWell();
            expect(next.runs[0].sync == SyncKind::Incremental, describe(next));
            expectRows(desk.liveRows("id, v, w", "t"),
                       {"1 | v1 | w", "2 | two | w", "3 | v3 | w", "4 | NULL | NULL"});
        });
    }

    void aNewerVersionIsNeverOverwritten() {
        guarded([&] {
            Desk desk("sqlite", Desk::incremental);
            spoil(desk);
            const qint64 id = desk.letterFor(2);
            desk.change("UPDATE t SET v = 'newer', changed = :now WHERE id = 2");
            desk.setPipeline("objects: [{name: t, cursor: changed}]"); // also once the setting is off
            desk.syncWell();
            expectContains(expectError([&] {
                               resend(desk, {{id, {{"v", "older"}}}});
                           }).text(),
                           "newer version");
            desk.expectTable({"1 | v1", "2 | newer", "3 | v3"});
        });
    }

    void columnsThatCameSinceAreLeftAlone_data() { eachDestination(); }
    void columnsThatCameSinceAreLeftAlone() {
        QFETCH(QString, type);
        guarded([&] {
            Desk desk(type, Desk::incremental);
            spoil(desk);
            desk.change("ALTER TABLE t ADD COLUMN added text; ALTER TABLE t DROP COLUMN w;"
                        "UPDATE t SET added = 'new', changed = :now WHERE id = 1");
            desk.syncWell();
            const Sync sync = resend(desk, {{desk.letterFor(2), {{"v", "two"}}},
                                            {desk.letterFor(4), {{"v", "four"}, {"added", "x"}}}});
            expect(countsOf(sync) == "2 0 0" && sync.runs[0].notes.isEmpty(), describe(sync));
            expectRows(desk.liveRows("id, v, w, added", "t"), {"1 | v1 | w | new", "2 | two | w | NULL",
                                                               "3 | v3 | w | NULL", "4 | four | NULL | x"});
        });
    }

    void badEditsTouchNothing() {
        guarded([&] {
            Desk desk("sqlite", Desk::incremental + QString(", fields: {w: hash}"));
            spoil(desk);
            const qint64 id = desk.letterFor(4);
            const auto refusal = [&](const QString& column, const QString& value) {
                const Error error = expectError([&] {
                    resend(desk, {{id, {{"v", "four"}, {column, value}}}});
                });
                expect(error.kind() == ErrorKind::Invalid, error.text());
                return error.text();
            };
            expectContains(refusal("id", "9"), "in the key");
            expectContains(refusal("w", "clear"), "hashed");
            expectContains(refusal("chnged", "1"), "changed");
            expectContains(refusal("changed", "1.5"), "not of its type");
            desk.expectLetters({"2 | NULL", "4 | NULL"});

            resend(desk, {{id, {{"v", "four"}}}});
            expectEqual(desk.destination().value("SELECT count(DISTINCT w) || ' of ' || count(*) FROM t"),
                        "1 of 4");
            desk.configure(Desk::incremental + QString(", fields: {w: hash, v: hash}"));
            expectContains(expectError([&] { resend(desk, {{desk.letterFor(2)}}); }).text(), "Sync first");
        });
    }

    void aResendThatDiesLosesNoLetter() {
        guarded([&] {
            Desk desk("sqlite", Desk::incremental);
            spoil(desk);
            const auto fail = [](Step step, const QString&) {
                if (step == Step::BeforeCommit)
                    throw Error(ErrorKind::Failed, "gone");
            };
            const Sync sync = resend(desk, {{desk.letterFor(4), {{"v", "four"}}}}, {.onStep = fail});
            expect(sync.status == Status::Failed, describe(sync));
            desk.expectLetters({"2 | NULL", "4 | NULL"});
            desk.expectTable({"1 | v1", "2 | v2", "3 | v3"});
        });
    }

    void notWhileTheTableIsBehind() {
        guarded([&] {
            Desk desk("sqlite", Desk::incremental);
            desk.destination().execute("CREATE TABLE saved AS SELECT * FROM _penstock_state");
            spoil(desk);
            desk.destination().execute(
                "DELETE FROM _penstock_state; INSERT INTO _penstock_state SELECT * FROM saved");
            expectContains(errorsOf(resend(desk, {{desk.letterFor(4), {{"v", "four"}}}})), "behind");
            desk.expectLetters({"2 | NULL", "4 | NULL"});
        });
    }

    void undoAndReplay_data() { eachDestination(); }
    void undoAndReplay() {
        QFETCH(QString, type);
        guarded([&] {
            Desk desk(type, "sync: compare");
            desk.requireValues();
            desk.change("UPDATE t SET v = NULL WHERE id = 2");
            desk.syncWell();
            const qint64 id = desk.letterFor(2);
            expectEqual(countsOf(desk.engine().replay(desk.plan(), {})), "0 0 1");
            desk.expectTable({"1 | v1", "2 | v2", "3 | v3"});
            expect(desk.letters().size() == 1 && desk.letterFor(2) == id,
                   "A replay should double no letter.");
            countsOf(desk.engine().replay(desk.plan(), {.from = 1, .only = true}));
            expect(desk.letterFor(2) == id, "An older version should close no letter.");

            desk.change("INSERT INTO t (id, v) VALUES (4, NULL), (5, 'v5')");
            desk.syncWell();
            countsOf(desk.engine().undo(desk.plan()));
            desk.expectTable({"1 | v1", "2 | v2", "3 | v3"});
            desk.expectLetters({"2 | NULL", "4 | NULL"});
            expectContains(errorsOf(resend(desk, {{desk.letterFor(4), {{"v", "four"}}}})), "undo");
            expectEqual(countsOf(resend(desk, {{id, {{"v", "two"}}}})), "1 0 0");
        });
    }

    // Its logs come folded into one load, in which a row that was spoilt and then deleted is marked so.
    void aWriterHasItsOwn_data() { eachDestination(); }
    void aWriterHasItsOwn() {
        QFETCH(QString, type);
        guarded([&] {
            Desk desk(type);
            desk.destination().execute("DROP TABLE t; DROP TABLE _penstock_state");
            desk.setPipeline(
                "name: reader\ndestinations: []\nobjects: [{name: t, sync: compare, fields: {w: hash}}]");
            const Plan reader = desk.plan();
            const auto read = [&](const QString& sql) {
                desk.change(sql);
                countsOf(desk.engine().sync(reader));
            };
            read("UPDATE t SET w = 'private'");
            desk.setPipeline("name: writer\nsource: {type: changelog, job: reader}\non_error: dead_letter");
            desk.syncWell();
            desk.requireValues();
            read("UPDATE t SET v = NULL WHERE id > 1");
            read("DELETE FROM t WHERE id = 3");
            expectEqual(desk.syncCounts(), "0 1 1");
            desk.expectTable({"1 | v1", "2 | v2"});
            desk.expectLetters({"2 | NULL"});
            expect(!desk.workspaceHas("private"), "A hashed value is in the workspace.");
            expectEqual(countsOf(resend(desk, {{desk.letterFor(2), {{"v", "two"}}}})), "1 0 0");
            desk.expectTable({"1 | v1", "2 | two"});
        });
    }

    void intoFiles_data() {
        QTest::addColumn<QString>("format");
        for (const char* format : {"parquet", "csv", "jsonl"})
            QTest::newRow(format) << format;
    }
    void intoFiles() {
        QFETCH(QString, format);
        guarded([&] {
            const QString files =
                "destinations: [{name: lake, type: files, path: out, partition_by: v, format: " + format +
                "}]";
            Desk desk("sqlite", Desk::incremental, 3, files);
            const auto expectFiles = [&](const QString& expected) {
                const QString select = desk.engine().tables(desk.plan(), "lake", {}).at(0).select;
                const QString sql = "SELECT string_agg(v, ' ' ORDER BY id) FROM (" + select +
                                    ") WHERE NOT _penstock_is_deleted";
                expectEqual(desk.engine().query(desk.plan(), "lake", sql, 0, 1, {}).rows.at(0).at(0).value(),
                            expected);
            };
            desk.change("UPDATE t SET v = hex(zeroblob(300)), changed = :now WHERE id = 2;"
                        "INSERT INTO t VALUES (4, hex(zeroblob(300)), 'w', :now), (5, 'v5', 'w', :now)");
            expect(desk.syncWell().runs[0].counts.rejected == 2, "Two are too long for a folder's name.");
            desk.change("UPDATE t SET changed = :now WHERE id = 1");
            expect(desk.syncWell().runs[0].sync == SyncKind::Incremental, "It was read whole.");
            expectFiles("v1 v2 v3 v5");
            expectEqual(countsOf(resend(desk, {{desk.letterFor(4), {{"v", "four"}}}})), "1 0 0");
            expectFiles("v1 v2 v3 four v5");

            desk.syncWell();

            // A snapshot writes the files anew, and takes along the versions that they have of refused rows.
            desk.change("DELETE FROM t WHERE id = 3");
            expectEqual(countsOf(desk.syncWell({.resync = "t"})), "2 1 2");
            expectFiles("v1 v2 four v5");
        });
    }

    void onTheCommandLine() {
        guarded([&] {
            Desk desk("sqlite", Desk::incremental);
            spoil(desk);
            const QString file = desk.pipelinePath();
            const QJsonDocument list = command(0, {"list", file, "t", "--offset", "1"});
            const QJsonValue letter = list["letters"][0];
            expect(list["total"] == 2 && letter["row"]["id"] == "4" && letter["row"]["v"].isNull(),
                   list.toJson());
            const QString id = QString::number(letter["id"].toInteger());

            for (const QStringList& wrong : {QStringList{"list", file, "u"},
                                             {"drop", file},
                                             {"drop", file, "99"},
                                             {"retry", file, "x"},
                                             {"retry", file, "--set", "v=1"},
                                             {"retry", file, id, "--set", "v"},
                                             {"retry", file, id, "--set", "v=1", "--null", "v"}})
                command(2, wrong);
            expect(command(1, {"retry", file})["runs"][0]["rejected"] == 2, "Both are refused again.");
            command(0, {"retry", file, id, "--set", "v=a=b", "--set", "changed=7", "--null", "w"});
            expectEqual(desk.destination().rows("SELECT v, w, changed FROM t WHERE id = 4").join(""),
                        "a=b | NULL | 7");
            expect(command(0, {"drop", file, "--all"})["dropped"] == 1, "One was left.");
            desk.expectLetters({});
        });
    }
};

QTEST_GUILESS_MAIN(ResendTest)
#include "test_resend.moc"
