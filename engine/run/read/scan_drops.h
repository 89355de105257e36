#pragma once

#include "engine/run/read/dropped_keys.h"

namespace penstock {

/// Files, payloads and messages are read once, so no later read would find that steps have dropped a row's
/// new version. This finds it on the way.
class ScanDrops {
public:
    /// `changes` is the kind of log, with its cursor. `version` is as Scan::versionField().
    ScanDrops(Recorder& recorder, const Changes& changes, const QString& version);

    bool listsKeys() const { return m_keys.has_value(); }
    /// The rows for the steps to take.
    BatchStream watch(BatchStream rows);
    /// For the rows that come out.
    void keep(const Fields& fields, const Batch& rows);
    /// Logs the deletes, when the rows have ended.
    void finish();

private:
    Batch deleting(const Batch& rows) const;
    void noteVersions(const Batch& rows);

    Recorder& m_recorder;
    const ReadPlan& m_plan;
    const Changes m_changes;
    int m_version = -1;
    int m_flag = -1;
    bool m_deletesAny = false; ///< or else only rows that their flag marks
    std::optional<DroppedKeys> m_keys;
};

} // namespace penstock
