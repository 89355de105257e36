#pragma once

#include "engine/core/batch.h"
#include "engine/workspace/records.h"

#include <chrono>
#include <functional>
#include <stop_token>

namespace penstock {

/// The boundaries of a run, in order. A sync may die at any of them and the next one puts it right.
enum class Step { BatchRead, ReadDone, LogSealed, StateSaved, Staged, BeforeCommit, Committed };

/// The part of an object that a repair reads and loads.
struct Mending {
    /// Picks from the source's rows, before hashing; null picks none. Without it the object is read whole.
    std::function<Batch(const Fields&, const Batch&)> choose;
    bool findsDeletes = false; ///< the log also lists the source's keys
};

struct SyncOptions {
    /// Read and load only this object, whole.
    QString resync;
    /// Read and load only these objects, by the names that the source gives them, and only those parts.
    QMap<QString, Mending> repair;
    /// Hold every change for approval, as Plan::review does.
    bool review = false;
    /// For an approval: the holds as the user saw them. One that has changed since is not published.
    std::optional<std::vector<Hold>> seen;
    std::stop_token stop;

    /// Called when a run changes, and about ten times a second while rows flow; one call at a time,
    /// from worker threads.
    std::function<void(const Run&)> onProgress;
    /// Called on the thread that reached the step. What it throws fails the run.
    std::function<void(Step, const QString& object)> onStep;

    /// The most rows in a batch; batches are also cut by size.
    int batchRows = 16384;
    /// The waits before each retry of a passing fault, in place of the pipeline's.
    std::optional<std::vector<std::chrono::milliseconds>> retryDelays;
};

} // namespace penstock
