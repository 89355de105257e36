#include "engine/connectors/files/write/file_destination.h"
#include "tests/files/outbox.h"
#include "tests/rig/expect.h"

#include <QFileInfo>
#include <QTest>
#include <QXmlStreamReader>

using namespace penstock;
using namespace penstock::test;

namespace {

constexpr auto everyKind = R"(
    SELECT * FROM (VALUES
      (1, true, -32768::INTEGER, 0.1::FLOAT, 'inf'::DOUBLE, 1234567890123456789012345678.0123456789::DECIMAL(38, 10),
       'a,"b"' || chr(13) || chr(10) || '\<größe 🙂>', DATE 'infinity', TIME '23:59:59.999999',
       TIMESTAMP '1969-12-31 23:59:59.999999', TIMESTAMPTZ '2024-06-01 12:00:00+02',
       UUID '80000000-0000-4000-8000-0000000000ff', '{"a": [1]}'::JSON, [1, NULL, 3]),
      (2, false, 0, 'nan', 5e-324, -0.05, '', '0001-01-01', '00:00:00', '-infinity', 'infinity', NULL, 'null', []),
      (3, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL))
    v(id, b, i, f, d, n, s, day, t, ts, tz, u, j, a))";
constexpr auto everyType =
    "{id: 'INTEGER', b: 'BOOLEAN', i: 'INTEGER', f: 'FLOAT', d: 'DOUBLE', n: 'DECIMAL(38,10)', s: 'VARCHAR', day: 'DATE', t: 'TIME', ts: 'TIMESTAMP', tz: 'TIMESTAMPTZ', u: 'UUID', j: 'JSON'%1}";

/// The rows that only one of the two has.
QString difference(const QString& columns, const QString& left, const QString& right) {
    return QString(
               "(SELECT %1 FROM %2 EXCEPT ALL SELECT %1 FROM %3) UNION ALL (SELECT %1 FROM %3 EXCEPT ALL SELECT %1 FROM %2)")
        .arg(columns, left, right);
}

QString texts(const QString& list) {
    return "SELECT generate_subscripts(l, 1) AS id, unnest(l) AS v FROM (SELECT [" + list + "] AS l)";
}

} // namespace

