#include "tests/ui/desk.h"
#include "ui/script/code_edit.h"

#include <QApplication>
#include <QClipboard>
#include <QTextBlock>

using namespace penstock;
using namespace penstock::test;
using ui::CodeEdit;

class ScriptTest : public QObject {
    Q_OBJECT

    static constexpr auto stock = "SELECT * FROM DB [shop] (SELECT id, n FROM stock);\n"
                                  "CAPTURE 'stock' INSERTS UPDATES DELETES ON KEYS 'id';\n"
                                  "LOAD UPSERTS DELETES FROM 'stock';\n"
                                  "PUSH INTO DB [mart] TABLE 'stock' AUTO_MERGE;\n";

    struct Scene : Office {
        Scene() {
            source->execute(R"(CREATE TABLE stock (id INTEGER PRIMARY KEY, n INTEGER, "unit price" REAL);
                               INSERT INTO stock VALUES (1, 5, 1.5), (2, 0, 2.5))");
            desk.workspace().connections().save({"shop", "sqlite", source->endpoint().settings});
            desk.workspace().connections().save({"mart", "duckdb", warehouse->endpoint().settings});
            desk.session().refresh();
            desk.waitUntil("the connections", [this] { return desk.session().connections().size() == 2; });
        }

        CodeEdit* edit() { return desk.find<CodeEdit>("script"); }
        void write(const QString& text) {
            if (desk.visible("script") == nullptr)
                desk.press(Qt::CTRL | Qt::SHIFT | Qt::Key_N);
            desk.paste("script", text);
        }
        void runTo(const QString& part) {
            edit()->select({edit()->text().indexOf(part), 0});
            desk.press(Qt::CTRL | Qt::Key_Return);
        }
        /// Types as a keyboard does: into the list of completions while that is open.
        void type(const QString& text) {
            for (const QChar letter : text)
                QTest::keyClick(
                    QApplication::activePopupWidget() != nullptr ? QApplication::activePopupWidget() : edit(),
                    letter == '\n' ? '\r' : letter.toLatin1());
        }
        void complete(const QString& begun, const QString& offered) {
            type(begun);
            desk.waitUntil(offered + " to be offered", [&] {
                const auto* list = qobject_cast<QAbstractItemView*>(QApplication::activePopupWidget());
                return list != nullptr && list->model()->index(0, 0).data() == offered;
            });
            type("\t");
        }
    };

private Q_SLOTS:
    void initTestCase() { QLocale::setDefault(QLocale("en_US")); }

    void aNewScriptBecomesAPipeline() {
        Scene scene;
        Desk& desk = scene.desk;
        desk.click("firstScript");
        const QString starter = scene.edit()->text();
        QVERIFY(starter.contains("FROM DB [shop]") && starter.contains("INTO DB [mart]"));
        QVERIFY(compileScript(starter, "a.sql").mistakes.empty());
        QCOMPARE(flaws(desk.window()).join(", "), "");

        scene.write(stock);
        desk.type("scriptName", "../up");
        desk.click("start");
        desk.waitForText("scriptBanner", "letters, digits");
        desk.type("scriptName", "stock");
        QCOMPARE(desk.sync([&] { desk.click("start"); }).status, Status::Succeeded);
        QCOMPARE(scene.warehouse->rows("SELECT id, n FROM stock"), QStringList({"1 | 5", "2 | 0"}));
        desk.waitForText("health", "Healthy");
        desk.showTab("Data");
        QTRY_COMPARE(desk.rows("dataGrid").size(), 2);

        const QString path = desk.workspace().pipelines().require("stock").path;
        for (const char* way : {"edit", "editSchedule", "objectsNode", "destinationNode"}) {
            desk.click(way);
            QCOMPARE(scene.edit()->text(), stock);
            desk.click("back");
        }
        QCOMPARE(readFile(path), stock);

        desk.triggerInMenu("more", "duplicateAction");
        desk.type("scriptName", "stock");
        desk.click("save");
        desk.waitForText("scriptBanner", "already a pipeline");
    }

    void mistakesAreShownAndNotSaved() {
        Scene scene;
        Desk& desk = scene.desk;
        scene.write(QString(stock).replace("CAPTURE", "MSAK n;\nCAPTURE").replace("[mart]", "[marts]"));
        QTRY_COMPARE(desk.rows("mistakes").size(), 2);
        QVERIFY2(desk.rows("mistakes")[0].contains(QRegularExpression("^Line 2, column 1 .*MASK")),
                 qPrintable(desk.rows("mistakes")[0]));
        QVERIFY(desk.rows("mistakes")[1].contains("\"mart\""));
        QCOMPARE(scene.edit()->extraSelections().value(0).cursor.selectedText(), "MSAK");
        desk.click("save");
        desk.waitForText("scriptBanner", "has mistakes");
        QVERIFY(desk.workspace().pipelines().list().empty());

        desk.clickCell("mistakes", desk.cell("mistakes", "Line 2, column 1"));
        QCOMPARE(scene.edit()->textCursor().selectedText(), "MSAK");
        scene.edit()->insertPlainText("MASK");
        QTRY_COMPARE(desk.rows("mistakes").size(), 1);
        QTest::keySequence(scene.edit(), QKeySequence::Undo);
        QTRY_COMPARE(desk.rows("mistakes").size(), 2);
    }

