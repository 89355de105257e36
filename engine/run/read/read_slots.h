#pragma once

#include <mutex>

namespace penstock {

/// Shares a pipeline's concurrency. Objects come first, and what they leave goes to further connections of
/// those that are read in ranges.
class ReadSlots {
public:
    ReadSlots(int concurrency, int objects) : m_concurrency(concurrency), m_objects(objects) {}

    void endObject() {
        const std::scoped_lock lock(m_mutex);
        --m_objects;
    }

    /// `spare` is how many more connections the source took before any of these. Each other object may yet
    /// need two of them, as its destination may be on the same server.
    bool take(int spare) {
        const std::scoped_lock lock(m_mutex);
        const bool isFree = m_objects + m_taken < m_concurrency && m_taken + 2 * (m_objects - 1) < spare;
        m_taken += int(isFree);
        return isFree;
    }

    void giveBack() {
        const std::scoped_lock lock(m_mutex);
        --m_taken;
    }

private:
    const int m_concurrency;
    std::mutex m_mutex;
    int m_objects;
    int m_taken = 0;
};

} // namespace penstock
