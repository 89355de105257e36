#pragma once

#include <QLockFile>

namespace penstock {

/// Takes the lock, also from a process that was killed at any point of taking it.
inline bool takeOver(QLockFile& lock, int waitMilliseconds) {
    // Age alone never frees it, since a live holder also has a lock of the operating system on the file. It
    // frees a file that names no process that could be looked up: an empty one, or one from a container.
    lock.setStaleLockTime(std::chrono::seconds(1));
    return lock.tryLock(waitMilliseconds);
}

} // namespace penstock
