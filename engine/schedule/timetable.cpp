#include "engine/schedule/timetable.h"

#include "engine/schedule/next_time.h"
#include "engine/script/pipeline_file.h"
#include "engine/workspace/workspace.h"

#include <QFileInfo>

namespace penstock {

void Timetable::reload(Known& known, const QString& name, const QString& path) {
    const QFileInfo file(path);
    if (known.path == path && known.modified == file.lastModified() && known.size == file.size())
        return;
    known = {path, file.lastModified(), file.size(), known.schedule, known.plan};
    try {
        const Plan plan = loadPipeline(path);
        known.schedule = plan.schedule;
        known.plan = plan.name == name ? std::make_shared<Plan>(plan) : nullptr;
    } catch (const Error&) {
        // The plan stays as it was, and its next sync reports what is wrong with the file.
    }
}

QMap<QString, QDateTime> Timetable::read(const QDateTime& now, const QMap<QString, QDateTime>& attempts) {
    QMap<QString, QDateTime> times;
    m_jobs.clear();
    for (const PipelineEntry& entry : m_workspace.pipelines().list()) {
        if (entry.path.isEmpty())
            continue;
        Known& known = m_known[entry.id];
        reload(known, entry.name, entry.path);
        const bool mayStart = !entry.paused && (!known.plan || known.plan->enabled);
        m_jobs[entry.name] = {known.plan, mayStart};
        if (!mayStart || known.schedule.manual)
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
