#include "tests/rig/expect.h"
#include "tests/rig/rig.h"

#include <QRegularExpression>
#include <QTest>

using namespace penstock;
using namespace penstock::test;

namespace {

/// Enough for the merge to begin by finding the rows that differ.
constexpr int rows = 12'000;

void expectCounts(const Sync& sync, qint64 loaded, qint64 deleted) {
    const Counts& counts = sync.runs.at(0).counts;
    expect(counts.loaded == loaded && counts.deleted == deleted,
           QString("expected %1 loaded and %2 deleted: ").arg(loaded).arg(deleted) + describe(sync));
}

void loadNumbers(Rig& rig, const QString& settings = {}) {
    rig.source().execute(
        "CREATE TABLE t AS SELECT CAST(i AS integer) AS id, 'part ' || i % 7 AS part, 0 AS v, "
        "0 AS gone FROM (" +
        QString("SELECT generate_series(1, %1) AS i) AS s").arg(rows));
    rig.setPipeline("objects: [{name: t, sync: full, key: [part, id]" + settings + "}]");
    expectCounts(rig.syncWell(), rows, 0);
}

QString countOf(Rig& rig, const QString& condition) {
    return rig.destination().value("SELECT COUNT(*) FROM t WHERE " + condition);
}

} // namespace

