#include "engine/schedule/triggers.h"

#include "engine/plan/shipping.h"
#include "engine/schedule/failure_call.h"
#include "engine/workspace/columns.h"
#include "engine/workspace/database.h"
#include "engine/workspace/files.h"

#include <QFileInfo>

#include <algorithm>

namespace penstock {
namespace {

constexpr qint64 restSeconds = 30;
constexpr qint64 longestRestSeconds = 900;
constexpr std::chrono::seconds unrecordedRest(5);

/// Not what only mends a destination: a replay, an undo, a repair or a resend.
bool movesData(const Sync& sync) {
    return std::ranges::none_of(sync.runs, [](const Run& run) {
        return run.sync == SyncKind::Replay || run.sync == SyncKind::Undo || run.sync == SyncKind::Repair ||
               run.sync == SyncKind::Resend;
    });
}

bool setsOff(const Sync& sync, TriggerEvent event) {
    const auto hasData = [](const Run& run) { return run.counts.loaded + run.counts.deleted > 0; };
    switch (event) {
    case TriggerEvent::Success: return sync.status == Status::Succeeded;
    case TriggerEvent::SuccessWithData:
        return sync.status == Status::Succeeded && std::ranges::any_of(sync.runs, hasData);
    case TriggerEvent::Error: return sync.status == Status::Failed;
    case TriggerEvent::Completion: break;
    }
    return sync.status == Status::Succeeded || sync.status == Status::Failed || sync.status == Status::Held;
}

} // namespace

Sync Triggers::sync(const Plan& plan, const SyncOptions& options) {
    const QString logs = logsOf(plan);
    Sync sync = m_engine.sync(plan, options);
    if (!logs.isEmpty() && options.resync.isEmpty() && sync.status != Status::Canceled)
        m_workspace.database().execute("UPDATE pipelines SET followed_logs = ? WHERE name = ?",
                                       {logs, plan.name});
    return sync;
}

// Triggers are derived from the history, so that no moment lies between a sync's end and their record.
std::vector<Sync> Triggers::takeEnded(const QString& job) {
    std::vector<Sync> ended;
    for (
        const Database::Row& row : m_workspace.database().rows(
            "SELECT id FROM syncs WHERE pipeline = ? AND id > (SELECT settled_sync FROM pipelines WHERE name = ?) ORDER BY id",
            {job, job})) {
        Sync sync = m_workspace.history().syncs(job, 1, row[0].toLongLong() + 1).at(0);
        if (sync.status == Status::Queued || sync.status == Status::Running)
            break;
        ended.push_back(std::move(sync));
    }
    if (!ended.empty())
        m_workspace.database().execute("UPDATE pipelines SET settled_sync = ? WHERE name = ?",
                                       {ended.back().id, job});
    return ended;
}

QStringList Triggers::queue(const Plan& plan, const Sync& sync) {
    QStringList problems;
    for (const Trigger& trigger : plan.triggers) {
        if (!setsOff(sync, trigger.on))
            continue;
        try {
            if (!m_workspace.pipelines().find(trigger.job))
                m_workspace.pipelines().admit(m_workspace.pipelines().planOf(trigger.job, plan));
        } catch (const Error& error) {
            problems << Text::tr("\"%1\" could not be triggered. %2").arg(trigger.job, error.text());
            continue;
        }
        const QDateTime end = sync.finished.isValid() ? sync.finished : QDateTime::currentDateTimeUtc();
        m_workspace.database().execute(
            "INSERT INTO due_triggers (pipeline, source, time) VALUES (?, ?, ?)",
            {trigger.job, plan.name, end.addSecs(trigger.delay.count()).toMSecsSinceEpoch()});
    }
    return problems;
}

QStringList Triggers::settle(const Plan& plan, const std::stop_token& stop, qint64 ignored) {
    QStringList problems;
    std::vector<Sync> ended;
    m_workspace.database().transaction([&] {
        ended = takeEnded(plan.name);
        std::erase_if(ended, [&](const Sync& sync) { return sync.id == ignored || !movesData(sync); });
        for (const Sync& sync : ended)
            problems << queue(plan, sync);
    });
    std::erase_if(ended, [](const Sync& sync) { return sync.status != Status::Failed; });
    try {
        if (!ended.empty() && !plan.failureUrl.isEmpty()) // of a backlog, only the last
            callOnFailure(m_workspace.secrets(), plan.failureUrl, ended.back(), stop);
    } catch (const Error& error) {
        problems << Text::tr("The failure could not be reported. %1").arg(error.text());
    }
    for (const QString& problem : problems)
        m_workspace.pipelines().audit(plan.name, problem);
    return problems;
}

QStringList Triggers::unsettled(const QDateTime& time) const {
    QStringList jobs;
    for (
        const Database::Row& row : m_workspace.database().rows(
            "SELECT name FROM pipelines WHERE (SELECT status NOT IN ('queued', 'running') AND coalesce(finished, 0) < ? "
            "FROM syncs WHERE pipeline = name AND syncs.id > settled_sync ORDER BY syncs.id LIMIT 1)",
            {time.toMSecsSinceEpoch()}))
        jobs << row[0].toString();
    return jobs;
}

void Triggers::request(const QString& job) {
    m_workspace.database().execute("INSERT INTO due_triggers (pipeline, source, time) VALUES (?, '', ?)",
                                   {job, QDateTime::currentMSecsSinceEpoch()});
}

std::vector<DueTrigger> Triggers::pending() const {
    std::vector<DueTrigger> triggers;
    for (const Database::Row& row :
         m_workspace.database().rows("SELECT pipeline, source, time FROM due_triggers ORDER BY time, rowid"))
        triggers.push_back({row[0].toString(), row[1].toString(), timeFrom(row[2])});
    return triggers;
}

void Triggers::drop(const QString& job, const QDateTime& now) {
    m_workspace.database().execute(
        "DELETE FROM due_triggers WHERE pipeline = ? AND time <= ? AND source != ''",
        {job, now.toMSecsSinceEpoch()});
}

/// The newest log of each object that the job follows.
QString Triggers::logsOf(const Plan& plan) const {
    const JobKind kind = jobKind(plan);
    if ((kind != JobKind::Writer && !isFed(kind)) || plan.destinations.empty())
        return {};
    QStringList logs;
    for (const Database::Row& row : m_workspace.database().rows(
             "SELECT json_extract(state, '$.log') FROM reader_states WHERE pipeline = ? ORDER BY object",
             {logOwner(plan)}))
        logs << row[0].toString();
    return logs.join(QString());
}

QString Triggers::followedLogs(const QString& job) const {
    const auto rows =
        m_workspace.database().rows("SELECT followed_logs FROM pipelines WHERE name = ?", {job});
    return rows.empty() ? QString() : rows[0][0].toString();
}

qint64 Triggers::lastSync(const QString& job) const {
    return m_workspace.database()
        .rows("SELECT max(id) FROM syncs WHERE pipeline = ?", {job})[0][0]
        .toLongLong();
}

bool Triggers::isEarly(const Plan& plan) const {
    if (takesShipped(plan))
        return logsOf(plan).isEmpty();
    const Pipelines& pipelines = m_workspace.pipelines();
    return jobKind(plan) == JobKind::Writer && followedLogs(plan.name).isEmpty() &&
           pipelines.find(logOwner(plan)) && (logsOf(plan).isEmpty() || pipelines.isRunning(logOwner(plan)));
}

bool Triggers::hasNewLogs(const Plan& plan, const QDateTime& now) const {
    const QString logs = logsOf(plan);
    if (const std::scoped_lock lock(m_mutex); logs.isEmpty() || !m_unrecorded.value(plan.name).hasExpired())
        return false;
    const bool areNew = logs != followedLogs(plan.name);
    // The newest first. So many failures reach back further than the longest rest.
    const std::vector<Database::Row> syncs = m_workspace.database().rows(
        "SELECT status, finished FROM syncs WHERE pipeline = ? AND status != 'skipped' ORDER BY id DESC LIMIT 10",
        {plan.name});
    const auto failed = [](const Database::Row& sync) { return sync[0].toString() == "failed"; };
    // One that seems to be running may have been unable to record its end; claim() finds out.
    if (syncs.empty() || !failed(syncs[0]))
        return areNew || (!syncs.empty() && syncs[0][0].toString() == "running");
    const QDateTime end = timeFrom(syncs[0][1]);
    // An edit may be the remedy.
    if (const QDateTime edited = QFileInfo(plan.path).lastModified(); edited > end && edited <= now)
        return true;
    const qint64 failing = timeFrom((std::ranges::find_if_not(syncs, failed) - 1)->at(1)).secsTo(end);
    const qint64 rest = areNew ? restSeconds : std::clamp(failing, restSeconds, longestRestSeconds);
    return !end.isValid() || std::abs(end.secsTo(now)) >= rest;
}

std::shared_ptr<StartClaim> Triggers::reserve(const QString& job) {
    auto lock = takeLock(privateFolder(m_workspace.home(), "starts") + '/' + fileNameFor(job) + ".lock", 0);
    return lock ? std::make_shared<StartClaim>(StartClaim{std::move(lock), job}) : nullptr;
}

std::shared_ptr<StartClaim> Triggers::claim(const QString& job, const Plan* plan, const QDateTime& now) {
    std::shared_ptr<StartClaim> claim = reserve(job);
    if (!claim || m_workspace.pipelines().isRunning(job))
        return nullptr;
    Database& database = m_workspace.database();
    bool isTriggered = false;
    database.transaction([&] {
        // An earlier claim may have been killed after its sync had ended.
        database.execute(
            "DELETE FROM due_triggers WHERE pipeline = ? AND claimed_after < (SELECT max(id) FROM syncs "
            "WHERE pipeline = ? AND status IN ('succeeded', 'held'))",
            {job, job});
        database.execute(
            "UPDATE due_triggers SET claimed_after = (SELECT coalesce(max(id), 0) FROM syncs WHERE pipeline = ?) "
            "WHERE pipeline = ? AND time <= ?",
            {job, job, now.toMSecsSinceEpoch()});
        isTriggered =
            !database
                 .rows("SELECT 1 FROM due_triggers WHERE pipeline = ? AND claimed_after IS NOT NULL", {job})
                 .empty();
    });
    claim->lastSync = lastSync(job);
    claim->followedLogs = followedLogs(job);
    claim->presentLogs = plan != nullptr ? logsOf(*plan) : QString();
    return isTriggered || (plan != nullptr && hasNewLogs(*plan, now)) ? claim : nullptr;
}

void Triggers::complete(const StartClaim& claim) {
    Database& database = m_workspace.database();
    // As on a full disk. Nothing in the history would call for another try.
    const bool isUnrecorded = lastSync(claim.job) == claim.lastSync;
    if (isUnrecorded) {
        const std::scoped_lock lock(m_mutex);
        m_unrecorded[claim.job] = QDeadlineTimer(unrecordedRest);
    }
    database.execute("DELETE FROM due_triggers WHERE pipeline = ? AND claimed_after IS NOT NULL",
                     {claim.job});
    // A sync that could not start has noted nothing, and would be tried again at every poll.
    if (!isUnrecorded && !claim.presentLogs.isEmpty() && followedLogs(claim.job) == claim.followedLogs)
        database.execute("UPDATE pipelines SET followed_logs = ? WHERE name = ?",
                         {claim.presentLogs, claim.job});
}

} // namespace penstock
