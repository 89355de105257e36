#pragma once

#include "engine/workspace/records.h"

#include <chrono>
#include <functional>
#include <stop_token>

namespace penstock {

/// The boundaries of a run, in order. A sync may die at any of them and the next one puts it right.
enum class Step { BatchRead, ReadDone, LogSealed, StateSaved, Staged, BeforeCommit, Committed };

struct SyncOptions {
    /// Read and load only this object, whole.
    QString resync;
    std::stop_token stop;

    /// Called when a run changes, and about ten times a second while rows flow; one call at a time,
    /// from worker threads.
    std::function<void(const Run&)> onProgress;
    /// Called on the thread that reached the step. What it throws fails the run.
    std::function<void(Step, const QString& object)> onStep;

    /// The most rows in a batch; batches are also cut by size.
    int batchRows = 16384;
    /// The waits before each retry of a passing fault.
    std::vector<std::chrono::milliseconds> retryDelays = {std::chrono::seconds(1), std::chrono::seconds(2),
                                                          std::chrono::seconds(4)};
};

} // namespace penstock
