#pragma once

#include "engine/plan/plan.h"

#include <QDateTime>

namespace penstock {

class Workspace;

/// Reads from the workspace when each pipeline is due. For one thread at a time.
class Timetable {
public:
    explicit Timetable(Workspace& workspace) : m_workspace(workspace) {}

    /// By pipeline, without those that are paused or manual. A time is counted from the later of the last
    /// sync in the history and the pipeline's entry in `attempts`, so missed times make up one sync.
    QMap<QString, QDateTime> read(const QDateTime& now, const QMap<QString, QDateTime>& attempts);

private:
    struct Known {
        QString path;
        QDateTime modified;
        qint64 size = -1;
        Schedule schedule;
        QDateTime since; ///< what `due` was counted from
        QDateTime due;
    };

    static void reload(Known& known, const QString& path);

    Workspace& m_workspace;
    QMap<QString, Known> m_known; ///< by the pipeline's id
};

} // namespace penstock
