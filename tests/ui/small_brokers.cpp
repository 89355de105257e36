#include "tests/ui/small_brokers.h"

#include "tests/ui/desk.h"

#include <QTcpServer>
#include <QTcpSocket>

#include <librdkafka/rdkafka.h>
#include <librdkafka/rdkafka_mock.h>
#include <sys/prctl.h>

#include <csignal>

namespace penstock::test {

MockKafka::MockKafka(const QStringList& topics) {
    rd_kafka_conf_t* conf = rd_kafka_conf_new();
    rd_kafka_conf_set(conf, "log_level", "0", nullptr, 0);
    rd_kafka_conf_set(conf, "test.mock.num.brokers", "1", nullptr, 0);
    m_producer = rd_kafka_new(RD_KAFKA_PRODUCER, conf, nullptr, 0);
    m_cluster = rd_kafka_handle_mock_cluster(m_producer);
    m_url = QString("kafka://") + rd_kafka_mock_cluster_bootstraps(m_cluster);
    rd_kafka_mock_group_initial_rebalance_delay_ms(m_cluster, 100);
    for (const QString& topic : topics)
        rd_kafka_mock_topic_create(m_cluster, qPrintable(topic), 1, 1);
    QObject::connect(&m_stream, &QTimer::timeout, [this] { sendOrders(m_pace); });
    m_stream.start(100);
}

MockKafka::~MockKafka() {
    rd_kafka_destroy(m_producer);
}

void MockKafka::send(const QString& topic, const QString& body) {
    QByteArray bytes = body.toUtf8();
    rd_kafka_topic_t* handle = rd_kafka_topic_new(m_producer, qPrintable(topic), nullptr);
    const int failed =
        rd_kafka_produce(handle, 0, RD_KAFKA_MSG_F_COPY, bytes.data(), bytes.size(), nullptr, 0, nullptr);
    rd_kafka_topic_destroy(handle);
    if (failed != 0)
        throw std::runtime_error(rd_kafka_err2str(rd_kafka_last_error()));
}

void MockKafka::sendOrders(int count) {
    const QStringList buyers{"ada", "grace", "edsger", "barbara"};
    for (int i = 0; i < count; ++i, ++m_orders)
        send("shop.orders",
             QString(
                 R"({"id": %1, "email": "%2@example.com", "total": %3.5, "placed": "2025-03-04T10:00:00Z"})")
                 .arg(QString::number(m_orders + 1), buyers[m_orders % 4],
                      QString::number(m_orders % 7 * 13 + 9)));
}

void MockKafka::streamOrders(int count) {
    m_pace = count;
}

void MockKafka::setDown(bool isDown) {
    (isDown ? rd_kafka_mock_broker_set_down : rd_kafka_mock_broker_set_up)(m_cluster, 1);
}

Mosquitto::Mosquitto() {
    QTcpServer probe;
    probe.listen(QHostAddress::LocalHost);
    m_port = probe.serverPort();
    probe.close();
    saveOldFile(m_folder.filePath("mosquitto.conf"),
                QString("listener %1 127.0.0.1\nallow_anonymous true\n").arg(m_port).toUtf8());
    m_server.setChildProcessModifier([] { prctl(PR_SET_PDEATHSIG, SIGTERM); });
    start();
}

void Mosquitto::start() {
    m_server.start(PENSTOCK_BROKERS "/sbin/mosquitto", {"-c", m_folder.filePath("mosquitto.conf")});
    const auto listens = [this] {
        QTcpSocket socket;
        socket.connectToHost(QHostAddress::LocalHost, m_port);
        return socket.waitForConnected();
    };
    if (!QTest::qWaitFor(listens, 20'000))
        throw std::runtime_error("Mosquitto did not start: " + m_server.readAllStandardError().toStdString());
}

void Mosquitto::stop() {
    m_server.terminate();
    m_server.waitForFinished();
}

void Mosquitto::send(const QString& topic, const QString& body) const {
    if (QProcess::execute(
            PENSTOCK_BROKERS "/bin/mosquitto_pub",
            {"-h", "127.0.0.1", "-p", QString::number(m_port), "-q", "1", "-t", topic, "-m", body}) != 0)
        throw std::runtime_error("mosquitto_pub failed");
}

} // namespace penstock::test
