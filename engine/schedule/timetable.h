#pragma once

#include "engine/plan/plan.h"

#include <QDateTime>

#include <array>

namespace penstock {

class Workspace;

/// Reads from the workspace when each pipeline is due. For one thread at a time.
class Timetable {
public:
    struct Job {
        /// As its file last loaded. Null if it never did.
        std::shared_ptr<const Plan> plan;
        bool mayStart = true; ///< neither disabled nor paused, unless that is for being only tried
        bool isPaused = false;
        QString problem;     ///< why its file does not load now
        qint64 lastSync = 0; ///< the id of the newest in the history
    };

    explicit Timetable(Workspace& workspace) : m_workspace(workspace) {}

    /// By pipeline, without those that are paused, disabled or manual. A time is counted from the later of
    /// the last sync in the history and the pipeline's entry in `attempts`, so missed times make up one sync.
    QMap<QString, QDateTime> read(const QDateTime& now, const QMap<QString, QDateTime>& attempts);
    /// Every pipeline, as read() found it.
    const QMap<QString, Job>& jobs() const { return m_jobs; }
    /// Whether the pipeline has begun a sync since read(), in any process.
    bool hasBegun(const QString& name) const;

private:
    struct Known {
        QString path;
        std::array<qint64, 4> stamp{}; ///< changes with the file
        Schedule schedule;
        std::shared_ptr<const Plan> plan;
        QString problem;
        QDateTime since; ///< what `due` was counted from
        QDateTime due;
    };

    void reload(Known& known, const QString& name, const QString& path) const;

    Workspace& m_workspace;
    QMap<QString, Known> m_known; ///< by the pipeline's id
    QMap<QString, Job> m_jobs;
};

/// Whether the pipeline's last sync leaves its schedule due, as one does that Penstock cut short by stopping.
void setStillDue(Workspace& workspace, const QString& name, bool isDue);
/// The same for a sync that has yet to end, and may never get to. Does nothing if none is running.
void keepRunningDue(Workspace& workspace, const QString& name);

} // namespace penstock
