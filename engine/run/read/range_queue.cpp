#include "engine/run/read/range_queue.h"

#include "engine/connectors/ranges.h"

namespace penstock {

void RangeQueue::work(const std::function<void(size_t)>& read) {
    std::unique_lock lock(m_mutex);
    ++m_readers;
    const auto nextRange = [&] { return m_first + m_claimed.size(); };
    const auto isOver = [&] { return m_isClosed || nextRange() == m_count; };
    for (;;) {
        m_changed.wait(lock, [&] { return isOver() || m_claimed.size() <= m_readers; });
        if (isOver())
            return;
        const size_t range = nextRange();
        Range& claimed = m_claimed.emplace_back();
        m_changed.notify_all();
        lock.unlock();
        std::exception_ptr failure;
        try {
            read(range);
        } catch (...) {
            failure = std::current_exception();
        }
        lock.lock();
        if (failure && !std::exchange(m_isClosed, true))
            m_failure = failure;
        claimed.isRead = !failure;
        m_changed.notify_all();
    }
}

void RangeQueue::push(size_t range, const Batch& batch) {
    std::unique_lock lock(m_mutex);
    Range& claimed = m_claimed.at(range - m_first);
    // One range more than there are readers may be begun, which hides a round trip. It need not be filled.
    const auto room = [&] { return range - m_first < m_readers ? Ranges::rangeBytes : 0; };
    m_changed.wait(lock, [&] { return m_isClosed || claimed.bytes <= room(); });
    if (m_isClosed)
        throw Closed();
    claimed.batches.push_back(batch);
    claimed.bytes += byteCount(batch);
    m_changed.notify_all();
}

void RangeQueue::endWith(size_t range) {
    const std::scoped_lock lock(m_mutex);
    m_count = range + 1;
}

Batch RangeQueue::next() {
    std::unique_lock lock(m_mutex);
    while (m_first < m_count) {
        m_changed.wait(lock, [&] {
            return m_isClosed ||
                   (!m_claimed.empty() && (m_claimed.front().isRead || !m_claimed.front().batches.empty()));
        });
        if (m_isClosed)
            std::rethrow_exception(m_failure ? m_failure : std::make_exception_ptr(Closed()));
        m_changed.notify_all();
        if (Range& first = m_claimed.front(); !first.batches.empty()) {
            Batch batch = std::move(first.batches.front());
            first.batches.pop_front();
            first.bytes -= byteCount(batch);
            return batch;
        }
        m_claimed.pop_front();
        ++m_first;
    }
    return nullptr;
}

size_t RangeQueue::unclaimed() {
    const std::scoped_lock lock(m_mutex);
    return m_count - m_first - m_claimed.size();
}

void RangeQueue::close() {
    const std::scoped_lock lock(m_mutex);
    m_isClosed = true;
    m_changed.notify_all();
}

} // namespace penstock
