#include "tests/recovery/kill.h"
#include "tests/writers/shop.h"

#include <QDir>
#include <QRandomGenerator>
#include <QTest>

using namespace penstock;
using namespace penstock::test;

namespace {

const QString incremental = "objects: [{name: t, cursor: changed, sweep: always}]\n";

/// Random changes to a table, each reviewed, then published and perhaps undone, beside a Writer that lags.
class Model {
public:
    Model(const QString& destination, const QString& mode, quint32 seed)
        : m_shop(destination), m_random(seed) {
        m_writer = m_shop.writer("lagging");
        m_shop.setPipeline("name: shop\nobjects: [{name: t, may_empty: true, " + mode + "}]");
        m_plan = m_shop.plan();
        m_shop.run(m_plan);
    }

    void playRound() {
        for (int changes = 1 + pick(4); changes > 0; --changes) {
            if (pick(3) == 0)
                m_shop.source().execute("DELETE FROM t WHERE id = " + QString::number(pick(8)));
            else
                m_shop.put(pick(8), QString::number(pick(3)));
        }
        if (pick(6) == 0)
            m_shop.source().execute(QString("ALTER TABLE t ADD COLUMN c%1 integer").arg(++m_added));

        const QStringList before = m_shop.table();
        const QStringList old = m_shop.liveRows("id, v, changed", "t");
        const QStringList now = m_shop.source().rows("SELECT id, v, changed FROM t");
        SyncOptions reviewed{.review = true, .batchRows = 2};
        m_shop.run(m_plan, old == now ? Status::Succeeded : Status::Held, reviewed);
        expectRows(m_shop.table(), before, "a review");
        if (old == now)
            return;
        expectChanges(m_shop.engine().review(m_plan, {}, 100, {}).at(0).diff, old, now);
        if (pick(5) == 0) {
            m_shop.engine().discard(m_plan);
            return;
        }
        m_shop.ends(m_shop.engine().approve(m_plan));
        expectRows(m_shop.liveRows("id, v", "t"), m_shop.sourceRows(), "an approval");

        if (pick(4) == 0) {
            m_shop.run(m_writer);
            expectRows(m_shop.liveRows("id, v", "lagging_t"), m_shop.sourceRows(), "a Writer");
        }
        if (const QStringList after = m_shop.table(); pick(3) == 0) {
            m_shop.ends(m_shop.engine().undo(m_plan));
            expectRows(m_shop.table(), before, "an undo");
        } else if (pick(2) == 0) {
            m_shop.destination().execute("UPDATE t SET v = 'spoilt'");
            m_shop.ends(m_shop.engine().replay(m_plan, {}));
            expectRows(m_shop.table(), after, "a replay");
        }
    }

private:
    int pick(int choices) { return m_random.bounded(choices); }

    static void expectChanges(const Diff& diff, QStringList old, const QStringList& now) {
        const auto text = [](const Grid::Row& row) {
            return QStringList{*row[0], *row[1], *row[2]}.join(" | ");
        };
        for (const Diff::Row& row : diff.rows) {
            expect(row.before.empty() || old.removeOne(text(row.before)), "The review has a wrong old row.");
            if (!row.after.empty())
                old << text(row.after);
        }
        expectRows(old, now, "the reviewed changes");
        expect(std::ssize(diff.rows) == diff.inserts + diff.updates + diff.deletes,
               "The review's counts are wrong.");
    }

    Shop m_shop;
    QRandomGenerator m_random;
    Plan m_plan;
    Plan m_writer;
    int m_added = 0;
};

} // namespace

