#include "engine/changelog/live_log.h"

#include <arrow/record_batch.h>

#include <algorithm>

namespace penstock {
namespace {

constexpr qint64 memoryBytes = qint64(8) << 20;
// A stalled destination must not keep the source's transaction open.
constexpr std::chrono::seconds patience(2);

} // namespace

class LiveLog::Follower : public LogInput {
public:
    explicit Follower(LiveLog& log)
        : m_log(log), m_header(log.m_header), m_position(log.m_positions.insert(log.m_positions.end(), 0)) {}

    ~Follower() override {
        const std::scoped_lock lock(m_log.m_mutex);
        m_log.m_positions.erase(m_position);
        m_log.m_changed.notify_all();
    }

    const LogHeader& header() const override { return m_header; }

    Batch nextUpserts() override {
        if (m_file)
            return m_file->nextUpserts();
        std::unique_lock lock(m_log.m_mutex);
        await(lock, [&] { return *m_position < m_log.end() || m_log.m_rowsEnded; });
        if (*m_position == m_log.end())
            return nullptr;
        if (*m_position >= m_log.m_first) {
            m_log.m_changed.notify_all();
            return m_log.m_batches[(*m_position)++ - m_log.m_first];
        }
        lock.unlock();
        awaitSeal();
        m_file = std::make_unique<LogReader>(m_log.m_path, m_log.m_keys);
        m_file->skipUpserts(*m_position);
        return m_file->nextUpserts();
    }

    Batch nextKeys() override { return nullptr; }

    void awaitSeal() override {
        std::unique_lock lock(m_log.m_mutex);
        await(lock, [&] { return m_log.m_sealed; });
        m_header.upserts = m_log.m_header.upserts;
    }

private:
    void await(std::unique_lock<std::mutex>& lock, const std::function<bool()>& ready) {
        m_log.m_changed.wait(lock, [&] { return m_log.m_abandoned || ready(); });
        if (m_log.m_abandoned)
            throw Abandoned();
    }

    LiveLog& m_log;
    LogHeader m_header;
    std::list<qint64>::iterator m_position;
    std::unique_ptr<LogReader> m_file;
};

LiveLog::LiveLog(LogHeader header, QString path, LogKeys keys)
    : m_path(std::move(path)), m_keys(std::move(keys)), m_header(std::move(header)) {}

std::unique_ptr<LogInput> LiveLog::follow() {
    const std::scoped_lock lock(m_mutex);
    return std::make_unique<Follower>(*this);
}

void LiveLog::dropOldest() {
    m_bytes -= byteCount(m_batches.front());
    m_batches.pop_front();
    ++m_first;
}

bool LiveLog::push(const Batch& batch) {
    std::unique_lock lock(m_mutex);
    while (!m_batches.empty() && !m_positions.empty() && std::ranges::min(m_positions) > m_first)
        dropOldest();
    while (m_bytes > memoryBytes) {
        m_changed.wait_for(lock, patience,
                           [&] { return m_positions.empty() || std::ranges::max(m_positions) != m_first; });
        dropOldest();
    }
    m_batches.push_back(batch->Slice(0)); // without its packed form, which only the file needs
    m_bytes += byteCount(batch);
    m_changed.notify_all();
    return !m_positions.empty();
}

void LiveLog::endRows() {
    const std::scoped_lock lock(m_mutex);
    m_rowsEnded = true;
    m_changed.notify_all();
}

void LiveLog::seal(const LogHeader& header) {
    const std::scoped_lock lock(m_mutex);
    m_header = header;
    m_sealed = true;
    m_changed.notify_all();
}

void LiveLog::abandon() {
    const std::scoped_lock lock(m_mutex);
    m_abandoned = true;
    m_changed.notify_all();
}

} // namespace penstock
