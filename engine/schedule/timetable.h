#pragma once

#include "engine/plan/plan.h"

#include <QDateTime>

namespace penstock {

class Workspace;

/// Reads from the workspace when each pipeline is due. For one thread at a time.
class Timetable {
public:
    struct Job {
        /// As its file last loaded. Null if it never did.
        std::shared_ptr<const Plan> plan;
        bool mayStart = true; ///< neither paused nor disabled
    };

    explicit Timetable(Workspace& workspace) : m_workspace(workspace) {}

    /// By pipeline, without those that are paused, disabled or manual. A time is counted from the later of
    /// the last sync in the history and the pipeline's entry in `attempts`, so missed times make up one sync.
    QMap<QString, QDateTime> read(const QDateTime& now, const QMap<QString, QDateTime>& attempts);
    /// Every pipeline, as read() found it.
    const QMap<QString, Job>& jobs() const { return m_jobs; }

private:
    struct Known {
        QString path;
        QDateTime modified;
        qint64 size = -1;
        Schedule schedule;
        std::shared_ptr<const Plan> plan;
        QDateTime since; ///< what `due` was counted from
        QDateTime due;
    };

    static void reload(Known& known, const QString& name, const QString& path);

    Workspace& m_workspace;
    QMap<QString, Known> m_known; ///< by the pipeline's id
    QMap<QString, Job> m_jobs;
};

} // namespace penstock
