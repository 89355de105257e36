#include "engine/demo/demo.h"
#include "engine/inspect/log_browser.h"
#include "engine/plan/plan_file.h"
#include "engine/run/ship/pairings.h"
#include "tests/ui/tour.h"
#include "ui/kit/views.h"

#include <QTcpServer>

namespace penstock::test {
namespace {

class JobsTour : public Tour {
public:
    using Tour::Tour;

    void run() {
        showReader();
        showWriter();
        showChanges();
        showDeadLetters();
        showWebhook();
        showFailures();
        showShipping();
    }

private:
    void changeShop(const QString& sql) { openSqlite(shopPath())->execute(sql); }
    void settle() {
        QTest::qWait(500);
        m_desk.waitUntil("the Writers", [this] { return !m_desk.session().scheduler().isBusy(); });
    }
    void syncShop() {
        m_desk.sync([this] { m_desk.session().scheduler().syncNow("shop"); });
        settle();
    }

    void showReader() {
        prepareDemo(m_desk.workspace());
        m_desk.workspace().pipelines().remove("demo");
        m_desk.press(QKeySequence::New);
        m_desk.click("writerKind");
        shoot("writer-no-jobs");
        m_desk.click("readerKind");
        m_desk.paste("gallerySearch", shopPath());
        shoot("reader-source");
        m_desk.click("next");
        m_desk.find("objectTree");
        m_desk.click("next");
        m_desk.showTab("Change logs");
        m_desk.click("signLogs");
        shoot("settings-logs");
        m_desk.finishWizard("save", "shop");
        for (const char* view : {"Change logs", "Row history", "Dead letters"}) {
            m_desk.showChanges(view);
            shoot("empty-" + QString(view).toLower().replace(' ', '-'));
        }
        m_desk.sync([this] { m_desk.click("pause"); });
    }

    void showWriter() {
        m_desk.click("writerNode");
        m_desk.paste("gallerySearch", m_home + "/reporting.duckdb");
        m_desk.click("next");
        m_desk.find<QTreeView>("objectTree")->expand(m_desk.cell("objectTree", "customers"));
        m_desk.click("hashPersonal");
        shoot("writer-objects");
        m_desk.click("next");
        shoot("writer-schedule");
        m_desk.showTab("Writing");
        m_desk.click("hasOwnRetry");
        shoot("settings-writing");
        m_desk.showTab("Triggers");
        m_desk.click("addTrigger");
        m_desk.find("triggerProblem");
        shoot("settings-triggers");
        m_desk.click("removeTrigger");
        m_desk.finishWizard("start", "reporting");
        settle();

        m_desk.press(QKeySequence::New);
        m_desk.click("writerKind");
        m_desk.clickCell("sourceJobs", m_desk.cell("sourceJobs", "shop"));
        shoot("writer-source");
        m_desk.click("next");
        m_desk.paste("gallerySearch", m_home + "/archive.sqlite");
        m_desk.click("next");
        m_desk.find("objectTree");
        m_desk.click("next");
        m_desk.showTab("Writing");
        m_desk.click("enabled");
        m_desk.click("next");
        shoot("writer-review");
        m_desk.finishWizard("save", "archive");
        shoot("writer-disabled");
    }

    void showChanges() {
        for (const char* country : {"PT", "NZ"}) {
            QTest::qWait(1000);
            changeDemo(m_desk.workspace());
            changeShop(
                QString("UPDATE customers SET country = '%1', updated_at = datetime('now') WHERE id = 7")
                    .arg(country));
            syncShop();
        }
        m_desk.window().showPipeline("shop");
        m_desk.showChanges("Change logs");
        m_desk.click("checkLog");
        shoot("log-checked");
        m_desk.click("dismiss");
        shoot("logs");
        m_desk.showChanges("Row history");
        m_desk.type("key.id", "7");
        m_desk.click("findRow");
        shoot("row-history");

        m_desk.window().showPipeline("reporting");
        m_desk.showChanges("Verify");
        shoot("empty-verify");
        openDuckDb(m_home + "/reporting.duckdb")
            ->execute(
                "UPDATE products SET name = 'Typo' WHERE id IN (3, 4); DELETE FROM products WHERE id = 9");
        m_desk.click("verify");
        m_desk.find("verifyBanner");
        shoot("verify");
        m_desk.click("repair");
        m_desk.waitForText("verifyBanner", "epair");
        settle();
        shoot("verify-repaired");

        m_desk.click("editSchedule");
        m_desk.find("interval");
        m_desk.showTab("Writing");
        m_desk.click("review");
        m_desk.click("save");
        m_desk.find("pipelinePage");
        QTest::qWait(1000);
        changeDemo(m_desk.workspace());
        syncShop();
        m_desk.find("reviewBanner");
        shoot("review-waiting");
        m_desk.click("reviewChanges");
        m_desk.clickCell("diffTables", m_desk.cell("diffTables", "orders"));
        shoot("review-changes");
        m_desk.sync([this] { m_desk.click("confirm"); });
        m_desk.click("undo");
        m_desk.find("windowBanner");
        shoot("undone");
    }

