#include "engine/demo/demo.h"
#include "tests/ui/tour.h"
#include "ui/script/code_edit.h"

#include <QApplication>

namespace penstock::test {
namespace {

constexpr auto script = R"(-- Customers for the mart, without their addresses.
DECLARE @first = 1;

SELECT * FROM DB [shop] (SELECT * FROM customers WHERE id >= @first);
ADD domain = (split_part(email, '@', 2));
MASK email KEEP FIRST 2;
CHECK 'has a domain' (domain <> '') ELSE WARN;
CAPTURE 'customers' INSERTS UPDATES DELETES ON KEYS 'id';

LOAD UPSERTS DELETES FROM 'customers';
PUSH INTO DB [mart] TABLE 'customers' AUTO_MERGE;
)";

class ScriptsTour : public Tour {
public:
    using Tour::Tour;

    void run() {
        prepareDemo(m_desk.workspace());
        m_desk.workspace().connections().save({"shop", "sqlite", {{"path", shopPath()}}});
        m_desk.workspace().connections().save({"mart", "duckdb", {{"path", m_home + "/mart.duckdb"}}});
        m_desk.waitUntil("the connections", [this] { return m_desk.session().connections().size() == 2; });
        showEditor();
        showHeadless();
        showTransform();
    }

private:
    void runTo(const QString& part) {
        auto* edit = m_desk.find<ui::CodeEdit>("script");
        edit->select({edit->text().indexOf(part), 0});
        m_desk.click("runToHere");
    }

    void showEditor() {
        m_desk.click("newScript");
        shoot("script-starter");
        m_desk.paste("script", QString(script).replace("MASK", "MSAK").replace("[mart]", "[marts]"));
        m_desk.click("save");
        runTo("CHECK");
        m_desk.press(QKeySequence::Find);
        m_desk.type("findText", "domain");
        shoot("script-mistakes");
        m_desk.click("closeFind");
        m_desk.paste("script", script);
        m_desk.type("scriptName", "customers");
        m_desk.click("save");
        m_desk.waitForText("scriptState", "Saved");
        runTo("MASK");
        m_desk.waitForText("scriptRowsTitle", "After");
        shoot("script");
        m_desk.sync([this] { m_desk.click("start"); });
        m_desk.showTab("Objects");
        shoot("script-pipeline");
    }

    void showHeadless() {
        m_desk.press(Qt::CTRL | Qt::SHIFT | Qt::Key_N);
        m_desk.paste("script", "EXEC ON DB [mart] (CHECKPOINT);\nPRINT 'The mart is tidy.';\n");
        m_desk.type("scriptName", "tidy");
        m_desk.click("back");
        shoot("script-unsaved");
        m_desk.click("decline");
        m_desk.sync([this] { m_desk.click("start"); });
        shoot("headless");
        m_desk.click("back");
        shoot("home-scripts");
    }

    void showTransform() {
        m_desk.window().showPipeline("demo");
        m_desk.click("objectsNode");
        m_desk.click("transform");
        m_desk.find("stepList");
        shoot("transform-empty");
        m_desk.triggerInMenu("addStep", "add Look up");
        shoot("transform-incomplete");
        m_desk.click("removeStep");
        m_desk.triggerInMenu("addStep", "add Filter rows");
        m_desk.paste("stepSql", "idd > 2");
        m_desk.find("rowsAfterError");
        shoot("transform-failing");
        m_desk.paste("stepSql", "id > 2");
        m_desk.triggerInMenu("addStep", "add Add columns");
        m_desk.paste("stepPair0.0", "country");
        m_desk.paste("stepPair0.1", "lower(country)");
        m_desk.click("stepPairMore");
        m_desk.paste("stepPair1.0", "initial");
        m_desk.paste("stepPair1.1", "left(name, 1)");
        QTest::qWait(1000);
        shoot("transform");
        m_desk.paste("stepPair1.1", "left(email, 1)");
        m_desk.waitForText("rowsAfterNotes", "Made from a hashed field");
        shoot("transform-copy");
        m_desk.type("keepInClear", "initial");
        m_desk.sync([this] { m_desk.click("start"); });
        m_desk.showTab("Objects");
        shoot("transform-pipeline");
        m_desk.triggerInMenu("more", "exportScriptAction");
        shoot("script-export");
    }
};

} // namespace

void tourScripts(const QString& folder, const QString& home, bool dark) {
    ScriptsTour(folder, home, dark).run();
}

} // namespace penstock::test
