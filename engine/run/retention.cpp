#include "engine/run/retention.h"

#include "engine/plan/api_objects.h"
#include "engine/run/ship/sender.h"
#include "engine/run/write/object_logs.h"

#include <QDir>

#include <algorithm>

namespace penstock {
namespace {

constexpr qint64 secondsBetweenLooks = 3600;
constexpr qint64 secondsBetweenConsumersLooks = 5; ///< they sync several times a second

/// Logs also grow old while no new ones are written.
bool isDue(const ReadContext& context) {
    QFile mark(context.logFolder + "/.pruned");
    const QDateTime now = QDateTime::currentDateTimeUtc();
    const QDateTime last = QFileInfo(mark).lastModified();
    const JobKind kind = jobKind(context.plan);
    const qint64 rest = consumes(kind) ? secondsBetweenConsumersLooks : secondsBetweenLooks;
    if (!context.wroteLogs && kind != JobKind::Webhook && last.isValid() &&
        std::abs(last.secsTo(now)) < std::min<qint64>(rest, context.plan.logs.keep.count()))
        return false;
    return !mark.open(QIODevice::WriteOnly) || mark.setFileTime(now, QFileDevice::FileModificationTime);
}

/// The sequence of the slowest of the plan's destinations. One that was not heard of may be anywhere.
qint64 slowestOf(const Plan& plan, const ObjectPlan& object, const QMap<QString, qint64>& sequences,
                 qint64 head) {
    for (const DestinationPlan& destination : plan.destinations)
        head = writeOf(object, destination.name) ? std::min(head, sequences.value(destination.name)) : head;
    return head;
}

/// The logs that only carried rows through this sync, old lists of rejected rows, and scratch folders.
void dropUnkept(const OpenJob& job, const ReadContext& context) {
    const QDateTime oldest = QDateTime::currentDateTimeUtc().addSecs(-job.plan.logs.keep.count());
    for (const QFileInfo& list : QDir(context.services.rejectsFolder()).entryInfoList(QDir::Files)) {
        if (list.lastModified() < oldest)
            QFile::remove(list.filePath());
    }
    // What a first read had fetched when it broke off. It is of no use once that is old or not
    // wanted.
    QStringList wanted;
    for (const ObjectPlan& object : job.plan.objects.value_or(std::vector<ObjectPlan>()))
        wanted << LogStore(context.logFolder, object.name).folder() + ".scratch";
    for (const QFileInfo& scratch : QDir(context.logFolder).entryInfoList({"*.scratch"}, QDir::Dirs)) {
        const bool isWanted = !job.plan.objects || wanted.contains(scratch.filePath());
        if (job.reads() && (!isWanted || scratch.lastModified() < oldest))
            QDir(scratch.filePath()).removeRecursively();
    }
    if (job.plan.script.isEmpty() || !job.reads())
        return;
    const std::vector<Hold> holds = job.workspace.pipelines().holds(job.plan.name);
    for (const auto& [object, state] : job.states) {
        if (!job.plannedFor(object).value_or(ObjectPlan()).keepsLogs &&
            std::ranges::count(holds, object, &Hold::object) == 0)
            LogStore(context.logFolder, object).removeAfter(0);
    }
}

} // namespace

void limitByFollowers(const std::vector<ReadContext::Follower>& followers,
                      const QMap<QString, Positions>& positions, const QString& object,
                      const ReaderState& state, qint64& slowest, qint64& archived) {
    for (const ReadContext::Follower& follower : followers) {
        const std::optional<ObjectPlan> rules = follower.rulesFor(object, state);
        if (!follower.plan) {
            slowest = 0;
        } else if (follower.plan->enabled && rules) {
            const QMap<QString, qint64> reached = positions[follower.name][object];
            slowest = slowestOf(*follower.plan, *rules, reached, slowest);
            if (followedDeletes(*rules, state) == DeleteMode::Ignore)
                archived = slowestOf(*follower.plan, *rules, reached, archived);
        }
    }
}

void keepLogs(const OpenJob& job, const ReadContext& context, const Positions& reached) {
    Deliveries deliveries(job.workspace.database());
    dropUnkept(job, context);
    if (job.kind == JobKind::Writer)
        return deliveries.savePositions(job.plan.name, reached);
    if (!isDue(context))
        return;

    QMap<QString, Positions> followers;
    for (const ReadContext::Follower& follower : context.followers)
        followers[follower.name] = deliveries.positions(follower.name);
    const ship::Unshipped unshipped(job.workspace, job.plan);
    QMap<QString, qint64> removable;
    for (const auto& [object, state] : job.states) {
        const std::optional<ObjectPlan> planned = job.plannedFor(object);
        qint64 slowest = state.position.sequence;
        if (planned && !state.isGone)
            slowest = slowestOf(job.plan, *planned, reached.value(object), slowest);
        qint64 archived = state.position.sequence; // by the Writers that keep what a later snapshot lacks
        limitByFollowers(context.followers, followers, object, state, slowest, archived);
        unshipped.limit(object, state, slowest, archived);
        if (planned && context.keepsAllRows(object, *planned, state))
            slowest = 0;
        // A snapshot stands for all before it, unless those have rows that can no longer be read.
        const bool mayBePartial =
            !job.reads() || (planned && (isApi(job.sources.of(*planned).endpoint.connector) ||
                                         (!planned->settings.isEmpty() && planned->sync != SyncMode::Full)));
        removable[object] =
            mayBePartial ? slowest : std::max(slowest, std::min(archived, state.lastSnapshot - 1));
    }
    QMap<QString, qint64> oldest =
        pruneLogs(context.logFolder, removable, {job.plan.logs.keep, job.plan.logs.maxBytes});
    for (const auto& [object, state] : job.states) {
        const LogStore store(context.logFolder, object);
        if (const qint64 last =
                consumes(job.kind) ? mergeKeptLogs(job.workspace, store, state, removable[object]) : 0)
            oldest[object] = last + 1;
    }
    if (oldest.isEmpty())
        return;
    for (const QString& pipeline : followers.keys() + QStringList(job.plan.name))
        deliveries.prune(pipeline, oldest);
}

} // namespace penstock
