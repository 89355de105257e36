#include "engine/connectors/files/read/limits.h"
#include "tests/files/format_samples.h"
#include "tests/plan/thrown.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRandomGenerator>

using namespace penstock;
using namespace penstock::test;

namespace {

QString json(const QByteArray& bytes, const Settings& settings = {}, const QString& name = "t.json") {
    return tableOf(files::openJson, sampleFile(name, bytes, settings));
}

QString xml(const QByteArray& bytes, const Settings& settings = {}) {
    return tableOf(files::openXml, sampleFile("t.xml", bytes, settings));
}

QByteArray numbered(const QString& pattern, int count) {
    QByteArray text;
    for (int i = 0; i < count; ++i)
        text += pattern.arg(i).toUtf8();
    return text;
}

QJsonValue randomValue(QRandomGenerator& random, int depth) {
    const QStringList texts = {"", "a", "\"\\/", "é\n\t\x01", "😀", "{[,:]}"};
    QJsonArray array;
    QJsonObject object;
    const int kind = random.bounded(depth > 3 ? 4 : 6);
    for (int i = kind < 4 ? 0 : random.bounded(4); i > 0; --i) {
        array << randomValue(random, depth + 1);
        object[texts[random.bounded(6)]] = array.last();
    }
    return QJsonArray{QJsonValue(),
                      random.bounded(2) == 0,
                      random.bounded(-999, 999) / 8.0,
                      texts[random.bounded(6)],
                      array,
                      object}[kind];
}

const Settings flatten = {{"nested", "flatten"}};

} // namespace

class JsonXmlTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void jsonFormsGiveOneTable() {
        const QString table = "id|name\n1: 1|\"é\"\n2: 2|~";
        for (const char* text :
             {"{\"id\":1,\"name\":\"é\"}\n{\"id\":2}\n",
              "\xEF\xBB\xBF{\"id\": 1, \"n\\u0061me\": \"\\u00e9\"}\r\n{\"name\":null,\"id\":2}\r\n \r\n",
              "{\"id\":1,\"name\":\"é\"}\n{\"id\":2}", "[{\"id\":1,\"name\":\"é\"},{\"id\":2}]",
              "\n[\n{\"id\":1,\"name\":\"é\"}\n,\n{\"id\":2}\n]\n",
              "{\"n\":2,\"tags\":[1],\"a\":{\"b\":[{\"id\":1,\"name\":\"é\"},{\"id\":2}]},\"z\":{}}"})
            QCOMPARE(json(text), table);
        QCOMPARE(json("{\"id\":1}\r{\"id\":2}\r"), "id\n1: 1\n2: 2");
        QCOMPARE(json("{\n\"id\": 1\n}"), "id\n1: 1");
        QCOMPARE(json("[1,\"a\",null,[2]]"), "value\n1: 1\n2: \"a\"\n3: ~\n4: [2]");
        QCOMPARE(json("1\n\n\"a\\n\"\ntrue \n[2]"), "value\n1: 1\n3: \"a\n\"\n4: true\n5: [2]");
        for (const char* text : {"", " \n", "[]", "{\"count\":0,\"data\":[]}"})
            QCOMPARE(json(text), "");
        QCOMPARE(json("{\"id\":1,\"parts\":[{\"a\":2}]}\n", {}, "t.jsonl"), "id|parts\n1: 1|[{\"a\":2}]");
    }

    void jsonNumbersKeepTheirDigits() {
        QCOMPARE(json("[9007199254740993,123456789012345678901234567890.10 ,-0,1E+999]"),
                 "value\n1: 9007199254740993\n2: 123456789012345678901234567890.10\n3: -0\n4: 1E+999");
    }

    void jsonRecordsPath() {
        const QByteArray text = "{\"a\":[{\"x\":1}],\"b\":{\"c.d\":[{\"y\":2}]},\"e\":null}";
        COMPARE_CONTAINS(json(text), "t.json: The document has several arrays of records: \"a\", \"b.c.d\"");
        for (const char* path : {"b.c.d", "$.b.c.d[*]", "/b/c.d"})
            QCOMPARE(json(text, {{"records", path}}), "y\n1: 2");
        QCOMPARE(json(text, {{"records", "e"}}), "");
        QCOMPARE(json(text, {{"records", "."}}), "a|b|e\n1: [{\"x\":1}]|{\"c.d\":[{\"y\":2}]}|~");
        COMPARE_CONTAINS(json(text, {{"records", "z"}}),
                         "no array or object at \"z\". Set \"records\" to one of \"a\"");
        QCOMPARE(json("{\"a\":[1,2]}\n{\"a\":[3]}", {{"records", "a"}}), "value\n1: 1\n2: 2\n3: 3");
        COMPARE_CONTAINS(json("{\"a\":[1],\"a\":[2]}", {{"records", "a"}}), "twice");
        COMPARE_CONTAINS(json("{\"data\":[],\"links\":[{}]}"), "several arrays");
    }

    void jsonRecordWithAListIsNotTakenForItsList() {
        for (const QByteArray id : {"id", "ID", "order_id", "Order ID", "orderId"}) {
            const QByteArray text = "{\"items\":[{\"n\":2}],\"" + id + "\":7}";
            COMPARE_CONTAINS(json(text), "its own \"" + id + "\" beside the array \"items\"");
            QCOMPARE(json(text, {{"records", "."}}), "items|" + id + "\n1: [{\"n\":2}]|7");
            QCOMPARE(json(text, {{"records", "items"}}), "n\n1: 2");
        }
        COMPARE_CONTAINS(json("{\"id\":7,\"items\":[]}"), "its own \"id\"");
        for (const char* text : {"{\"id\":7,\"data\":[{\"n\":2}]}", "{\"valid\":true,\"orders\":[{\"n\":2}]}",
                                 "{\"requestId\":7,\"meta\":{\"id\":1},\"orders\":[{\"n\":2}]}"})
            QCOMPARE(json(text), "n\n1: 2");
    }

    void jsonNesting() {
        const QByteArray text =
            "[{\"a\": {\"b\": {\"c\": 1.0}, \"d\": [ 1, {\"e\": \"\\u00e9 \\\"\"} ]}, \"f\": 2}]";
        QCOMPARE(json(text), "a|f\n1: {\"b\":{\"c\":1.0},\"d\":[1,{\"e\":\"é \\\"\"}]}|2");
        QCOMPARE(json(text, flatten), "a_b_c|a_d|f\n1: 1.0|[1,{\"e\":\"é \\\"\"}]|2");
        QCOMPARE(json("[{\"a_b\":1,\"a\":{\"b\":2}},{\"c\":3}]", flatten),
                 "c\n2: 3\nbad 1: The record has two values for \"a_b\".");
    }

    void badJsonLineSparesTheOthers() {
        for (const QByteArray line :
             {"{\"z\":1", "{\"z\":{\"y\":1}", "{\"z\":\"1}", "{\"z\":01}", "{\"z\":1.}", "{\"z\":NaN}",
              "{\"z\":tru}", "{\"z\":1,}", "{\"z\":1}{\"z\":2}", "{\"z\":[1,,2]}", "{\"z\":\"\\x\"}",
              "{\"z\":\"a\":1},\"b\":2}", "{\"z\":null,\"z\":2}", "{z:1}", "{\"z\":1 2}", "nonsense", "1 2",
              "\"a\" b", "}"}) {
            COMPARE_CONTAINS(json("{\"a\":1}\n" + line + "\n{\"a\":3}\n"), "a\n1: 1\n3: 3\nbad 2: ");
            COMPARE_CONTAINS(json(line + "\n{\"a\":1}\n{\"a\":3}\n"), "a\n2: 1\n3: 3\nbad 1: ");
        }
    }

    void badJsonDocumentNamesItsLine() {
        COMPARE_CONTAINS(json("[\n{\"a\":1},\n{\"a\":x},\n{\"a\":3}\n]"),
                         "error: t.json, line 3: This is not valid JSON");
        COMPARE_CONTAINS(json("[\n{\"a\":1},\n{\"a\":\"x},\n{\"a\":3}\n]"), "error: t.json, line 3: ");
        COMPARE_CONTAINS(json("[\n{\"a\":1},\n{\"a\":2}\n"), "error: t.json, line 3: ");
        COMPARE_CONTAINS(json("{\n\"a\":1\n}\n{\n\"a\":2\n}"), "error: t.json, line 4: ");
    }

    void jsonSpansPages() {
        constexpr int count = 30'000;
        const QString record = "{\"id\":%1,\"text\":\"\\\"%1" + QString(60, 'x') + "\"}";
        const QString table =
            "id|text" + numbered("\n%1: %1|\"\"%1" + QString(60, 'x') + '"', count + 1).mid(70);
        const QByteArray lines = numbered(record + '\n', count + 1);
        const QByteArray fromOne = lines.mid(lines.indexOf('\n') + 1);
        QVERIFY(json(fromOne) == table);
        QVERIFY(json('[' + fromOne.trimmed().replace('\n', ',') + ']') == table);
    }

    /// Qt's own parser is the reference, for whole values and for damaged ones.
    void jsonAgreesWithQt() {
        QRandomGenerator random(5);
        for (int round = 0; round < 1500; ++round) {
            const QJsonArray value{randomValue(random, 0), randomValue(random, 0)};
            QByteArray text = QJsonDocument(QJsonArray{QJsonValue(value)})
                                  .toJson(round % 2 ? QJsonDocument::Compact : QJsonDocument::Indented);
            QCOMPARE(QJsonDocument::fromJson(json(text).mid(9).toUtf8()).array(), value);
            const QByteArray marks = "{}[],:\"x";
            text.replace(random.bounded(int(text.size())), random.bounded(2),
                         marks.mid(random.bounded(9), 1));
            const QString table = json(text);
            QVERIFY2(!QJsonDocument::fromJson(text).isNull() || table.startsWith("error") ||
                         table.contains("\nbad "),
                     text);
        }
    }

    void jsonLimits() {
        const auto nested = [](int depth) { return QByteArray(depth, '[') + QByteArray(depth, ']'); };
        COMPARE_CONTAINS(json(nested(files::maxNesting)), "value\n1: [[");
        COMPARE_CONTAINS(json(nested(files::maxNesting + 1)), "line 1: Values are nested more than 64");
        COMPARE_CONTAINS(json("{}\n" + nested(100'000)), "line 2: Values are nested more than 64");
        COMPARE_CONTAINS(json(numbered("{\"k%1\":1}\n", files::maxColumns + 1)),
                         "line 2001: There are more than 2000 columns");
        const QByteArray huge = "{\"a\":\"" + QByteArray((files::maxRowMegabytes << 20) + 1, 'x') + "\"}";
        COMPARE_CONTAINS(json("{}\n" + huge), "line 2: A row is larger");
        COMPARE_CONTAINS(json("[{},\n" + huge + ']'), "line 2: A row is larger");
    }

    void xmlFormsGiveOneTable() {
        const QString table = "id|name|note\n1: <1>|<é & b>|~\n2: <2>|< c>|<>";
        const QString xsi = " xmlns:xsi='http://www.w3.org/2001/XMLSchema-instance'";
        const QString plain =
            "<r><o id='1'><name>é &amp; b</name></o><o id='2'><name> c</name><note/></o></r>";
        QCOMPARE(xml(plain.toUtf8()), table);
        QCOMPARE(
            xml(("<?xml version='1.0'?>\r\n<n:r xmlns:n='u'" + xsi +
                 ">\r\n <made>today</made><n:all>\n <n:o n:id='1' xsi:type='t'>\n"
                 "  <n:name>\n   <![CDATA[é &]]> b\n  </n:name><note xsi:nil='true'/>\n </n:o><!-- c -->\n"
                 " <o id='2'><name> c</name><note></note></o></n:all></n:r>\n")
                    .toUtf8()),
            table);
        QCOMPARE(xml("<?xml version='1.0' encoding='ISO-8859-1'?>" + plain.toLatin1()), table);
        const QString wide = QChar(0xFEFF) + ("<?xml version='1.0' encoding='UTF-16'?>" + plain);
        QCOMPARE(xml(QByteArray(reinterpret_cast<const char*>(wide.utf16()), wide.size() * 2)), table);
        QCOMPARE(xml("<?xml version='1.0' encoding='windows-1252'?><r><a>\x80</a></r>"), "a\n1: <€>");
    }

    void xmlRecords() {
        const QByteArray two = "<r><a><x>1</x></a><a><x>2</x></a><g><b y='3'/><b y='4'/></g></r>";
        COMPARE_CONTAINS(xml(two), "Several elements could be the records: \"r/a\", \"r/g/b\"");
        for (const char* path : {"b", "g/b", "r/g/b", "/r/n:g/n:b", "//b"})
            QCOMPARE(xml(two, {{"records", path}}), "y\n1: <3>\n2: <4>");
        COMPARE_CONTAINS(xml(two, {{"records", "/g/b"}}), "has no element \"/g/b\"");
        QCOMPARE(xml("<orders><order><id>1</id><p n='1'/><p n='2'/></order></orders>"),
                 "id|p\n1: <1>|[{\"n\":\"1\"},{\"n\":\"2\"}]");
        QCOMPARE(xml("<r><o><id>1</id><t>a</t><t>b</t></o></r>"), "id|t\n1: <1>|[\"a\",\"b\"]");
        QCOMPARE(xml("<r><n>1</n><n>2</n></r>"), "value\n1: <1>\n2: <2>");
        for (const char* text : {"<orders count='0'/>", "<export><orders>\n</orders></export>"}) {
            QCOMPARE(xml(text), "");
            QCOMPARE(xml(text, {{"records", "order"}}), "");
        }
    }

    void xmlNesting() {
        const QByteArray text = "<r><o id='1'><id>9</id><a k='v'><b>1</b></a><t>x</t><p c='EUR'>2</p></o>"
                                "<o><t>y</t><p>3</p><t>z</t><m>say <i>it</i> now</m></o></r>";
        QCOMPARE(xml(text), "id|id|a|t|p|p_c|m\n1: <1>|<9>|{\"k\":\"v\",\"b\":\"1\"}|[\"x\"]|<2>|<EUR>|~\n"
                            "2: ~|~|~|[\"y\",\"z\"]|<3>|~|<say <i>it</i> now>");
        COMPARE_CONTAINS(xml(text, flatten), "id|id|a_k|a_b|t|p|p_c|m\n1: <1>|<9>|<v>|<1>|[\"x\"]|");
    }

    void xmlSpansPages() {
        QVERIFY(xml("<r>" + numbered("<o><a>é%1</a></o>", 9000) + "</r>")
                    .endsWith("\n8999: <é8998>\n9000: <é8999>"));
    }

    void badXmlIsRefused() {
        const QByteArray whole = "<r>\n<o a='1'/>\n<o a='2'>é</o>\n</r>";
        COMPARE_CONTAINS(xml(""), "t.xml: The file is empty");
        for (qsizetype size = 1; size < whole.size(); ++size)
            COMPARE_CONTAINS(xml(whole.left(size)), "error: t.xml, line ");
        COMPARE_CONTAINS(xml("<r>\n<o>a & b</o></r>"), "error: t.xml, line 2: This is not valid XML");
        COMPARE_CONTAINS(xml(whole + whole), "error: t.xml, line 4");
        for (const QByteArray& start :
             {QByteArray("<r>"), QByteArray("<?xml version='1.0'?><r>"), "<r>" + numbered("<o>%1</o>", 5000)})
            COMPARE_CONTAINS(xml(start + "<o>caf\xE9 </o></r>"), "encoding");
    }

    void xmlEntitiesStayInTheFile() {
        QCOMPARE(xml("<!DOCTYPE r [<!ENTITY e 'é'>]><r><a>&e;</a></r>"), "a\n1: <é>");
        const QByteArray other = sampleFile("other.txt", "other").path.toUtf8();
        COMPARE_CONTAINS(xml("<!DOCTYPE r [<!ENTITY e SYSTEM '" + other + "'>]><r><a>&e;</a></r>"),
                         "stands for another file");
        COMPARE_CONTAINS(xml("<!DOCTYPE r SYSTEM 'r.dtd'><r><a>&e;</a></r>"), "\"e\" is not declared");
        QByteArray doubling = "<!ENTITY e0 'ha'>";
        for (int i = 1; i < 40; ++i)
            doubling += QString("<!ENTITY e%1 '&e%2;&e%2;'>").arg(i).arg(i - 1).toUtf8();
        COMPARE_CONTAINS(xml("<!DOCTYPE r [" + doubling + "]><r>&e39;</r>"), "error: t.xml, line 1");
    }

    void xmlLimits() {
        COMPARE_CONTAINS(xml(QByteArray("<a>").repeated(100'000)), "nested more than 64");
        COMPARE_CONTAINS(xml("<r>" + numbered("<o><k%1>1</k%1></o>", files::maxColumns + 1) + "</r>"),
                         "more than 2000 columns");
        COMPARE_CONTAINS(xml("<r><a>" + QByteArray((files::maxRowMegabytes + 1) << 20, 'x') + "</a></r>"),
                         "A row is larger");
    }
};

std::unique_ptr<QObject> penstock::test::jsonXmlTest() {
    return std::make_unique<JsonXmlTest>();
}

#include "json_xml_test.moc"
