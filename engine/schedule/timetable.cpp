#include "engine/schedule/timetable.h"

#include "engine/schedule/next_time.h"
#include "engine/schedule/tried.h"
#include "engine/script/pipeline_file.h"
#include "engine/workspace/columns.h"
#include "engine/workspace/database.h"
#include "engine/workspace/workspace.h"

#include <QFile>

#include <sys/stat.h>

namespace penstock {
namespace {

enum Column { Name, Id, Path, Paused, LastSync, LastStart, IsStillDue };

constexpr auto lastSyncOf = "(SELECT max(syncs.id) FROM syncs WHERE pipeline = name)";

/// Also tells a file that was replaced by an older one, or made readable.
std::array<qint64, 4> stampOf(const QString& path) {
    struct stat file {};
    if (stat(QFile::encodeName(path).constData(), &file) != 0)
        return {};
    return {qint64(file.st_ino), file.st_size, file.st_ctim.tv_sec, file.st_ctim.tv_nsec};
}

} // namespace

void Timetable::reload(Known& known, const QString& name, const QString& path) const {
    const auto stamp = stampOf(path);
    if (known.path == path && known.stamp == stamp)
        return;
    known = {path, stamp, known.schedule, known.plan};
    try {
        const Plan plan = loadPipeline(path);
        known.schedule = plan.schedule;
        known.plan = plan.name == name ? std::make_shared<Plan>(plan) : nullptr;
        if (!known.plan)
            m_workspace.pipelines().planOf(name); // for its error
    } catch (...) {
        // The plan stays as it was, and its next sync fails for this reason.
        known.problem = currentError().text();
    }
}

QMap<QString, QDateTime> Timetable::read(const QDateTime& now, const QMap<QString, QDateTime>& attempts) {
    static const QString select =
        QString(
            "SELECT name, pipelines.id, path, paused, newest.id, newest.started, newest.id = still_due_after "
            "FROM pipelines LEFT JOIN syncs AS newest ON newest.id = %1 WHERE path != ''")
            .arg(lastSyncOf);
    // A time well ahead was taken before the clock was set back, and must not put syncs off until then.
    const QDateTime horizon = now.addSecs(60);
    QMap<QString, QDateTime> times;
    QMap<QString, Known> present;
    const std::vector<Database::Row> rows = m_workspace.database().rows(select);
    m_jobs.clear();
    for (const Database::Row& row : rows) {
        const QString name = row[Name].toString();
        Known& known = present[row[Id].toString()] = m_known.take(row[Id].toString());
        const std::shared_ptr<const Plan> before = known.plan;
        reload(known, name, row[Path].toString());
        int paused = row[Paused].toInt();
        if (paused == onlyTried && known.plan && known.plan != before && !hasImpliedSchedule(*known.plan)) {
            setOnlyTried(m_workspace, name, false); // its file has been given a schedule
            paused = 0;
        }
        const bool isTried = paused == onlyTried;
        const bool mayStart = (isTried || paused == 0) && (!known.plan || known.plan->enabled);
        m_jobs[name] = {known.plan, mayStart, paused != 0, known.problem, row[LastSync].toLongLong()};
        if (!mayStart || isTried || known.schedule.manual)
            continue;

        QDateTime since;
        for (const QDateTime& time :
             {row[IsStillDue].toBool() ? QDateTime() : timeFrom(row[LastStart]), attempts.value(name)}) {
            if (time.isValid() && time <= horizon && (!since.isValid() || time > since))
                since = time;
        }
        if (since.isValid() && (since != known.since || !known.due.isValid())) {
            known.since = since;
            known.due = nextTime(known.schedule, since);
        }
        if (const QDateTime due = since.isValid() ? known.due : now; due.isValid())
            times[name] = due;
    }
    m_known = std::move(present);
    return times;
}

bool Timetable::hasBegun(const QString& name) const {
    const auto rows = m_workspace.database().rows("SELECT max(id) FROM syncs WHERE pipeline = ?", {name});
    return rows.at(0).at(0).toLongLong() != m_jobs.value(name).lastSync;
}

void setStillDue(Workspace& workspace, const QString& name, bool isDue) {
    workspace.database().execute(
        QString("UPDATE pipelines SET still_due_after = iif(?, %1, NULL) WHERE name = ?").arg(lastSyncOf),
        {isDue, name});
}

void keepRunningDue(Workspace& workspace, const QString& name) {
    workspace.database().execute(
        QString("UPDATE pipelines SET still_due_after = %1 WHERE name = ? AND EXISTS "
                "(SELECT 1 FROM syncs WHERE pipeline = name AND status IN ('queued', 'running'))")
            .arg(lastSyncOf),
        {name});
}

} // namespace penstock
