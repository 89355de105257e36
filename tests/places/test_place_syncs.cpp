#include "tests/places/servers.h"
#include "tests/rig/expect.h"
#include "tests/rig/rig.h"

#include <QDirIterator>
#include <QFileInfo>
#include <QSet>
#include <QTest>

#include <atomic>

using namespace penstock;
using namespace penstock::test;

namespace {

/// The site as the inside of a YAML flow mapping.
QString yamlOf(const Site& site) {
    QString text = "type: files";
    for (const auto [key, value] : site.settings.asKeyValueRange())
        text += ", " + key + ": \"" +
                (value == serverPassword() ? "${PENSTOCK_TEST_FILES_PASSWORD}" : value) + '"';
    return text;
}

void setTime(const QString& path, const QDateTime& time) {
    QFile file(path);
    expect(file.open(QIODevice::Append) && file.setFileTime(time, QFile::FileModificationTime),
           file.errorString());
}

/// How many connections to a port of this machine are open, as the kernel sees it.
int connectionsTo(const QString& port) {
    const QByteArray established =
        ':' + QByteArray::number(port.toInt(), 16).toUpper().rightJustified(4, '0') + " 01 ";
    // The table is not read at one instant, so a line may come twice.
    QSet<QByteArray> clients;
    for (const QByteArray& line : readFile("/proc/net/tcp").split('\n')) {
        if (line.contains(established))
            clients << line.simplified().split(' ').at(1);
    }
    return int(clients.size());
}

/// The most connections that the site's server has at once during a sync.
int peakConnections(Rig& rig, const Site& site) {
    std::atomic<int> peak = 0;
    SyncOptions options = Rig::quickRetries();
    options.onStep = [&](Step, const QString&) {
        const int now = connectionsTo(site.port());
        for (int seen = peak; now > seen && !peak.compare_exchange_weak(seen, now);) {
        }
    };
    rig.syncWell(options);
    return peak;
}

} // namespace

