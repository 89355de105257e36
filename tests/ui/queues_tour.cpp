#include "tests/ui/small_brokers.h"
#include "tests/ui/tour.h"

namespace penstock::test {
namespace {

struct Brokers {
    MockKafka kafka{{"shop.orders", "shop.refunds", "web.clicks", "warehouse.stock"}};
    Mosquitto mosquitto;
};

class QueuesTour : Brokers, public Tour {
public:
    using Tour::Tour;

    void run() {
        makeConsumer();
        watchConsumer();
        makePassthrough();
        loseBroker();
    }

private:
    void makeConsumer() {
        kafka.sendOrders(40);
        m_desk.click("firstPipeline");
        m_desk.click("consumerKind");
        shoot("queue-gallery");
        m_desk.enterEndpoint(kafka.endpoint());
        shoot("queue-source");
        m_desk.click("next");
        m_desk.paste("gallerySearch", m_home + "/shop.duckdb");
        m_desk.click("next");
        const QModelIndex orders = m_desk.cell("brokerTopics", "shop.orders");
        shoot("queue-topics");
        m_desk.clickCell("brokerTopics", orders);
        m_desk.cell("preview", "ada@example.com");
        m_desk.choose("format", "xml");
        m_desk.find("sampleError");
        shoot("queue-unreadable");
        m_desk.choose("format", "json");
        m_desk.tickCell("columns", m_desk.cell("columns", "id").siblingAtColumn(3));
        m_desk.chooseInCell("columns", m_desk.cell("columns", "email").siblingAtColumn(2), "Hash");
        m_desk.click("addObject");
        m_desk.clickCell("brokerTopics", m_desk.cell("brokerTopics", "shop.refunds"));
        m_desk.cell("columns", "_topic");
        shoot("queue-empty");
        m_desk.clickCell("topicObjects", m_desk.cell("topicObjects", "shop_orders"));
        m_desk.cell("preview", "(hashed)");
        shoot("topics");
        m_desk.click("next");
        shoot("queue-settings");
        m_desk.click("next");
        shoot("queue-review");
        m_desk.finishWizard("start");
    }

    void watchConsumer() {
        m_desk.waitForText("health", "Consuming");
        kafka.send("shop.refunds", R"({"order": 7, "amount": 12.5})");
        for (const int pace : {20, 45, 90, 70, 40, 55}) {
            kafka.streamOrders(pace);
            QTest::qWait(2500);
        }
        shoot("consumer");
        kafka.streamOrders(10);
        kafka.send("shop.refunds", "order=8&amount=3");
        kafka.send("shop.refunds", R"({"order": 9, "amount": )");
        m_desk.waitForText("lettersBanner", "2 messages");
        m_desk.click("showLetters");
        shoot("queue-dead-letters");
        for (const QString tab : {"Runs", "Data"}) {
            m_desk.showTab(tab);
            QTest::qWait(600);
            shoot("queue-" + tab.toLower());
        }
        m_desk.click("back");
    }

    void makePassthrough() {
        m_desk.click("newPipeline");
        m_desk.click("passthroughKind");
        m_desk.enterEndpoint(kafka.endpoint());
        m_desk.click("next");
        m_desk.enterEndpoint(mosquitto.endpoint());
        shoot("queue-destination");
        m_desk.click("next");
        m_desk.clickCell("brokerTopics", m_desk.cell("brokerTopics", "shop.orders"));
        m_desk.waitForText("sampleTitle", "Sample of");
        shoot("passthrough-topics");
        m_desk.click("next");
        shoot("mapping");
        m_desk.click("next");
        m_desk.click("next");
        shoot("passthrough-review");
        m_desk.finishWizard("start", "bridge");
        m_desk.waitForText("destinationNode", "Loaded");
        shoot("passthrough");
        m_desk.click("back");
        shoot("queue-home");
    }

    void loseBroker() {
        m_desk.window().showPipeline("shop_orders");
        kafka.streamOrders(0);
        kafka.setDown(true);
        m_desk.find("flowBanner");
        shoot("queue-not-connected");
        m_desk.click("back");
        shoot("queue-home-not-connected");
        m_desk.window().showPipeline("shop_orders");
        m_desk.click("pause");
        m_desk.showTab("Objects");
        m_desk.waitForText("health", "Paused");
        QTest::qWait(1500);
        shoot("queue-paused");
    }
};

} // namespace

void tourQueues(const QString& folder, const QString& home, bool dark) {
    QueuesTour(folder, home, dark).run();
}

} // namespace penstock::test
