#pragma once

#include "engine/plan/plan.h"

#include <QProcess>
#include <QTemporaryDir>
#include <QTimer>

struct rd_kafka_s;
struct rd_kafka_mock_cluster_s;

namespace penstock::test {

/// librdkafka's mock cluster, in this process and on loopback.
class MockKafka {
public:
    explicit MockKafka(const QStringList& topics);
    ~MockKafka();
    Q_DISABLE_COPY_MOVE(MockKafka)

    Endpoint endpoint() const { return {"kafka", {}, {{"url", m_url}}}; }
    QString url() const { return m_url; }
    void send(const QString& topic, const QString& body);
    /// Sends `count` more orders of a shop.
    void sendOrders(int count);
    /// From now on, `count` of them ten times a second.
    void streamOrders(int count);
    int ordersSent() const { return m_orders; }
    void setDown(bool isDown);

private:
    rd_kafka_s* m_producer = nullptr;
    rd_kafka_mock_cluster_s* m_cluster = nullptr;
    QString m_url;
    int m_orders = 0;
    int m_pace = 0;
    QTimer m_stream;
};

/// A real Mosquitto on loopback.
class Mosquitto {
public:
    Mosquitto();
    ~Mosquitto() { stop(); }
    Q_DISABLE_COPY_MOVE(Mosquitto)

    QString url() const { return QString("mqtt://127.0.0.1:%1").arg(m_port); }
    Endpoint endpoint() const { return {"mqtt", {}, {{"url", url()}}}; }
    void start();
    void stop();
    void send(const QString& topic, const QString& body) const;

private:
    QTemporaryDir m_folder;
    QProcess m_server;
    quint16 m_port = 0;
};

} // namespace penstock::test
