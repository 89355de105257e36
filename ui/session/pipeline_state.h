#pragma once

#include "engine/run/ship/shipping.h"
#include "engine/workspace/connections.h"
#include "engine/workspace/flows.h"
#include "engine/workspace/pipelines.h"
#include "ui/kit/cell_model.h"

#include <memory>

namespace penstock {
class Engine;
}

namespace penstock::ui {

/// A sync without its runs.
struct SyncSummary {
    Sync sync;
    Counts counts;
    QStringList notes; ///< its runs', each after its object's name
};

/// What the window shows of one pipeline, read at one moment.
struct PipelineState {
    PipelineEntry entry;
    std::optional<Plan> plan;
    std::optional<Error> planError;
    std::vector<SyncSummary> recent; ///< newest first
    std::vector<Run> latest;         ///< of the objects and destinations that the plan still has
    std::vector<Hold> holds;
    QMap<QString, QStringList> blocked;
    QMap<QString, qint64> deadLetters; ///< by object
    std::vector<ship::Link> links;
    bool running = false;    ///< in any process
    std::vector<Flow> flows; ///< of the objects that some process is consuming
    /// It syncs several times a second, as a consumer and its Writers do. A sync is then left out of all this
    /// until it has ended or gone on for a few seconds, so that nothing flickers.
    bool isBrisk = false;
    bool hidesSync = false;
    qint64 revision = 0;
    QDateTime fileTime;

    /// The newest sync that was not skipped, or null.
    const SyncSummary* lastSync() const;
    /// What stopped that sync as a whole.
    std::optional<Error> syncError() const;
    qint64 deadLetterCount() const;
    /// Also while its file is invalid.
    bool isScript() const;
    bool isHeadless() const { return plan && jobKind(*plan) == JobKind::Headless; }
    bool takesMessages() const { return plan && consumes(jobKind(*plan)); }
    bool isPassthrough() const { return plan && plan->passthrough; }
    /// Whether it is meant to be taking messages now, without being asked.
    bool isConsuming() const;
    /// When a recent sync last loaded rows. Invalid if none has.
    QDateTime lastLoad() const;
    bool isEditable() const { return plan || isScript(); }
    /// Whether a Writer could follow it.
    bool hasOwnLogs() const;
    bool isDisabled() const { return plan && !plan->enabled; }
    bool hasDestinations() const { return plan && !plan->destinations.empty(); }
    /// A sparkline of the rows that recent syncs loaded.
    Cell activity() const;
};

using PipelinePtr = std::shared_ptr<const PipelineState>;

struct Snapshot {
    std::vector<PipelinePtr> pipelines;
    std::vector<SavedConnection> connections;
};

/// Reads the workspace; blocks. A pipeline that has not changed since `previous` keeps its pointer,
/// unless `whole` is set, which also finds changes that leave no mark in the history.
Snapshot readSnapshot(Engine& engine, const Snapshot& previous, bool whole = false);

/// What stopped the sync, or else the first of its runs that did not succeed.
std::optional<Error> firstError(const Sync& sync);

/// The pipeline's, then those of objects with their own.
std::vector<Endpoint> sourcesOf(const Plan& plan);

/// The folder of the plan's file; empty while it has none.
QString folderOf(const Plan& plan);

/// The counts of a sync's runs. An object is read once, however many destinations it has.
class Totals {
public:
    void add(const Run& run);
    const Counts& counts() const { return m_counts; }

private:
    Counts m_counts;
    QMap<QString, qint64> m_extracted; ///< by destination
    QMap<QString, qint64> m_rejected;
};

} // namespace penstock::ui
