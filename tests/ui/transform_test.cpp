#include "engine/plan/plan_file.h"
#include "tests/ui/desk.h"

#include <QComboBox>
#include <QTabBar>

using namespace penstock;
using namespace penstock::test;

class TransformTest : public QObject {
    Q_OBJECT

    struct Scene : Office {
        Scene() {
            source->execute(R"(
                CREATE TABLE people (id INTEGER PRIMARY KEY, email TEXT, n INTEGER, doc TEXT, page TEXT);
                CREATE TABLE words (number INTEGER PRIMARY KEY, word TEXT);
                INSERT INTO people VALUES (1, 'ann@example.com', 5, '{"city": "Oslo"}', '<a><b>x</b></a>'),
                                          (2, 'bob@example.com', 0, '{"city": "Rome"}', '<a><b>y</b></a>');
                INSERT INTO words VALUES (5, 'five'))");
        }

        Plan saved(const QString& name) { return loadPlan(desk.workspace().pipelines().require(name).path); }
        void open(const QString& rest) {
            desk.openFile(sandbox.write("p.yaml", pipelineText(*source, *warehouse, rest)));
        }
        /// Adds a step, and types into its fields.
        void add(const QString& kind, const std::vector<std::pair<QString, QString>>& fields) {
            desk.triggerInMenu("addStep", "add " + kind);
            for (const auto& [name, text] : fields)
                desk.paste(name, text);
        }
        void expectAfter(const QString& pattern) {
            desk.waitUntil(pattern + " among the columns after the step",
                           [&] { return desk.header("rowsAfter").contains(QRegularExpression(pattern)); });
        }
        void showSide(int side) { desk.find<QTabBar>("stepSides")->setCurrentIndex(side); }
        bool hasSide(int side) { return desk.find<QTabBar>("stepSides")->isTabVisible(side); }
    };

private Q_SLOTS:
    void initTestCase() { QLocale::setDefault(QLocale("en_US")); }

    void stepsAreMadeWithAPreviewAndRun() {
        Scene scene;
        Desk& desk = scene.desk;
        desk.startPipeline(scene.source->endpoint(), scene.warehouse->endpoint());
        desk.click("next");
        desk.find("interval"); // while there are no steps, their page is passed over
        desk.click("back");
        desk.click("transform");
        desk.cell("rowsBefore", "ann@example.com");

        scene.add("Filter rows", {});
        desk.waitForText("stepProblem", "condition is needed");
        QVERIFY(!desk.find("next")->isEnabled());
        desk.type("stepSql", "twice >");
        desk.waitForText("stepProblem", "ends too soon");
        QVERIFY(!desk.find("next")->isEnabled());
        desk.type("stepSql", "twice > 0");
        desk.waitForText("rowsAfterError", "twice");

        scene.add("Add columns", {{"stepPair0.0", "twice"}, {"stepPair0.1", "n * 2"}});
        desk.click("stepUp");
        desk.click("stepPairMore");
        desk.paste("stepPair1.0", "email");
        desk.paste("stepPair1.1", "upper(email)");
        scene.expectAfter(R"(^id \w+ \| email \w+ · changed \| n \w+ \|.* twice \w+ · new$)");
        QVERIFY(desk.find<QComboBox>("stepPair0.0")->findText("doc") >= 0);
        QCOMPARE(flaws(desk.window()).join(", "), "");
        desk.click("stepPair1Remove");
        desk.clickCell("stepList", desk.cell("stepList", "2. Filter rows"));
        QTRY_COMPARE(desk.rows("rowsAfter").size(), 1);
        QCOMPARE(desk.rows("rowsBefore").size(), 2);

        scene.showSide(1);
        scene.add("Drop columns", {{"stepColumn0.0", "doc"}});
        QTRY_VERIFY(desk.header("rowsBefore").contains(QRegularExpression(R"(doc \w+ · dropped)")));
        scene.add("Stop when empty", {});
        desk.click("removeStep");
        scene.add("Rename columns", {{"stepPair0.0", "twice"}, {"stepPair0.1", "double"}});
        scene.expectAfter(R"(double \w+ · renamed)");
        QCOMPARE(desk.sync([&] { desk.finishWizard("start", "shop"); }).status, Status::Succeeded);
        QCOMPARE(scene.warehouse->rows("SELECT id, email, \"double\" FROM people"),
                 QStringList("1 | ann@example.com | 10"));

        desk.click("stepsNode");
        QTRY_COMPARE(desk.rows("stepList"), QStringList({"1. Add columns", "2. Filter rows"}));
    }

