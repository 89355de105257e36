#include "engine/connectors/files/place/ftp_listing.h"
#include "tests/places/servers.h"
#include "tests/rig/expect.h"

#include <QRandomGenerator>
#include <QTemporaryDir>
#include <QTest>

#include <thread>

using namespace penstock;
using namespace penstock::files;
using namespace penstock::test;

/// What every place must do, each on its real server.
class TestPlaces : public QObject {
    Q_OBJECT

    QString local(const QByteArray& bytes) {
        writeFile(m_scratch.filePath("upload"), bytes);
        return m_scratch.filePath("upload");
    }

    QByteArray fetch(Place& place, const QString& path) {
        return readFile(place.fetch(path, m_scratch.filePath("download")));
    }

    /// Runs a test with a site of the current row's kind.
    static void withSite(const std::function<void(Site&)>& test) {
        QFETCH(QString, kind);
        guarded([&] {
            Site site(kind);
            test(site);
        });
    }

    QTemporaryDir m_scratch;

private Q_SLOTS:
    void lists_data() { addPlaceRows(); }
    void lists() {
        withSite([&](Site& site) {
            for (const char* path : {"a.csv", ".hidden", "x/b.csv", "x/y/c.csv", "xx/d.csv", "same/same"})
                site.write(path, path);
            const auto place = site.open(Role::Source);
            expectRows(pathsOf(place->list("", 0)), {".hidden", "a.csv"});
            expectRows(pathsOf(place->list("", 1)), {".hidden", "a.csv", "same/same", "x/b.csv", "xx/d.csv"});
            expectRows(pathsOf(place->list("x", 0)), {"x/b.csv"});
            expectRows(pathsOf(place->list("x/", INT_MAX)), {"x/b.csv", "x/y/c.csv"});
            expectRows(pathsOf(place->list("none/at/all", 3)), {});
            expectRows(pathsOf(place->list("a.csv", 1)), {});
            for (const FileEntry& entry : place->list("", 9)) {
                QCOMPARE(entry.size, entry.path.size());
                QVERIFY(std::abs(entry.modified / 1'000'000 - QDateTime::currentSecsSinceEpoch()) < 300);
                QCOMPARE(entry.isRecent, !place->isLocal());
                QVERIFY(place->stat(entry.path) == entry);
                QCOMPARE(fetch(*place, entry.path), entry.path.toUtf8());
            }
            for (const char* path : {"none", "none/none", "x", "same"})
                QVERIFY2(!place->stat(path), path);
            QCOMPARE(expectError([&] { fetch(*place, "none"); }).kind(), ErrorKind::Transient);
        });
    }

    void writes_data() { addPlaceRows(); }
    void writes() {
        withSite([&](Site& site) {
            const auto place = site.open(Role::Destination);
            expectRows(pathsOf(place->list("", 2)), {});
            place->put(local("first"), "a/b/one");
            place->put(local("line\r\nline\n"), "a/b/one");
            place->put(local(""), "empty");
            QCOMPARE(site.read("a/b/one"), "line\r\nline\n");
            QCOMPARE(fetch(*place, "empty"), "");

            place->rename("a/b/one", "c/d/two");
            place->rename("c/d/two", "empty");
            QCOMPARE(site.read("empty"), "line\r\nline\n");
            expectError([&] { place->rename("none", "empty"); });
            expectRows(pathsOf(place->list("", 9)), {"empty"});
            if (!site.isS3())
                expectRows(QDir(site.onDisk()).entryList(QDir::Files | QDir::Hidden), {"empty"});

            for (const char* path : {"empty", "empty", "none/none"})
                place->remove(path);
            expectRows(pathsOf(place->list("", 9)), {});
        });
    }

    void largeFile_data() { addPlaceRows(); }
    void largeFile() {
        withSite([&](Site& site) {
            // Several parts of an S3 upload, and several pieces of a download.
            QByteArray bytes(21'000'003, 'x');
            QRandomGenerator(1).fillRange(reinterpret_cast<quint32*>(bytes.data()), bytes.size() / 4);
            const auto place = site.open(Role::Destination);
            place->put(local(bytes), "large");
            QVERIFY(site.read("large") == bytes);
            QVERIFY(fetch(*place, "large") == bytes);
        });
    }

