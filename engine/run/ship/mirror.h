#pragma once

#include "engine/changelog/log_store.h"
#include "engine/run/read/read_context.h"
#include "engine/run/ship/messages.h"

#include <map>

namespace penstock::ship {

/// A workspace's copy of the logs of a job elsewhere, with the state that makes them count. To its Writers it
/// is like a job of their own workspace. Its logs are encrypted with that workspace's key.
class Mirror {
public:
    Mirror(Workspace& workspace, const QString& name);

    LogStore logsOf(const QString& object) const { return {m_context.logFolder, object}; }
    /// The fields that its Writers hash or mask.
    QStringList hiddenFields(const QString& object, const ReaderState& state) const;
    /// Whether one of its Writers keeps the rows that a later snapshot lacks.
    bool needsAll(const QString& object) const;
    Receipt receipt() const;

    /// Moves in `logs`, which may be none, and makes `state` the object's.
    void commit(const QString& object, const ReaderState& state, const std::vector<LogFile>& logs,
                bool isFed);
    /// Removes the logs that are past `retention` and that no Writer needs.
    void prune(const Retention& retention);

    std::map<QString, ReaderState> states;

private:
    Workspace& m_workspace;
    const Plan m_plan; ///< has only the name
    const SyncOptions m_options;
    const ReadContext m_context;
};

/// Removes the mirrors, other than `but`, that no Writer follows any more, as after a change of store. One
/// whose Reader was heard of lately stays: its Writer may be in the wizard still, or may come back.
void removeForsakenMirrors(Workspace& workspace, const QString& but = {});

/// For a mirror's state: whether the job elsewhere is a webhook or a consumer, which has no snapshots.
bool isOfFedJob(const ReaderState& state);

} // namespace penstock::ship
