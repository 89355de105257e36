#include "tests/files/outbox.h"
#include "tests/rig/expect.h"

#include <QTest>

using namespace penstock;
using namespace penstock::test;

namespace {

QString range(int first, int last, const QString& value = "a") {
    return QString("SELECT range AS id, '%3' AS v FROM range(%1, %2)").arg(first).arg(last + 1).arg(value);
}

QString ids(int first, int last) {
    return "SELECT id FROM (" + range(first, last) + ')';
}

QString none() {
    return range(1, 0);
}

} // namespace

/// Which files a log leaves in the folder.
class FileDestinationTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void logsAddAndSnapshotsReplace() {
        guarded([] {
            Outbox box;
            QCOMPARE(box.load({range(1, 3)}).loaded, 3);
            const LoadResult result = box.load(Outbox::changes(range(3, 4, "b"), KeyStream::Deletes,
                                                               "SELECT unnest([1, 3, 99])::BIGINT AS id"));
            QCOMPARE(std::pair(result.loaded, result.deleted), std::pair(2LL, 1LL));
            expectRows(box.live("id, v"), {"2|a", "3|b", "4|b"});
            expectRows(
                box.shell("SELECT id, v, _penstock_run_id FROM 't/*.parquet' WHERE _penstock_is_deleted"),
                {"1|NULL|7"});

            box.load(Outbox::changes(none(), KeyStream::Survivors, ids(2, 4)));
            QCOMPARE(box.files(), QStringList({"t/000001-0001.parquet", "t/000002-0001.parquet"}));
            const LoadResult swept = box.load(Outbox::changes(none(), KeyStream::Survivors, ids(3, 5)));
            QCOMPARE(std::pair(swept.deleted, swept.missing), std::pair(1LL, 1LL));
            expectRows(box.live("id"), {"3", "4"});

            QCOMPARE(box.load({range(4, 4, "c")}).deleted, 1);
            QCOMPARE(box.files(), QStringList("t/000005-0001.parquet"));
            box.load({.rows = none(), .allowMassDelete = true});
            expectRows(box.shell("SELECT count(v) FROM 't/*.parquet'"), {"0"});
        });
    }

    void sweepsMoreKeysThanFitInMemory() {
        guarded([] {
            Outbox box;
            box.load({"SELECT range::INTEGER AS id FROM range(1100000)"});
            const auto log = Outbox::changes(ids(1, 0), KeyStream::Survivors, ids(10, 1'100'001));
            const LoadResult result = box.load(log);
            QCOMPARE(std::pair(result.deleted, result.missing), std::pair(10LL, 2LL));
            QCOMPARE(box.load(log).deleted, 0);
            expectRows(box.shell("SELECT count(*), sum(id) FROM 't/000002*.parquet'"), {"10|45"});
        });
    }

    void absentRowsMayStay() {
        guarded([] {
            Outbox box;
            box.load({range(1, 2)});
            Outbox::Log partial{range(2, 2, "b")};
            partial.changes.partial = true;
            box.load(partial);
            box.load({.rows = range(3, 3, "c"), .deletion = Deletion::Ignore});
            expectRows(box.live("id, v"), {"1|a", "2|b", "3|c"});

            partial.rows = ids(1, 1);
            partial.changes.skipped = {"v"};
            expectContains(expectError([&] { box.load(partial); }).text(), "hashed or skipped");
        });
    }

    void massDeletesAreHeld() {
        guarded([] {
            Outbox box;
            box.load({range(1, 100)});
            const QStringList before = box.files(true);
            for (const Outbox::Log& log :
                 {Outbox::Log{range(1, 49)}, Outbox::changes(none(), KeyStream::Deletes, ids(1, 51)),
                  Outbox::changes(none(), KeyStream::Survivors, ids(1, 49))}) {
                const LoadResult result = box.load(log);
                QVERIFY(result.held);
                QCOMPARE(std::pair(result.deleted, result.liveRows), std::pair(51LL, 100LL));
                QCOMPARE(box.files(true), before);
            }
            QVERIFY(!box.load(Outbox::changes(none(), KeyStream::Deletes, ids(1, 50))).held);
        });
    }

    void fewRepeatsAmongManyKeys() {
        guarded([] {
            Outbox box;
            const LoadResult result = box.load({"SELECT i % 599000 AS id, i AS v FROM range(600000) t(i)",
                                                {.key = {"id"}, .snapshot = true}});
            expectContains(result.notes.join(' '), "same key: 1000");
            expectRows(box.shell("SELECT count(*), count(DISTINCT id), min(v) FROM 't/*.parquet'"),
                       {"599000|599000|1000"});
        });
    }

    void repeatedKeysAndFlags() {
        guarded([] {
            Outbox box;
            Outbox::Log log{
                "FROM (VALUES (uuid '80000000-0000-4000-8000-000000000001', 10, 'kept', 'no'), ('80000000-0000-4000-8000-000000000001', 9, 'older', 'no'),"
                "(NULL, NULL, 'first', '0'), (NULL, NULL, 'last', NULL), ('80000000-0000-4000-8000-000000000003', 1, 'gone', 'Y')) v(id, seen, v, gone)",
                {.key = {"id"}, .cursor = "seen", .deletedFlag = "gone", .snapshot = true}};
            const LoadResult result = box.load(log);
            QCOMPARE(result.loaded, 3);
            expectContains(result.notes.join(' '), "same key: 2");
            expectRows(box.shell("SELECT v, _penstock_is_deleted FROM 't/*.parquet'"),
                       {"kept|false", "last|false", "gone|true"});
            log.deletion = Deletion::Remove;
            box.load(log);
            expectRows(box.shell("SELECT v FROM 't/*.parquet'"), {"kept", "last"});
        });
    }

    void survivesAKillAtEveryChange_data() {
        QTest::addColumn<bool>("snapshot");
        QTest::newRow("snapshot") << true;
        QTest::newRow("changes") << false;
    }

    void survivesAKillAtEveryChange() {
        QFETCH(bool, snapshot);
        guarded([&] {
            const Outbox::Log log = snapshot
                                        ? Outbox::Log{range(2, 3, "b")}
                                        : Outbox::changes(range(2, 3, "b"), KeyStream::Deletes, ids(1, 1));
            int kills = 0;
            for (bool killed = true; killed; ++kills) {
                Outbox box(Settings{{"partition_by", "id"}});
                box.load({range(1, 2)});
                box.changesLeft = kills;
                try {
                    box.load(log);
                    killed = false;
                } catch (const Outbox::Killed&) {
                    QVERIFY(box.open()->isIntact(box.landing()));
                    if (box.landing().position.sequence == 1)
                        QCOMPARE(box.load(log).loaded, 2);
                }
                box.changesLeft = -1;
                expectRows(box.live("id, v"), {"2|b", "3|b"});
                QCOMPARE(box.files().size(), snapshot ? 2 : 5);
                box.load(Outbox::changes(none()));
                QCOMPARE(box.files(true).size() - box.files().size(), 2); // the manifest and the keys
            }
            QVERIFY(kills > 10);
        });
    }

    void touchesOnlyItsOwnFiles() {
        guarded([] {
            Outbox box;
            box.write("t/notes.txt", "mine");
            box.write("t/000009-0001.parquet", "mine");
            expectContains(expectError([&] { box.load({range(1, 2)}); }).text(), "t/000009-0001.parquet");
            box.tenant.adopt = true;
            box.load({range(1, 2)});
            QCOMPARE(box.files(), QStringList({"t/000001-0001.parquet", "t/notes.txt"}));

            box.write("t/000002-0001.parquet", "mine");
            expectContains(expectError([&] { box.load({range(1, 2)}); }).text(), "did not write");
            QCOMPARE(box.read("t/000002-0001.parquet"), "mine");

            box.tenant = {.pipeline = "other", .pipelineId = "2"};
            expectContains(box.landing().refusal.value().text(), "another pipeline, \"shop\"");
            box.tenant.schema = "../up";
            box.tenant.tablePrefix = "x/";
            box.load({range(1, 2)});
            QVERIFY(box.files().contains("%2E%2E/up/x%2Ft/000001-0001.parquet"));
        });
    }

    void noticesWhatChanged() {
        guarded([] {
            Outbox box;
            const auto isIntact = [&] { return box.open()->isIntact(box.landing()); };
            box.load({range(1, 2)});
            QVERIFY(isIntact());
            expectContains(
                box.load(Outbox::changes("SELECT *, 1 AS added FROM (" + range(3, 3) + ')')).notes.join(' '),
                "columns have changed");
            QCOMPARE(expectError([&] { box.load(Outbox::changes("SELECT 4::BIGINT AS id, 5 AS v")); }).kind(),
                     ErrorKind::Refused);

            box.settings["partition_by"] = "v";
            QVERIFY(!isIntact());
            box.load({range(1, 3)});
            QCOMPARE(box.files(), QStringList("t/v=a/000003-0001.parquet"));
            QVERIFY(QFile::remove(box.path(box.files().at(0))) && !isIntact());
            box.settings["missing_files"] = "ignore";
            QVERIFY(isIntact());

            box.write("_penstock_state/t.parquet.state", R"({"version": 2})");
            expectContains(box.landing().refusal.value().text(), "newer Penstock");
            box.write("_penstock_state/t.parquet.state", "{");
            expectContains(box.landing().refusal.value().text(), "damaged");
        });
    }

    void answersQueries() {
        guarded([] {
            for (const char* format : {"parquet", "csv", "jsonl"}) {
                Outbox box(Settings{{"format", format}, {"partition_by", "v"}});
                box.load({range(1, 2)});
                box.load(Outbox::changes(range(2, 2, "b")));
                const auto query = [&](const QString& sql) { return box.open()->query(sql, 1, 5); };
                const Grid grid = query("SELECT id, v FROM (" + box.landing().select + ") ORDER BY id");
                QVERIFY(grid.rows == std::vector<Grid::Row>({{"2", "b"}}));
                expectContains(expectError([&] {
                                   query("FROM read_blob('" + box.path("../source.duckdb") + "')");
                               }).text(),
                               "Permission");
                expectError([&] { query("COPY (SELECT 1) TO '" + box.path("new.csv") + '\''); });
            }
            Outbox xml(Settings{{"format", "xml"}});
            expectContains(expectError([&] { xml.open()->query("SELECT 1", 0, 1); }).text(), "Only Parquet");
        });
    }
};

QTEST_GUILESS_MAIN(FileDestinationTest)
#include "file_destination_test.moc"
