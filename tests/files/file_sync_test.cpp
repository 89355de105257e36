#include "tests/files/outbox.h"
#include "tests/places/servers.h"
#include "tests/recovery/kill.h"
#include "tests/rig/expect.h"

#include <QTest>

using namespace penstock;
using namespace penstock::test;

namespace {

QString destination(const Settings& settings) {
    QString text = "destinations: [{name: lake, type: files";
    for (const auto& [key, value] : settings.asKeyValueRange())
        text += QString(", %1: \"%2\"").arg(key, value);
    return text + "}]\n";
}

/// Inserts, updates and deletes, differently in each round.
void change(Rig& rig, int round) {
    rig.source().execute(
        QString("CREATE TABLE IF NOT EXISTS t (id integer PRIMARY KEY, v text, changed integer);"
                "DELETE FROM t WHERE id = %1; UPDATE t SET v = 'round %1', changed = %1 WHERE id % 3 = %2;"
                "INSERT INTO t SELECT i, 'new', %1 FROM %3")
            .arg(round)
            .arg(round % 3)
            .arg(series(round * 10 - 9, round * 10)));
}

} // namespace

/// Whole syncs into files.
class FileSyncTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void killed_data() {
        QTest::addColumn<QString>("mode");
        QTest::addColumn<Step>("step");
        for (const char* mode : {"sync: full", "cursor: changed, sweep: always", "sync: compare"}) {
            for (const QString& step : stepNames())
                QTest::addRow("%s/%s", mode, qPrintable(step)) << mode << stepNamed(step);
        }
    }

    void killed() {
        QFETCH(QString, mode);
        QFETCH(Step, step);
        guarded([&] {
            const Outbox box(Settings{{"partition_by", "changed"}});
            Rig rig("sqlite", "sqlite");
            rig.setPipeline(destination(box.settings) + "objects: [{name: t, " + mode + "}]");
            for (const int round : {1, 2}) {
                change(rig, round);
                expect(syncUntilKilled(rig, step, 1, 4), "The sync never reached the step.");
                if (round == 2)
                    change(rig, 3);
                rig.syncWell();
                expectRows(box.live("id, v"), rig.source().rows("SELECT id || '|' || v FROM t"));
                expectRows(box.files(true).filter(".staged"), {});
            }
        });
    }

    void everyPlace_data() { addPlaceRows(); }
    void everyPlace() {
        QFETCH(QString, kind);
        guarded([&] {
            Site site(kind);
            Settings settings = site.settings;
            settings.insert({{"format", "csv"}, {"partition_by", "v"}});
            for (QString& value : settings) // a pipeline file may not hold a secret
                value = value == serverPassword() ? "${PENSTOCK_TEST_FILES_PASSWORD}" : value;
            Rig rig("sqlite", "sqlite");
            rig.setPipeline(destination(settings) + "objects: [{name: t, sync: compare}]");
            const auto published = [&] { return pathsOf(site.open(Role::Source)->list("t", 1)); };

            rig.source().execute(
                "CREATE TABLE t (id integer PRIMARY KEY, v text); INSERT INTO t VALUES (1, 'a/b'), (2, 'c')");
            rig.syncWell();
            rig.source().execute("DELETE FROM t WHERE id = 2");
            const Run run = rig.syncWell().runs.at(0);
            QVERIFY(run.sync == SyncKind::Compare && run.counts.deleted == 1);
            const QString deletes = "t/v=__HIVE_DEFAULT_PARTITION__/000002-0001.csv";
            expectRows(published(), {"t/v=a%2Fb/000001-0001.csv", "t/v=c/000001-0002.csv", deletes});
            expectContains(site.read(deletes), "\n2,,true,");

            rig.syncWell({.resync = "t"});
            expectRows(published(), {"t/v=a%2Fb/000003-0001.csv"});
        });
    }

    void rowsOfClearedFilesStay() {
        guarded([] {
            const Outbox box;
            const Outbox inbox;
            Rig rig("sqlite", "sqlite");
            rig.setPipeline(destination(box.settings) + "source: {type: files, path: " + inbox.path() +
                            "}\nobjects: [{name: t, match: '*.csv', key: [id]}]");
            inbox.write("a.csv", "id,v\n1,a\n2,a\n");
            rig.syncWell();
            QVERIFY(QFile::remove(inbox.path("a.csv")));
            inbox.write("b.csv", "id,v\n2,older\n2,b\n3,b\n");
            rig.syncWell();
            rig.newWorkspace(); // which reads the files that are there whole
            rig.syncWell();
            expectRows(box.live("id, v"), {"1|a", "2|b", "3|b"});
            rig.syncWell({.resync = "t"});
            expectRows(box.live("id, v"), {"2|b", "3|b"});
        });
    }

    void holdIsApproved() {
        guarded([] {
            const Outbox box;
            Rig rig("sqlite", "sqlite");
            rig.setPipeline(destination(box.settings) + "objects: [{name: t, sync: compare}]");
            change(rig, 1);
            rig.syncWell();
            rig.source().execute("DELETE FROM t");
            QCOMPARE(rig.sync().status, Status::Held);
            QCOMPARE(box.live("id").size(), 10);
            QCOMPARE(rig.engine().approve(rig.plan(), {}, {}).status, Status::Succeeded);
            QCOMPARE(box.live("id").size(), 0);
        });
    }
};

QTEST_GUILESS_MAIN(FileSyncTest)
#include "file_sync_test.moc"