/// Whole reads of a large table that is loaded already.
class LargeSnapshotTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase_data() {
        QTest::addColumn<QString>("destination");
        QTest::newRow("postgres") << "postgres";
        QTest::newRow("duckdb") << "duckdb";
    }

    void writesOnlyWhatDiffers() {
        QFETCH_GLOBAL(const QString, destination);
        guarded([&] {
            Rig rig("postgres", destination);
            loadNumbers(rig);
            expectCounts(rig.syncWell(), 0, 0);

            rig.source().execute("UPDATE t SET v = NULL WHERE id <= 5; DELETE FROM t WHERE id IN (6, 7, 8);"
                                 "INSERT INTO t VALUES (0, NULL, 1, 0), (NULL, NULL, NULL, NULL)");
            const Sync changed = rig.syncWell();
            expectCounts(changed, 7, 3);
            rig.expectMirror("id, part, v", "t");
            QCOMPARE(countOf(rig, "_penstock_run_id = " + QString::number(changed.runs[0].id)), "10");
            expectCounts(rig.syncWell(), 0, 0);

            // Only the table has keys with NULL now, and a flagged row comes back.
            rig.source().execute(
                "DELETE FROM t WHERE part IS NULL; INSERT INTO t VALUES (7, 'part 0', 0, 0)");
            expectCounts(rig.syncWell(), 1, 2);
            rig.expectMirror("id, part, v", "t");

            rig.source().execute("UPDATE t SET v = 2");
            expectCounts(rig.syncWell(), rows - 2, 0);
            rig.expectMirror("id, part, v", "t");

            rig.source().execute("UPDATE t SET v = 3 WHERE id = 9; DELETE FROM t WHERE id = 10");
            expectCounts(rig.syncWell(), 1, 1);
            QCOMPARE(rig.engine().undo(rig.plan(), Rig::quickRetries()).status, Status::Succeeded);
            QCOMPARE(rig.liveRows("id, v", "t").filter(QRegularExpression("^(9|10) ")),
                     QStringList({"10 | 2", "9 | 2"}));
        });
    }

    void mendsWhatOthersChanged() {
        QFETCH_GLOBAL(const QString, destination);
        guarded([&] {
            Rig rig("postgres", destination);
            loadNumbers(rig);
            rig.destination().execute("UPDATE t SET v = 9 WHERE id = 1; DELETE FROM t WHERE id = 2;"
                                      "UPDATE t SET _penstock_is_deleted = TRUE WHERE id = 3;"
                                      "INSERT INTO t (id, part) VALUES (-1, 'theirs')");
            if (destination == "duckdb") // which has no index to refuse a second row with the key
                rig.destination().execute("INSERT INTO t SELECT * FROM t WHERE id = 4;"
                                          "INSERT INTO t SELECT * REPLACE (8 AS v) FROM t WHERE id = 5");
            expectCounts(rig.syncWell(), 3, 1);
            rig.expectMirror("id, part, v", "t");

            rig.destination().execute("UPDATE t SET v = 9 WHERE id = 1");
            expectCounts(rig.engine().replay(rig.plan(), {}, Rig::quickRetries()), 1, 0);
            rig.expectMirror("id, part, v", "t");
        });
    }

    void keepsToTheRulesForDeletes_data() {
        QTest::addColumn<QString>("deletes");
        QTest::addColumn<int>("loaded");
        QTest::addColumn<int>("deleted");
        QTest::addColumn<QStringList>("left");
        QTest::newRow("flag") << "flag" << 1 << 2 << QStringList{"1 | true", "2 | true"};
        QTest::newRow("remove") << "remove" << 0 << 2 << QStringList();
        QTest::newRow("ignore") << "ignore" << 1 << 0 << QStringList{"1 | false", "2 | false"};
    }

    void keepsToTheRulesForDeletes() {
        QFETCH_GLOBAL(const QString, destination);
        QFETCH(const QString, deletes);
        QFETCH(const int, loaded);
        QFETCH(const int, deleted);
        QFETCH(const QStringList, left);
        guarded([&] {
            Rig rig("postgres", destination);
            loadNumbers(rig, ", deleted_flag: gone, deletes: " + deletes);
            rig.source().execute("DELETE FROM t WHERE id = 1; UPDATE t SET gone = 1 WHERE id = 2");
            expectCounts(rig.syncWell(), loaded, deleted);
            expectCounts(rig.syncWell(), 0, 0);
            expectRows(rig.destination().rows("SELECT id, _penstock_is_deleted FROM t WHERE id < 3"), left);
        });
    }

    void seesTheSmallestChangeOfEachType() {
        QFETCH_GLOBAL(const QString, destination);
        // Each is a type, its value in all rows, and what that becomes in one.
        const std::vector<std::array<QString, 3>> changes = {
            {"boolean", "false", "NULL"},
            {"smallint", "0", "256"},
            {"integer", "0", "16777216"},
            {"bigint", "0", "72057594037927936"},
            {"real", "1", "4"},
            {"double precision", "1", "4"},
            {"numeric(4, 1)", "0", "25.6"},
            {"numeric(38, 0)", "0", "18446744073709551616"},
            {"numeric", "1.0", "1.00"},
            {"date", "'2020-01-01'", "'2020-01-02'"},
            {"time", "'10:00'", "'10:00:00.000001'"},
            {"timetz", "'10:00+01'", "'09:00+00'"},
            {"timestamp", "'2020-01-01'", "'2020-01-01 00:00:00.000001'"},
            {"timestamptz", "'2020-01-01Z'", "'2020-01-01 00:00:00.000001Z'"},
            {"interval", "'1 day'", "'24 hours'"},
            {"uuid", "'00000000-0000-0000-0000-000000000000'", "'10000000-0000-0000-0000-000000000000'"},
            {"text", "''", "NULL"},
            {"text", "'twelve bytes'", "'twelve byteS'"},
            {"text", "'thirteen byte'", "'thirteen bytE'"},
            {"bytea", "'\\x00'", "'\\x0000'"},
            {"json", "'[1]'", "'[ 1]'"},
            {"text[]", "ARRAY['NULL']", "ARRAY[NULL]"},
            {"text[]", "ARRAY['a, b']", "ARRAY['a', 'b']"}};
        guarded([&] {
            QString columns;
            QString updates = "UPDATE t SET head = 'ab', tail = '' WHERE id = 100;";
            for (int i = 0; const auto& [type, before, after] : changes) {
                const QString number = QString::number(++i);
                columns += QString(", CAST(%1 AS %2) AS c%3").arg(before, type, number);
                updates += QString("UPDATE t SET c%1 = %2 WHERE id = %1;").arg(number, after);
            }
            Rig rig("postgres", destination);
            rig.source().execute(
                QString(
                    "CREATE TABLE t AS SELECT id, 'a' AS head, 'b' AS tail%1 FROM generate_series(1, %2) AS id")
                    .arg(columns, QString::number(rows)));
            rig.setPipeline("objects: [{name: t, sync: full, key: [id]}]");
            rig.syncWell();
            rig.source().execute(updates);
            expectCounts(rig.syncWell(), qint64(changes.size()) + 1, 0);
        });
    }

    // DuckDB takes each of the first two with settings of their own, which the next table must not feel.
    void takesWideAndLongRowsInTurn() {
        QFETCH_GLOBAL(const QString, destination);
        guarded([&] {
            QString columns;
            for (int i = 0; i < 150; ++i)
                columns += QString(", %1 AS c%2").arg(i % 2 == 0 ? "id" : "ARRAY[id]", QString::number(i));
            Rig rig("postgres", destination);
            rig.source().execute(
                "CREATE TABLE wide AS SELECT id" + columns +
                " FROM generate_series(1, 3000) AS id;"
                "CREATE TABLE long AS SELECT id, repeat(md5(id::text), 32000) AS body FROM generate_series(1, 20) AS id;"
                "CREATE TABLE plain AS SELECT 1 AS id");
            rig.setPipeline("concurrency: 1\nretry: {times: 0}\n"
                            "objects: [{name: wide, key: [id]}, {name: long, key: [id]}, plain]");
            rig.syncWell();
            rig.source().execute(
                "UPDATE wide SET c148 = 0 WHERE id = 5; UPDATE long SET body = '' WHERE id = 5");
            rig.syncWell();
            rig.expectMirror("id, c148, c149[1]", "wide");
            rig.expectMirror("id, md5(body)", "long");
            rig.expectMirror("id", "plain");
        });
    }
};

QTEST_GUILESS_MAIN(LargeSnapshotTest)
#include "test_large_snapshots.moc"
