#pragma once

#include "engine/run/sync_options.h"
#include "engine/workspace/history.h"

#include <mutex>
#include <set>

namespace penstock {

/// The runs of one sync. Workers change them in memory; flush() takes the changes to the history and
/// to the caller's progress function, so that neither can slow a worker down.
class RunBoard {
public:
    RunBoard(History& history, const QString& pipeline, const SyncOptions& options);

    /// Adds a run for each object and destination, and returns the number of the first.
    size_t add(const std::vector<std::pair<QString, QString>>& names);

    qint64 syncId() const { return m_sync.id; }
    Run get(size_t number) const;
    bool hasFailedRun() const;
    void change(size_t number, const std::function<void(Run&)>& edit);
    /// Ends a run. With an error its status follows from that.
    void finish(size_t number, Status status, const std::optional<Error>& error = {});
    void fail(size_t number, const Error& error);

    void flush();
    /// Records the end of the sync. `error` stopped it as a whole.
    Sync close(const std::optional<Error>& error);

private:
    History& m_history;
    const SyncOptions& m_options;
    mutable std::mutex m_mutex;
    Sync m_sync;
    std::set<size_t> m_changed;
    qint64 m_flushedAt = 0; ///< in seconds
};

} // namespace penstock
