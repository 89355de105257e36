#pragma once

#include "engine/changelog/log_reader.h"

#include <condition_variable>
#include <deque>
#include <list>
#include <mutex>

namespace penstock {

/// Lets writers follow a snapshot while it is written, so that reading and loading overlap.
///
/// The newest batches stay in memory, and the reader keeps to the pace of the fastest follower.
/// A follower that falls further behind waits for the seal and takes the rest from the file,
/// so it holds up nobody.
class LiveLog {
public:
    /// The read has stopped. It is for the reader to say why.
    struct Abandoned {};

    LiveLog(LogHeader header, QString path, LogKeys keys);

    /// Call before the first push. The follower must not outlive this object.
    std::unique_ptr<LogInput> follow();

    /// Returns false once every follower has gone.
    bool push(const Batch& batch);
    /// The last batch has been pushed.
    void endRows();
    void seal(const LogHeader& header);
    /// Followers throw Abandoned from now on.
    void abandon();

private:
    class Follower;

    qint64 end() const { return m_first + qint64(m_batches.size()); }
    void dropOldest();

    const QString m_path;
    const LogKeys m_keys;
    std::mutex m_mutex;
    std::condition_variable m_changed;
    LogHeader m_header;
    std::deque<Batch> m_batches;
    qint64 m_first = 0; ///< the number of the oldest batch in memory
    qint64 m_bytes = 0;
    std::list<qint64> m_positions; ///< the batch that each follower takes next
    bool m_rowsEnded = false;
    bool m_sealed = false;
    bool m_abandoned = false;
};

} // namespace penstock
