#include "engine/connectors/queue/read/source.h"

#include "engine/connectors/queue/read/message_scan.h"

#include <QDateTime>
#include <QRegularExpression>

namespace penstock::queue {
namespace {

constexpr size_t sampledMessages = 100;

class QueueSource : public Source {
public:
    QueueSource(std::shared_ptr<const Platform> platform, Settings settings, std::stop_token stop)
        : m_platform(std::move(platform)), m_settings(std::move(settings)), m_stop(std::move(stop)) {}

    std::vector<ObjectInfo> catalog() override {
        static const QRegularExpression gaps(R"([^\p{L}\p{N}_]+)");
        std::vector<ObjectInfo> objects;
        for (const QString& topic :
             m_platform->topics ? m_platform->topics(m_settings, m_stop) : QStringList()) {
            const QString name = QString(topic).replace(gaps, "_");
            objects.push_back({.name = name, .table = name, .settings = {{"topic", topic}}});
        }
        return objects;
    }

    std::unique_ptr<Scan> scan(const ScanRequest& request) override {
        m_messages = m_platform->peek(m_settings, request.settings, sampledMessages, m_stop);
        m_times.assign(m_messages.size(), QDateTime::currentMSecsSinceEpoch() * 1000);
        return std::make_unique<MessageScan>(Arrivals{m_messages, m_times, m_platform->hasOffsets}, request);
    }

private:
    std::shared_ptr<const Platform> m_platform;
    Settings m_settings;
    std::stop_token m_stop;
    std::vector<Message> m_messages;
    std::vector<qint64> m_times;
};

} // namespace

std::unique_ptr<Source> openSource(std::shared_ptr<const Platform> platform, Settings settings,
                                   std::stop_token stop) {
    return std::make_unique<QueueSource>(std::move(platform), std::move(settings), std::move(stop));
}

} // namespace penstock::queue
