#include "engine/plan/plan_file.h"
#include "tests/writers/shop.h"

#include <QCryptographicHash>
#include <QDirIterator>

#include <QTest>

using namespace penstock;
using namespace penstock::test;

namespace {

const QString incremental = "objects: [{name: t, cursor: changed, sweep: always}]\n";
const QString keepsNone = "logs: {max_size: 1 kB}\n";

QByteArray bytesOf(const QString& path) {
    QFile file(path);
    expect(file.open(QFile::ReadOnly), "Cannot read " + path);
    return file.readAll();
}

void replace(const QString& path, const QByteArray& bytes) {
    QFile file(path);
    expect(file.open(QFile::WriteOnly) && file.write(bytes) == bytes.size(), "Cannot write " + path);
}

bool workspaceHas(Shop& shop, const QByteArray& text) {
    for (QDirIterator files(shop.engine().workspace().home(), QDir::Files | QDir::Hidden,
                            QDirIterator::Subdirectories);
         files.hasNext();) {
        if (bytesOf(files.next()).contains(text))
            return true;
    }
    return false;
}

} // namespace

/// Reader and Writer jobs.
class WritersTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void eachWriterHasItsOwnPosition_data() { addDestinations(); }
    void eachWriterHasItsOwnPosition() {
        QFETCH(QString, destination);
        guarded([&] {
            Shop shop(destination);
            const Plan reader = shop.reader();
            const Plan quick = shop.writer("quick");
            const Plan late = shop.writer("late", "objects: [{name: T, deletes: remove}]");
            expectContains(errorsOf(shop.run(quick, Status::Failed)), "no change logs");

            const Run read = shop.run(reader).runs.at(0);
            QCOMPARE(read.destination, "");
            QCOMPARE(read.counts.loaded, 3);
            QCOMPARE(shop.run(quick).runs.at(0).sync, SyncKind::Full);
            shop.put(4, "d");
            shop.run(reader);
            shop.put(1, "A");
            shop.source().execute("DELETE FROM t WHERE id IN (2, 4)");
            shop.run(reader);

            shop.source().execute("ALTER TABLE t RENAME TO hidden"); // a Writer never reads the source
            const Run run = shop.run(quick).runs.at(0);
            QCOMPARE(run.sync, SyncKind::Incremental);
            QCOMPARE(run.counts.deleted, 1);
            expectRows(shop.table("quick_t"), {"1 | A", "3 | c", "2 | b | deleted", "4 | d | deleted"});
            shop.run(late);
            expectRows(shop.table("late_t"), {"1 | A", "3 | c"});
            QCOMPARE(shop.run(late).runs.at(0).counts.extracted, 0);
        });
    }

    void retentionWaitsForEnabledWritersOnly() {
        guarded([&] {
            Shop shop;
            const Plan reader = shop.reader(incremental + keepsNone);
            shop.engine().workspace().pipelines().admit(shop.writer("slow"));
            shop.run(reader);
            shop.run(shop.writer("slow"));
            for (const char* value : {"x", "y", "z"}) {
                shop.put(1, value);
                shop.run(reader);
            }
            QCOMPARE(shop.logs().size(), 3U);

            const Plan disabled = shop.writer("slow", "enabled: false");
            QCOMPARE(expectError([&] { shop.run(disabled); }).kind(), ErrorKind::Invalid);
            shop.put(1, "last");
            shop.run(reader);
            QVERIFY(shop.logs().empty());

            const Plan enabled = shop.writer("slow");
            expectContains(errorsOf(shop.run(enabled, Status::Failed)), "asked for a snapshot");
            expectRows(shop.table("slow_t"), {"1 | a", "2 | b", "3 | c"});
            const Run snapshot = shop.run(reader).runs.at(0);
            QCOMPARE(snapshot.sync, SyncKind::Resync);
            expectContains(snapshot.notes.join(' '), "slow");
            shop.run(enabled);
            expectRows(shop.table("slow_t"), shop.sourceRows());
            QCOMPARE(shop.run(reader).runs.at(0).sync, SyncKind::Incremental);
        });
    }

    void aWriterThatIgnoresDeletesMissesNoSnapshot() {
        guarded([&] {
            Shop shop;
            const Plan writer = shop.writer("archive", "objects: [{name: t, deletes: ignore}]");
            shop.run(shop.reader(""));
            shop.run(writer);
            const Plan reader = shop.reader(keepsNone);
            shop.put(4, "brief");
            shop.run(reader);
            shop.source().execute("DELETE FROM t WHERE id = 4");
            shop.put(1, "A");
            shop.run(reader);
            shop.run(writer);
            expectRows(shop.table("archive_t"), {"1 | A", "2 | b", "3 | c", "4 | brief"});
        });
    }

    void aBadLogIsRefusedBeforeAnyIsPublished_data() {
        QTest::addColumn<QString>("fault");
        QTest::addColumn<QString>("message");
        QTest::newRow("damaged") << "damaged"
                                 << "damaged";
        QTest::newRow("cut") << "cut"
                             << "cut";
        QTest::newRow("missing") << "missing"
                                 << "number 3 is missing";
        QTest::newRow("reordered") << "reordered"
                                   << "out of order";
        QTest::newRow("unsigned") << "unsigned"
                                  << "not signed";
    }
    void aBadLogIsRefusedBeforeAnyIsPublished() {
        QFETCH(QString, fault);
        QFETCH(QString, message);
        guarded([&] {
            Shop shop;
            Plan reader = shop.reader();
            const Plan writer = shop.writer("mart");
            shop.run(reader);
            shop.run(writer);
            shop.put(1, "second");
            shop.run(reader);
            shop.source().execute("ALTER TABLE t ADD COLUMN more text"); // so the logs take two loads
            shop.put(1, "third");
            shop.run(reader);
            const QString third = shop.logs().at(2).path;
            QByteArray bytes = bytesOf(third);
            reader = shop.reader(incremental + "logs: {sign: true}");
            shop.put(1, "fourth");
            shop.run(reader);

            if (fault != "unsigned")
                bytes = bytesOf(third);
            if (fault == "damaged")
                bytes[100] = char(~bytes[100]);
            if (fault == "reordered") {
                const QString second = shop.logs().at(1).path;
                replace(second, std::exchange(bytes, bytesOf(second)));
            }
            replace(third, fault == "cut" ? bytes.chopped(1) : bytes);
            if (fault == "missing")
                QFile::remove(third);

            expectContains(errorsOf(shop.run(writer, Status::Failed)), message);
            expectRows(shop.table("mart_t"), {"1 | a", "2 | b", "3 | c"});
            shop.run(reader);
            shop.run(writer);
            expectRows(shop.table("mart_t"), shop.sourceRows());
        });
    }

    void aWriterThatHashesHasTheLogsEncrypted() {
        guarded([&] {
            Shop shop;
            shop.put(1, "Kq7secretZ");
            const Plan reader = shop.reader("objects: [{name: t, sync: compare}]");
            shop.run(reader);
            shop.run(shop.writer("mart"));
            QVERIFY(workspaceHas(shop, "Kq7secretZ"));

            const Plan hashing =
                shop.writer("mart", "objects: [{name: t, fields: {V: hash, changed: skip}}]");
            QCOMPARE(shop.run(hashing).runs.at(0).sync, SyncKind::Resync);
            QVERIFY(!workspaceHas(shop, "Kq7secretZ"));
            const QByteArray salted = "Kq7secretZ" + shop.engine().salt(hashing, {}).toUtf8();
            expectRows(shop.destination().rows("SELECT v, changed FROM mart_t WHERE id = 1"),
                       {QCryptographicHash::hash(salted, QCryptographicHash::Sha256).toBase64() + " | NULL"});

            shop.put(2, "Xw9secretP");
            shop.run(reader);
            QVERIFY(!workspaceHas(shop, "Xw9secretP"));
            QCOMPARE(shop.run(hashing).runs.at(0).counts.loaded, 1);
            shop.run(shop.writer("plain"));
            expectRows(shop.table("plain_t"), shop.sourceRows());

            shop.source().execute("ALTER TABLE t RENAME COLUMN v TO w");
            shop.run(reader);
            expectContains(errorsOf(shop.run(hashing, Status::Failed)), "under a new name");
        });
    }

    void aRefusingWriterAsksForOneSnapshotOnly() {
        guarded([&] {
            Shop shop("postgres");
            const Plan reader = shop.reader();
            const Plan writer = shop.writer("mart");
            shop.run(reader);
            shop.run(writer);
            shop.put(4, "a' || char(0) || 'b");
            for (const SyncKind kind : {SyncKind::Incremental, SyncKind::Resync, SyncKind::Incremental}) {
                QCOMPARE(shop.run(reader).runs.at(0).sync, kind);
                expectContains(errorsOf(shop.run(writer, Status::Failed)), "NUL");
            }
            shop.source().execute("DELETE FROM t WHERE id = 4");
            shop.run(reader);
            shop.run(writer);
            expectRows(shop.table("mart_t"), shop.sourceRows());
        });
    }

    void aDroppedOrRestoredTableComesBackFromTheLogs() {
        guarded([&] {
            Shop shop;
            const Plan reader = shop.reader();
            const Plan writer = shop.writer("mart");
            shop.run(reader);
            shop.put(4, "d");
            shop.run(reader);
            shop.run(writer);
            for (const char* damage : {"DROP TABLE mart_t", "DELETE FROM mart_t"}) {
                shop.destination().execute(damage);
                shop.run(writer);
                expectRows(shop.table("mart_t"), shop.sourceRows());
            }

            shop.engine().workspace().pipelines().remove("shop"); // its numbers start again
            shop.put(5, "e");
            shop.run(shop.reader());
            shop.run(writer);
            expectRows(shop.table("mart_t"), shop.sourceRows());
        });
    }

    void aLateWriterGetsTheRowsOfFilesThatAreGone() {
        guarded([&] {
            Shop shop;
            QDir().mkpath(shop.sandbox().path("inbox"));
            const auto drop = [&](const QString& name, const QString& rows) {
                QFile file(shop.sandbox().write("inbox/" + name, "id,v\n" + rows));
                QVERIFY(file.open(QFile::ReadWrite));
                QVERIFY(
                    file.setFileTime(QDateTime::currentDateTime().addDays(-1), QFile::FileModificationTime));
            };
            const QString files =
                "source: {type: files, path: inbox}\nobjects: [{name: t, key: [id], match: ";
            drop("a.csv", "1,a\n");
            shop.run(shop.reader(files + "'*.csv'}]"));
            QFile::remove(shop.sandbox().path("inbox/a.csv"));
            drop("b.csv", "2,b\n");
            QCOMPARE(shop.run(shop.reader(files + "'?.csv'}]")).runs.at(0).sync, SyncKind::Resync);
            shop.run(shop.writer("mart"));
            expectRows(shop.table("mart_t"), {"1 | a", "2 | b"});
        });
    }

    void aRetryTakesItsRowsFromTheLog_data() {
        QTest::addColumn<QString>("backoff");
        QTest::addColumn<QList<qint64>>("waits");
        QTest::newRow("linear") << "linear" << QList<qint64>{1, 2, 3};
        QTest::newRow("exponential") << "exponential" << QList<qint64>{1, 2, 4};
    }
    void aRetryTakesItsRowsFromTheLog() {
        QFETCH(QString, backoff);
        QFETCH(QList<qint64>, waits);
        guarded([&] {
            Shop shop;
            shop.setPipeline(
                QString(
                    "retry: {times: 0}\ndestinations: [{%1, batch_size: 2, retry: {backoff: %2, times: 3, wait: 1s}}]")
                    .arg(shop.destination().yaml(), backoff));
            int reads = 0;
            QList<qint64> seen;
            std::stop_source stop;
            SyncOptions options{.stop = stop.get_token()};
            options.onStep = [&](Step step, const QString&) {
                reads += step == Step::ReadDone ? 1 : 0;
                if (step == Step::BeforeCommit)
                    throw Error(ErrorKind::Transient, "A passing fault.");
            };
            options.onProgress = [&](const Run& run) {
                if (run.retryAt.isValid())
                    seen << qRound(double(QDateTime::currentDateTimeUtc().msecsTo(run.retryAt)) / 1000 + 0.4);
                if (seen.size() == waits.size())
                    stop.request_stop();
            };
            shop.run(shop.plan(), Status::Canceled, options);
            QCOMPARE(seen, waits);
            QCOMPARE(reads, 1);
        });
    }
};

QTEST_GUILESS_MAIN(WritersTest)
#include "test_writers.moc"
