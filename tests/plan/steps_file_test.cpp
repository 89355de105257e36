#include "engine/core/redaction.h"
#include "engine/plan/plan_file.h"
#include "engine/plan/validation.h"
#include "tests/plan/thrown.h"

#include <QRandomGenerator>
#include <QTemporaryDir>

using namespace penstock;
using namespace penstock::test;

namespace {

using StepKind = StepPlan::Kind;

const QByteArray start =
    "name: p\nsource: {type: sqlite, path: s}\ndestinations: [{type: duckdb, path: w}]\n";

Plan parse(const QByteArray& text) {
    return parsePlan(text, "/p.yaml");
}

QString refusal(const QByteArray& rest) {
    return thrown(ErrorKind::Invalid, [&] { parse(start + rest); });
}

QString stepRefusal(const QByteArray& step) {
    return refusal("objects:\n- name: o\n  steps:\n  - drop: [x]\n  - " + step);
}

} // namespace

/// Queries, steps and variables in the pipeline file.
class StepsFileTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void readsEveryStep() {
        const Plan plan = parse(start + R"yaml(step_memory: 64 MB
variables:
  Least: 5
  zip: "007"
  none:
  region: {env: REGION, default: ""}
  most: {env: MOST, type: number}
objects:
  - name: orders
    query: |
      SELECT *
      FROM orders WHERE changed >= @highwatermark;
    cursor: changed
    key: id
    deletes_query: SELECT id, at FROM gone WHERE at >= @highwatermark
    deletes_cursor: at
    steps:
      - add: {z: qty * price, a: "@least"}
      - drop: [a]
      - rename: {z: total}
      - filter: total > @LEAST
      - cast: {columns: text}
      - cast: {columns: {b: "decimal(9,2)", a: date}, only: true}
      - hash: email
      - hash: {columns: [phone], salt: "${SALT}"}
      - mask: {columns: [card], keep_last: 4}
      - expand_json: {column: doc, into: {city: $.city}}
      - expand_xml: {column: doc, into: {town: /a/town}}
      - after:
          - sql: SELECT * FROM data ORDER BY 1
          - stop_when_empty
      - lookup: {connection: crm, query: SELECT 1 AS id, match: {customer: id}}
      - check: {name: positive, that: total > 0, else: reject}
      - exec: {type: sqlite, path: log.db, sql: DELETE FROM t}
      - print: "@rowcount"
      - sink: {connection: lake, table: copy, key: id}
    write_steps: [{mask: card}]
  - {name: copy, from: orders})yaml");
        const QMap<QString, Variable> variables = {{"least", {"5", {}, true}},
                                                   {"zip", {"007"}},
                                                   {"none", {}},
                                                   {"region", {"", "REGION"}},
                                                   {"most", {{}, "MOST", true}}};
        QVERIFY(plan.variables == variables && plan.stepMemory == 64'000'000);
        const ObjectPlan& object = plan.objects->front();
        QCOMPARE(object.query, "SELECT *\nFROM orders WHERE changed >= @highwatermark;");
        QCOMPARE(object.deletesCursor, "at");
        const Steps expected = {
            {.kind = StepKind::Add, .pairs = {{"z", "qty * price"}, {"a", "@least"}}},
            {.kind = StepKind::Drop, .columns = {"a"}},
            {.kind = StepKind::Rename, .pairs = {{"z", "total"}}},
            {.kind = StepKind::Filter, .sql = "total > @LEAST"},
            {.kind = StepKind::Cast, .pairs = {{"columns", "text"}}},
            {.kind = StepKind::Cast, .pairs = {{"b", "decimal(9,2)"}, {"a", "date"}}, .only = true},
            {.kind = StepKind::Hash, .columns = {"email"}},
            {.kind = StepKind::Hash, .columns = {"phone"}, .text = "${SALT}"},
            {.kind = StepKind::Mask, .columns = {"card"}, .keepLast = 4},
            {.kind = StepKind::ExpandJson, .columns = {"doc"}, .pairs = {{"city", "$.city"}}},
            {.kind = StepKind::ExpandXml, .columns = {"doc"}, .pairs = {{"town", "/a/town"}}},
            {.kind = StepKind::Sql, .isAfter = true, .sql = "SELECT * FROM data ORDER BY 1"},
            {.kind = StepKind::StopIfEmpty, .isAfter = true},
            {.kind = StepKind::Lookup,
             .pairs = {{"customer", "id"}},
             .sql = "SELECT 1 AS id",
             .endpoint = {{}, "crm"}},
            {.kind = StepKind::Check,
             .sql = "total > 0",
             .text = "positive",
             .onFailure = StepPlan::OnFailure::Reject},
            {.kind = StepKind::Exec,
             .sql = "DELETE FROM t",
             .endpoint = {"sqlite", {}, {{"path", "log.db"}}}},
            {.kind = StepKind::Print, .sql = "@rowcount"},
            {.kind = StepKind::Sink, .columns = {"id"}, .text = "copy", .endpoint = {{}, "lake"}}};
        QVERIFY(object.steps == expected && object.writeSteps.size() == 1);
        QVERIFY2(parse(toYaml(plan).toUtf8()) == plan, qPrintable(toYaml(plan)));
        COMPARE_CONTAINS(toYaml(plan), "query: |");
    }

    void aWritersStepsAreOnItsWriteSide() {
        const Plan plan =
            parse("name: w\nsource: {type: changelog, job: p}\ndestinations: [{type: duckdb, path: w}]\n"
                  "objects: [{name: o, steps: [{drop: a}]}]");
        QVERIFY(plan.objects->front().steps.empty() && plan.objects->front().writeSteps.size() == 1);
        QVERIFY(parse(toYaml(plan).toUtf8()) == plan);
    }

    void anySqlRoundTrips() {
        const QStringList parts = {"\n",     "\n",  "\r",     "\t",     " ",      "  ",  "#",
                                   ": ",     "- ",  "'",      "\"",     "\\",     "|",   "a",
                                   "é🙂", "---", "\u00A0", "\u0085", "\u2028", "\x01"};
        QRandomGenerator random(7);
        Plan plan = parse(start + "objects: [o]");
        for (int round = 0; round < 500; ++round) {
            QString sql = "x";
            for (int i = random.bounded(10); i > 0; --i)
                sql.insert(random.bounded(2) == 0 ? 0 : sql.size(), parts[random.bounded(parts.size())]);
            sql = sql.trimmed();
            plan.objects->front().query = sql;
            plan.objects->front().steps = {{.pairs = {{"a", sql}}},
                                           {.kind = StepKind::Sql, .isAfter = true, .sql = sql}};
            QVERIFY2(parse(toYaml(plan).toUtf8()) == plan, qPrintable(toYaml(plan)));
        }
    }

    void refusesMistakesAtTheirLine() {
        COMPARE_CONTAINS(stepRefusal("filter: a > @utcnw"), "/p.yaml:8");
        COMPARE_CONTAINS(stepRefusal("filter: a > @utcnw"), R"(Did you mean "utcnow"?)");
        COMPARE_CONTAINS(stepRefusal("filter: a > @highwatermark"), "cursor");
        COMPARE_CONTAINS(stepRefusal("fliter: a"), R"(Did you mean "filter"?)");
        COMPARE_CONTAINS(stepRefusal("stop_when_emtpy"), "stop_when_empty");
        COMPARE_CONTAINS(stepRefusal("{drop: a, hash: b}"), "one key");
        COMPARE_CONTAINS(stepRefusal("drop: []"), "At least one");
        COMPARE_CONTAINS(stepRefusal("rename: {a: c, b: C}"), "twice");
        COMPARE_CONTAINS(stepRefusal("after: [{after: []}]"), "inside another");
        COMPARE_CONTAINS(stepRefusal("check: {that: a, else: skip}"), "fail, warn, reject");
        COMPARE_CONTAINS(stepRefusal("exec: {type: files, path: x, sql: a}"), "cannot run SQL");
        COMPARE_CONTAINS(stepRefusal("sink: {connection: c}"), "table");
        COMPARE_CONTAINS(refusal("objects: [{name: o, query: SELECT 1, sync: compare}]"), "key");
        COMPARE_CONTAINS(refusal("objects: [{name: o, query: SELECT @highwatermark}]"), "needs a cursor");
        COMPARE_CONTAINS(refusal("objects: [{name: o, query: SELECT 1, from: t}]"), "not both");
        COMPARE_CONTAINS(refusal("objects: [{name: o, deletes_query: SELECT 1}]"), "full sync");
        COMPARE_CONTAINS(refusal("objects: [{name: o, deletes_cursor: c}]"), "deletes_query");
        COMPARE_CONTAINS(refusal("variables: {guid: 1}"), "itself");
        COMPARE_CONTAINS(refusal("variables: {a-b: 1}"), "cannot name");
        COMPARE_CONTAINS(refusal("variables: {a: {default: x, type: number}}"), "not a number");
        COMPARE_CONTAINS(refusal("variables: {a: \"${A}\"}"), "env");
        COMPARE_CONTAINS(refusal("step_memory: 512"), "unit");
    }

    void keepsAStepsSecrets() {
        const QTemporaryDir folder;
        for (const QByteArray step :
             {"hash: {columns: a, salt: pepper-1}", "exec: {connection: c, password: pepper-2, sql: a}"}) {
            Plan plan = parse(start + "objects: [{name: o, write_steps: [{" + step + "}]}]");
            plan.path = folder.filePath("p.yaml");
            QVERIFY(!toYaml(plan).contains("pepper"));
            COMPARE_CONTAINS(thrown(ErrorKind::Invalid, [&] { savePlan(plan); }), "never saved in clear");
        }
        QVERIFY(!redact("pepper-1 pepper-2").contains("pepper"));
    }

    void refusesToDropWhatOnlyScriptsHave() {
        for (const ObjectPlan& object :
             {ObjectPlan{.name = "o", .source = Endpoint{{}, "c"}},
              ObjectPlan{.name = "o", .capturesUpdates = false}, ObjectPlan{.name = "o", .keepsLogs = false},
              ObjectPlan{.name = "o", .writes = std::vector<WritePlan>()}}) {
            Plan plan = parse(start);
            plan.objects = {{object}};
            QCOMPARE(objectsProblem(plan, *findConnector("sqlite")), "");
            COMPARE_CONTAINS(thrown(ErrorKind::Invalid, [&] { toYaml(plan); }), "script");
        }
    }
};

QTEST_GUILESS_MAIN(StepsFileTest)
#include "steps_file_test.moc"
