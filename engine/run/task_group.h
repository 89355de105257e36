#pragma once

#include <QSemaphore>
#include <QThreadPool>

namespace penstock {

/// Tasks on a pool, which are waited for when it goes out of scope.
class TaskGroup {
public:
    explicit TaskGroup(QThreadPool& pool) : m_pool(pool) {}
    ~TaskGroup() { m_done.acquire(m_started); }

    void start(std::function<void()> task) {
        ++m_started;
        m_pool.start([this, task = std::move(task)]() mutable {
            std::exchange(task, nullptr)(); // what it holds is gone before the group is told
            m_done.release();
        });
    }

private:
    QThreadPool& m_pool;
    QSemaphore m_done;
    int m_started = 0;
};

} // namespace penstock