    void namesStayNames_data() { addPlaceRows(); }
    void namesStayNames() {
        withSite([&](Site& site) {
            QStringList names = {"two  words",  " padded ",         "\"it's\"", "100%", "%41%2F",
                                 "a+b&c=d#e?f", "Größe-表-🙂", "-l",       "*",    "{a,b}[c]",
                                 "a -> b",      "a;type=a",         "$HOME`x`", "~"};
            const QStringList broken = {"a\nb", "a\r\nDELE 100%"};
            const auto place = site.open(Role::Destination);
            if (!site.isFtp())
                names += broken;
            QStringList paths;
            for (const QString& name : names) {
                paths << name + '/' + name;
                place->put(local(name.toUtf8()), "draft");
                place->rename("draft", paths.back());
                QCOMPARE(site.read(paths.back()), name.toUtf8());
            }
            const std::vector<FileEntry> entries = place->list("", 1);
            expectRows(pathsOf(entries), paths);
            for (const FileEntry& entry : entries) {
                QVERIFY2(place->stat(entry.path) == entry, qPrintable(entry.path));
                QCOMPARE(fetch(*place, entry.path), entry.path.section('/', 1).toUtf8());
                place->remove(entry.path);
            }
            expectRows(pathsOf(place->list("", 1)), {});
            for (const QString& name : site.isFtp() ? broken : QStringList()) {
                expectContains(expectError([&] { place->put(local("x"), name); }).text(), "line break");
                expectContains(expectError([&] { place->remove(name); }).text(), "line break");
            }
        });
    }

    void staysInside_data() { addPlaceRows(); }
    void staysInside() {
        withSite([&](Site& site) {
            const auto place = site.open(Role::Destination);
            place->put(local("x"), "a");
            for (const QString& path :
                 {QString("../b"), QString("c/../../b"), QString("..\\b"), site.onDisk("b")}) {
                const std::function<void()> calls[] = {
                    [&] { place->list(path, 0); },     [&] { place->stat(path); },
                    [&] { fetch(*place, path); },      [&] { place->put(local("x"), path); },
                    [&] { place->rename("a", path); }, [&] { place->rename(path, "a"); },
                    [&] { place->remove(path); }};
                for (const auto& call : calls)
                    expectContains(expectError(call).text(), "not inside the folder");
            }
        });
    }

    void missingFolder_data() { addPlaceRows(); }
    void missingFolder() {
        withSite([&](Site& site) {
            const Check last = checkPlace(site.settings, Role::Source, {}).back();
            QCOMPARE(last.name, "Open the folder");
            expectContains(last.error.value().text(), "There is no folder");
            QCOMPARE(last.error->kind(), ErrorKind::Failed);
            QVERIFY(!checkPlace(site.settings, Role::Destination, {}).back().error);
            expectError([&] { site.open(Role::Source); }); // the check made nothing
            site.write("a", "a");
            QVERIFY(!checkPlace(site.settings, Role::Source, {}).back().error);
        });
    }

    void stops_data() { addPlaceRows(); }
    void stops() {
        withSite([&](Site& site) {
            site.write("a", "old");
            const QString endless = local("");
            QVERIFY(QFile::resize(endless, 1LL << 36)); // all one hole
            const std::stop_source stop;
            const auto place = site.open(Role::Destination, stop.get_token());
            const std::jthread stopper([&] {
                QTest::qSleep(60);
                stop.request_stop();
            });
            QCOMPARE(expectError([&] { place->put(endless, "a"); }).kind(), ErrorKind::Canceled);
            QCOMPARE(expectError([&] { place->list("", 0); }).kind(), ErrorKind::Canceled);
            QCOMPARE(site.read("a"), "old");
            expectRows(pathsOf(site.open(Role::Source)->list("", 1)), {"a"});
        });
    }

    void linksAndManyFiles_data() { addPlaceRows({"local", "sftp", "ftp-tls"}); }
    void linksAndManyFiles() {
        withSite([&](Site& site) {
            const Site outside("local");
            outside.write("b", "outside");
            site.write("real/a", "12345");
            const QMap<QString, QString> links = {{"real/up", ".."},    {"alias", "real"},
                                                  {"itself", "itself"}, {"broken", "none"},
                                                  {"file", "real/a"},   {"out", outside.onDisk()}};
            for (const auto [link, target] : links.asKeyValueRange())
                QVERIFY(QFile::link(target, site.onDisk(link)));
            const auto place = site.open(Role::Source);
            expectRows(pathsOf(place->list("", INT_MAX)), {"file", "out/b", "real/a"});
            expectRows(pathsOf(place->list("alias", 0)), {"alias/a"});
            QCOMPARE(place->stat("file").value().size, 5);

            for (int i = 0; i < 3000; ++i)
                site.write("many/" + QString::number(i), "");
            QCOMPARE(place->list("many", 0).size(), size_t{3000});
        });
    }