    void highlightingFollowsTheThemeAndFindGoesRound() {
        Scene scene;
        Desk& desk = scene.desk;
        scene.write(QString("/* SELECT\nSELECT */\n") + stock);
        const auto format = [&](int line) {
            return scene.edit()->document()->findBlockByNumber(line).layout()->formats().value(0).format;
        };
        QVERIFY(format(1).fontItalic() && !format(2).fontItalic());
        desk.trigger("theme1");
        QTRY_VERIFY(format(2).foreground().color().lightness() < 128);
        desk.trigger("theme2");
        QTRY_VERIFY(format(2).foreground().color().lightness() > 128);

        desk.press(QKeySequence::Find);
        desk.type("findText", "deletes");
        QCOMPARE(desk.text("findCount"), "Matches: 2");
        for (const int line : {3, 4, 3}) {
            QCOMPARE(scene.edit()->textCursor().blockNumber(), line);
            desk.press(Qt::Key_F3);
        }
        desk.press(Qt::Key_Escape);
        QVERIFY(desk.visible("findText") == nullptr && scene.edit()->hasFocus());
    }

    void completionOffersWordsConnectionsTablesAndColumns() {
        Scene scene;
        scene.write("DECLARE @least = 1;\n");
        scene.complete("sel", "SELECT");
        scene.complete(" * FROM DB [s", "shop");
        scene.complete(" TABLE 'st", "stock");
        scene.complete(";\nFILTER (uni", "unit price");
        scene.complete(" > @le", "@least");
        scene.type(");\n");
        scene.desk.press(Qt::CTRL | Qt::Key_Space);
        QTRY_VERIFY(QApplication::activePopupWidget() != nullptr);
        scene.complete("dro", "DROP");
        QCOMPARE(scene.edit()->text(), "DECLARE @least = 1;\nSELECT * FROM DB [shop] TABLE 'stock';\n"
                                       "FILTER (\"unit price\" > @least);\nDROP");
    }

    void enablingAScriptChangesOneWord() {
        Scene scene;
        Desk& desk = scene.desk;
        desk.openFile(
            scene.sandbox.write("reader.sql", "SELECT * FROM DB [shop] TABLE 'stock'; CAPTURE 'stock';"));
        desk.syncNow();
        const QString text = "-- enabled = false until March\nSET enabled = %1;\n"
                             "LOAD FROM 'stock' OF JOB 'reader'; PUSH INTO DB [mart] AUTO_MERGE;\n";
        const QString path = scene.sandbox.write("writer.sql", text.arg("false"));
        desk.openFile(path);
        desk.click("enable");
        QTRY_VERIFY(desk.visible("disabledBanner") == nullptr);
        QCOMPARE(readFile(path), text.arg("true"));
        QCOMPARE(desk.syncNow().status, Status::Succeeded);
        QCOMPARE(scene.warehouse->value("SELECT count(*) FROM stock"), "2");
    }

    void runningToAStatementChangesNothing() {
        Scene scene;
        Desk& desk = scene.desk;
        scene.write(QString(stock).replace("CAPTURE",
                                           "ADD twice = (n * 2);\nFILTER (n > 0);\nPRINT 'hello';\n"
                                           "EXEC ON DB [shop] (DELETE FROM stock);\nCAPTURE"));
        scene.runTo("ADD");
        desk.waitForText("scriptRowsTitle", "After line 2: 2 rows");
        QCOMPARE(desk.rows("scriptRows"), QStringList({"1 | 5 | 10", "2 | 0 | 0"}));
        QVERIFY2(desk.header("scriptRows").contains(QRegularExpression(R"(\| twice \w+)")),
                 qPrintable(desk.header("scriptRows")));
        scene.runTo("EXEC");
        desk.waitForText("scriptRowsNotes", "hello");
        QCOMPARE(desk.rows("scriptRows"), QStringList("1 | 5 | 10"));
        QCOMPARE(scene.source->value("SELECT count(*) FROM stock"), "2");
        QCOMPARE(scene.warehouse->value("SELECT count(*) FROM information_schema.tables"), "0");
        QVERIFY(desk.workspace().pipelines().list().empty());

        scene.write(QString(stock).replace("id, n", "id, m"));
        scene.runTo("SELECT");
        desk.waitForText("scriptRowsError", "no such column");
        scene.write(QString("DECLARE @least NUMBER;\n") +
                    QString(stock).replace("stock)", "stock WHERE n > @least)"));
        scene.runTo("SELECT");
        desk.waitForText("scriptRowsError", "@least has no value");
        scene.runTo("DECLARE");
        desk.waitUntil("the error to go", [&] { return desk.visible("scriptRowsError") == nullptr; });
        desk.click("start");
        desk.waitForText("syncBanner", "@least has no value");
    }

