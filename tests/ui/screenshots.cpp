#include "engine/demo/demo.h"
#include "tests/ui/tour.h"

#include <QApplication>
#include <QDir>
#include <QTcpServer>
#include <QTcpSocket>
#include <QTreeView>

// screenshots FOLDER WORKSPACE [dark] [jobs|scripts|apis|queues]: walks through the real window, empty, full
// and failing, and saves a picture of each screen; with "jobs", of those of Readers, Writers and change logs;
// with "scripts", of scripts and steps. WORKSPACE must not exist yet.
namespace penstock::test {
namespace {

class DirectTour : public Tour {
public:
    using Tour::Tour;

    void run() {
        shoot("welcome");
        showDemo();
        showWizard();
        showTrouble();
        showFiles();
    }

private:
    void showTab(int position) { m_desk.press(Qt::CTRL | Qt::Key(Qt::Key_1 + position)); }
    QModelIndex newestSync() { return m_desk.find<QTreeView>("runs")->model()->index(0, 0); }

    void showDemo() {
        m_desk.sync([this] { m_desk.click("tryDemo"); });
        shoot("first-sync");

        for (int i = 0; i < 6; ++i) {
            for (int changes = 0; changes <= i * 5 % 4; ++changes)
                changeDemo(m_desk.workspace());
            QTest::qWait(1000);
            m_desk.syncNow();
        }
        m_desk.clickCell("runs", newestSync());
        shoot("pipeline");
        m_desk.click("charts");
        shoot("charts");
        m_desk.click("charts");
        for (const auto& [position, name] :
             {std::pair(0, "objects"), {2, "data"}, {4, "connections-tab"}, {5, "audit"}}) {
            showTab(position);
            shoot(name);
        }
        m_desk.click("back");
    }

    void showWizard() {
        m_desk.click("newPipeline");
        shoot("gallery");
        QTcpServer hangsUp;
        QObject::connect(&hangsUp, &QTcpServer::newConnection,
                         [&] { hangsUp.nextPendingConnection()->abort(); });
        if (!hangsUp.listen(QHostAddress::LocalHost))
            throw std::runtime_error(hangsUp.errorString().toStdString());
        m_desk.paste(
            "gallerySearch",
            QString("postgresql://app:example-password@127.0.0.1:%1/shop").arg(hangsUp.serverPort()));
        m_desk.click("testConnection");
        shoot("source-failing");
        m_desk.click("changeConnector");
        m_desk.paste("gallerySearch", shopPath());
        m_desk.click("testConnection");
        shoot("source");
        m_desk.click("saveConnection");
        m_desk.type("connectionName", "Web shop");
        shoot("dialog");
        m_desk.click("confirm");
        m_desk.find("changeConnector");
        m_desk.click("next");
        m_desk.paste("gallerySearch", m_home + "/reporting.duckdb");
        shoot("destination");
        m_desk.click("next");
        m_desk.find<QTreeView>("objectTree")->expand(m_desk.cell("objectTree", "customers"));
        shoot("objects-suggestion");
        m_desk.click("hashPersonal");
        shoot("wizard");
        m_desk.click("next");
        m_desk.click("hasStartDate");
        shoot("schedule");
        m_desk.click("hasStartDate");
        QTest::keyClick(m_desk.find("newFields"), Qt::Key_Down);
        m_desk.click("next");
        shoot("review");
        m_desk.sync([this] { m_desk.finishWizard("start", "reporting"); });
    }

    void showTrouble() {
        openSqlite(shopPath())
            ->execute(
                "DELETE FROM order_items WHERE order_id > 100; ALTER TABLE customers ADD COLUMN phone TEXT;"
                "UPDATE customers SET updated_at = datetime('now') WHERE id = 1");

        m_desk.syncNow();
        shoot("held");
        m_desk.click("showHeld");
        m_desk.find("diffNote");
        shoot("held-rows");
        m_desk.click("decline");
        m_desk.click("reviewFields");
        shoot("field-review");
        m_desk.click("decline");
        m_desk.sync([this] { m_desk.click("approve"); });
        openSqlite(shopPath())->execute("ALTER TABLE orders RENAME COLUMN updated_at TO updated");
        m_desk.window().showPipeline("demo");
        showTab(1);
        m_desk.syncNow();
        m_desk.clickCell("runs", m_desk.cell("runs", "orders", label(Status::Failed)));
        shoot("failing");
        m_desk.click("back");
        shoot("home");
        m_desk.click("connections");
        shoot("connections");
        m_desk.click("newConnection");
        m_desk.enterEndpoint({.type = "postgres"});
        m_desk.click("advanced");
        shoot("connection");
    }

