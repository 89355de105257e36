// Scripts as text: exported, highlighted, completed, and damaged at random.

#include "engine/plan/plan_file.h"
#include "engine/script/mistake_text.h"
#include "tests/script/wizard_files.h"

#include <QDeadlineTimer>
#include <QFile>
#include <QRegularExpression>
#include <QTest>

using namespace penstock;

namespace {

/// Empty if the script compiles to the plan, but for where its paths start.
QString exportProblem(Plan plan) {
    const QString text = toScript(plan);
    Compiled compiled = compileScript(text, "/elsewhere/other.sql");
    if (!compiled.mistakes.empty())
        return errorOf(compiled.mistakes.front(), text, {}).text() + '\n' + text;
    const auto anchor = [](Endpoint& endpoint) {
        if (const QString path = endpoint.settings.value("path"); !path.isEmpty() && !path.startsWith('~'))
            endpoint.settings["path"] = '/' + path;
    };
    anchor(plan.source);
    for (DestinationPlan& destination : plan.destinations)
        anchor(destination.endpoint);
    for (size_t i = 0; plan.objects && i < plan.objects->size(); ++i) {
        if (ObjectPlan& object = plan.objects->at(i); !object.query.isEmpty() && !object.key)
            object.key.emplace(); // a query has no primary key
    }
    compiled.plan.path = plan.path;
    compiled.plan.script.clear();
    return compiled.plan == plan ? QString() : text + "\ngives\n" + toScript(compiled.plan);
}

QStringList sampleScripts() {
    QFile page(PENSTOCK_REFERENCE);
    page.open(QIODevice::ReadOnly);
    QStringList scripts;
    for (const auto& match : QRegularExpression("(?s)```sql\n(.*?)```").globalMatch(page.readAll()))
        scripts << match.captured(1);
    for (const QByteArray& file : test::wizardFiles)
        scripts << toScript(parsePlan(file, "/p.yaml"));
    return scripts;
}

QString mutated(QString text, const QString& other, QRandomGenerator& random) {
    static const QStringList pieces =
        QString(
            "'|\"|(|)|[|]|;|,|=|@|--|/*|*/|$$|$a$|E'\\|\\u|`|\n|\r|\t|‘|”|日|🙂|-1|99999999999|()|''|ALL |END;|AFTER BEGIN ")
            .split('|') +
        QStringList{QChar(0), QChar(0xd800)};
    for (int edits = 1 + random.bounded(3); edits > 0; --edits) {
        const qsizetype at = random.bounded(text.size() + 1);
        QStringList statements = text.split(';');
        const qsizetype one = random.bounded(statements.size());
        switch (random.bounded(7)) {
        case 0: text.insert(at, pieces[random.bounded(pieces.size())]); break;
        case 1: text.remove(at, 1 + random.bounded(12)); break;
        case 2: text.truncate(at); break;
        case 3: text.insert(at, other.mid(random.bounded(other.size()), random.bounded(60))); break;
        case 4:
            statements.swapItemsAt(one, random.bounded(statements.size()));
            text = statements.join(';');
            break;
        case 5:
            statements.removeAt(one);
            text = statements.join(';');
            break;
        default:
            statements.insert(
                one, other.section(';', random.bounded(int(other.count(';')) + 1)).section(';', 0, 0));
            text = statements.join(';');
        }
    }
    return text;
}

bool isInPlan(const StepPlace& place, const Plan& plan) {
    if (place.object.isEmpty())
        return !place.destination && place.steps <= plan.steps.size();
    const std::vector<ObjectPlan> objects = plan.objects.value_or(std::vector<ObjectPlan>());
    const auto object = std::ranges::find(objects, place.object, &ObjectPlan::name);
    if (object == objects.end() || !place.destination)
        return object != objects.end() && place.steps <= object->steps.size();
    const std::optional<WritePlan> write = writeOf(*object, *place.destination);
    return write && place.steps <= write->steps.size();
}

Expected expectedAtMark(const QString& text) {
    return expectedAt(QString(text).remove(u'¦'), text.indexOf(u'¦'));
}

} // namespace

class ScriptTextTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void anExportReadsWell() {
        QCOMPARE(toScript(parsePlan(
                     test::minimal + "objects: [{name: orders, cursor: at, key: id, fields: {email: hash}}]",
                     "/data/p.yaml")),
                 "PIPELINE 'shop';\nSCHEDULE EVERY '15m';\n\n"
                 "CONNECTION [source] TYPE sqlite (path = '/data/shop.db');\n"
                 "CONNECTION [duckdb] TYPE duckdb (path = '/data/out.duckdb');\n\n"
                 "SELECT * FROM DB [source] TABLE 'orders' WATERMARK 'at';\n"
                 "CAPTURE 'orders' INSERTS UPDATES DELETES ON KEYS 'id' WITH (fields = (email = hash));\n\n"
                 "LOAD UPSERTS DELETES FROM 'orders';\n"
                 "PUSH INTO DB [duckdb] AUTO_MERGE SCHEMA_DRIFT;\n");
    }

    void anExportHasNoSecret() {
        Plan plan = parsePlan(test::complete, "/p.yaml");
        plan.source.settings = {{"url", "postgresql://a:hunter2@db/x"}, {"password", "hunter2"}};
        plan.destinations[1].salt = "hunter2";
        plan.objects->at(0).steps = {{.kind = StepPlan::Kind::Hash, .columns = {"a"}, .text = "hunter2"}};
        QVERIFY(!toScript(plan).contains("hunter2") && toScript(plan).contains("password = '${PASSWORD}'"));
    }

    void everyKindOfPipelineIsExported() {
        for (const QByteArray& file : test::wizardFiles) {
            const QString problem = exportProblem(parsePlan(file, "/p.yaml"));
            QVERIFY2(problem.isEmpty(), qPrintable(problem));
        }
        Plan plan = parsePlan(test::complete, "/p.yaml");
        plan.objects->at(0).steps = plan.objects->at(1).writeSteps = test::everyStep();
        const Compiled compiled = compileScript(toScript(plan), "p.sql");
        QVERIFY2(compiled.mistakes.empty(), qPrintable(exportProblem(plan)));
        QVERIFY(compiled.plan.objects == plan.objects);
    }

    void randomPlansAreExported() {
        test::RandomPlans plans;
        int exported = 0;
        for (int round = 0; round < 1000; ++round) {
            Plan plan = plans.next();
            for (DestinationPlan& destination : plan.destinations) // two cannot fill the same tables
                destination.tablePrefix += destination.name.back();
            try {
                plan = parsePlan(toYaml(plan).toUtf8(), plan.path);
            } catch (const Error&) {
                continue; // no pipeline either
            }
            const QString problem = exportProblem(plan);
            QVERIFY2(problem.isEmpty(), qPrintable(problem));
            ++exported;
        }
        QVERIFY(exported > 800);
    }

    void highlights() {
        const QString text = "select * FROM DB [a] (SELECT type[1], 'x;' FROM t WHERE n > @n); -- c\nDROP 'b";
        QStringList found;
        for (const Highlight& each : highlightScript(text))
            found << QString("KSNCVL").at(int(each.kind)) +
                         (':' + text.mid(each.span.start, each.span.length));
        QCOMPARE(found.join(' '),
                 "K:select K:FROM K:DB L:[a] K:SELECT N:1 S:'x;' K:FROM K:WHERE V:@n C:-- c K:DROP S:'b");
        QCOMPARE(highlightScript("CALL name reveal").size(), 2U);
    }

    void completes() {
        const QString read =
            "DECLARE @since; CONNECTION [own] TYPE sqlite (path = x); SELECT * FROM DB [own] TABLE t; ";
        QVERIFY(expectedAtMark("¦").words.contains("SELECT"));
        QCOMPARE(expectedAtMark(read + "CAP¦TURE").replaced.length, 3);
        QVERIFY(expectedAtMark(read + "CAP¦").words.contains("CAPTURE"));
        QCOMPARE(expectedAtMark(read + "CAPTURE t INSERTS ¦").words,
                 (QStringList{"UPDATES", "DELETES", "ON KEYS", "OBSERVE", "WITH"}));
        QCOMPARE(expectedAtMark(read + "CAPTURE t; LOAD FROM ¦").words, (QStringList{"'t'", "ALL"}));
        QCOMPARE(expectedAtMark(read + "CAPTURE t; LOAD FROM '¦';").words, QStringList{"t"});
        QVERIFY(expectedAtMark(read + "CAPTURE t WITH (¦").words.contains("lookback"));
        QVERIFY(expectedAtMark(read + "-- DROP ¦").words.isEmpty());

        const Expected connection = expectedAtMark(read + "PUSH INTO DB [o¦");
        QVERIFY(connection.connections && connection.words == QStringList{"own"} &&
                connection.replaced.length == 1);
        const Expected tables = expectedAtMark("SELECT * FROM DB [shop] (SELECT * FROM ¦);");
        QVERIFY(tables.tables && tables.connection == "shop" && !tables.columns);
        const Expected columns = expectedAtMark(read + "DROP a; FILTER (b > @¦); CAPTURE u;");
        QVERIFY(columns.words.contains("@since") && columns.replaced.length == 1);
        QVERIFY(columns.columns && columns.columns->object == "u" && columns.columns->steps == 1);
        QVERIFY(expectedAtMark(read + "CAPTURE t; LOAD FROM t; DROP '¦").columns->destination);
    }

    /// PENSTOCK_FUZZ_SECONDS makes it go on for that long.
    void damagedScriptsDoNoHarm() {
        const QStringList scripts = sampleScripts();
        QVERIFY(scripts.size() > 20);
        QRandomGenerator random(7);
        const QDeadlineTimer deadline(1000LL * qEnvironmentVariableIntValue("PENSTOCK_FUZZ_SECONDS"));
        int sound = 0;
        int round = 0;
        for (; round < 3000 || !deadline.hasExpired(); ++round) {
            const QString& other = scripts[random.bounded(scripts.size())];
            const QString text = mutated(scripts[random.bounded(scripts.size())], other, random);
            const auto fits = [&](TextSpan span) {
                return span.start >= 0 && span.length >= 0 && span.start + span.length <= text.size();
            };
            const Compiled compiled = compileScript(text, "job.sql");
            for (const ScriptMistake& mistake : compiled.mistakes)
                QVERIFY2(fits(mistake.span) && !errorOf(mistake, text, "job.sql").message().isEmpty(),
                         qPrintable(text));
            for (const ScriptStatement& statement : compiled.statements) {
                QVERIFY2(fits(statement.span), qPrintable(text));
                QVERIFY2(!compiled.mistakes.empty() || !statement.place ||
                             isInPlan(*statement.place, compiled.plan),
                         qPrintable(text));
            }
            qsizetype end = 0;
            for (const Highlight& highlight : highlightScript(text)) {
                QVERIFY2(fits(highlight.span) && highlight.span.start >= end, qPrintable(text));
                end = highlight.span.start + highlight.span.length;
            }
            QVERIFY2(fits(expectedAt(text, random.bounded(text.size() + 1)).replaced), qPrintable(text));
            sound += compiled.mistakes.empty() ? 1 : 0;
        }
        qInfo("%d of %d damaged scripts still compile", sound, round);
        QVERIFY(sound > 100 && sound < round / 2);
    }
};

QTEST_GUILESS_MAIN(ScriptTextTest)
#include "script_text_test.moc"
