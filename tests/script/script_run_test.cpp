// Scripts through the real program: the examples of the reference page, and exported pipelines.

#include "engine/script/pipeline_file.h"
#include "engine/workspace/pipelines.h"
#include "engine/workspace/workspace.h"
#include "tests/cli/program.h"
#include "tests/support/sandbox.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonObject>
#include <QRegularExpression>
#include <QTest>

using namespace penstock;
using namespace penstock::test;

namespace {

/// A code block or a table of the page, or just the comment that would say what to do with one.
struct Part {
    QString verb;
    QString argument;
    QString language;
    QString body;
    int line = 0;
};

std::vector<Part> partsOfThePage() {
    static const QRegularExpression pattern(
        "^(?:<!-- ([a-z ]+)(?:: (.*))? -->\n(?:```(\\w+)\n((?s:.*?))```|((?:\\|.*\n)+))?|```(\\w+)\n((?s:.*?))```)",
        QRegularExpression::MultilineOption);
    QFile file(PENSTOCK_REFERENCE);
    file.open(QIODevice::ReadOnly);
    const QString page = file.readAll();
    std::vector<Part> parts;
    for (const QRegularExpressionMatch& match : pattern.globalMatch(page)) {
        parts.push_back({match.captured(1), match.captured(2), match.captured(3) + match.captured(6),
                         match.captured(4) + match.captured(5) + match.captured(7),
                         int(page.left(match.capturedStart()).count('\n')) + 1});
    }
    return parts;
}

bool startsExample(const Part& part) {
    return part.language == "sql" && part.verb != "change" && part.verb != "setup";
}

QString fileNameOf(const Part& script) {
    return script.body.startsWith("-- ") ? script.body.section('\n', 0, 0).mid(3) : "example.sql";
}

/// The page's tables and connections, in a folder that is the current one.
struct Shop {
    Shop() {
        QDir::setCurrent(sandbox.path());
        QDir().mkdir("inbox");
        QDir().mkdir("archive");
        for (const Part& part : partsOfThePage()) {
            if (part.verb == "setup" && part.language == "sql")
                shop->execute(part.body);
            else if (part.verb == "setup")
                sandbox.write(part.argument, part.body);
        }
    }
    ~Shop() { QDir::setCurrent(QDir::tempPath()); }

    /// Those that the text names.
    static void saveConnections(const QString& text) {
        for (const QString each : {"shop sqlite path=shop.db", "mart duckdb path=mart.duckdb",
                                   "inbox files path=inbox", "archive files path=archive"}) {
            if (text.contains('[' + each.section(' ', 0, 0) + ']'))
                QCOMPARE(run(QStringList{"connection", "add"} + each.split(' ')).code, 0);
        }
    }

    QStringList rows(const QString& database, const QString& sql) {
        return database == "shop" ? shop->rows(sql)
                                  : openDuckDb(sandbox.path(database + ".duckdb"))->rows(sql);
    }

    Sandbox sandbox;
    std::unique_ptr<TestDatabase> shop = openSqlite(sandbox.path("shop.db"));
};

QString wizardFile(const QString& name) {
    return "name: " + name + "\nsource: {type: sqlite, path: shop.db}\n" +
           "destinations: [{type: duckdb, path: " + name +
           ".duckdb, table_prefix: p_, salt: \"${SALT}\"}]\n" +
           "objects:\n"
           "  - stock\n"
           "  - {name: orders, cursor: version, where: total > 20, sweep: always, write_steps: [{add: {twice: total * 2}}]}\n"
           "  - {name: customers, sync: compare, deletes: remove, fields: {email: hash, phone: skip},\n"
           "     steps: [{rename: {name: who}}]}\n";
}

const QString changes =
    "UPDATE orders SET total = 99, version = 9 WHERE id = 3; DELETE FROM orders WHERE id = 2;"
    "DELETE FROM customers WHERE id = 1; UPDATE stock SET n = n + 1";

} // namespace

#define VERIFY_RUNS(...)                                                                                     \
    do {                                                                                                     \
        const Outcome ran = run(__VA_ARGS__);                                                                \
        QVERIFY2(ran.code == 0, qPrintable(ran.err));                                                        \
    } while (false)