    void saveInbox(const QString& inbox) {
        const QByteArrayList names{"anna", "ben", "chloe", "dario", "elif", "femi"};
        for (int month = 1; month <= 5; ++month) {
            QByteArray text = "Order;Placed;Email;Postcode;Total\n";
            for (int i = 0; i < 40; ++i)
                text += QString("%1;%2.0%3.2025;%4@example.com;%5;%6,%7\n")
                            .arg(month * 1000 + i)
                            .arg(1 + i * 7 % 28)
                            .arg(month)
                            .arg(QString(names[i % names.size()]))
                            .arg(10115 + i * 1873)
                            .arg(9 + i * 37 % 240)
                            .arg(10 + i * 13 % 90)
                            .toUtf8();
            saveOldFile(QString("%1/orders_2025-0%2.csv").arg(inbox).arg(month),
                        text + (month == 2 ? "1;2;3;4;5;6;7\n" : ""), 60 - month);
        }
        saveOldFile(inbox + "/budget.xls", "\xd0\xcf\x11\xe0");
        saveOldFile(inbox + "/products.jsonl", R"({"sku": "A-1", "name": "Kettle", "price": 24.9})");
        saveOldFile(inbox + "/visits.csv",
                    "shop,day,visitors\nBerlin,03/04/2025,120\nLisbon,04/04/2025,98\n");
    }

    void showFiles() {
        saveInbox(m_home + "/inbox");
        m_desk.press(QKeySequence::New);
        shoot("gallery-saved");
        m_desk.enterEndpoint({.type = "files"});
        shoot("files-form");
        m_desk.type("url", "s3://exports/daily");
        shoot("files-s3");
        m_desk.type("url", {});
        m_desk.type("path", m_home + "/inbox");
        m_desk.click("next");
        m_desk.paste("gallerySearch", m_home + "/lake");
        shoot("files-destination");
        m_desk.click("next");
        m_desk.clickCell("definedObjects", m_desk.cell("definedObjects", "visits"));
        m_desk.find("sampleError");
        shoot("files-ambiguous");
        m_desk.click("dismiss");
        m_desk.choose("date_order", "dmy");
        m_desk.cell("preview", "Berlin");
        m_desk.clickCell("definedObjects", m_desk.cell("definedObjects", "orders"));
        m_desk.chooseInCell("columns", m_desk.cell("columns", "Postcode").siblingAtColumn(1), "text");
        m_desk.cell("preview", "5000");
        shoot("files");
        m_desk.click("next");
        QTest::keyClick(m_desk.find("onError"), Qt::Key_Down);
        m_desk.choose("scheduleKind", "Daily or weekly");
        m_desk.choose("days", "Every Monday");
        shoot("files-schedule");
        m_desk.click("next");
        shoot("files-review");
        m_desk.sync([this] { m_desk.finishWizard("start"); });
        for (const auto& [position, name] :
             {std::pair(1, "files-runs"), {0, "files-objects"}, {2, "files-data"}}) {
            showTab(position);
            shoot(name);
        }
    }
};

} // namespace
} // namespace penstock::test

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    const QStringList arguments = QApplication::arguments();
    if (arguments.size() < 3 || QDir(arguments[2]).exists())
        qFatal("Usage: screenshots FOLDER NEW-WORKSPACE [dark] [jobs|scripts|apis|queues]");
    QApplication::setFont(QFont("Inter", 10));

    const bool dark = arguments.contains("dark");
    if (arguments.contains("jobs"))
        penstock::test::tourJobs(arguments[1], arguments[2], dark);
    else if (arguments.contains("scripts"))
        penstock::test::tourScripts(arguments[1], arguments[2], dark);
    else if (arguments.contains("queues"))
        penstock::test::tourQueues(arguments[1], arguments[2], dark);
    else if (arguments.contains("apis"))
        penstock::test::tourApis(arguments[1], arguments[2], dark);
    else
        penstock::test::DirectTour(arguments[1], arguments[2], dark).run();
}