class TestPlaceSyncs : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void source_data() { addPlaceRows({"local", "s3-tls", "sftp", "ftp-tls"}); }
    void source() {
        QFETCH(QString, kind);
        guarded([&] {
            Rig rig("sqlite", "duckdb");
            const Site site(kind);
            site.write("orders 1.csv", "id,total\n1,10.50\n2,20.25\n");
            site.write("später/orders 2.csv", "id,total\n3,30.00\n");
            site.write("people.jsonl", R"({"name": "Zoë"})");
            site.write("towns.csv", "town,country\nOslo,NO\n");
            for (const char* path : {"people.jsonl", "towns.csv"}) // so that they need no time to settle
                setTime(site.onDisk(path), QDateTime::currentDateTime().addYears(-1));
            rig.setPipeline("concurrency: 1\nsource: {" + yamlOf(site) + R"(}
objects:
  - {name: orders, match: "**/orders*.csv"}
  - {name: people, match: people.jsonl}
  - {name: towns, match: towns.csv})");
            QCOMPARE(peakConnections(rig, site), kind == "local" ? 0 : 1);
            expectRows(
                rig.liveRows("_file, id, total", "orders"),
                {"orders 1.csv | 1 | 10.50", "orders 1.csv | 2 | 20.25", "später/orders 2.csv | 3 | 30.00"});
            expectRows(rig.liveRows("name", "people"), {"Zoë"});

            // Of the same size and, as far as a server on a disk can tell, of the same time.
            const QString changed = site.onDisk("orders 1.csv");
            const QDateTime time = QFileInfo(changed).lastModified();
            site.write("orders 1.csv", "id,total\n1,10.50\n2,99.99\n");
            setTime(changed, time);
            qint64 extracted = 0;
            for (const Run& run : rig.syncWell().runs)
                extracted += run.counts.extracted;
            QCOMPARE(extracted, 2);
            expectRows(rig.liveRows("id, total", "orders"), {"1 | 10.50", "2 | 99.99", "3 | 30.00"});
        });
    }

    void downloadsAreNeverInClear_data() { addPlaceRows({"s3", "sftp", "ftp"}); }
    void downloadsAreNeverInClear() {
        QFETCH(QString, kind);
        guarded([&] {
            Rig rig("sqlite", "duckdb");
            const Site site(kind);
            const QTemporaryDir made;
            for (const QString name : {"a.csv", "b.parquet"}) {
                rig.destination().execute(
                    "COPY (SELECT i, md5(i::text) || '@example.com' AS email FROM range(9000) r(i)) TO '" +
                    made.filePath(name) + "' (COMPRESSION uncompressed)");
                site.write(name, readFile(made.filePath(name)));
            }
            rig.setPipeline("source: {" + yamlOf(site) +
                            "}\nobjects: [{name: t, match: '*', fields: {email: hash}}]");
            std::atomic<bool> sawDownload = false;
            std::atomic<bool> sawClear = false;
            SyncOptions options = Rig::quickRetries();
            options.onStep = [&](Step step, const QString&) {
                for (QDirIterator files(rig.engine().workspace().home(), QDir::Files,
                                        QDirIterator::Subdirectories);
                     step == Step::BatchRead && files.hasNext();) {
                    QFile file(files.next());
                    if (file.fileName().contains(".scratch/"))
                        sawDownload = true;
                    if (file.open(QFile::ReadOnly) && file.readAll().contains("@example.com"))
                        sawClear = true;
                }
            };
            rig.syncWell(options);
            QVERIFY(sawDownload && !sawClear);
            expectRows(rig.destination().rows("SELECT count(*), sum(i), count(DISTINCT email) FROM t"),
                       {"18000 | 80991000 | 9000"});
        });
    }

    void destination_data() { addPlaceRows(); }
    void destination() {
        QFETCH(QString, kind);
        guarded([&] {
            Rig rig("sqlite", "duckdb");
            const Site site(kind);
            rig.source().execute("CREATE TABLE t (id integer PRIMARY KEY, town text);"
                                 "INSERT INTO t VALUES (1, 'São Paulo'), (2, '../up'), (3, 'São Paulo');"
                                 "CREATE TABLE u AS SELECT * FROM t; CREATE TABLE v AS SELECT * FROM t");
            rig.setPipeline("concurrency: 1\nobjects: [{name: t, sync: full}, {name: u}, {name: v}]\n"
                            "destinations: [{name: lake, format: parquet, partition_by: town, " +
                            yamlOf(site) + "}]");
            const auto published = [&] {
                const QTemporaryDir copies;
                int count = 0;
                for (const QString& path : pathsOf(site.open(Role::Source)->list("t", 9)))
                    writeFile(copies.filePath(QString::number(++count)), site.read(path));
                return rig.destination().rows("SELECT id, town FROM read_parquet('" + copies.filePath("*") +
                                              "')");
            };
            QCOMPARE(peakConnections(rig, site), kind == "local" ? 0 : 1);
            expectRows(published(), {"1 | São Paulo", "2 | ../up", "3 | São Paulo"});

            // The retry of a load that stumbles just before its commit must double nothing.
            rig.source().execute("UPDATE t SET town = 'Oslo' WHERE id = 2");
            SyncOptions options = Rig::quickRetries();
            bool stumbled = false;
            options.onStep = [&](Step step, const QString& object) {
                if (step == Step::BeforeCommit && object == "t" && !std::exchange(stumbled, true))
                    throw Error(ErrorKind::Transient, "Stumbled.");
            };
            rig.syncWell(options);
            QVERIFY(stumbled);
            expectRows(published(), {"1 | São Paulo", "2 | Oslo", "3 | São Paulo"});
        });
    }
};

QTEST_GUILESS_MAIN(TestPlaceSyncs)
#include "test_place_syncs.moc"