    void showDeadLetters() {
        m_desk.window().showPipeline("archive");
        m_desk.click("editSchedule");
        m_desk.choose("onError", "Keep them as dead letters and go on");
        m_desk.click("save");
        m_desk.click("enable");
        m_desk.syncNow();
        settle();
        openSqlite(m_home + "/archive.sqlite")
            ->execute("CREATE UNIQUE INDEX one_name ON products (name) WHERE id < 9");
        changeShop(
            "UPDATE products SET name = (SELECT name FROM products WHERE id = 1), updated_at = datetime('now') WHERE id IN (2, 3, 4)");
        syncShop();
        m_desk.syncNow();
        m_desk.click("showLetters");
        const QModelIndex first = m_desk.cell("letters", "2");
        m_desk.typeInCell(
            "letters",
            first.siblingAtColumn(int(m_desk.find<ui::GridView>("letters")->grid().columns.indexOf("name"))),
            "Kettle, red");
        shoot("dead-letters");
    }

    void showWebhook() {
        m_desk.press(QKeySequence::New);
        m_desk.click("webhookKind");
        m_desk.type("port", "0");
        shoot("webhook-source");
        m_desk.click("next");
        m_desk.paste("gallerySearch", m_home + "/events.duckdb");
        m_desk.click("next");
        m_desk.type("postedKey", "id");
        shoot("webhook-objects");
        m_desk.click("next");
        m_desk.click("next");
        shoot("webhook-review");
        m_desk.finishWizard("start", "signups");
        m_desk.showTab("Connections");
        shoot("webhook");
        m_desk.window().showPipeline("reporting");
        m_desk.click("pause");
        settle();
        m_desk.click("back");
        shoot("jobs");
    }

    /// A Reader and a Writer that have paired, and then fall silent or behind.
    void showShipping() {
        m_desk.session().scheduler().stop(); // the other sides exist only in the records below
        const auto write = [this](const QString& name, const QString& rest) {
            QString path = m_home + '/' + name + ".yaml";
            saveOldFile(path, QString("name: %1\nschedule: manual\n%2").arg(name, rest).toUtf8());
            return path;
        };
        const auto show = [this](const QString& path, const QString& name,
                                 const std::function<void(ship::Pairing::Talk&)>& change) {
            m_desk.openFile(path);
            ship::Pairings pairings(m_desk.workspace().database(), logOwner(loadPlan(path)));
            ship::Pairing pairing{"0123456789abcdef",
                                  {.host = "plant-7",
                                   .fingerprint = "4F2A 91C0 77DE 0B35",
                                   .isConfirmed = true,
                                   .heardSerial = 1,
                                   .heardAt = QDateTime::currentDateTimeUtc()}};
            change(pairing.talk);
            pairings.add(pairing);
            m_desk.waitForText("linkBanner", "plant-7");
            shoot(name);
        };
        show(
            write(
                "plant",
                "source: {type: sqlite, path: demo/shop.sqlite}\ndestinations: []\nlogs: {ship: {path: store}}"),
            "writer-silent", [](ship::Pairing::Talk& talk) { talk.heardAt = talk.heardAt.addDays(-9); });
        show(
            write(
                "office",
                "source: {type: shipped, job: far, path: store}\ndestinations: [{type: duckdb, path: office.duckdb}]"),
            "reader-behind", [](ship::Pairing::Talk& talk) {
                talk.heard = {{"host", "plant-7"}, {"interval", 60}, {"behind", true}};
            });
    }

    void showFailures() {
        QTcpServer rival;
        if (!rival.listen(QHostAddress::LocalHost))
            throw std::runtime_error(rival.errorString().toStdString());
        m_desk.window().showPipeline("signups");
        m_desk.click("edit");
        m_desk.type("port", QString::number(rival.serverPort()));
        m_desk.click("save");
        m_desk.find("webhookBanner");
        shoot("webhook-failing");

        for (const KeptLog& log : keptLogs(m_desk.workspace(), *m_desk.session().pipeline("shop")->plan))
            QFile::resize(log.path, log.bytes / 2);
        m_desk.window().showPipeline("archive");
        m_desk.showChanges("Change logs");
        m_desk.click("checkLog");
        m_desk.click("undo");
        shoot("logs-failing");
        m_desk.window().showPipeline("reporting");
        m_desk.click("reviewChanges");
        shoot("review-failing");
        m_desk.click("decline");
        QFile::remove(shopPath());
        m_desk.showChanges("Verify");
        m_desk.click("verify");
        shoot("verify-failing");
    }
};

} // namespace

void tourJobs(const QString& folder, const QString& home, bool dark) {
    JobsTour(folder, home, dark).run();
}

} // namespace penstock::test