    void aColumnMadeFromAHashedFieldIsKeptInClear() {
        Scene scene;
        Desk& desk = scene.desk;
        scene.open("objects: [{name: people, fields: {email: hash}}]");
        desk.triggerInMenu("more", "transformAction");
        scene.showSide(1);
        scene.add("Add columns", {{"stepPair0.0", "domain"}, {"stepPair0.1", "split_part(email, '@', 2)"}});
        desk.waitForText("rowsAfterNotes", "Made from a hashed field: domain");
        desk.type("keepInClear", "Email, domain");
        desk.cell("rowsAfter", "example.com");
        QCOMPARE(flaws(desk.window()).join(", "), "");
        QCOMPARE(desk.sync([&] { desk.click("start"); }).status, Status::Succeeded);
        QCOMPARE(scene.warehouse->rows("SELECT DISTINCT domain, email LIKE '%@%' FROM people"),
                 QStringList("example.com | false"));
    }

    void everyKindOfStepReachesTheFile() {
        Scene scene;
        Desk& desk = scene.desk;
        scene.open({}); // it takes every table
        desk.triggerInMenu("more", "transformAction");
        desk.waitForText("transformNotice", "will list its objects");
        scene.add("Expand JSON",
                  {{"stepDocument", "doc"}, {"stepPair0.0", "city"}, {"stepPair0.1", "$.city"}});
        scene.add("Expand XML", {{"stepDocument", "page"}, {"stepPair0.0", "b"}, {"stepPair0.1", "/a/b"}});
        scene.add(
            "Look up",
            {{"stepSql", "SELECT number, word FROM words"}, {"stepPair0.0", "n"}, {"stepPair0.1", "number"}});
        desk.choose("stepSystem", "The source");
        desk.cell("rowsAfter", "five");
        scene.add("Cast", {{"stepPair0.0", "n"}, {"stepPair0.1", "DOUBLE"}});
        scene.add("Mask", {{"stepColumn0.0", "city"}});
        desk.type("stepKeepFirst", "1");
        scene.add("Hash", {{"stepColumn0.0", "email"}, {"stepSalt", "a-pinch-of-test-salt"}});
        scene.add("Check", {{"stepSql", "n > 0"}, {"stepText", "positive"}});
        desk.choose("stepOnFailure", "Warn");
        desk.waitForText("rowsAfterNotes", "positive");
        scene.add("Print", {{"stepSql", "@rowcount"}});
        scene.add("Stop when empty", {});
        scene.add("Execute", {{"stepSql", "CREATE TABLE done (n INTEGER)"}});
        desk.choose("stepSystem", "Destination “warehouse”");
        scene.add("Save a copy", {{"stepText", "copied"}, {"stepColumn0.0", "id"}});
        desk.choose("stepSystem", "Destination “warehouse”");
        desk.click("stepAfter");
        scene.add("SQL", {{"stepSql", "SELECT id, email, n, city, b, word FROM data ORDER BY id DESC"}});
        QTRY_VERIFY(desk.rows("rowsAfter").value(0).startsWith("2 | "));
        QCOMPARE(scene.warehouse->value("SELECT count(*) FROM information_schema.tables"), "0");

        QCOMPARE(desk.sync([&] { desk.click("start"); }).status, Status::Succeeded);
        QCOMPARE(scene.warehouse->rows("SELECT id, city, b, word, email LIKE '%@%' FROM people"),
                 QStringList({"1 | O*** | x | five | false", "2 | R*** | y | NULL | false"}));
        QCOMPARE(scene.warehouse->value("SELECT count(*) FROM copied, (SELECT count(*) FROM done)"), "2");
        const std::vector<ObjectPlan> objects = *scene.saved("test").objects;
        QCOMPARE(objects.size(), 2);
        QCOMPARE(objects[0].steps.size(), 12);
        QVERIFY(!objects[0].steps[9].isAfter && objects[0].steps[10].isAfter);
        QCOMPARE(filesContaining(scene.sandbox.path(), "a-pinch-of-test-salt"), QStringList());
    }

