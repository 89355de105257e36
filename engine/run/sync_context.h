#pragma once

#include "engine/run/endpoints.h"
#include "engine/run/reader_state.h"
#include "engine/run/run_board.h"

#include <QThreadPool>

#include <atomic>

namespace penstock {

/// What all objects of one sync share.
struct SyncContext {
    SyncContext(Workspace& inWorkspace, const Plan& ofPlan, const SyncOptions& withOptions, RunBoard& onBoard,
                std::vector<Hold> held)
        : workspace(inWorkspace), plan(ofPlan), options(withOptions), board(onBoard),
          logFolder(workspace.pipelines().logFolder(plan.name)), holds(std::move(held)) {}

    Workspace& workspace;
    const Plan& plan;
    const SyncOptions& options;
    RunBoard& board;
    QString logFolder;
    std::vector<Hold> holds; ///< as they were when the sync began

    std::atomic<bool> wroteLogs = false;
    /// Apart from the readers' pool, and large enough for every writer, so that neither waits for a thread.
    QThreadPool writers;

    void reach(Step step, const QString& object) const {
        if (options.onStep)
            options.onStep(step, object);
    }

    void save(const QString& object, const ReaderState& state) const {
        workspace.pipelines().saveReaderState(plan.name, object, toJson(state));
    }

    /// The key of logs and indexes that hold fields to be hashed.
    QByteArray logKey() const {
        return QByteArray::fromBase64(workspace.secrets().generated("change log key").toLatin1());
    }
};

} // namespace penstock
