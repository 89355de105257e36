#pragma once

#include "engine/schedule/timetable.h"
#include "engine/schedule/triggers.h"

#include <QSet>

namespace penstock {

/// Jobs that follow change logs do not count.
constexpr int maxPipelinesAtOnce = 4;

/// What a scheduler knows of itself when it polls.
struct Standing {
    QMap<QString, QDateTime> attempts; ///< when it last began each job
    QSet<QString> busy;
    bool isInCharge = true; ///< otherwise it only looks, since another process is the agent
};

/// What one poll finds in the workspace.
struct Agenda {
    QDateTime time;
    QMap<QString, Timetable::Job> jobs;
    QMap<QString, QDateTime> times; ///< when each schedule is due
    QDateTime nextTrigger;
    QSet<QString> writers; ///< the jobs that follow change logs

    // These are empty for a scheduler that is not in charge.
    std::vector<std::shared_ptr<StartClaim>> claims;    ///< to start now
    QStringList overlaps;                               ///< due, and still running in this scheduler
    std::vector<std::shared_ptr<const Plan>> unsettled; ///< their last sync's process was killed
    std::vector<std::shared_ptr<const Plan>> webhooks;
    std::vector<std::shared_ptr<const Plan>> consumers;
    std::vector<std::shared_ptr<const Plan>> plans; ///< of every job whose file has loaded
};

Agenda readAgenda(Timetable& timetable, Triggers& triggers, const QDateTime& now, const Standing& standing);

} // namespace penstock