    void queriesStepsAndVariablesSurviveOtherEdits() {
        Scene scene;
        Desk& desk = scene.desk;
        Plan plan =
            parsePlan(pipelineText(*scene.source, *scene.warehouse).toUtf8(), scene.sandbox.path("p.yaml"));
        plan.variables["least"] = {.value = "1", .isNumber = true};
        plan.stepMemory *= 2;
        plan.objects = std::vector<ObjectPlan>{
            {.name = "big",
             .sync = SyncMode::Compare,
             .key = {{"id"}},
             .query = "SELECT id FROM people WHERE n >= @least"},
            {.name = "terms",
             .from = "words",
             .writeSteps = {{.kind = StepPlan::Kind::Drop, .columns = {"word"}}}},
            {.name = "people",
             .sync = SyncMode::Compare,
             .key = {{"person"}},
             .steps = {{.kind = StepPlan::Kind::Rename, .pairs = {{"id", "person"}}}}}};
        savePlan(plan);
        plan = loadPlan(plan.path);
        desk.openFile(plan.path);
        desk.click("edit");
        for (const char* shown : {"path", "schema", "objectTree", "stepList"}) {
            desk.find(shown);
            if (desk.visible("objectTree") != nullptr)
                QTRY_COMPARE(desk.rows("preview"), QStringList("1"));
            desk.click("next");
        }
        desk.type("interval", "2h");
        QCOMPARE(desk.sync([&] { desk.click("start"); }).status, Status::Succeeded);
        plan.schedule.interval = std::chrono::hours(2);
        QCOMPARE(toYaml(scene.saved("test")), toYaml(plan));
        QCOMPARE(scene.warehouse->rows("SELECT id FROM big"), QStringList("1"));
    }

    void aJobHasOnlyItsOwnSides() {
        Scene scene;
        Desk& desk = scene.desk;
        desk.openFile(scene.sandbox.write(
            "reader.yaml", QString("name: reader\ndestinations: []\nsource: {%1}\nobjects: [{name: people}]")
                               .arg(scene.source->yaml())));
        desk.syncNow();
        desk.triggerInMenu("more", "transformAction");
        QVERIFY(scene.hasSide(0) && !scene.hasSide(1));
        desk.click("cancel");

        desk.click("writerNode");
        desk.enterEndpoint(scene.warehouse->endpoint());
        desk.click("next");
        desk.click("transform");
        QVERIFY(!scene.hasSide(0) && scene.hasSide(1));
        scene.add("Add columns", {{"stepPair0.0", "next"}, {"stepPair0.1", "n + 1"}});
        desk.cell("rowsAfter", "6");
        QCOMPARE(desk.sync([&] { desk.finishWizard("start", "writer"); }).status, Status::Succeeded);
        QCOMPARE(scene.warehouse->rows("SELECT next FROM people"), QStringList({"1", "6"}));

        desk.press(QKeySequence::New);
        desk.click("webhookKind");
        desk.click("next");
        desk.enterEndpoint(scene.warehouse->endpoint());
        desk.click("next");
        desk.click("transform");
        QVERIFY(scene.hasSide(0) && scene.hasSide(1));
        scene.add("Drop columns", {{"stepColumn0.0", "secret"}});
        desk.find("rowsBeforeError"); // nothing has been posted yet, which is no obstacle
        desk.finishWizard("save", "hook");
        QCOMPARE(scene.saved("hook").objects->at(0).steps.at(0).columns, QStringList("secret"));
    }
};

QTEST_MAIN(TransformTest)
#include "transform_test.moc"
