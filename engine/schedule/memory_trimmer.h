#pragma once

#include <QThreadPool>
#include <QTimer>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace penstock {

/// Gives freed memory back to the system now and then. glibc keeps what each thread once needed, which in a
/// process that syncs for weeks is several times what is in use.
class MemoryTrimmer {
public:
    MemoryTrimmer() {
#ifdef __GLIBC__
        // A trim leaves the free end of each arena, and by default there are eight of those for each core.
        ::mallopt(M_ARENA_MAX, 2);
        QObject::connect(&m_timer, &QTimer::timeout, &m_timer,
                         [] { QThreadPool::globalInstance()->start([] { ::malloc_trim(0); }); });
        m_timer.start(std::chrono::seconds(10));
#endif
    }

private:
    QTimer m_timer;
};

} // namespace penstock
