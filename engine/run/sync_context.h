#pragma once

#include "engine/run/endpoints.h"
#include "engine/run/read/read_context.h"
#include "engine/run/run_board.h"

#include <QThreadPool>

namespace penstock {

/// What all objects of one sync share.
struct SyncContext : ReadContext {
    SyncContext(Workspace& inWorkspace, const Plan& ofPlan, const SyncOptions& withOptions, RunBoard& onBoard,
                std::vector<Hold> held)
        : ReadContext(inWorkspace, ofPlan, withOptions, onBoard.syncId()), board(onBoard),
          holds(std::move(held)) {}

    RunBoard& board;
    std::vector<Hold> holds; ///< as they were when the sync began
    /// Apart from the readers' pool, and large enough for every writer, so that neither waits for a thread.
    QThreadPool writers;
};

} // namespace penstock