/// Undo and replay; and those with review, against a model and under kills.
class RewindTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void agreeWithAModel_data() {
        QTest::addColumn<QString>("destination");
        QTest::addColumn<QString>("mode");
        QTest::addColumn<quint32>("seed");
        quint32 seed = 0;
        for (int round = std::max(1, qEnvironmentVariableIntValue("MODEL_SEEDS")); round > 0; --round) {
            for (const char* destination : {"duckdb", "postgres", "sqlite", "mysql"}) {
                for (const char* mode : {"sync: full", "key: []", "cursor: changed, sweep: always",
                                         "sync: compare", "sync: compare, deletes: remove"}) {
                    ++seed;
                    QTest::addRow("%s/%s/%u", destination, mode, seed) << destination << mode << seed;
                }
            }
        }
    }
    void agreeWithAModel() {
        QFETCH(QString, destination);
        QFETCH(QString, mode);
        QFETCH(quint32, seed);
        guarded([&] {
            Model model(destination, mode, seed);
            for (int round = 0; round < 10; ++round)
                model.playRound();
        });
    }

    void undoTakesBackOnlyTheLastChange_data() { addDestinations(); }
    void undoTakesBackOnlyTheLastChange() {
        QFETCH(QString, destination);
        guarded([&] {
            Shop shop(destination);
            const Plan plan = shop.plan();
            Engine& engine = shop.engine();
            expectContains(expectError([&] { engine.undo(plan); }).text(), "nothing to undo");
            shop.run(plan);
            shop.ends(engine.undo(plan));
            QVERIFY(shop.table().isEmpty());
            QVERIFY(engine.workspace().pipelines().require(plan.name).paused);

            shop.run(plan);
            shop.destination().execute(
                "INSERT INTO t (id, v, _penstock_is_deleted) VALUES (9, 'by hand', FALSE)");
            shop.source().execute(
                "ALTER TABLE t ADD COLUMN tier text; UPDATE t SET v = 'B', tier = 'gold' WHERE id = 2");
            shop.run(plan);
            shop.run(plan); // changes nothing
            const QStringList untouched =
                shop.destination().rows("SELECT v, _penstock_run_id FROM t WHERE id = 1");
            for (int times = 0; times < 2; ++times) {
                shop.ends(engine.undo(plan));
                expectRows(shop.table(), {"1 | a", "2 | b", "3 | c", "9 | by hand"});
            }
            expectRows(shop.destination().rows("SELECT DISTINCT tier FROM t"), {"NULL"});
            expectRows(shop.destination().rows("SELECT v, _penstock_run_id FROM t WHERE id = 1"), untouched);
        });
    }

    void undoRemovesARowThatTheSourceHadFlagged_data() { addDestinations(); }
    void undoRemovesARowThatTheSourceHadFlagged() {
        QFETCH(QString, destination);
        guarded([&] {
            Shop shop(destination);
            shop.source().execute("ALTER TABLE t ADD COLUMN gone integer; UPDATE t SET gone = id = 2");
            shop.setPipeline("objects: [{name: t, cursor: changed, deleted_flag: gone, deletes: remove}]");
            const Plan plan = shop.plan();
            shop.run(plan);
            shop.source().execute("UPDATE t SET gone = id = 3, changed = 5");
            shop.run(plan);
            expectRows(shop.table(), {"1 | a", "2 | b"});
            shop.ends(shop.engine().undo(plan));
            expectRows(shop.table(), {"1 | a", "3 | c"});
        });
    }

    void undoChangesNothingWithoutAllItsLogs() {
        guarded([&] {
            Shop shop;
            shop.source().execute("CREATE TABLE a AS SELECT * FROM t");
            shop.setPipeline("objects: [a, {name: t, cursor: changed}]");
            const Plan plan = shop.plan();
            shop.run(plan);
            shop.put(1, "A");
            shop.source().execute("UPDATE a SET v = 'new'");
            shop.run(plan);
            QFile::remove(shop.logs("test").front().path);
            expectContains(expectError([&] { shop.engine().undo(plan); }).text(), "no longer kept");
            expectRows(shop.destination().rows("SELECT DISTINCT v FROM a"), {"new"});
            QVERIFY(!shop.engine().workspace().pipelines().require(plan.name).paused);
        });
    }

    void aFormerFieldStaysProtectedWithoutItsRule_data() {
        QTest::addColumn<QString>("job");
        QTest::addColumn<QString>("rule");
        QTest::newRow("direct") << "direct"
                                << "hash";
        QTest::newRow("reader") << "reader"
                                << "hash";
        QTest::newRow("writer") << "writer"
                                << "hash";
        QTest::newRow("writer skips") << "writer"
                                      << "skip";
    }
    void aFormerFieldStaysProtectedWithoutItsRule() {
        QFETCH(QString, job);
        QFETCH(QString, rule);
        guarded([&] {
            Shop shop;
            const auto sync = [&](const QString& field) {
                const QString objects = QString("objects: [{name: t, fields: {%1: %2}}]").arg(field, rule);
                if (job == "direct")
                    shop.setPipeline(objects);
                else
                    shop.run(shop.reader(job == "reader" ? objects : QString()));
                Plan plan =
                    job == "direct" ? shop.plan() : shop.writer("mart", job == "writer" ? objects : "");
                shop.run(plan);
                return plan;
            };
            const QString all = job == "direct" ? "SELECT * FROM t" : "SELECT * FROM mart_t";
            shop.source().execute("UPDATE t SET v = 'secret'");
            sync("v");
            shop.source().execute("ALTER TABLE t RENAME v TO w; UPDATE t SET changed = 7");
            const Plan plan = sync("w");

            shop.ends(shop.engine().undo(plan));
            QVERIFY(!shop.destination().rows(all).join(' ').contains("secret"));
            shop.run(plan);
            shop.ends(shop.engine().replay(plan, {.from = 1, .only = true}));
            QVERIFY(!shop.destination().rows(all).join(' ').contains("secret"));
        });
    }

    void undoAndReplayRewriteFiles() {
        guarded([&] {
            Shop shop;
            shop.setPipeline(incremental + "destinations: [{type: files, path: lake}]");
            const Plan plan = shop.plan();
            Engine& engine = shop.engine();
            const auto live = [&] {
                const QString sql = "SELECT string_agg(v, ' ' ORDER BY id) FROM (" +
                                    engine.tables(plan, {}, {}).at(0).select +
                                    ") WHERE NOT _penstock_is_deleted";
                return engine.query(plan, {}, sql, 0, 1, {}).rows.at(0).at(0).value_or("");
            };
            shop.run(plan);
            shop.source().execute("DELETE FROM t WHERE id = 2");
            shop.run(plan);
            shop.put(1, "A");
            shop.put(4, "d");
            shop.run(plan);
            shop.ends(engine.undo(plan));
            QCOMPARE(live(), "a c");
            shop.ends(engine.replay(plan, {}));
            QCOMPARE(live(), "a c");
            shop.run(plan);
            shop.ends(engine.replay(plan, {}));
            QCOMPARE(live(), "A c d");
        });
    }

    void replayOneOrFromOneOn_data() { addDestinations(); }
    void replayOneOrFromOneOn() {
        QFETCH(QString, destination);
        guarded([&] {
            Shop shop(destination);
            shop.setPipeline("objects: [{name: t, sync: compare}]");
            const Plan plan = shop.plan();
            Engine& engine = shop.engine();
            shop.run(plan);
            for (const char* value : {"second", "third"}) {
                shop.put(1, value);
                shop.run(plan);
            }
            QCOMPARE(shop.ends(engine.replay(plan, {})).runs.at(0).counts.loaded, 0);
            expectContains(
                shop.ends(engine.replay(plan, {.from = 2, .only = true})).runs.at(0).notes.join(' '),
                "old values");
            expectRows(shop.table(), {"1 | second", "2 | b", "3 | c"});
            shop.destination().execute("UPDATE t SET v = 'spoilt' WHERE id = 2");
            shop.ends(engine.replay(plan, {.from = 2}));
            expectRows(shop.table(), {"1 | third", "2 | spoilt", "3 | c"});
            QCOMPARE(expectError([&] { engine.replay(plan, {.from = 4}); }).kind(), ErrorKind::Invalid);

            shop.destination().execute("DROP TABLE t");
            shop.ends(engine.replay(plan, {.from = 2}), Status::Failed);
            shop.ends(engine.replay(plan, {}));
            expectRows(shop.table(), shop.sourceRows());
            QCOMPARE(shop.run(plan).runs.at(0).sync, SyncKind::Compare);

            QFile::remove(shop.logs("test").at(1).path);
            expectContains(errorsOf(shop.ends(engine.replay(plan, {}), Status::Failed)),
                           "number 2 is missing");
        });
    }

    void aKillIsMendedByTheSameCall_data() {
        QTest::addColumn<QString>("call");
        QTest::addColumn<QString>("step");
        for (const char* call : {"sync", "approve", "undo", "replay"}) {
            for (const char* step : {"Staged", "BeforeCommit", "Committed"})
                QTest::addRow("%s/%s", call, step) << call << step;
        }
    }
    void aKillIsMendedByTheSameCall() {
        QFETCH(QString, call);
        QFETCH(QString, step);
        guarded([&] {
            Shop shop;
            const Plan reader = shop.reader();
            const Plan writer = shop.writer("mart");
            shop.run(reader);
            shop.run(writer);
            const QStringList first = shop.table("mart_t");
            for (const int id : {1, 4}) {
                shop.put(id, "new");
                shop.run(reader);
            }
            if (call != "sync")
                shop.run(writer, call == "approve" ? Status::Held : Status::Succeeded,
                         {.review = call == "approve"});
            if (call == "replay")
                shop.destination().execute("UPDATE mart_t SET v = 'spoilt'");
            const QStringList before = shop.table("mart_t");
            const QStringList after = call == "undo" ? first : shop.sourceRows();

            QVERIFY(syncUntilKilled(shop, stepNamed(step), 1, 2, call));
            expectRows(shop.table("mart_t"), step == "Committed" ? after : before);
            QVERIFY(!syncUntilKilled(shop, Step::BatchRead, 1, 2, call));
            expectRows(shop.table("mart_t"), after);
            shop.run(reader);
            shop.run(writer);
            expectRows(shop.table("mart_t"), shop.sourceRows());
        });
    }
};

QTEST_GUILESS_MAIN(RewindTest)
#include "test_rewind.moc"
