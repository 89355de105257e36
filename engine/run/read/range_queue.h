#pragma once

#include "engine/core/batch.h"

#include <condition_variable>
#include <deque>
#include <limits>
#include <mutex>

namespace penstock {

/// Hands ranges out to the threads that read them, and their batches on in the ranges' order, so that the
/// rows come as one connection would give them. Readers get only a little ahead.
class RangeQueue {
public:
    /// Thrown to readers once nobody takes their rows.
    struct Closed {};

    static constexpr size_t untold = std::numeric_limits<size_t>::max();

    explicit RangeQueue(size_t ranges) : m_count(ranges) {}

    /// Calls `read` with one range after another until none is left. The caller counts as a reader meanwhile.
    void work(const std::function<void(size_t range)>& read);
    void push(size_t range, const Batch& batch);
    /// For the one reader of an `untold` number of ranges: the one that it is reading is the last.
    void endWith(size_t range);

    /// Null after the last. Throws what a reader threw.
    Batch next();
    size_t unclaimed();
    void close();

private:
    struct Range {
        std::deque<Batch> batches;
        qint64 bytes = 0;
        bool isRead = false;
    };

    size_t m_count;
    std::mutex m_mutex;
    std::condition_variable m_changed;
    std::deque<Range> m_claimed;
    size_t m_first = 0; ///< the number of the first of those
    size_t m_readers = 0;
    bool m_isClosed = false;
    std::exception_ptr m_failure;
};

} // namespace penstock
