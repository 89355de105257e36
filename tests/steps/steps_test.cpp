// What each kind of step does.

#include "engine/transform/hashing.h"
#include "tests/steps/support.h"

using namespace penstock;
using namespace penstock::test;

namespace {

using Lines = QStringList;

BatchStream people() {
    return rowsOf({{"id", {Kind::Int32}, false},
                   {"Name", {.kind = Kind::Text, .system = "postgres", .native = "character varying(20)"}},
                   {"price", {Kind::Numeric}}},
                  {"1|Ann|12.50", "2|José|0.1", "3|NULL|NULL"});
}

BatchStream values(const Type& type, const Lines& cells) {
    Lines lines;
    for (const QString& cell : cells)
        lines << QString::number(lines.size() + 1) + '|' + cell;
    return rowsOf({{"id", {Kind::Int32}}, {"v", type}}, lines);
}

StepPlan check(const QString& sql, StepPlan::OnFailure onFailure) {
    return {.kind = StepKind::Check, .sql = sql, .text = "dear", .onFailure = onFailure};
}

} // namespace

class StepsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void adds() {
        const Steps steps = {withPairs(
            StepKind::Add,
            {{"gross", "PRICE * 1.19"}, {"name", "upper(name)"}, {"twice", "gross * @n -- doubled"}})};
        StepHost host = keyed();
        host.values["n"] = {SqlValue::Kind::Number, "2"};
        QCOMPARE(through(steps, people(), host),
                 Lines({"1|ANN|12.5|14.875|29.75", "2|JOSÉ|0.1|0.119|0.238", "3|NULL|NULL|NULL|NULL"}));
        const Fields fields = fieldsAfter(steps, people(), host);
        QCOMPARE(namesOf(fields), Lines({"id", "Name", "price", "gross", "twice"}));
        QCOMPARE(fields[0], people().fields[0]);
        QCOMPARE(fields[1].type, Type{Kind::Text});
        QCOMPARE(fieldsAfter({add("copy", "price")}, people())[3].type, Type{Kind::Numeric});
        QCOMPARE(through({add("all", "concat_ws('-', *COLUMNS(*))"),
                          withColumns(StepKind::Drop, {"name", "price"})},
                         people())
                     .last(),
                 "3|3");
    }

    void namesWhatIsWrong() {
        QCOMPARE(refusalOf({add("a", "1"), withSql(StepKind::Filter, "prise > 1")}, people()),
                 R"(step 2, FILTER: There is no column "prise" here. Did you mean "price"?)");
        QVERIFY_HAS(refusalOf({withColumns(StepKind::Drop, {"nme"})}, people()), R"(Did you mean "Name"?)");
        QVERIFY_HAS(refusalOf({add("a", "@id")}, people()), "@id has no value");
        const QString failure =
            failureOf({add("n", "CAST(v AS INTEGER)"), add("m", "1")}, values({}, {"1", "2", "3", "four"}));
        QVERIFY_HAS(failure, "four");
        QVERIFY2(failure.startsWith("step 1, ADD, column n, key id = 4: "), qPrintable(failure));
        QVERIFY_HAS(failureOf({withPairs(StepKind::Rename, {{"ID", "no"}}), add("n", "v::INTEGER")},
                              values({}, {"x"})),
                    "key no = 1");
    }

    void keepsSecretsOutOfMessages() {
        StepHost host = keyed();
        host.isSecret = true;
        for (const StepPlan& step :
             {add("n", "v::INTEGER"), withPairs(StepKind::Cast, {{"v", "int"}}),
              withSql(StepKind::Sql, "SELECT v::DATE AS d FROM data WHERE id > 2"),
              withSql(StepKind::Check, "id < 3"), withPairs(StepKind::ExpandJson, {{"a", "a"}}, {"v"})}) {
            const QString failure = failureOf({step}, values({}, {"1", "2", "hush"}), host);
            QVERIFY_HAS(failure, "row 3");
            QVERIFY2(!failure.contains("hush") && !failure.contains("id = "), qPrintable(failure));
        }
        Lines notes;
        host.note = [&](const QString& text) { notes << text; };
        through({withSql(StepKind::Print, "v"), after(withSql(StepKind::Print, "count(*)"))},
                values({}, {"hush"}), host);
        QCOMPARE(notes,
                 Lines({"step 1, PRINT: Nothing is printed, as these rows' values are protected.", "1"}));
    }

    void dropsAndRenames() {
        const Steps steps = {withColumns(StepKind::Drop, {"PRICE"}),
                             withPairs(StepKind::Rename, {{"id", "name"}, {"name", "a \"b\""}}),
                             add("c", "lower(\"A \"\"B\"\"\")")};
        QCOMPARE(namesOf(fieldsAfter(steps, people())), Lines({"name", "a \"b\"", "c"}));
        QCOMPARE(through(steps, people()).first(), "1|Ann|ann");
        QVERIFY_HAS(refusalOf({withPairs(StepKind::Rename, {{"id", "NAME"}})}, people()), "two columns");
        QVERIFY_HAS(refusalOf({withColumns(StepKind::Drop, {"id", "name", "price"})}, people()), "No column");
    }

    void tellsApartNamesThatDifferInCase() {
        const auto rows = [] { return rowsOf({{"ab", {}}, {"AB", {}}, {"c", {}}}, {"x|y|z"}); };
        QCOMPARE(through({withColumns(StepKind::Drop, {"AB"}), add("d", "Ab")}, rows()), Lines{"x|z|x"});
        QCOMPARE(through({add("d", "c || c")}, rows()), Lines{"x|y|z|zz"});
        QVERIFY_HAS(refusalOf({withColumns(StepKind::Drop, {"Ab"})}, rows()), "could be");
        QVERIFY_HAS(refusalOf({add("d", "AB || c")}, rows()), "letter case");
    }

    void filters() {
        QCOMPARE(through({withSql(StepKind::Filter, "price < 9")}, people()), Lines{"2|José|0.1"});
        QCOMPARE(through({withSql(StepKind::Filter, "false")}, people()), Lines());
        QCOMPARE(through({withSql(StepKind::Filter, "v <> 'x' AND v::INTEGER > 1")}, values({}, {"x", "2"})),
                 Lines{"2|2"});
    }

    void neverRoundsANumeric() {
        const Lines odd = {"1", "0.33333333333333333333", "NaN"};
        QVERIFY_HAS(failureOf({add("w", "v + 1")}, values({Kind::Numeric}, odd)),
                    "column v, key id = 2: DuckDB cannot hold a numeric");
        const StepPlan sort = after(withSql(StepKind::Sql, "SELECT * FROM data ORDER BY id DESC"));
        QCOMPARE(through({sort}, values({Kind::Numeric}, odd)),
                 Lines({"3|NaN", "2|0.33333333333333333333", "1|1"}));
        for (const char* order : {"v", "2", "#2", "COLUMNS('v')"}) {
            const StepPlan byValue =
                after(withSql(StepKind::Sql, QString("SELECT * FROM data ORDER BY ") + order));
            QCOMPARE(through({byValue}, values({Kind::Numeric}, {"100", "9.5", "0"})),
                     Lines({"3|0", "2|9.5", "1|100"}));
            QCOMPARE(fieldsAfter({byValue}, values({Kind::Numeric}, {}))[1].type, Type{Kind::Numeric});
        }
        QCOMPARE(through({add("v", "CASE WHEN id = 1 THEN v * 1.19 ELSE v END")},
                         values({Kind::Numeric}, {"0.123456789"})),
                 Lines{"1|0.14691357891"});
    }

    void takesColumnsWithNoValueYet() {
        const Type blank{.inferred = true, .isBlank = true};
        for (const char* sql : {"v * 2", "upper(v)", "year(v)", "round(v, 2)", "v > DATE '2024-01-01'"}) {
            QCOMPARE(through({add("w", sql)}, values(blank, {"NULL"})), Lines{"1|NULL|NULL"});
            QVERIFY2(fieldsAfter({add("w", sql)}, values(blank, {}))[2].type.isBlank, sql);
        }
        QCOMPARE(through({add("v", "coalesce(v, 7)")}, values(blank, {"NULL"})), Lines{"1|7"});
        QCOMPARE(fieldsAfter({add("v", "coalesce(v, 7)")}, values(blank, {}))[1].type,
                 Type({.kind = Kind::Int32, .inferred = true}));
        QCOMPARE(fieldsAfter({withSql(StepKind::Sql, "FROM data")}, values(blank, {}))[1].type, blank);
        QCOMPARE(through({withSql(StepKind::Sql, "FROM data")}, values(blank, {"NULL"})), Lines{"1|NULL"});
        QCOMPARE(
            through({withSql(StepKind::Sql, "SELECT * REPLACE (5 AS v) FROM data")}, values(blank, {"NULL"})),
            Lines{"1|5"});
    }

    void casts() {
        const auto cast = [](const Type& from, const QString& value, const QString& to) {
            return through({withPairs(StepKind::Cast, {{"v", to}})}, values(from, {value}))
                .first()
                .section('|', -1);
        };
        QCOMPARE(cast({}, " 42 ", "INT"), "42");
        QCOMPARE(cast({}, "", "bigint"), "NULL");
        QCOMPARE(cast({Kind::Float64}, "2", "smallint"), "2");
        QCOMPARE(cast({Kind::Float64}, "0.1", "Decimal( 5, 2 )"), "0.1");
        QCOMPARE(cast({}, "1.23456789012345678901234567890123456789012", "numeric"),
                 "1.23456789012345678901234567890123456789012");
        QCOMPARE(cast({Kind::Boolean}, "true", "integer"), "1");
        QCOMPARE(cast({}, "yes", "bool"), "true");
        QCOMPARE(cast({}, "2024-06-01T12:00:00+02:00", "timestamp"), "2024-06-01 10:00:00");
        QCOMPARE(cast({Kind::Date}, "2024-06-01", "timestamp with time zone"), "2024-06-01 00:00:00Z");
        QCOMPARE(cast({Kind::TimestampTz}, "2024-06-01 00:00:00Z", "date"), "2024-06-01");
        QCOMPARE(cast({}, "[1, 2]", "int[]"), "{1,2}");
        QCOMPARE(cast({}, "José", "varchar(4)"), "José");
        QVERIFY_HAS(cast({Kind::Float64}, "1.5", "integer"),
                    R"(step 1, CAST, column v, key id = 1: The type integer cannot hold "1.5")");
        for (const auto& [value, type] : Pairs{{"1.005", "decimal(5,2)"},
                                               {"40000", "smallint"},
                                               {"abcde", "varchar(4)"},
                                               {"2024-06-01 12:00", "date"},
                                               {"9007199254740993", "double"},
                                               {"-", "decimal(5,2)"},
                                               {"2024-06-01T00:00:00+02:00", "date"},
                                               {"{", "json"}})
            QVERIFY_HAS(cast({}, value, type), "cannot hold");

        StepPlan schema = withPairs(StepKind::Cast, {{"price", "double"}, {"id", "text"}});
        schema.only = true;
        QCOMPARE(through({schema}, people()).first(), "12.5|1");
        QVERIFY(!mistakeInType("DOUBLE  PRECISION"));
        QVERIFY_HAS(mistakeInType("intger")->message, R"(Did you mean "integer"?)");
        QVERIFY(mistakeInType("decimal(39,2)") && mistakeInType("date(3)") && mistakeInType(""));
    }

    void hashesAndMasks() {
        StepHost host;
        host.salt = [](const StepPlan&) { return "pepper"; };
        QCOMPARE(through({withColumns(StepKind::Hash, {"name", "NAME"})}, people(), host),
                 textOf(hashed(people(), {"Name"}, "pepper")));
        StepPlan mask = withColumns(StepKind::Mask, {"v"});
        QCOMPARE(through({mask}, values({Kind::Int32}, {"123"})), Lines{"1|***"});
        mask.keepFirst = 1;
        mask.keepLast = 2;
        QCOMPARE(through({mask}, values({}, {"éabcdé", "abc", "", "NULL", "a😀bc"})),
                 Lines({"1|é***dé", "2|***", "3|", "4|NULL", "5|a*bc"}));
    }

    void expandsJson() {
        const Steps steps = {withPairs(StepKind::ExpandJson, {{"a", "$.a"}, {"b", "b.c[1]"}}, {"v"}),
                             withColumns(StepKind::Drop, {"v"})};
        QCOMPARE(
            through(
                steps,
                values(
                    {},
                    {R"({"a": 0.12345678901234567890123, "b": {"c": [0, 123456789012345678901234567890]}})",
                     "{\"a\": {\"x\": [1.10, -2e400], \"y\": \"1.5 \\\" 2.5 \\\"\"}}",
                     R"({"a": null, "b": {"c": [0, "é"]}})", "NULL", ""})),
            Lines({"1|0.12345678901234567890123|123456789012345678901234567890",
                   "2|{\"x\":[1.10,-2e400],\"y\":\"1.5 \\\" 2.5 \\\"\"}|NULL", "3|NULL|é", "4|NULL|NULL",
                   "5|NULL|NULL"}));
        for (const char* broken : {"{\"a\": ", "{\"a\": 1.}", "{\"a\": 01.5}"})
            QVERIFY_HAS(failureOf(steps, values({}, {"{}", broken})),
                        "column v, key id = 2: The value is not valid JSON");
        QVERIFY_HAS(refusalOf({withPairs(StepKind::ExpandJson, {{"a", "$.a["}}, {"v"})}, values({}, {})),
                    "path");
    }

    void expandsXml() {
        const Steps steps = {
            withPairs(StepKind::ExpandXml,
                      {{"a", "/order/@id"}, {"b", "/order/customer/name"}, {"c", "order/item[2]"}}, {"v"}),
            withColumns(StepKind::Drop, {"v"})};
        QCOMPARE(
            through(
                steps,
                values(
                    {},
                    {R"(<?xml version="1.0" encoding="ISO-8859-1"?><order id="7"><name>no</name><customer/>)"
                     "<customer><name>J&amp;<b>é</b></name><name>no</name></customer><item>x</item><item><![CDATA[<y>]]></item></order>",
                     "<s:order><item/><item/></s:order>", "NULL", " "})),
            Lines({"1|7|J&é|<y>", "2|NULL|NULL|", "3|NULL|NULL|NULL", "4|NULL|NULL|NULL"}));
        for (const char* broken : {"<order>", "<a/><b/>", "text"})
            QVERIFY_HAS(failureOf(steps, values({}, {"<a/>", broken})),
                        "column v, key id = 2: The value is not valid XML");
        QVERIFY_HAS(failureOf(steps, values({}, {R"(<!DOCTYPE a [<!ENTITY e "x">]><a>&e;</a>)"})),
                    "entities");
        QVERIFY_HAS(refusalOf({withPairs(StepKind::ExpandXml, {{"a", "//name"}}, {"v"})}, values({}, {})),
                    "not a path");
    }

    void looksUp() {
        const Fields fields = {{"ID", {Kind::Int64}}, {"rate", {Kind::Numeric}}};
        const StepPlan lookup = withPairs(StepKind::Lookup, {{"id", "id"}});
        for (const StepPlan& step : {lookup, after(lookup)}) {
            QCOMPARE(through({step}, people(),
                             lookingUp(fields, {"3|0.33333333333333333333", "9|1", "9|2", "1|5"})),
                     Lines({"1|Ann|12.5|5", "2|José|0.1|NULL", "3|NULL|NULL|0.33333333333333333333"}));
            for (const QString id : {"1", "2", "3"})
                QVERIFY_HAS(failureOf({step}, people(), lookingUp(fields, {id + "|1", id + "|1"})),
                            "key id = " + id + ": The lookup has more than one match");
        }
        const Fields one = {{"n", {Kind::Int64}}};
        const StepPlan single{.kind = StepKind::Lookup};
        QCOMPARE(through({single}, people(), lookingUp(one, {"8"})).last(), "3|NULL|NULL|8");
        QCOMPARE(through({single}, people(), lookingUp(one, {})).last(), "3|NULL|NULL|NULL");
        QVERIFY_HAS(failureOf({single}, people(), lookingUp(one, {"1", "2"})), "more than one row");
        QVERIFY_HAS(refusalOf({single}, people(), lookingUp(fields, {})), R"(two columns "ID")");
        QCOMPARE(through({withPairs(StepKind::Lookup, {{"price", "rate"}})}, people(),
                         lookingUp({{"rate", {Kind::Numeric}}, one[0]}, {"12.5|4"}))
                     .first(),
                 "1|Ann|12.5|4");
    }

    void checks() {
        using OnFailure = StepPlan::OnFailure;
        QVERIFY_HAS(failureOf({check("price > 1", OnFailure::Fail)}, people()),
                    R"(step 1, CHECK, key id = 2: The row breaks the rule "dear".)");
        Lines seen;
        StepHost host = keyed();
        QCOMPARE(through({check("price > 1", OnFailure::Reject)}, people(), host), Lines{"1|Ann|12.5"});
        host.note = [&](const QString& text) { seen << text; };
        host.reject = [&](size_t step, const Fields& fields, const Batch& rows) {
            seen << QString::number(step) + linesOf(fields, rows).join("");
        };
        QCOMPARE(through({check("price > 1", OnFailure::Warn), check("id <> 2", OnFailure::Reject)}, people(),
                         host)
                     .size(),
                 2);
        QCOMPARE(seen, Lines({"1<2> <José> <0.1>", R"(2 rows break the rule "dear", such as key id = 2.)"}));
    }

    void actsOnceAllRowsHavePassed() {
        Lines events;
        StepHost host;
        host.exec = [&](const StepPlan& step) { events << step.sql; };
        host.note = [&](const QString& text) { events << text; };
        host.sink = [&](const StepPlan& step, const BatchStream& rows) {
            events << step.columns + textOf(rows);
        };
        const auto run = [&](const QString& condition) {
            events.clear();
            const StepChain chain({withSql(StepKind::Print, "'in ' || @rowcount"),
                                   withSql(StepKind::Filter, condition),
                                   {.kind = StepKind::StopIfEmpty},
                                   withSql(StepKind::Exec, "call"),
                                   withColumns(StepKind::Sink, {"ID"}),
                                   withSql(StepKind::Print, "name"),
                                   after(withSql(StepKind::Print, "max(id) + (SELECT min(id) FROM data)")),
                                   after(withSql(StepKind::Sql, "SELECT count(*) FROM data"))},
                                  host, people());
            const Lines rows = textOf(chain.output());
            events << rows << (chain.output().next() || !chain.hasStopped() ? "went on" : "stopped");
            return events;
        };
        QCOMPARE(run("id > 1"), Lines({"in 3", "call", "id", "2|José|0.1", "3|NULL|NULL", "José", "NULL", "5",
                                       "2", "went on"}));
        QCOMPARE(run("id > 3"), Lines({"in 3", "stopped"}));
    }

    void carriesKeys() {
        StepHost host;
        host.exec = [](const StepPlan&) { QFAIL("It was called."); };
        const Steps steps = {withSql(StepKind::Filter, "id > 1"),
                             withSql(StepKind::Exec, "x"),
                             withPairs(StepKind::Add, {{"n", "upper(name)"}, {"id", "id * 100"}}),
                             withPairs(StepKind::Rename, {{"name", "who"}, {"id", "no"}}),
                             withColumns(StepKind::Drop, {"no"}),
                             {.kind = StepKind::Mask, .columns = {"who", "no"}, .keepFirst = 1}};
        const BatchStream keys = keysThrough(steps, host, rowsOf({{"id", {Kind::Int32}}}, {"1", "2", "3"}));
        QCOMPARE(namesOf(keys.fields), Lines{"no"});
        QCOMPARE(textOf(keys), Lines({"1**", "2**", "3**"}));
    }
};

QTEST_GUILESS_MAIN(StepsTest)
#include "steps_test.moc"
