#include "engine/schedule/timetable.h"

#include "engine/plan/plan_file.h"
#include "engine/schedule/next_time.h"
#include "engine/workspace/workspace.h"

#include <QFileInfo>

namespace penstock {

void Timetable::reload(Known& known, const QString& path) {
    const QFileInfo file(path);
    if (known.path == path && known.modified == file.lastModified() && known.size == file.size())
        return;
    known = {path, file.lastModified(), file.size(), known.schedule};
    try {
        known.schedule = loadPlan(path).schedule;
    } catch (const Error&) {
        // The schedule stays as it was, and its next sync reports what is wrong with the file.
    }
}

QMap<QString, QDateTime> Timetable::read(const QDateTime& now, const QMap<QString, QDateTime>& attempts) {
    QMap<QString, QDateTime> times;
    for (const PipelineEntry& entry : m_workspace.pipelines().list()) {
        if (entry.paused || entry.path.isEmpty())
            continue;
        Known& known = m_known[entry.id];
        reload(known, entry.path);
        if (known.schedule.manual)
            continue;

        // A time well ahead was taken before the clock was set back, and must not put syncs off until then.
        const QDateTime horizon = now.addSecs(60);
        QDateTime since;
        for (const QDateTime& time :
             {m_workspace.history().lastStart(entry.name), attempts.value(entry.name)}) {
            if (time.isValid() && time <= horizon && (!since.isValid() || time > since))
                since = time;
        }
        if (since.isValid() && (since != known.since || !known.due.isValid())) {
            known.since = since;
            known.due = nextTime(known.schedule, since);
        }
        if (const QDateTime due = since.isValid() ? known.due : now; due.isValid())
            times[entry.name] = due;
    }
    return times;
}

} // namespace penstock
