#include "engine/connectors/files/read/spelled_values.h"
#include "engine/core/decimals.h"
#include "tests/rig/expect.h"
#include "tests/rig/rig.h"

#include <QDir>
#include <QJsonDocument>
#include <QProcess>
#include <QStringEncoder>
#include <QTest>

#include <random>

using namespace penstock;
using namespace penstock::test;

namespace {

/// A rig whose source is the one file inbox/a.csv.
class CsvRig : public Rig {
public:
    explicit CsvRig(const QByteArray& content, const QString& settings = {}) : Rig("sqlite", "duckdb") {
        QDir(sandbox().path()).mkdir("inbox");
        QFile file(sandbox().path("inbox/a.csv"));
        expect(file.open(QFile::WriteOnly | QFile::Unbuffered) && file.write(content) == content.size() &&
                   file.setFileTime(QDate(2024, 1, 1).startOfDay(), QFile::FileModificationTime),
               file.errorString());
        setPipeline("source: {type: files, path: inbox}\nobjects: [{name: t, match: a.csv" + settings + "}]");
    }
};

QByteArray gzipped(const QByteArray& content) {
    QProcess gzip;
    gzip.start("gzip", {"-1"});
    gzip.write(content);
    gzip.closeWriteChannel();
    gzip.waitForFinished();
    return gzip.readAllStandardOutput();
}

QString randomText(std::mt19937& random) {
    static const QStringList pieces = {"a", "é", "雪", " b ", ",", ";", "\"", "\n", "\r\n", "\t", "xyz"};
    QString text = "t";
    for (auto count = random() % 6; count > 0; --count)
        text += pieces[qsizetype(random() % pieces.size())];
    return text;
}

} // namespace

class CsvTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void spectrum_data() {
        const QDir folder(QFINDTESTDATA("../../../shared/data/csv-spectrum"));
        if (!folder.exists("csvs"))
            QSKIP("../shared/data/csv-spectrum is not beside this checkout.");
        QTest::addColumn<QString>("csv");
        QTest::addColumn<QString>("json");
        for (const QFileInfo& file : QDir(folder.filePath("csvs")).entryInfoList({"*.csv"}))
            QTest::newRow(qPrintable(file.baseName()))
                << file.filePath() << folder.filePath("json/" + file.baseName() + ".json");
    }

    void spectrum() {
        QFETCH(QString, csv);
        QFETCH(QString, json);
        QFile input(csv);
        QFile expected(json);
        QVERIFY(input.open(QFile::ReadOnly) && expected.open(QFile::ReadOnly));
        guarded([&] {
            CsvRig rig(input.readAll());
            rig.syncWell();
            const Grid grid = rig.destination().query("SELECT COLUMNS('^[^_]') FROM t ORDER BY _line");
            const Grid::Row types =
                rig.destination().query("SELECT typeof(COLUMNS('^[^_]')) FROM t").rows.at(0);
            QJsonArray records;
            for (const Grid::Row& row : grid.rows) {
                QJsonObject record;
                for (size_t i = 0; i < row.size(); ++i) {
                    const QJsonValue none = types[i] == "VARCHAR" ? QJsonValue() : ""; // no number is empty
                    record[grid.columns[qsizetype(i)]] = row[i] ? QJsonValue(*row[i]) : none;
                }
                records.append(record);
            }
            QCOMPARE(records, QJsonDocument::fromJson(expected.readAll()).array());
        });
    }

    // Long enough to cross the pieces in which a file is read, in the middle of values and of characters.
    void anyTextKeepsItsValueAndItsLine() {
        std::mt19937 random(1);
        QByteArray content = "line,text\r\n";
        QStringList texts;
        for (qsizetype line = 2; content.size() < 3'000'000; line += 1 + texts.back().count('\n')) {
            texts << randomText(random);
            content += QString("%1,\"%2\"\r\n")
                           .arg(QString::number(line), QString(texts.back()).replace('"', "\"\""))
                           .toUtf8();
        }
        guarded([&] {
            CsvRig rig(gzipped(content));
            rig.syncWell();
            QCOMPARE(rig.destination().value("SELECT count(*) FROM t WHERE line <> _line"), "0");
            QVERIFY(rig.destination().value("SELECT string_agg(text, '|' ORDER BY _line) FROM t") ==
                    texts.join('|'));
        });
    }

    // A large file's types are first guessed from its start.
    void f4LastValuesStillDecideTheTypes() {
        QByteArray content = "qty,code,day,late,filler\n";
        for (int row = 0; row < 200'000; ++row)
            content += QByteArray::number(row) + ",7,2024-01-01,," + QByteArray(80, 'x') + '\n';
        guarded([&] {
            CsvRig rig(content + "2.75,007,31/12/2024,5,x\n");
            QCOMPARE(rig.syncWell().runs.at(0).counts.loaded, 200'001);
            expectRows(
                rig.destination().rows("SELECT qty, code, day, late + 1 FROM t WHERE _line IN (3, 200002)"),
                {"1.00 | 7 | 2024-01-01 | NULL", "2.75 | 007 | 2024-12-31 | 6"});
        });
    }

    void numbersAfterManyWordsForNoValueAreNumbers() {
        const QByteArray row = "1,NULL," + QByteArray(170, 'x') + '\n';
        guarded([&] {
            CsvRig rig("id,late,filler\n" + row.repeated(100'000) + "2,5,x\n");
            rig.syncWell();
            expectRows(rig.destination().rows("SELECT count(late), sum(late) FROM t"), {"1 | 5"});
        });
    }

    void findsTheHeaderOrSaysWhyNot_data() {
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<QString>("outcome"); // the columns, or the setting that the error names
        const auto add = [](const QByteArray& content, const char* outcome) {
            QTest::newRow(content.left(40).toPercentEncoding(" ,")) << content << outcome;
        };
        add("name,,,note\nAl,Bern,x1,hi\nBo,Rome,x2,ho\n", "header_line");
        add("name\nSmith, John\nDoe, Jane\n", "header_line");
        add("Alice,30,2024-01-01\nBob,40,2024-01-02\n", "header_line");
        add("Al,1\nBo,2\nCy,soon\nDi,4\nEd,5\nFay,6\nGus,7\n", "header_line");
        add("amount\n1,50\n2,75\n3\n", "delimiter");
        add("Sales report\nname,n\nAl,1\n", "name n");
        add("Sales report, draft\nname,n\nAl,1\nBo,2\nCy,3\n", "header_line");
        add("Sales report, draft\n\nname,n\nAl,1\nBo,2\nCy,3\n", "name n");
        add("Exported,2024-03-01\n\nname,n\nAl,1\nBo,2\n", "name n");
        add("Report:,Sales,\nname,n,m\nAl,1,2\nBo,2,3\nCy,3,4\n", "name n m");
        add("Account,12345678\nday,text,sum\n2024-01-01,a,1\n2024-01-02,b,2\n", "day text sum");
        add("Customers\n\nname,city\nAl,Bern\nBo,Rome\n", "name city");
        add(QByteArray("# made by x, version 2\n").repeated(45) + "name,city\nAl,Bern\n", "name city");
        add("sep=,\nname\nAl\nBo\n\x1A", "name");
        add("country,2020,2021\nCH,1,2\nIT,3,4\n", "country 2020 2021");
        add(",a,b\n0,x,1.5\n1,y,n/a\n", "column_1 a b");
        add("id\tname\n1\t\"Heroes\" live\n2\tb\n", "quotes: none");
    }

    void findsTheHeaderOrSaysWhyNot() {
        QFETCH(QByteArray, content);
        QFETCH(QString, outcome);
        guarded([&] {
            CsvRig rig(content);
            try {
                const Fields fields =
                    rig.engine().describe(rig.plan(), rig.plan().objects->front(), {}).fields;
                QCOMPARE(namesOf(fields).join(' '), outcome + " _file _line _modified");
            } catch (const Error& error) {
                expectContains(error.remedy(), '"' + outcome + '"');
            }
        });
    }

    void proposedNamesLeaveOutWhatCountsTheFiles() {
        guarded([] {
            CsvRig rig("v\n1\n");
            QVERIFY(QFile::rename(rig.sandbox().path("inbox/a.csv"),
                                  rig.sandbox().path("inbox/Sales 2026-W51.csv")));
            QCOMPARE(rig.engine().discover(rig.plan(), {}).at(0).name, "sales");
        });
    }

    void encodings() {
        guarded([] {
            const QByteArray latin = "name\nok\nM\xFCller\n";
            const QString error = errorsOf(CsvRig(latin).sync());
            expectContains(error, "a.csv, line 3");
            expectContains(error, "encoding");
            const QByteArray wide = QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)
                                        .encode(QString::fromLatin1(latin));
            for (const auto& [content, settings] : {std::pair{latin, ", encoding: windows-1252"},
                                                    {wide, ""},
                                                    {"\xEF\xBB\xBFname\nok\nMüller", ""}}) {
                CsvRig rig(content, settings);
                rig.syncWell();
                expectRows(rig.liveRows("name", "t"), {"ok", "Müller"});
            }
        });
    }

    void limitsAndDamageAreRefused() {
        guarded([] {
            expectContains(errorsOf(CsvRig(QByteArray("c,").repeated(2001) + "c\n").sync()), "2000");
            expectContains(errorsOf(CsvRig("a,b\n1,\"" + QByteArray(70 << 20, 'x')).sync()), "line 2");
            expectContains(
                errorsOf(
                    CsvRig(
                        gzipped(QByteArray("a,b\n").append(QByteArray("x,y\n").repeated(1000))).chopped(12))
                        .sync()),
                "cut short");
        });
    }

    void numbersReadTheSameInEveryLocale() {
        std::mt19937_64 random(2);
        files::NumberReader reader;
        for (const char* name : {"en_US", "de_DE", "fr_FR", "de_CH"}) {
            const QLocale locale(name);
            for (int round = 0; round < 2000; ++round) {
                const auto cents =
                    qint64(random() % 100'000'000'000'000 >> random() % 46) * (round % 2 == 0 ? 1 : -1);
                const std::string text = locale.toString(double(cents) / 100, 'f', 2).toStdString();
                const auto number = reader.read(text, locale.decimalPoint()[0].toLatin1());
                QVERIFY2(number && parseDecimal(number->digits, 18, 2) == cents, text.c_str());
            }
        }
        for (const char* code : {"007", "+49170", "12E3", "1,23", "1.", "-", "1.2.3", "0x10", "()"})
            QVERIFY2(!reader.read(code, '.'), code);
    }
};

QTEST_GUILESS_MAIN(CsvTest)
#include "csv_test.moc"