namespace {

void runExample() {
    QFETCH(int, first);
    const std::vector<Part> parts = partsOfThePage();
    const Part& script = parts[size_t(first)];
    Shop site;
    QString all = script.body;
    for (const Part& part : parts) { // it may trigger another
        if (startsExample(part) && script.body.contains('\'' + fileNameOf(part).chopped(4) + '\''))
            all += part.body;
        if (startsExample(part) && fileNameOf(part) != "example.sql")
            site.sandbox.write(fileNameOf(part), part.body);
    }
    site.sandbox.write(fileNameOf(script), script.body);
    Shop::saveConnections(all);
    const QStringList command =
        QStringList{script.verb == "only check" ? "check" : "run", fileNameOf(script)} +
        script.argument.split(' ', Qt::SkipEmptyParts);
    const Outcome outcome = run(command);
    QVERIFY2(outcome.code == (script.verb == "refused" ? 2 : 0), qPrintable(outcome.err));
    if (script.verb == "refused")
        QCOMPARE(outcome.err, parts[size_t(first) + 1].body);

    int checks = 0;
    for (auto part = parts.begin() + first + 1; part != parts.end() && !startsExample(*part); ++part) {
        if (part->verb == "change") {
            site.shop->execute(part->body);
            VERIFY_RUNS(command);
        } else if (part->verb == "says") {
            QVERIFY2((outcome.out + outcome.err).contains(part->argument), qPrintable(outcome.err));
        } else if (part->verb == "files") {
            QVERIFY(!QDir(part->argument).entryList(QDir::Files).isEmpty());
        } else if (part->verb == "rows") {
            QStringList rows = part->body.trimmed().remove('\\').split('\n');
            for (QString& row : rows)
                row = row.mid(2).chopped(2);
            const QString columns = rows.takeFirst().replace(" | ", ", ");
            QCOMPARE(site.rows(part->argument.section(' ', 0, 0),
                               "SELECT " + columns + " FROM " + part->argument.section(' ', 1)),
                     rows.mid(1));
            ++checks;
        }
    }
    QVERIFY(checks > 0 || script.verb == "only check" || script.verb == "refused");
}

} // namespace

class ScriptRunTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { qputenv("SALT", "pepper"); }

    void examples_data() {
        QTest::addColumn<int>("first");
        const std::vector<Part> parts = partsOfThePage();
        int count = 0;
        for (size_t i = 0; i < parts.size(); ++i) {
            if (startsExample(parts[i]))
                QTest::addRow("%d at line %d", ++count, parts[i].line) << int(i);
        }
        QVERIFY(count >= 12);
    }

    void examples() { QVERIFY_THROWS_NO_EXCEPTION(runExample()); }

    void anExportFillsTheSameTables() {
        Shop site;
        site.sandbox.write("wizard.yaml", wizardFile("wizard"));
        QDir().mkdir("scripts");
        site.sandbox.write("scripts/twin.sql",
                           run({"export", site.sandbox.write("twin.yaml", wizardFile("twin"))}).out);
        for (int round = 0; round < 2; ++round) {
            VERIFY_RUNS({"run", "wizard.yaml"});
            VERIFY_RUNS({"run", "scripts/twin.sql"});
            for (
                const QString sql :
                {"SELECT table_name, column_name, ordinal_position, data_type FROM information_schema.columns",
                 "SELECT * EXCLUDE (_penstock_synced_at, _penstock_run_id) FROM p_stock",
                 "SELECT * EXCLUDE (_penstock_synced_at, _penstock_run_id) FROM p_orders",
                 "SELECT * EXCLUDE (_penstock_synced_at, _penstock_run_id) FROM p_customers"}) {
                QVERIFY(!site.rows("wizard", sql).isEmpty());
                QCOMPARE(site.rows("twin", sql), site.rows("wizard", sql));
            }
            site.shop->execute(changes);
        }
        QCOMPARE(site.rows("twin", "SELECT id, twice FROM p_orders WHERE NOT _penstock_is_deleted"),
                 QStringList{"3 | 198"});
        QCOMPARE(site.rows("twin", "SELECT who FROM p_customers"), QStringList{"Grace"});
    }

    void anExportTakesOver() {
        Shop site;
        site.shop->execute("WITH RECURSIVE n(i) AS (SELECT 4 UNION ALL SELECT i + 1 FROM n WHERE i < 100) "
                           "INSERT INTO orders SELECT i, 1, 30, -i FROM n");
        for (const QString name : {"wizard", "twin"})
            VERIFY_RUNS({"run", site.sandbox.write(name + ".yaml", wizardFile(name))});
        QDir().mkdir("scripts");
        const QString script = site.sandbox.write(
            "scripts/new.sql", run({"export", "twin", "--json"}).json()["script"].toString());
        const qsizetype settings = run({"audit", "twin"}).out.count("Object");
        site.shop->execute(changes);
        const auto runsOf = [](const QString& file) {
            QMap<QString, QJsonObject> runs;
            for (const QJsonValue each : run({"run", file, "--json"}).json()["runs"].toArray()) {
                for (const char* key : {"status", "sync", "extracted", "loaded", "deleted", "notes"})
                    runs[each["object"].toString()][key] = each[key];
            }
            return runs;
        };
        QMap<QString, QJsonObject> runs = runsOf(script);
        QVERIFY(runs == runsOf("wizard.yaml"));
        QVERIFY(runs["orders"]["sync"] == "incremental" && runs["orders"]["extracted"].toInt() < 10);
        QVERIFY(runs["orders"]["loaded"] == 1 && runs["orders"]["deleted"] == 1 &&
                runs["customers"]["loaded"] == 0);
        QCOMPARE(run({"list", "--json"}).json()["pipelines"][0]["file"].toString(), script);
        QCOMPARE(run({"audit", "twin"}).out.count("Object"), settings);
    }

    void theWorkspaceKeepsAndSchedulesAScript() {
        Shop site;
        Shop::saveConnections("[shop] [mart]");
        Plan plan =
            compileScript("SELECT * FROM DB [shop] TABLE stock; PUSH INTO DB [mart] AUTO_MERGE; -- mine",
                          "Größe 1.sql")
                .plan;
        plan.path.clear();
        Workspace().pipelines().save(plan);
        QVERIFY(isScriptPath(plan.path) && plan.script.endsWith("-- mine"));
        QVERIFY(Workspace().pipelines().planOf("Größe 1") == plan);
        Process agent({"agent"});
        QTRY_COMPARE_WITH_TIMEOUT(run({"list", "--json"}).json()["pipelines"][0]["status"].toString(),
                                  "succeeded", 20000);
        agent.terminate();
        QCOMPARE(agent.outcome().code, 0);
        QCOMPARE(site.rows("mart", "SELECT count(*) FROM stock"), QStringList{"3"});
    }

    void checkNamesEachMistake() {
        Shop site;
        Shop::saveConnections("[shop] [inbox]");
        site.sandbox.write(
            "job.sql",
            "SELECT * FROM DB [shp] TABLE 'stock';\r\nFILTER (n >);\r\nPUSH INTO DB [inbox] AUTO_MERGE;\nTRIGGER next ON ERROR;");
        const Outcome checked = run({"check", "job.sql", "--json"});
        QCOMPARE(checked.code, 2);
        QStringList places;
        for (const QJsonValue each : checked.json()["mistakes"].toArray())
            places << QString("%1:%2").arg(each["line"].toInt()).arg(each["column"].toInt());
        QCOMPARE(places, (QStringList{"1:18", "2:12", "3:14", "4:9"}));
        const Outcome refused = run({"run", "job.sql"});
        QVERIFY2(refused.code == 2 && refused.err.contains("job.sql:1:18: ") &&
                     refused.err.contains("\"shop\"?"),
                 qPrintable(refused.err));
        QVERIFY(run({"list", "--json"}).json()["pipelines"].toArray().isEmpty());

        site.sandbox.write("job.yaml", "name: a\nsource: {connection: shp}\ndestinations: []");
        QCOMPARE(run({"check", "job.yaml"}).code, 2);
        VERIFY_RUNS({"check", site.sandbox.write("good.yaml", wizardFile("good"))});
    }

    void theCommandLineSetsVariables() {
        Shop site;
        Shop::saveConnections("[shop] [mart]");
        site.sandbox.write(
            "job.sql",
            "DECLARE @who = 'Ada' FROM ENV 'SALT'; DECLARE @n NUMBER = 1;"
            "SELECT * FROM DB [shop] (SELECT @who AS who, @n AS n, count(*) AS found FROM customers WHERE name = @who);"
            "PUSH INTO DB [mart] TABLE 'out' AUTO_MERGE;");
        VERIFY_RUNS({"run", "job.sql", "--var", "who=a=' OR ''='", "--var", "@N=-2"});
        QCOMPARE(site.rows("mart", "SELECT who, n, found FROM out"), QStringList{"a=' OR ''=' | -2 | 0"});
        for (const auto& [assignment, said] :
             {std::pair{"whom=x", "\"who\"?"}, {"n=1 OR 1", "not a number"}, {"who", "NAME=VALUE"}}) {
            const Outcome outcome = run({"run", "job.sql", "--var", assignment});
            QVERIFY2(outcome.code == 2 && outcome.err.contains(said), qPrintable(outcome.err));
        }
    }

    void previewChangesNothing() {
        Shop site;
        Shop::saveConnections("[shop] [mart]");
        site.sandbox.write("job.sql", "SELECT * FROM DB [shop] TABLE 'stock';\n"
                                      "EXEC ON DB [shop] (DELETE FROM orders);\n"
                                      "FILTER (n > 0);\n"
                                      "CAPTURE 'stock'; LOAD FROM 'stock';\n"
                                      "ADD 'twice' =\n (n * 2);\n"
                                      "PUSH INTO DB [mart] AUTO_MERGE;\n"
                                      "SCHEDULE MANUAL;");
        QCOMPARE(run({"preview", "job.sql", "--line", "1", "--json"}).json()["rows"].toArray().size(), 3);
        const QJsonDocument late = run({"preview", "job.sql", "--line", "5", "--rows", "1", "--json"}).json();
        QCOMPARE(late["rows"].toArray(), (QJsonArray{QJsonValue(QJsonArray{"1", "5", "10"})}));
        QVERIFY(run({"preview", "job.sql"}).out.contains("twice"));
        QCOMPARE(run({"preview", "job.sql", "--line", "8"}).code, 2);
        QCOMPARE(site.shop->value("SELECT count(*) FROM orders"), "3");
        QVERIFY(!QFile::exists("mart.duckdb"));
    }
};

QTEST_GUILESS_MAIN(ScriptRunTest)
#include "script_run_test.moc"
