#include "tests/writers/shop.h"

#include <QTest>

using namespace penstock;
using namespace penstock::test;

namespace {

const QString incremental = "objects: [{name: t, cursor: changed, sweep: always}]\n";

QStringList linesOf(const Diff& diff) {
    const auto text = [](const Grid::Row& row) {
        return row.empty() ? "-" : row[0].value_or("") + ' ' + row[1].value_or("");
    };
    QStringList lines;
    for (const Diff::Row& row : diff.rows)
        lines << text(row.before) + " > " + text(row.after);
    return lines;
}

} // namespace

/// Changes that are held until the user approves them.
class ReviewTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aReviewHoldsUntilItIsApproved() {
        guarded([&] {
            Shop shop;
            shop.setPipeline(incremental + "review: true");
            Plan plan = shop.plan();
            Engine& engine = shop.engine();
            shop.run(plan, Status::Held);
            QVERIFY(shop.landedTables().isEmpty());
            QCOMPARE(engine.review(plan, "t", 2, {}).at(0).diff.inserts, 3);
            shop.ends(engine.approve(plan));

            shop.put(1, "A");
            shop.source().execute("DELETE FROM t WHERE id = 2");
            shop.run(plan, Status::Held);
            const std::vector<Hold> seen = engine.workspace().pipelines().holds(plan.name);
            shop.put(4, "d");
            plan.review = false; // what is held stays so
            shop.run(plan, Status::Held);
            QCOMPARE(linesOf(engine.review(plan, {}, 10, {}).at(0).diff),
                     (QStringList{"- > 4 d", "1 a > 1 A", "2 b > -"}));
            expectContains(expectError([&] { engine.approve(plan, {}, {.seen = seen}); }).text(),
                           "has changed");
            shop.ends(engine.replay(plan, {}));
            expectRows(shop.table(), {"1 | a", "2 | b", "3 | c"});

            QCOMPARE(engine.discard(plan).size(), 1U);
            shop.source().execute("DELETE FROM t WHERE id = 4");
            shop.run(plan);
            shop.ends(engine.replay(plan, {}));
            expectRows(shop.table(), {"1 | A", "3 | c", "2 | b | deleted"});
        });
    }

    void aWriterPublishesOnlyWhatWasReviewed() {
        guarded([&] {
            Shop shop;
            const Plan reader = shop.reader();
            const Plan writer = shop.writer("mart", "review: true");
            shop.run(reader);
            shop.run(writer, Status::Held);
            shop.put(1, "later");
            shop.run(reader);
            shop.ends(shop.engine().approve(writer));
            expectRows(shop.table("mart_t"), {"1 | a", "2 | b", "3 | c"});

            shop.run(writer, Status::Held);
            shop.engine().discard(writer);
            shop.run(writer);
            shop.run(reader);
            shop.run(writer, Status::Held);
            shop.ends(shop.engine().approve(writer));
            expectRows(shop.table("mart_t"), shop.sourceRows());
            shop.ends(shop.engine().undo(writer));
            expectRows(shop.table("mart_t"), {"1 | a", "2 | b", "3 | c"});
        });
    }

    void aReviewCountsTheDeletesOfFiles() {
        guarded([&] {
            Shop shop;
            shop.setPipeline("destinations: [{type: files, path: lake}]\n" + incremental);
            const Plan plan = shop.plan();
            shop.run(plan);
            shop.source().execute("DELETE FROM t WHERE id > 1");
            shop.run(plan, Status::Held, {.review = true});
            QCOMPARE(shop.engine().review(plan, {}, 10, {}).at(0).diff.deletes, 2);
            QCOMPARE(shop.ends(shop.engine().approve(plan)).runs.at(0).counts.deleted, 2);
        });
    }

    void aReviewPassesOverDeadLetters_data() {
        QTest::addColumn<QString>("objects");
        QTest::newRow("full") << "";
        QTest::newRow("incremental") << incremental;
    }
    void aReviewPassesOverDeadLetters() {
        QFETCH(QString, objects);
        guarded([&] {
            Shop shop("postgres");
            shop.setPipeline(objects + "on_error: dead_letter");
            const Plan plan = shop.plan();
            shop.run(plan);
            shop.put(2, "B");
            shop.source().execute("UPDATE t SET v = 'a' || char(0), changed = 9 WHERE id = 1");
            shop.run(plan, Status::Held, {.review = true});
            QCOMPARE(linesOf(shop.engine().review(plan, {}, 10, {}).at(0).diff), QStringList("2 b > 2 B"));
            QCOMPARE(shop.ends(shop.engine().approve(plan)).runs.at(0).counts.rejected, 1);
            expectRows(shop.table(), {"1 | a", "2 | B", "3 | c"});

            shop.put(1, "mended");
            shop.run(plan);
            expectContains(shop.ends(shop.engine().undo(plan)).runs.at(0).notes.join(' '),
                           "stay as they are");
        });
    }

    void aResyncIsNoWayRoundAReview() {
        guarded([&] {
            Shop shop;
            shop.run(shop.reader());
            const Plan writer = shop.writer("mart", "review: true");
            shop.run(writer, Status::Held, {.resync = "t"});
            QVERIFY(shop.landedTables().isEmpty());
            shop.ends(shop.engine().approve(writer));
            expectRows(shop.table("mart_t"), shop.sourceRows());
        });
    }
};

QTEST_GUILESS_MAIN(ReviewTest)
#include "test_review.moc"
