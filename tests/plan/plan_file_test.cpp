#include "engine/core/duration.h"
#include "engine/core/redaction.h"
#include "engine/plan/plan_file.h"
#include "engine/plan/references.h"
#include "tests/plan/sample_plans.h"
#include "tests/plan/thrown.h"

#include <QStringEncoder>
#include <QTemporaryDir>

using namespace penstock;
using namespace penstock::test;

namespace {

Plan parse(const QByteArray& text) {
    return parsePlan(text, "/p.yaml");
}

QString refusal(const QByteArray& text) {
    return thrown(ErrorKind::Invalid, [&] { parse(text); });
}

} // namespace

class PlanFileTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void readsEveryKey() {
        const Plan expected{
            "/p.yaml",
            "größe",
            {"postgres",
             {},
             {{"url", "postgresql://app@127.0.0.1:5432/shop"}, {"password", "${SHOP_PASSWORD}"}}},
            {{.name = "warehouse", .endpoint = {"duckdb", {}, {{"path", "warehouse.duckdb"}}}, .adopt = true},
             {"reporting", {{}, "reporting"}, "raw", "shop_", "${SALT}"}},
            {.cron = "0 6 * * 1-5", .timeZone = "Europe/Berlin"},
            QDate(2024, 1, 31),
            2,
            NewFields::Block,
            OnError::Fail,
            {{{.name = "products"},
              {.name = "orders",
               .sync = SyncMode::Incremental,
               .cursor = "updated_at",
               .key = QStringList{"id"},
               .lookback = 72h,
               .where = "status <> 'draft'",
               .deletedFlag = "is_removed",
               .sweep = 0s,
               .fields = {{"email", FieldMode::Hash}, {"notes", FieldMode::Skip}}},
              {.name = "queue",
               .sync = SyncMode::Compare,
               .sweep = std::nullopt,
               .deletes = DeleteMode::Remove,
               .mayEmpty = true,
               .observe = {"a", "b"}}}}};
        QVERIFY2(parse(complete) == expected, qPrintable(toYaml(parse(complete))));
    }

    void definedObjectsRoundTrip() {
        const QByteArray start =
            "name: inbox\nsource: {type: files, path: in}\ndestinations: [{type: duckdb, path: w}]\n";
        const Plan plan = parse(start + R"yaml(on_error: dead_letter
objects:
  - {name: a, match: "*.csv", merge: Append, delimiter: "\t", types: {qty: "decimal(9, 2)"}}
  - {name: b, match: b.json, sync: full})yaml");
        const ObjectPlan first{.name = "a",
                               .sync = SyncMode::Incremental,
                               .settings = {{"match", "*.csv"}, {"merge", "append"}, {"delimiter", "\t"}},
                               .types = {{"qty", "decimal(9, 2)"}}};
        QVERIFY(plan.onError == OnError::DeadLetter && plan.objects->front() == first);
        QVERIFY2(parse(toYaml(plan).toUtf8()) == plan, qPrintable(toYaml(plan)));

        COMPARE_CONTAINS(refusal(start), "match");
        COMPARE_CONTAINS(refusal(start + "objects: [orders]"), "match");
        COMPARE_CONTAINS(refusal(start + "objects: [{name: a, mach: x}]"), R"(Did you mean "match"?)");
        COMPARE_CONTAINS(refusal(start + "objects: [{name: a, match: x, cursor: c}]"), "cursor");
        COMPARE_CONTAINS(refusal(start + "objects: [{name: a, match: x, merge: append, key: id}]"), "no key");
        COMPARE_CONTAINS(refusal(start + "objects: [{name: a, match: x, types: {c: money}}]"), "not a type");
    }

    void leavesOutDefaults() {
        QCOMPARE(toYaml(parse(minimal)),
                 "version: 1\nname: shop\nsource:\n  type: sqlite\n  path: shop.db\n"
                 "destinations:\n  - name: duckdb\n    type: duckdb\n    path: out.duckdb\n");
    }

    void readsFilesAsEditorsSaveThem() {
        const QByteArray utf16 = QStringEncoder(QStringEncoder::Utf16LE,
                                                QStringEncoder::Flag::WriteBom)(QString::fromUtf8(complete));
        for (const QByteArray& text :
             {QByteArray("\xef\xbb\xbf" + complete), QByteArray(complete).replace("\n", "\r\n"),
              QByteArray(complete).replace("\n", "\r"), complete.trimmed(),
              QByteArray("---\n" + complete + "---\n"), utf16})
            QVERIFY(parse(text) == parse(complete));
    }

    void refusals_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("expected");
        const auto whole = [](const QByteArray& text, const char* expected) {
            QTest::newRow(expected) << text << expected;
        };
        const auto with = [&](const QByteArray& rest, const char* expected) {
            whole(minimal + rest, expected);
        };
        const auto changed = [&](const char* from, const char* to, const char* expected) {
            whole(QByteArray(minimal).replace(from, to), expected);
        };
        whole("", "/p.yaml:1: The file is empty");
        whole("a,b\n1,2\n", "not a pipeline file");
        whole(QByteArray(5000, '['), "nested too deeply");
        whole(QByteArray(9 << 20, '#'), "at most 8 MB");
        whole(",", "goes on after");
        with("shedule: 5m", R"(/p.yaml:4: The key "shedule" is unknown. Did you mean "schedule"?)");
        with("objects:\n- name: a\n  curser: b",
             R"(:6: The key "curser" is unknown. Did you mean "cursor"?)");
        with("name: again", R"(:4: The key "name" comes twice)");
        with("version: 2\nfuture: 1", "newer Penstock");
        with("---\nname: other", ":5: The file goes on");
        with("# gr\xf6\xdf"
             "e",
             ":4: The file is not UTF-8");
        with("objects:\n- name: a\n  where: \"b\n  fields: {email: hash}\n", "never closed");
        with("schedule: 59s", "at least a minute");
        with("schedule: 15", "not a schedule");
        with("schedule: {cron: 61 * * * *}", "from 0 to 59");
        with("schedule: {cron: 0 6 * * *, time_zone: europe/berlin}", R"(Did you mean "Europe/Berlin"?)");
        with("start_date: 01/02/2024", "not a date");
        with("concurrency: 0", "from 1 to 64");
        with("on_error: skip", "dead_letter");
        with("objects: [{name: t, match: a.csv}]", "match");
        with("objects:", R"(:4: "objects" is empty)");
        with("objects: [a, a]", "listed twice");
        with("objects: [{name: a, sync: log}]", "SQLite has no log sync");
        const QByteArray logged =
            "name: p\nsource: {type: postgres, url: 'postgresql://db/shop'}\ndestinations: []\n";
        whole(logged + "objects: [{name: a, sync: log, cursor: b}]", "Remove the cursor");
        whole(logged + "objects: [{name: a, sync: log, key: []}]", "A log sync needs a key");
        with("objects: [{name: a, sync: incremental}]", "needs a cursor");
        with("objects: [{name: a, observe: [b]}]", "only applies");
        with("objects: [{name: a, fields: {email: hsah}}]", R"(Did you mean "hash"?)");
        with("objects: [{name: a, fields: {email: }}]", "lacks a value");
        with("objects: [{name: a, fields: {email: hash, email: replicate}}]", R"("email" comes twice)");
        changed("name: shop\n", "", R"("name" is needed)");
        changed("source: ", "source:\u00a0", "no-break space");
        changed("sqlite", "sqlight", R"(Did you mean "sqlite"?)");
        changed("path: shop.db", "pth: shop.db", R"(:2: The key "pth" is unknown. Did you mean "path"?)");
        changed(", path: shop.db", "", R"(:2: "path" is needed)");
        changed("shop.db", "\"${A:-b}\"", "malformed variable");

        changed("duckdb,", "duckdb, connection: c,", "not both");
        changed("[{type: duckdb, path: out.duckdb}]", "", R"("destinations" is needed)");
        changed("[{type: duckdb, path: out.duckdb}]", "[]\nreview: true", ":4: A job without destinations");
        changed("out.duckdb", "out.duckdb, batch_size: 0", "from 1 to");
        with("enabled: false", ":4: Only a Writer, a webhook or a consumer");
        with("retry: {backoff: linar}", R"(Did you mean "linear"?)");
        with("retry: {wait: 2h}", "at most an hour");
        with("logs: {max_size: lots}", "is not a size");
        with("logs: {max_size: 2}", "with a unit");
        with("triggers: [shop]", "would start itself");
        with("triggers: [{job: b, on: sucess}]", R"(Did you mean "success"?)");
        with("on_failure: {url: example.com/hook}", "malformed");
        const char* source = "{type: sqlite, path: shop.db}";
        changed(source, "{type: changelog, job: shop}", "its own source job");
        changed(source, "{type: changelog, job: b}\nlogs: {sign: true}", R"(:3: A Writer has no "logs")");
        changed(source, "{type: changelog, job: b}\nobjects: [{name: a, key: id}]",
                "A Writer's object has only");
        changed("}]", "}, {type: duckdb, path: b}]", R"(Two destinations are named "duckdb")");
    }

    void readsAndWritesJobSettings() {
        const Plan plan = parse(R"(
name: copy
source: {type: changelog, job: shop}
destinations: [{type: duckdb, path: a, batch_size: 500, retry: {times: 9}}]
enabled: no
review: true
retry: {backoff: linear, wait: 5s}
triggers: [report, {job: alarm, on: error, delay: 30s}, {job: tidy, true: completion}]
on_failure: {url: "${HOOK}"}
objects: [{name: orders, fields: {email: hash}, deletes: remove}])");
        QVERIFY(jobKind(plan) == JobKind::Writer && !plan.enabled && plan.review);
        QCOMPARE(plan.destinations[0].batchSize, 500);
        QVERIFY(plan.destinations[0].retry == (Retry{Backoff::Linear, 9, 5s}));
        const std::vector<Trigger> triggers{
            {"report"}, {"alarm", TriggerEvent::Error, 30s}, {"tidy", TriggerEvent::Completion}};
        QVERIFY(plan.triggers == triggers);
        QCOMPARE(plan.failureUrl, "${HOOK}");
        QVERIFY(parse(toYaml(plan).toUtf8()) == plan);

        const Plan reader = parse("{name: r, source: {type: sqlite, path: a}, destinations: [], "
                                  "logs: {encrypt: true, sign: true, keep: 30d, max_size: 1.5 GB}}");
        QVERIFY(jobKind(reader) == JobKind::Reader);
        QVERIFY(reader.logs == (LogSettings{true, true, 720h, 1'500'000'000}));
        QVERIFY(parse(toYaml(reader).toUtf8()) == reader);
    }

    void refusals() {
        QFETCH(QByteArray, text);
        QFETCH(QString, expected);
        COMPARE_CONTAINS(refusal(text), expected);
    }

    void errorsNeverQuoteAPassword() {
        for (const char* mistake :
             {"password:hunter2", "password: a,hunter2", "password: *hunter2", "password: !hunter2 ",
              "password: &hunter2 ", "password: [hunter2]", "pasword: hunter2", "password=hunter2"}) {
            const QString text = refusal(QByteArray(minimal).replace(
                "sqlite, path: shop.db", QByteArray("postgres, url: \"postgresql://h/d\", ") + mistake));
            QVERIFY2(text.startsWith("/p.yaml:2: ") && !text.contains("hunter2"),
                     qPrintable(mistake + (": " + text)));
        }
    }

    void findsPasswordsInUrls() {
        const QList<QStringList> cases = {
            {"postgresql://app:k9/Zq+x7@host/db", "postgresql://app:${PASSWORD}@host/db"},
            {"postgresql://app:a@b@host/db?user=c@d", "postgresql://app:${PASSWORD}@host/db?user=c@d"},
            {"postgresql://me@corp:secret@host/db", "postgresql://me@corp:${PASSWORD}@host/db"},
            {"postgresql://host/db?password=a%26b&sslmode=require",
             "postgresql://host/db?password=${PASSWORD}&sslmode=require"},
            {"host=h password = 'a \\' b' user=u", "host=h password = '${PASSWORD}' user=u"},
            {"postgresql://app@host:5432/db"},
            {"postgresql://app@host:5432/db?user=a@b"},
            {"postgresql://[::1]:5432/db?user=a@b"},
            {"postgresql://${keychain:user}@host/db"},
            {"postgresql://app:${keychain:ab}@host/db?password=${B}"}};
        for (const QStringList& each : cases)
            QCOMPARE(withoutClearSecrets("url", each.front()), each.back());
    }

    void clearSecretsAreRedactedAndNeverSaved() {
        const QTemporaryDir folder;
        for (const char* settings : {"url: \"postgresql://h/d\", password: s3cret-one",
                                     "url: \"postgresql://u:s3cret%2Ftwo@h/d\""}) {
            const Plan plan = parsePlan(
                QByteArray(minimal).replace("sqlite, path: shop.db", QByteArray("postgres, ") + settings),
                folder.filePath("p.yaml"));
            COMPARE_CONTAINS(thrown(ErrorKind::Invalid, [&] { savePlan(plan); }), "never saved in clear");
            QVERIFY(!QFile::exists(plan.path));
            QVERIFY(!toYaml(plan).contains("s3cret"));
        }
        QCOMPARE(redact("s3cret-one s3cret%2Ftwo s3cret/two"), "*** *** ***");
    }

    void anInvalidPlanLeavesTheFileAlone() {
        const QTemporaryDir folder;
        const Plan plan = parsePlan(complete, folder.filePath("p.yaml"));
        savePlan(plan);
        Plan broken = plan;
        broken.schedule.cron = "never";
        COMPARE_CONTAINS(thrown(ErrorKind::Invalid, [&] { savePlan(broken); }), "five fields");
        QVERIFY(loadPlan(plan.path) == plan);
    }

    void randomPlansSurviveTheRoundTrip() {
        RandomPlans plans;
        for (int trial = 0; trial < 500; ++trial) {
            const Plan plan = plans.next();
            const QByteArray text = toYaml(plan).toUtf8();
            QVERIFY2(refusal(text) == "no error", qPrintable(refusal(text) + '\n' + text));
            QVERIFY2(parse(text) == plan, text);
        }
    }

    void damagedFilesLoadOrNameALine() {
        RandomPlans random;
        const QByteArray marks = "\n :-[]{},\"'#&*!|>?\t";
        for (int trial = 0; trial < 1000; ++trial) {
            QByteArray text = complete;
            text.replace(random.pick(int(text.size())), random.pick(4),
                         marks.mid(random.pick(int(marks.size())), 1));
            const QString result = refusal(text);
            QVERIFY2(result == "no error" ||
                         (result.startsWith("/p.yaml:") && !result.startsWith("/p.yaml:0")),
                     qPrintable(result + '\n' + text));
        }
    }

    void durations() {
        QCOMPARE(parseDuration("90s"), 90s);
        QCOMPARE(parseDuration(" 15 Minutes "), 15min);
        QCOMPARE(parseDuration("1h30m"), 90min);
        QCOMPARE(parseDuration("2W"), 14 * 24h);
        for (const char* text : {"", "15", "1.5h", "-1d", "1M", "1ms", "1 month", "9999999999w", "3d later"})
            QVERIFY2(!parseDuration(text), text);
        QCOMPARE(QStringList({formatDuration(0s), formatDuration(90s), formatDuration(90min),
                              formatDuration(24h), formatDuration(72h)})
                     .join(' '),
                 "0s 90s 90m 24h 3d");
    }
};

QTEST_GUILESS_MAIN(PlanFileTest)
#include "plan_file_test.moc"