/// What is in the files, and what they are called.
class FileOutputTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void valuesArriveExactly_data() {
        QTest::addColumn<QString>("format");
        QTest::addColumn<QString>("reader");
        QTest::addColumn<QString>("more");
        QTest::newRow("parquet") << "parquet"
                                 << "'t/*.parquet'"
                                 << ", j, a, typeof((n, t, ts, tz, u, j, a))";
        QTest::newRow("csv") << "csv"
                             << "read_csv('t/*.csv', allow_quoted_nulls = false, types = " +
                                    QString(everyType).arg("") + ')'
                             << ", j";
        QTest::newRow("jsonl")
            << "jsonl"
            << "read_ndjson('t/*.jsonl', columns = " +
                   QString(everyType).arg(", a: 'INTEGER[]'").replace("DECIMAL(38,10)", "VARCHAR") + ')'
            << ", a";
    }

    void valuesArriveExactly() {
        QFETCH(QString, format);
        QFETCH(QString, reader);
        QFETCH(QString, more);
        guarded([&] {
            Outbox box(Settings{{"format", format}});
            Outbox::Log log{everyKind};
            // DuckDB reads a JSON number by way of a double; jsonKeepsDigitsAndNulls looks at the text.
            const QString columns =
                QString("id, b, i, f, d, s, day, t, ts, tz, u") + (format == "jsonl" ? "" : ", n") + more;
            for (const bool unique : {true, false}) { // the second takes the way through a temporary file
                log.changes.keyIsUnique = unique;
                box.load(log);
                expectRows(box.shell(difference(columns, reader, QString("(%1)").arg(everyKind))), {});
            }
        });
    }

    void parquetKeepsBytesIntervalsAndNesting() {
        guarded([] {
            Outbox box(Settings{{"partition_by", "id"}});
            box.load(
                {R"(SELECT range AS id, '\x00\xFF'::BLOB AS b, INTERVAL '-1 month 2 days 0.000003 seconds' AS i,
                170141183460469231731687303715884105727::HUGEINT AS h, [UUID '80000000-0000-4000-8000-0000000000ff'] AS u FROM range(2))"});
            const QString row =
                R"(\x00\xFF|{'months': -1, 'days': 2, 'micros': 3}|170141183460469231731687303715884105727|[80000000-0000-4000-8000-0000000000ff])";
            expectRows(box.live("b, i, h, u"), {row, row});
        });
    }

    void jsonKeepsDigitsAndNulls() {
        guarded([] {
            Outbox box(Settings{{"format", "jsonl"}});
            box.load({everyKind});
            const QByteArrayList lines = box.read(box.files().at(0)).split('\n');
            expectContains(lines.at(0), R"("d":"Infinity","n":1234567890123456789012345678.0123456789,)");
            expectContains(lines.at(0), R"("j":{"a": [1]},"a":[1,null,3])");
            expectContains(lines.at(1), R"("j":null,"a":[])");
            expectContains(lines.at(2), R"("u":null,"a":null)");
        });
    }

    void xmlIsWellFormed() {
        guarded([] {
            Outbox box(Settings{{"format", "xml"}});
            box.load(
                {R"(SELECT 1 AS id, ' <a>&' || chr(13) || ']]>' AS "1 größe:", '' AS "a b", 'x' AS a_b, NULL::TEXT AS absent)"});
            QXmlStreamReader xml(box.read("t/000001-0001.xml"));
            QVERIFY(xml.readNextStartElement() && xml.readNextStartElement());
            QStringList cells;
            while (xml.readNextStartElement()) {
                const QString name = xml.name().toString();
                cells << name + '=' + xml.readElementText();
            }
            QCOMPARE(cells.mid(0, 5), QStringList({"id=1", "_1_größe_= <a>&\r]]>", "a_b_2=", "a_b=x",
                                                   "_penstock_is_deleted=false"}));
            while (!xml.atEnd())
                xml.readNext();
            QVERIFY(!xml.hasError());

            const QStringList before = box.files(true);
            const Error error = expectError([&] { box.load({texts("'fine', chr(1)")}); });
            QCOMPARE(error.kind(), ErrorKind::Refused);
            expectContains(error.text(), "column v, key id = 2: XML cannot hold");
            QCOMPARE(box.files(true), before);
        });
    }

    void csvHasNoFormulas() {
        guarded([] {
            Outbox box(Settings{{"format", "csv"}});
            const Outbox::Log log{
                "SELECT -id AS id, v AS \"=v\" FROM (" +
                texts("'=1+1', '+a', '-a', '@a', ' =a', '''=a', '＝a', '-5', 'a=b', '''tis'") + ')'};
            const auto values = [&] {
                return box.shell("SELECT #2 FROM read_csv('t/*.csv', header = false, quote = '\"')");
            };
            expectContains(box.load(log).notes.join(' '), "formulas: 8.");
            QCOMPARE(values(), QStringList({"'=v", "'=1+1", "'+a", "'-a", "'@a", "' =a", "''=a", "'＝a", "-5",
                                            "a=b", "'tis"}));
            expectRows(box.shell("SELECT sum(id) FROM 't/*.csv'"), {"-55"});

            box.settings["spreadsheet"] = "off";
            box.load(log);
            QCOMPARE(values().mid(0, 3), QStringList({"=v", "=1+1", "+a"}));
            box.settings["spreadsheet"] = "excel";
            box.load(log);
            QVERIFY(box.read(box.files().at(0)).startsWith("\xEF\xBB\xBFid,\"'=v\""));
        });
    }

    void partitionsStayInTheFolder() {
        guarded([] {
            Outbox box(Settings{{"partition_by", "V"}});
            const QString rows = texts(
                "'../../up', '..', '/', '%2F', '', NULL, 'NULL', '__HIVE_DEFAULT_PARTITION__', 'ü =', 'a\\b'");
            box.load({rows});
            QStringList folders;
            for (const QString& file : box.files())
                folders << file.section('/', 1, -2);
            expectRows(folders,
                       {"v=..%2F..%2Fup", "v=.%2E", "v=%2F", "v=%252F", "v=", "v=__HIVE_DEFAULT_PARTITION__",
                        "v=%4EULL", "v=%5F_HIVE_DEFAULT_PARTITION__", "v=%C3%BC%20%3D", "v=a%5Cb"});
            expectRows(box.shell(difference("id, v", "read_parquet('t/*/*', hive_partitioning = true)",
                                            '(' + rows + ')')),
                       {});

            expectContains(expectError([&] { box.load({texts("'a', repeat('x', 300)")}); }).text(),
                           "key id = 2");
            expectContains(
                expectError([&] { box.load({"SELECT range AS id, range AS v FROM range(10001)"}); }).text(),
                "10000 partitions");
        });
    }

    void partitionsByDate() {
        guarded([] {
            Outbox box(
                Settings{{"file_name", "{pipeline}/{partition}/{object}_{date}_{sequence}_{part}.parquet"}});
            const auto folders = [&](const QString& rule) {
                box.settings["partition_by"] = rule;
                box.load(
                    {texts("TIMESTAMPTZ '2024-12-31 23:30:00-01', '2025-01-02 00:00:00+00', '-infinity'")});
                return box
                    .shell("SELECT DISTINCT split_part(file, '/', 2) FROM glob('shop/*/t_2*') ORDER BY 1")
                    .join(' ');
            };
            QCOMPARE(folders("year(v)"), "v_year=-infinity v_year=2025");
            QCOMPARE(folders("Month( v )"), "v_month=-infinity v_month=2025-01");
            QCOMPARE(folders("day(v)"), "v_day=-infinity v_day=2025-01-01 v_day=2025-01-02");
            const QString synced = folders("day(_penstock_synced_at)");
            QCOMPARE(synced, box.live("'sync_day=' || _penstock_synced_at::DATE").at(0));
            expectContains(expectError([&] { folders("day(id)"); }).text(), "needs a date");
        });
    }

    void partitionsMoreThanFitsInMemory() {
        guarded([] {
            Outbox box(Settings{{"partition_by", "p"}});
            box.load({"SELECT range AS id, range % 7 AS p, repeat('x', 1000) AS v FROM range(80000)"});
            QCOMPARE(box.files().size(), 7);
            expectRows(box.shell("SELECT count(*), count(DISTINCT id) FROM 't/*/*.parquet' WHERE p = id % 7"),
                       {"80000|80000"});
        });
    }

    void filesKeepToTheirSize() {
        guarded([] {
            for (const QString format : {"parquet", "csv", "jsonl", "xml"}) {
                Outbox box(Settings{{"format", format}, {"max_file_size", "100 kB"}});
                box.load(
                    {"SELECT range AS id, md5(range::TEXT) AS v, hash(range)::DOUBLE AS d FROM range(10000)"});
                const QStringList files = box.files();
                QVERIFY(files.size() > 3);
                for (const QString& file : files) {
                    const qint64 size = QFileInfo(box.path(file)).size();
                    QVERIFY2(size <= 100'000 && (size > 40'000 || file == files.last()),
                             qPrintable(QString::number(size)));
                }
                if (format != "xml")
                    expectRows(box.shell("SELECT count(*), count(DISTINCT v) FROM 't/*." + format + '\''),
                               {"10000|10000"});
                box.load(
                    {.rows = texts("repeat('a', 200000), repeat('b', 200000)"), .allowMassDelete = true});
                QCOMPARE(box.files().size(), 2);
            }
        });
    }

    void refusesBadSettings() {
        guarded([] {
            const auto complaint = [](const Settings& settings) {
                const Error error = expectError([&] { files::checkDestinationSettings(settings); });
                expect(error.kind() == ErrorKind::Invalid, error.text());
                return error.text();
            };
            for (const char* name :
                 {"{object}", "{object}-{part}", "{sequence}-{part}", "{object}/{sequence}{part}"})
                expectContains(complaint({{"file_name", name}}), "a name of its own");
            for (const char* start : {"../", "/", "a\\", "_penstock_state/"})
                expectContains(complaint({{"file_name", start + QString("{object}-{sequence}-{part}")}}),
                               "cannot be the name");
            expectContains(complaint({{"file_name", "{objct}"}}), "Did you mean \"object\"");
            expectContains(complaint({{"file_name", "{object}-{sequence}-{part}"}, {"partition_by", "a"}}),
                           "{partition}");
            for (const char* size : {"big", "10", "6 GB", "-1 MB"})
                expectContains(complaint({{"max_file_size", size}}), "not a size");
            expectContains(complaint({{"format", "avro"}}), "parquet, csv, jsonl, xml");
        });
    }
};

QTEST_GUILESS_MAIN(FileOutputTest)
#include "file_output_test.moc"
