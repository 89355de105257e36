#include "engine/core/value_parse.h"
#include "engine/core/value_text.h"
#include "tests/engine/random_rows.h"

#include <QTest>

using namespace penstock;
using namespace penstock::test;

namespace {

/// The value that `text` is read as, or "refused". A refusal must leave the column fit for the next value.
QString parsed(const Type& type, const std::string& text) {
    const Fields fields = {{"value", type}};
    BatchBuilder builder(fields);
    if (appendParsed(builder[0], type, text))
        return linesOf(fields, builder.finish()).join('|');
    appendParsed(builder[0], type, exampleValue(type).toStdString());
    const QStringList after = linesOf(fields, builder.finish());
    return after == QStringList{'<' + exampleValue(type) + '>'} ? "refused" : "spoilt: " + after.join('|');
}

void check(const Type& type, const QList<std::pair<std::string, QString>>& taken,
           const QList<std::string>& refused) {
    for (const auto& [text, value] : taken)
        QCOMPARE(parsed(type, text), value == "NULL" ? value : '<' + value + '>');
    for (const std::string& text : refused)
        QVERIFY2(parsed(type, text) == "refused", qPrintable(text.c_str() + (": " + parsed(type, text))));
}

} // namespace

class ValueParseTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void readsWhatValueTextWrites() {
        std::mt19937_64 random(1);
        for (const Field& field : everyKind()) {
            // Their random values are any text at all.
            if (field.type.kind == Kind::Json || field.type.kind == Kind::TimeTz)
                continue;
            const Batch batch = randomRows({field}, 500, random);
            const QStringList lines = linesOf({field}, batch);
            const ColumnView column = viewsOf(batch).front();
            for (int row = 0; row < lines.size(); ++row) {
                if (!column.isNull(row))
                    QCOMPARE(parsed(field.type, valueText(field.type, column, row)), lines[row]);
            }
        }
    }

    void readsEveryFloat() {
        std::mt19937_64 random(2);
        for (int i = 0; i < 2000; ++i) {
            const std::string text = floatText(std::bit_cast<double>(i < 64 ? uint64_t(1) << i : random()));
            QCOMPARE(parsed({Kind::Float64}, text).toStdString(), '<' + text + '>');
        }
    }

    void whatIsTakenReadsBackAsItself() {
        std::mt19937_64 random(3);
        constexpr std::string_view letters = "0123456789+-.,:eETZ {}[]=\"\\";
        for (const Field& field : everyKind()) {
            for (int round = 0; round < 300; ++round) {
                std::string text = exampleValue(field.type).toStdString();
                for (auto edits = 1 + random() % 3; edits > 0; --edits)
                    text.replace(random() % (text.size() + 1), random() % 2, random() % 2,
                                 letters[random() % letters.size()]);
                const QString value = parsed(field.type, text);
                if (value.startsWith('<'))
                    QCOMPARE(parsed(field.type, value.mid(1).chopped(1).toStdString()), value);
                else if (!field.type.array) // whose examples are spelled without quotes
                    QVERIFY2(value == "refused" || value == "NULL", qPrintable(value));
            }
        }
    }

    void numbers() {
        check({Kind::Int16},
              {{" +007 ", "7"}, {"1e3", "1000"}, {"5.00", "5"}, {"-32768", "-32768"}, {" ", "NULL"}},
              {"32768", "1.5", "1,000", "nan", "1 2", ".", "0x10", "1e99999"});
        check({Kind::Decimal, 5, 2},
              {{".5", "0.5"}, {"-999.990", "-999.99"}, {"12E-2", "0.12"}, {"nan", "NaN"}},
              {"1000", "0.001", "inf", "1,5"});
        check({Kind::Numeric}, {{"-INF", "-Infinity"}, {"-0.0", "0"}, {"1.5e-9", "0.0000000015"}}, {"e5"});
        check({Kind::Float32}, {{"0.1", "0.1"}, {"16777216", "16777216"}, {"-0", "-0"}},
              {"16777217", "1e39", "1e-60"});
        check({Kind::Float64}, {{"0.10000000000000001", "0.1"}, {"Infinity", "Infinity"}},
              {"9007199254740993"});
    }

    void datesAndTimes() {
        check({Kind::Date},
              {{"2024/6/1", "2024-06-01"},
               {"2024-06-01 00:00", "2024-06-01"},
               {"0044-03-15 bc", "0044-03-15 BC"}},
              {"2023-02-29", "01/02/2024", "2024-06-01 00:01", "0000-01-01", "9999999-01-01"});
        check({Kind::Timestamp},
              {{"2024-06-01t1:30 PM", "2024-06-01 13:30:00"},
               {"2024-06-01", "2024-06-01 00:00:00"},
               {"294276-12-31 23:59:59.999999000", "294276-12-31 23:59:59.999999"}},
              {"2024-06-01 12:30Z", "2024-06-01 12:30:00.0000001", "2024-06-01 25:00", "300000-01-01"});
        check({Kind::TimestampTz},
              {{"2024-06-01T12:30:00+0530", "2024-06-01 07:00:00Z"},
               {"2024-06-01 23:30 -2", "2024-06-02 01:30:00Z"},
               {"2024-06-01 12:30 UTC", "2024-06-01 12:30:00Z"}},
              {"2024-06-01 12:30", "2024-06-01", "2024-06-01 12:30+99"});
        check({Kind::Time}, {{"24:00", "24:00:00"}, {"12:05 am", "00:05:00"}}, {"24:00:01", "noon", "1:00Z"});
        check({Kind::TimeTz}, {{"1:30z", "01:30:00+00"}, {"12:30:00.5-05:30", "12:30:00.5-05:30"}},
              {"12:30"});
        check({Kind::Interval},
              {{"P1Y2M1WT1.5H", "P14M7DT5400S"}, {"1 year 2 mons -3 days -01:00:00.5", "P14M-3DT-3600.5S"}},
              {"P", "P1.5D", "P2147483648M", "soon"});
    }

    void otherKinds() {
        check({Kind::Text}, {{" a ", " a "}, {"", ""}}, {});
        check({Kind::Boolean}, {{" Yes", "true"}, {"0", "false"}}, {"2"});
        check({Kind::Binary}, {{"\\x00FF", "00ff"}, {"", ""}}, {"f", "zz"});
        check({Kind::Uuid}, {{"{0123456789ABCDEF0123456789abcdef}", exampleValue({Kind::Uuid})}}, {"0123"});
        check({Kind::Json}, {{R"({"a": [1.0]})", R"({"a": [1.0]})"}, {"null", "null"}}, {"{a}", "1,2"});
        check({.kind = Kind::Int32, .array = true},
              {{"[ 1, null ,\"3\" ]", "{1,NULL,3}"}, {"[1:2]={1,2}", "{1,2}"}, {"{ }", "{}"}},
              {"{1,x}", "{1,}", "{{1},{2}}", "[1:3]={1,2}", "{\"1}", "{\"\"}", "1", "{"});
    }
};

QTEST_GUILESS_MAIN(ValueParseTest)
#include "value_parse_test.moc"