    void seesWriters() {
        guarded([&] {
            const Site site("local");
            site.write("a", "1");
            const auto place = site.open(Role::Source);
            QFile writer(site.onDisk("a"));
            QVERIFY(writer.open(QIODevice::Append));
            QVERIFY(place->isBeingWritten("a"));
            writer.close();
            QVERIFY(!place->isBeingWritten("a"));

            // Some of these break the lease, and the signal for that must do no harm.
            const std::jthread opener([&](const std::stop_token& stop) {
                while (!stop.stop_requested())
                    QFile(site.onDisk("a")).open(QIODevice::Append);
            });
            for (int i = 0; i < 20'000; ++i)
                place->isBeingWritten("a");
        });
    }

    void readsListings_data() {
        QTest::addColumn<QString>("line");
        QTest::addColumn<QString>("expected");
        QTest::newRow("last year") << "-rw-r--r--    1 1000     1000           12 Dec 31 23:59 a b"
                                   << "0|a b|12|2024-12-31T23:59";
        QTest::newRow("old") << "-rw-r--r--+ 1 ftp ftp 5000000000 Feb  9  2020 1 Jan 01 2001 x"
                             << "0|1 Jan 01 2001 x|5000000000|2020-02-09T00:00";
        QTest::newRow("no group") << "drwxr-sr-x 2 owner 4096 Jan  3 09:05 d"
                                  << "1|d|4096|2025-01-03T09:05";
        QTest::newRow("link") << "lrwxrwxrwx 1 0 0 1 Jan 02 00:00 l -> t"
                              << "2|l|1|2025-01-02T00:00";
        QTest::newRow("windows") << "03-04-24  12:30AM                 1234 a b.csv"
                                 << "0|a b.csv|1234|2024-03-04T00:30";
        QTest::newRow("windows folder") << "03-04-2024  01:30PM       <DIR>          d"
                                        << "1|d|0|2024-03-04T13:30";
        QTest::newRow("other") << "ORDERS.CSV;1 2/4 4-MAR-2024 09:30"
                               << "";
    }
    void readsListings() {
        QFETCH(QString, line);
        QFETCH(QString, expected);
        const std::optional<ListedItem> item = parseListLine(line, {2025, 1, 2});
        QCOMPARE(item ? QStringList(
                            {QString::number(int(item->kind)), item->name, QString::number(item->size),
                             QDateTime::fromSecsSinceEpoch(item->time, Qt::UTC).toString("yyyy-MM-ddTHH:mm")})
                            .join('|')
                      : "",
                 expected);
    }

    void readsAddresses_data() {
        QTest::addColumn<QString>("pasted");
        QTest::addColumn<QString>("location");
        QTest::addColumn<QString>("password");
        QTest::newRow("s3") << " S3://bucket/a%20b//c/ "
                            << "s3://bucket/a%20b/c"
                            << "";
        QTest::newRow("home") << "sftp://me@Host"
                              << "sftp://me@host:22/~/"
                              << "";
        QTest::newRow("password") << "sftp://me:p@ss:w%2Frd@host:2222/in/"
                                  << "sftp://me@host:2222/in"
                                  << "p@ss:w/rd";
        QTest::newRow("slash") << "ftp://me@corp.example:se/cret@host/a@b"
                               << "ftp://me@corp.example@host:21/a@b"
                               << "se/cret";
        QTest::newRow("at") << "sftp://me@host:22/a@b#c"
                            << "sftp://me@host:22/a@b#c"
                            << "";
        QTest::newRow("absolute") << "ftps://[::1]//a%20b"
                                  << "ftps://[::1]:990//a b"
                                  << "";
        QTest::newRow("folder") << "file:///no/such/folder/"
                                << "/no/such/folder"
                                << "";
        QTest::newRow("database") << "/no/such/shop.sqlite"
                                  << ""
                                  << "";
        QTest::newRow("postgres") << "postgresql://host/shop"
                                  << ""
                                  << "";
        QTest::newRow("word") << "orders"
                              << ""
                              << "";
    }
    void readsAddresses() {
        QFETCH(QString, pasted);
        QFETCH(QString, location);
        QFETCH(QString, password);
        const Settings settings = recognisePlace(pasted);
        QCOMPARE(settings.isEmpty() ? "" : placeLocation(settings), location);
        QCOMPARE(settings["password"], password);
        QVERIFY(!recognisePlace(settings["url"]).contains("password"));
    }
};

QTEST_GUILESS_MAIN(TestPlaces)
#include "test_places.moc"
