#include "engine/connectors/files/read/binary_noise.h"
#include "engine/core/value_text.h"
#include "tests/files/format_samples.h"
#include "tests/plan/thrown.h"

#include <QDate>
#include <QRandomGenerator>
#include <QtEndian>

using namespace penstock;
using namespace penstock::test;

namespace {

/// An .xlsx file. Style n has the nth of `formats`, a built-in's number or a code.
struct Book {
    QStringList sheets; ///< the rows of each; one that starts with "!" is hidden
    QStringList formats = {"0", "14"};
    QString strings;
    QString properties;

    QByteArray bytes() const {
        const QString types = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
        const auto link = [&](const QString& id, const QString& kind, const QString& target) {
            return QString("<Relationship Id='%1' Type='%2/%3' Target='%4'/>").arg(id, types, kind, target);
        };
        QMap<QString, QByteArray> parts;
        const auto add = [&](const QString& name, const QString& root, const QString& content) {
            parts[name] =
                QString("<%1 xmlns='urn:main' xmlns:r='%2'>%3</%1>").arg(root, types, content).toUtf8();
        };
        QString links =
            link("s", "styles", "styles.xml") + link("t", "sharedStrings", "/xl/sharedStrings.xml");
        QString list;
        for (int i = 0; i < sheets.size(); ++i) {
            const QString name = QChar('A' + i);
            const bool isHidden = sheets[i].startsWith('!');
            list += QString("<sheet name='Sheet %1' sheetId='9' state='%2' r:id='%1'/>")
                        .arg(name, isHidden ? "hidden" : "visible");
            links += link(name, "worksheet", "worksheets/" + name + ".xml");
            add("xl/worksheets/" + name + ".xml", "worksheet",
                "<dimension ref='A1'/><sheetData>" + sheets[i].mid(isHidden ? 1 : 0) + "</sheetData>");
        }
        QString codes;
        QString styles;
        for (int i = 0; i < formats.size(); ++i) {
            const bool isBuiltIn = formats[i] == QString::number(formats[i].toInt());
            const QString id = isBuiltIn ? formats[i] : QString::number(164 + i);
            codes +=
                isBuiltIn ? QString() : "<numFmt numFmtId='" + id + "' formatCode='" + formats[i] + "'/>";
            styles += "<xf numFmtId='" + id + "'><alignment/></xf>";
        }
        add("_rels/.rels", "Relationships", link("w", "officeDocument", "xl/workbook.xml"));
        add("xl/_rels/workbook.xml.rels", "Relationships", links);
        add("xl/workbook.xml", "workbook", "<workbookPr " + properties + "/><sheets>" + list + "</sheets>");
        add("xl/styles.xml", "styleSheet",
            "<numFmts>" + codes + "</numFmts><cellStyleXfs><xf numFmtId='14'/></cellStyleXfs><cellXfs>" +
                styles + "</cellXfs>");
        add("xl/sharedStrings.xml", "sst", strings);
        return zipOf(parts);
    }
};

QString read(const QByteArray& bytes, const Settings& settings = {}) {
    return tableOf(files::openExcel, sampleFile("t.xlsx", bytes, settings));
}

/// Rows from lines such as "a|b||1", with digits as numbers.
QString rows(const QStringList& lines) {
    QString xml;
    for (int row = 0; row < lines.size(); ++row) {
        xml += QString("<row r='%1'>").arg(row + 1);
        const QStringList cells = lines[row].split('|');
        for (int column = 0; column < cells.size(); ++column) {
            if (!cells[column].isEmpty())
                xml += QString(cells[column][0].isDigit() ? "<c r='%1'><v>%2</v></c>"
                                                          : "<c r='%1' t='inlineStr'><is><t>%2</t></is></c>")
                           .arg(QChar('A' + column) + QString::number(row + 1), cells[column]);
        }
        xml += "</row>";
    }
    return xml;
}

/// What one cell reads as.
QString cell(const QString& xml, Book book = {}) {
    book.sheets = QStringList{"<row>" + xml + "</row>"};
    return read(book.bytes(), {{"header_line", "0"}}).remove("\n1: ");
}

QString formatted(const QString& value, const QString& format) {
    return cell("<c s='1'><v>" + value + "</v></c>", {.formats = {"0", format}});
}

QByteArray ods(const QByteArray& tables) {
    return zipOf(
        {{"content.xml",
          "<o:document-content xmlns:o='urn:oasis:names:tc:opendocument:xmlns:office:1.0' xmlns='urn:table' xmlns:x='urn:text'>"
          "<o:body><o:spreadsheet>" +
              tables + "</o:spreadsheet></o:body></o:document-content>"}});
}

} // namespace

class WorkbookTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void datesAndBlanksF6() {
        const QString sheet = rows({"day|gap|code"}) +
                              "<row r='2'><c r='A2' s='1'><v>%1</v></c><c r='C2' t='s'><v>0</v></c></row>";
        const QString table = "day|gap|code\n2: \"2024-03-01\"|~|\"007\"";
        QCOMPARE(read(Book{.sheets = {sheet.arg(45352)}, .strings = "<si><t>007</t></si>"}.bytes()), table);
        QCOMPARE(read(Book{.sheets = {sheet.arg(43890)},
                           .strings = "<si><t>007</t></si>",
                           .properties = "date1904='1'"}
                          .bytes()),
                 table);
    }

    void formatsTellDatesFromNumbers() {
        for (const char* format : {"14", "dd.mm.yyyy", "[$-F800]dddd\\,\\ mmmm\\ dd", "mmm",
                                   "yyyy\"年\"m\"月\"", "D/M/YY;@", "57"})
            QCOMPARE(formatted("45352", format), "\"2024-03-01\"");
        for (const char* format : {"General", "4", "[Red]0.00", "0 \"days\"", "#,##0\\ \\m", "0.00E+00",
                                   "_-* #,##0.00 [$DM-407]", "@"})
            QCOMPARE(formatted("45352", format), "45352");
        QCOMPARE(formatted("45352", "22"), "\"2024-03-01T00:00:00\"");
        QCOMPARE(formatted("45352.520833333336", "14"), "\"2024-03-01T12:30:00\"");
        QCOMPARE(formatted("45352.999999999993", "yyyy-mm-dd hh:mm"), "\"2024-03-02T00:00:00\"");
        QCOMPARE(formatted("0.52083622685185182", "h:mm:ss.000 AM/PM"), "\"12:30:00.25\"");
        QCOMPARE(formatted("1.5", "[h]:mm"), "\"36:00:00\"");
        QCOMPARE(formatted("59", "14") + formatted("61", "14"), "\"1900-02-28\"\"1900-03-01\"");
        QCOMPARE(formatted("1E+300", "14"), "1e+300");
        QCOMPARE(formatted("731", "00000"), "\"00731\"");
    }

    void randomMomentsSurvive() {
        QRandomGenerator random(6);
        QString sheet;
        QString table;
        for (int row = 1; row <= 5000; ++row) {
            const int day = random.bounded(61, 2'958'465);
            const int second = random.bounded(86'400);
            sheet +=
                "<row><c s='1'><v>" + QString::number(day + second / 86'400.0, 'g', 17) + "</v></c></row>";
            table += QString("\n%1: \"%2T%3\"")
                         .arg(row)
                         .arg(QDate(1899, 12, 30).addDays(day).toString(Qt::ISODate),
                              QTime(0, 0).addSecs(second).toString());
        }
        QVERIFY(read(Book{{sheet}, {"0", "22"}}.bytes(), {{"header_line", "0"}}) == table);
    }

    void arithmeticOnMoneyGivesMoney() {
        const auto meant = [](double value) {
            const std::string stored = floatText(value);
            return files::withoutBinaryNoise(stored).value_or(stored);
        };
        QRandomGenerator random(7);
        for (int round = 0; round < 20'000; ++round) {
            const int a = random.bounded(100'000'000);
            const int b = round % 2 == 0 ? random.bounded(100'000'000) : a - random.bounded(10'000);
            const int count = random.bounded(100);
            QCOMPARE(meant(a / 100.0 + b / 100.0), floatText((a + b) / 100.0));
            QCOMPARE(meant(a / 100.0 - b / 100.0), floatText((a - b) / 100.0));
            QCOMPARE(meant(a / 100.0 * count), floatText(double(a) * count / 100));
        }
        QCOMPARE(meant(0.1 + 0.2 - 0.3), "0");
        for (const double kept :
             {1.0 / 3, 10000.0 / 3, 1.602176634e-19, 6.62607015e-34, 1.00000000000001, 1.000000000001})
            QCOMPARE(meant(kept), floatText(kept));
    }

    void kindsOfCells() {
        QCOMPARE(
            cell("<c><v>19.989999999999998</v></c><c t='n'><v>9007199254740993</v></c><c><v>1.0E-3</v></c>"),
            "||19.99|9007199254740993|0.001");
        QCOMPARE(cell("<c t='b'><v>1</v></c><c t='b'><v>0</v></c>"), "|true|false");
        QCOMPARE(
            cell(
                "<c><f>1+1</f><v>2</v></c><c t='str'><f>x</f><v>007</v></c><c t='e'><f>x</f><v>#N/A</v></c>"),
            "||2|\"007\"|\"#N/A\"");
        QCOMPARE(cell("<c t='d'><v>2024-03-01T12:00:00</v></c>"), "\"2024-03-01T12:00:00\"");
        const QString runs =
            "<r><rPr><b/></rPr><t xml:space='preserve'>a </t></r>\n<r><t>b_x000D__x005F_x0041_</t></r><rPh><t>no</t></rPh>";
        QCOMPARE(cell("<c t='inlineStr'><is>" + runs + "</is></c>"), "\"a b\r_x0041_\"");
        QCOMPARE(cell("<c t='s'><v>1</v></c>", {.strings = "<si><t/></si><si>" + runs + "</si>"}),
                 "\"a b\r_x0041_\"");
        COMPARE_CONTAINS(cell("<c><f>1+1</f><v/></c>"), "bad 1: A formula was saved without its result");
        QCOMPARE(cell("<c><f>1-1</f><v>0</v></c>"), "0");
        COMPARE_CONTAINS(cell("<c><f>1+1</f><v>0</v></c>", {.properties = "/><calcPr fullCalcOnLoad='1'"}),
                         "bad 1: A formula");
    }

    void findsTheTable() {
        const QByteArray book =
            Book{{rows({"Sales", "", "|id|name", "|1|a", "", "|2||note", "|total|3"})}}.bytes();
        QCOMPARE(read(book), "id|name|\n4: 1|\"a\"|~\n6: 2|~|\"note\"\n7: \"total\"|3|~");
        for (const char* range : {"B3:C6", "$b$3:$c$6", "'Sheet A'!B2:C6"})
            QCOMPARE(read(book, {{"range", range}}), "id|name\n4: 1|\"a\"\n6: 2|~");
        QCOMPARE(read(book, {{"range", "C:C"}, {"header_line", "3"}}), "name\n4: \"a\"\n7: 3");
        QCOMPARE(read(book, {{"range", "B6"}, {"header_line", "0"}}),
                 "||\n6: 2|~|\"note\"\n7: \"total\"|3|~");
        for (const char* range : {"C3:B6", "B3-C6"})
            COMPARE_CONTAINS(read(book, {{"range", range}}), "\"range\" cannot be");
        QCOMPARE(read(Book{{rows({"id|name"})}}.bytes()), "id|name");
        QCOMPARE(read(Book{{""}}.bytes()), "");
    }

    void choosesTheSheet() {
        QCOMPARE(read(Book{{"<row><c s='1'/></row>", '!' + rows({"x", "1"}), rows({"y", "2"})}}.bytes()),
                 "y\n2: 2");
        const QByteArray book = Book{{rows({"x", "1"}), rows({"y", "2"})}}.bytes();
        COMPARE_CONTAINS(read(book), "t.xlsx: Several sheets have data: \"Sheet A\", \"Sheet B\"");
        QCOMPARE(read(book, {{"sheet", "sheet b"}}), "y\n2: 2");
        QCOMPARE(read(book, {{"sheet", "2"}}), "y\n2: 2");
        COMPARE_CONTAINS(read(book, {{"sheet", "3"}}), "no sheet \"3\"");
    }

    void damageNeverChangesTheTable() {
        const QByteArray book = Book{{rows({"id|name", "1|a", "2|b"})}}.bytes();
        const QString table = read(book);
        QCOMPARE(table, "id|name\n2: 1|\"a\"\n3: 2|\"b\"");
        for (qsizetype at = 0; at < book.size(); ++at) {
            QByteArray damaged = book;
            damaged[at] = char(damaged[at] ^ (1 << at % 8));
            for (const QString& result : {read(damaged), read(book.left(at))})
                QVERIFY2(result == table || result.startsWith("error: t.xlsx"), qPrintable(result));
        }
        COMPARE_CONTAINS(cell("<c t='s'><v>4</v></c>"), "damaged");
        COMPARE_CONTAINS(
            read(zipOf({{"content.xml", "?"}, {"META-INF/manifest.xml", "<m><encryption-data/></m>"}})),
            "has a password");
        COMPARE_CONTAINS(read("id,name\n"), "not an .xlsx or .ods workbook");
        COMPARE_CONTAINS(read("\xD0\xCF\x11\xE0\xA1\xB1\x1A\xE1"), "old .xls format, or has a password");
    }

    void limits() {
        COMPARE_CONTAINS(cell(QString("<c><v>1</v></c>").repeated(2001)), "more than 2000 columns");
        // The directory at the end of a zip file states each part's size.
        const auto statingSize = [](quint32 size) {
            QByteArray book = ods("<table name='A'/>");
            qToLittleEndian(size, book.data() + book.lastIndexOf("PK\1\2") + 24);
            return read(book);
        };
        COMPARE_CONTAINS(statingSize(600 << 20), "larger than the limit of 512 MB");
        COMPARE_CONTAINS(statingSize(10), "damaged");
        COMPARE_CONTAINS(
            read(ods(
                "<table><table-row number-rows-repeated='2000000000'><table-cell><x:p>a</x:p></table-cell></table-row></table>")),
            "larger than the limit");
    }

    void openDocument() {
        QCOMPARE(
            read(
                ods("<table name='Empty'><table-row><table-cell/></table-row></table><table name='B'><table-header-rows><table-row>"
                    "<table-cell o:value-type='date' o:date-value='2024-03-01'><x:p>1.3.24</x:p></table-cell>"
                    "<table-cell number-columns-repeated='2'/>"
                    "<table-cell o:value-type='string'><o:annotation><x:p>no</x:p></o:annotation><x:p>0<x:span>07</x:span><x:s x:c='2'/>a</x:p><x:p>b</x:p></table-cell>"
                    "</table-row></table-header-rows><table-row number-rows-repeated='3'><table-cell/></table-row>"
                    "<table-row number-rows-repeated='2'><table-cell o:value-type='percentage' o:value='0.50' number-columns-repeated='2'/>"
                    "<table-cell o:value-type='boolean' o:boolean-value='true'/><table-cell o:value-type='time' o:time-value='PT12H30M00S'/>"
                    "<table-cell number-columns-repeated='16000'/></table-row>"
                    "<table-row number-rows-repeated='1048000'><table-cell/></table-row></table>"),
                {{"header_line", "0"}}),
            "|||\n1: \"2024-03-01\"|~|~|\"007  a\nb\"\n5: 0.5|0.5|true|\"12:30:00\"\n6: 0.5|0.5|true|\"12:30:00\"");
    }
};

std::unique_ptr<QObject> penstock::test::workbookTest() {
    return std::make_unique<WorkbookTest>();
}

#include "workbook_test.moc"
