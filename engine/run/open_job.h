#pragma once

#include "engine/run/endpoints.h"
#include "engine/run/read/sources.h"
#include "engine/run/sync_options.h"
#include "engine/run/write/parcel.h"

#include <deque>
#include <map>

class QLockFile;

namespace penstock {

/// A pipeline with its lock held, its ends resolved and its objects' states loaded.
class OpenJob {
public:
    /// Throws Error (Invalid or Busy) with nothing touched.
    OpenJob(Workspace& inWorkspace, const Plan& ofPlan, const std::stop_token& stop);
    ~OpenJob();

    /// Reads `states` and `followed` anew. Not while objects run.
    void loadStates();

    /// Whether it reads a source, rather than following logs.
    bool reads() const { return kind == JobKind::Direct || kind == JobKind::Reader; }

    /// Its entry for an object that has logs, by the source's name for that. Absent if it has none.
    std::optional<ObjectPlan> plannedFor(const QString& object) const;
    /// Those of its objects that have logs; all of them if `name` is empty. Throws Error (Invalid) if the
    /// name is of none.
    std::vector<ObjectInfo> loggedObjects(const QString& name = {}) const;
    /// How their rows are written. Throws Error if the logs predate a change to what is hashed or skipped.
    WriteRules rulesFor(const ObjectLogs& logs);

    /// Whether an object that has logs goes into that destination.
    bool writes(const QString& object, const QString& destination);
    DestinationEnd* destinationNamed(const QString& name);
    /// Of one object, or of all. Holds of objects and destinations that have left the pipeline are dropped.
    std::vector<Hold> holdsOf(const QString& object);

    Workspace& workspace;
    const Plan& plan;
    const JobKind kind;
    Sources sources;
    const StepServices services; ///< for what is done outside a sync
    std::deque<DestinationEnd> destinations;
    PipelineEntry entry;
    std::map<QString, ReaderState> states; ///< of the job whose logs it takes
    /// What a Writer remembers of each object: its fields, and the settings that it was loaded under.
    std::map<QString, ReaderState> followed;

private:
    std::unique_ptr<QLockFile> m_lock;
};

std::map<QString, ReaderState> statesOf(Workspace& workspace, const QString& pipeline);

/// The position in `names` of the one that a user means by `name`. Throws Error (Invalid) if there is none.
qsizetype chosenObject(const QStringList& names, const QString& name);

} // namespace penstock