    void aLongRunCanBeStopped() {
        Scene scene;
        Desk& desk = scene.desk;
        scene.write(
            "SELECT * FROM DB [shop] (WITH RECURSIVE c(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM c) "
            "SELECT max(i) AS id FROM c);\nPUSH INTO DB [mart] TABLE 'never';");
        scene.runTo("SELECT");
        desk.waitForText("scriptRowsTitle", "Running to line 1");
        desk.click("stopRun");
        QVERIFY(desk.visible("stopRun") == nullptr);
        ui::Job::waitForAll(); // the query is endless, so this returns only if it was interrupted
    }

    void noTextIsLostInSilence() {
        Scene scene;
        Desk& desk = scene.desk;
        const QString windows = QString(stock).replace('\n', "\r\n");
        const QString path = scene.sandbox.write("stock.sql", "LOAF;\r\n" + windows);
        desk.window().open({path});
        desk.find("mistakes");
        scene.write(stock);
        desk.click("back");
        desk.click("decline");
        desk.window().quit();
        desk.find("unsavedScript");
        desk.click("decline");

        scene.sandbox.write("stock.sql", "-- theirs\r\n" + windows);
        desk.click("save");
        desk.find("changedOnDisk");
        desk.click("reload");
        QTRY_VERIFY(scene.edit()->text().startsWith("-- theirs\n"));
        scene.edit()->undo();
        QCOMPARE(scene.edit()->text(), stock);
        scene.sandbox.write("stock.sql", "-- theirs again\r\n" + windows);
        desk.click("back");
        desk.click("confirm");
        desk.find("changedOnDisk");
        QVERIFY(readFile(path).startsWith("-- theirs again"));
        desk.click("confirm");
        desk.waitForText("health", "Paused");
        QCOMPARE(readFile(path), windows);

        desk.click("edit");
        scene.edit();
        scene.write(QString("PIPELINE 'other';\n") + stock);
        desk.click("save");
        desk.waitForText("scriptBanner", "name cannot change");
        desk.click("back");
        desk.click("discardScript");
        desk.find("pipelinePage");
        QCOMPARE(readFile(path), windows);
    }

    void jobsOfEveryShapeAreShown() {
        Scene scene;
        Desk& desk = scene.desk;
        desk.openFile(
            scene.sandbox.write("tidy.sql", "EXEC ON DB [shop] (UPDATE stock SET n = 7);\nPRINT 'tidied';"));
        QCOMPARE(desk.text("kind"), "Headless");
        QCOMPARE(desk.syncNow().status, Status::Succeeded);
        QCOMPARE(scene.source->value("SELECT min(n) FROM stock"), "7");
        desk.waitForText("notesBanner", "tidied");
        QVERIFY(desk.text("stepsNode").contains("2 step"));
        QVERIFY(desk.visible("writerNode") == nullptr && desk.visible("objectsNode") == nullptr);
        scene.source->execute("DROP TABLE stock");
        desk.syncNow();
        desk.waitForText("health", "Failing");

        scene.source->execute(
            "CREATE TABLE stock (id INTEGER PRIMARY KEY, n INTEGER); INSERT INTO stock VALUES (1, 1)");
        desk.openFile(scene.sandbox.write(
            "mixed.sql",
            QString("SELECT * FROM DB [shop] (SELECT id FROM stock); CAPTURE 'ids' ON KEYS 'id';\n") +
                stock));
        QCOMPARE(desk.syncNow().status, Status::Succeeded);
        desk.showTab("Objects");
        QCOMPARE(desk.rows("objectStates").size(), 2);
        QCOMPARE(desk.rows("objectStates").filter("Succeeded").size(), 2);
    }

    void aWizardPipelineBecomesAScript() {
        Scene scene;
        Desk& desk = scene.desk;
        desk.openFile(scene.sandbox.write("p.yaml", pipelineText(*scene.source, *scene.warehouse,
                                                                 "objects: [{name: stock, sync: compare}]")));
        QCOMPARE(desk.syncNow().status, Status::Succeeded);
        desk.triggerInMenu("more", "exportScriptAction");
        desk.click("copyScript");
        const QString text = QApplication::clipboard()->text();
        QVERIFY(text.contains("CAPTURE 'stock'"));
        desk.click("saveScript");
        desk.pickFile(scene.sandbox.path("copy.sql"));
        desk.waitForText("dialogBanner", "Saved to");
        QCOMPARE(readFile(scene.sandbox.path("copy.sql")), text);

        desk.click("confirm");
        QCOMPARE(scene.edit()->text(), text);
        QCOMPARE(desk.workspace().pipelines().require("test").path, scene.sandbox.path("p.sql"));
        scene.source->execute("UPDATE stock SET n = 9 WHERE id = 2");
        const Sync sync = desk.sync([&] { desk.click("start"); });
        QCOMPARE(sync.runs.at(0).counts.loaded, 1);
        QCOMPARE(scene.warehouse->rows("SELECT id, n FROM stock"), QStringList({"1 | 5", "2 | 9"}));
    }
};

QTEST_MAIN(ScriptTest)
#include "script_test.moc"
