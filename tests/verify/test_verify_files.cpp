#include "engine/webhook/receiver.h"
#include "tests/verify/checking.h"

#include <QDir>
#include <QTest>

using namespace penstock;
using namespace penstock::test;

namespace {

constexpr auto awkwardRows = R"(
CREATE TABLE t (id integer PRIMARY KEY, v text, small int2, f float4, d numeric(12, 2), n numeric, b bytea, ok boolean,
                day date, at timestamptz, clock time, zoned timetz, span interval, u uuid, j json, list integer[],
                names text[], spans interval[], "=a b" text, changed integer);
INSERT INTO t VALUES
  (1, 'plain', 1, 0.1, 1.50, 1.500, '\x00ff', true, '2024-02-29', '2024-01-01 12:00:00.25+02', '12:00', '12:00+05:30',
   '1 mon 2 days 3 s', 'a0eebc99-9c0b-4ef8-bb6d-6bb9bd380a11', E' {"a":\n[1, 2.50]} ', '{1,NULL}', '{"a,b",""}', '{1 day}', '''=1', 1),
  (2, E' "q", <&>\r\n\tß😀 ', -1, 'NaN', -0.01, 'NaN', '', false, '0044-03-15 BC', 'infinity', '24:00', NULL, '-1 s', NULL,
   'null', '{}', NULL, NULL, '=SUM(A1)', 2),
  (3, '', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '''', 3);
INSERT INTO t (id, changed) VALUES (4, 4), (5, 5))";

QStringList filesIn(const Rig& rig) {
    QStringList paths;
    for (const QFileInfo& file : QDir(rig.sandbox().path("out/t")).entryInfoList(QDir::Files, QDir::Name))
        paths << file.filePath();
    return paths;
}

void replaceIn(const QString& path, const QByteArray& before, const QByteArray& after) {
    QFile file(path);
    expect(file.open(QFile::ReadWrite), file.errorString());
    QByteArray bytes = file.readAll();
    expect(bytes.contains(before), path + " lacks " + before);
    file.seek(0);
    file.write(bytes.replace(before, after));
}

/// Dated long enough ago to count as finished.
void drop(const Rig& rig, const QString& name, const QString& text, int day) {
    QDir().mkpath(rig.sandbox().path("inbox"));
    QFile file(rig.sandbox().write("inbox/" + name, text));
    expect(file.open(QFile::ReadWrite) &&
               file.setFileTime(QDate(2024, 1, day).startOfDay(Qt::UTC), QFile::FileModificationTime),
           file.errorString());
}

} // namespace

class VerifyFilesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void readsWrittenFilesBack_data() {
        QTest::addColumn<QString>("format");
        for (const char* format :
             {"parquet", "csv", "csv, spreadsheet: excel", "csv, spreadsheet: off", "jsonl", "xml"})
            QTest::newRow(format) << format;
    }
    void readsWrittenFilesBack() {
        QFETCH(QString, format);
        guarded([&] {
            Rig rig("postgres", "sqlite");
            rig.source().execute(awkwardRows);
            rig.setPipeline("objects: [{name: t, cursor: changed, sweep: always}]\n"
                            "destinations: [{type: files, path: out, format: " +
                            format + "}]");
            rig.syncWell();
            expectFinding(rig, "equal");

            rig.source().execute(
                "UPDATE t SET v = 'newer', changed = 6 WHERE id = 4; DELETE FROM t WHERE id = 5;"
                "ALTER TABLE t ALTER small TYPE bigint, ALTER d TYPE numeric(14, 3), ADD later text");
            expectFinding(rig, "+0 ~1 -1");
            rig.syncWell();
            QCOMPARE(filesIn(rig).size(), 2);
            expectFinding(rig, "equal");

            if (format == "parquet")
                rig.source().execute("UPDATE t SET v = 'quiet' WHERE id = 1");
            else
                replaceIn(filesIn(rig).first(), "plain", "plane");
            expectFinding(rig, "+0 ~1 -0");
            QCOMPARE(repairWell(rig).runs.at(0).counts.loaded, 1);

            QFile::remove(filesIn(rig).first());
            expectContains(describe({expectFinding(rig, "+2 ~0 -0")}), "was removed or changed");
            repairWell(rig);

            QVERIFY(QFile::resize(filesIn(rig).first(), QFileInfo(filesIn(rig).first()).size() - 40));
            QVERIFY(!verdictsOf(rig).at(0).isEqual());
        });
    }

    void comparesAWebhookWithItsLogs() {
        guarded([&] {
            Rig rig("sqlite", "duckdb");
            rig.setPipeline("source: {type: webhook, port: 0, token: \"${PENSTOCK_HOME}\"}\n"
                            "objects: [{name: t, key: [id], fields: {mail: hash}}]");
            expectFinding(rig, "failed");
            rig.engine().workspace().pipelines().admit(rig.plan());
            webhook::Receiver receiver(rig.engine().workspace(), rig.plan());
            receiver.receive(
                "t", R"([{"id": 1, "v": 1, "mail": "secret"}, {"id": 2, "v": 2, "mail": "secret"}])", {});
            rig.syncWell();
            receiver.receive(
                "t", R"([{"id": 2, "v": 2.5, "mail": "secret"}, {"id": 3, "v": 3, "mail": "secret"}])", {});
            expectFinding(rig, "+1 ~1 -0");
            rig.syncWell();
            expectFinding(rig, "equal");

            rig.destination().execute("UPDATE t SET v = 9 WHERE id = 2; DELETE FROM t WHERE id = 1");
            QVERIFY(!describe({expectFinding(rig, "+1 ~1 -0")}).contains("secret"));
            QCOMPARE(repairWell(rig).runs.at(0).counts.loaded, 2);

            rig.destination().execute("INSERT INTO t (id) VALUES (4)");
            expectContains(describe({expectFinding(rig, "incomplete")}), "no kept change log has them: 1");
        });
    }

    void comparesWithTheFilesThatAreThere_data() {
        QTest::addColumn<QString>("settings");
        QTest::newRow("by line") << "merge: upsert";
        QTest::newRow("by key") << "key: [id]";
        QTest::newRow("append") << "merge: append";
    }
    void comparesWithTheFilesThatAreThere() {
        QFETCH(QString, settings);
        guarded([&] {
            Rig rig("sqlite", "duckdb");
            rig.setPipeline("source: {type: files, path: inbox}\nobjects: [{name: t, match: \"*.csv\", " +
                            settings + "}]");
            drop(rig, "a.csv", "id,v\n1,one\n2,two\n", 1);
            drop(rig, "b.csv", "id,v\n2,newer\n3,three\n", 2);
            rig.syncWell();
            expectFinding(rig, "equal");

            rig.destination().execute("UPDATE t SET v = 'wrong' WHERE id = 3; DELETE FROM t WHERE id = 1");
            expectFinding(rig, "+1 ~1 -0");
            QCOMPARE(repairWell(rig).runs.at(0).counts.loaded, 2);

            // The rows of a file that was cleared away are compared with the change logs.
            QFile::remove(rig.sandbox().path("inbox/b.csv"));
            expectContains(describe({expectFinding(rig, "equal")}), "kept change logs: 2");
            const QStringList before = rig.liveRows("id, v", "t");
            for (const QString id : {"1", "3"}) {
                rig.destination().execute("UPDATE t SET v = 'wrong' WHERE id = " + id);
                expectFinding(rig, "+0 ~1 -0");
                repairWell(rig);
                expectRows(rig.liveRows("id, v", "t"), before);
            }

            // Without those they are neither right nor wrong.
            QDir(rig.engine().workspace().pipelines().logFolder("test")).removeRecursively();
            expectFinding(rig, "incomplete");
            rig.destination().execute("UPDATE t SET v = 'wrong' WHERE id = 1");
            QCOMPARE(repair(rig).status, Status::Succeeded);
            expectRows(rig.liveRows("id, v", "t"), before);
        });
    }
};

QTEST_GUILESS_MAIN(VerifyFilesTest)
#include "test_verify_files.moc"
