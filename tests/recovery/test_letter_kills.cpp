#include "tests/letters/desk.h"
#include "tests/recovery/kill.h"
#include "tests/rig/expect.h"

#include <QTest>

using namespace penstock;
using namespace penstock::test;

/// A kill neither loses nor doubles a dead letter, and leaves none for a row that was mended.
class LetterKillTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void killed_data() { eachDestination(); }
    void killed() {
        QFETCH(QString, type);
        for (const QString mode : {"", "sync: compare"}) {
            guarded([&] {
                Desk desk(type, mode);
                desk.requireValues();
                int id = 3;
                for (const Step step :
                     {Step::StateSaved, Step::Staged, Step::BeforeCommit, Step::Committed}) {
                    ++id;
                    desk.change(
                        QString("UPDATE t SET v = 'mended' WHERE v IS NULL; INSERT INTO t (id) VALUES (%1)")
                            .arg(id));
                    expect(syncUntilKilled(desk, step, 1, 2), "It was not killed.");
                    if (step == Step::Committed)
                        desk.expectLetters({QString("%1 | NULL").arg(id)});
                    desk.syncWell();
                    desk.expectLetters({QString("%1 | NULL").arg(id)});
                    expectRows(desk.liveRows("id, v", "t"),
                               desk.source().rows("SELECT id, v FROM t WHERE v IS NOT NULL"));
                }
            });
        }
    }

    // No step lies between writing the letters and the commit, so the server ends the session there.
    void commitIsLost() {
        guarded([&] {
            Desk desk("postgres", "sync: compare");
            desk.change("INSERT INTO t (id, v) VALUES (4, 'a' || char(0))");
            desk.syncWell();
            desk.change(
                "UPDATE t SET v = 'mended' WHERE id = 4; INSERT INTO t (id, v) VALUES (5, 'b' || char(0))");
            const auto disconnect = [&](Step step, const QString&) {
                if (step == Step::BeforeCommit)
                    desk.destination().execute(
                        "SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity "
                        "WHERE datname = current_database() AND pid <> pg_backend_pid()");
            };
            const Sync lost =
                desk.sync({.onStep = disconnect, .retryDelays = {std::vector<std::chrono::milliseconds>()}});
            expect(lost.status == Status::Failed, describe(lost));
            const qint64 id = desk.letterFor(5);
            expectEqual(desk.syncCounts(), "1 0 1");
            expect(desk.letters().size() == 1 && desk.letterFor(5) == id, "One letter is expected.");
            desk.expectTable({"1 | v1", "2 | v2", "3 | v3", "4 | mended"});
        });
    }
};

QTEST_GUILESS_MAIN(LetterKillTest)
#include "test_letter_kills.moc"
