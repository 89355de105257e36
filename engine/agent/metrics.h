#pragma once

#include "engine/schedule/timetable.h"
#include "engine/workspace/records.h"

namespace penstock {

/// What the syncs of one pipeline add up to.
struct Tally {
    QMap<Status, qint64> syncs;
    Counts rows; ///< of the runs that succeeded
    qint64 milliseconds = 0;

    void add(const Sync& sync);
};

/// What only the agent's own process knows.
struct AgentFigures {
    QDateTime started = QDateTime::currentDateTimeUtc();
    bool isInCharge = false;
    QMap<QString, Timetable::Job> pipelines;
    QMap<QString, QDateTime> nextSyncs;
    QMap<QString, Tally> tallies;
};

/// Those figures, the workspace's and the process's, in Prometheus's text format 0.0.4. Throws Error.
QByteArray metricsText(Workspace& workspace, const AgentFigures& figures);

} // namespace penstock
