#pragma once

#include "engine/workspace/records.h"

namespace penstock {

class Database;

struct RunFilter {
    QString pipeline;
    QString object; ///< empty: any
    std::optional<Status> status;
    std::optional<SyncKind> sync;
    QDateTime from; ///< invalid: no bound
    QDateTime to;
    qint64 beforeId = 0; ///< for paging; 0: from the newest
    int limit = 500;
};

/// The syncs and runs of this process and of others on the same workspace.
class History {
public:
    /// Of each pipeline, the newest `kept` syncs stay, but no more of them than hold its newest `kept` runs.
    /// Older ones are deleted whenever a hundredth of that has been added.
    explicit History(Database& database, int kept = 200'000) : m_database(database), m_kept(kept) {}

    /// Stores a new sync without its runs, and sets its id.
    void add(Sync& sync);
    /// Stores new runs in one transaction, and sets their ids.
    void add(std::vector<Run>& runs);
    /// Stores the sync's own fields, not its runs.
    void update(const Sync& sync);
    void update(const std::vector<Run>& runs);

    /// Fails what a killed process left queued or running. Only for the holder of the pipeline's lock.
    void closeInterrupted(const QString& pipeline);

    void remove(const QString& pipeline);

    /// Newest first.
    std::vector<Run> runs(const RunFilter& filter) const;
    /// The newest run of each object and destination.
    std::vector<Run> latestRuns(const QString& pipeline) const;
    /// Newest first, each with its runs.
    std::vector<Sync> syncs(const QString& pipeline, int limit, qint64 beforeId = 0) const;

    /// Grows with every change to the pipeline's history, so that a view can poll cheaply.
    qint64 revision(const QString& pipeline) const;

private:
    void revise(const QString& pipeline, qsizetype added = 0);
    void revise(const std::vector<Run>& runs, bool added = false);
    void pruneIfDue(const QString& pipeline);

    Database& m_database;
    int m_kept;
};

} // namespace penstock
