// The part of Engine that goes back through kept logs: replay and undo.

#include "engine/connectors/queue/write/destination.h"
#include "engine/core/whole_object.h"
#include "engine/run/consume/group.h"
#include "engine/run/engine.h"
#include "engine/run/sync_job.h"
#include "engine/run/write/withdrawal.h"

#include <algorithm>

namespace penstock {
namespace {

/// One table's deliveries, oldest first.
using Trail = std::vector<Delivery>;

Trail trailOf(const std::vector<Delivery>& deliveries, const QString& object, const QString& destination) {
    Trail trail;
    std::ranges::copy_if(deliveries, std::back_inserter(trail), [&](const Delivery& delivery) {
        return delivery.object == object && delivery.destination == destination;
    });
    return trail;
}

/// Leaves out the logs that the table passed over for a snapshot, such as those that were discarded.
void dropPassedOver(std::vector<LogFile>& logs, const Trail& trail) {
    std::erase_if(logs, [&](const LogFile& log) {
        return std::ranges::any_of(trail, [&](const Delivery& delivery) {
            return delivery.from.sequence < log.sequence && log.sequence < delivery.firstSequence;
        });
    });
}

Error notKept(const QString& message) {
    return {ErrorKind::Failed, message, Text::tr("\"penstock log list\" shows the logs that are kept.")};
}

/// Throws Error if one of them is missing or out of order.
std::vector<LogFile> logsToReplay(const ObjectLogs& logs, const Replay& replay) {
    const std::vector<LogFile> kept = logs.store.list();
    if (kept.empty())
        throw notKept(Text::tr("None of its change logs is kept."));
    const qint64 from = replay.from > 0 ? replay.from : kept.front().sequence;
    LogStore::Chain chain = logs.store.chainTo(
        logs.state.position, [&](const LogHeader& header) { return header.position.sequence <= from; });
    if (chain.end)
        throw notKept(chain.end->message());
    if (replay.only)
        chain.logs.resize(1);
    return chain.logs;
}

void replayInto(Writer& writer, std::vector<LogFile> logs, const Trail& trail, const Replay& replay,
                const ObjectLogs& kept) {
    const qint64 reached = writer.position().sequence;
    if (!replay.only) {
        logs = withoutWithdrawn(kept, writer.destination(), std::move(logs));
        dropPassedOver(logs, trail);
    }
    if (replay.only || writer.reviews() || writer.hold() != nullptr) // a replay is no way round an approval
        std::erase_if(logs, [&](const LogFile& log) { return log.sequence > reached; });
    const auto isSnapshot = [](const LogFile& log) { return log.header.changes.snapshot; };
    if (logs.empty() || (logs.front().sequence > reached + 1 && std::ranges::none_of(logs, isSnapshot)))
        throw Error(ErrorKind::Failed, Text::tr("The table has not got as far as those change logs."),
                    Text::tr("Sync first."));
    if (logs.back().header.changes.key != kept.state.key)
        throw Error(ErrorKind::Failed, Text::tr("The object has had another key since that change log."),
                    Text::tr("Replay a later one."));

    Parcel parcel = writer.parcelOf(logs);
    if (logs.back().sequence < reached)
        parcel.load.position = writer.position();
    if (replay.only && logs.front().sequence < reached) {
        parcel.isOld = true;
        parcel.load.changes.keepsNewer = parcel.load.changes.resync = false;
        writer.note(Text::tr(
            "Replaying an old log alone has put back old values. Replay from it on to have the newest again."));
    }
    writer.apply(std::move(parcel));
}

/// What it takes to put one table back.
struct Rewind {
    Delivery first; ///< the first of those that are undone
    qint64 lastSequence = 0;
    std::vector<LogFile> before;
    std::vector<LogFile> undone;
};

Rewind rewindOf(const ObjectLogs& logs, const Trail& trail, qint64 sync, const WriteRules& rules,
                bool adopts) {
    const auto cannot = [&](const QString& reason) {
        return Error(
            ErrorKind::Failed,
            Text::tr("The last sync cannot be undone, and nothing was changed.") + ' ' + reason,
            Text::tr(
                "An undo needs all change logs back to a whole read. \"keep\" and \"max_size\" under \"logs\" say how long they stay."),
            logs.object);
    };
    Rewind rewind{*std::ranges::find(trail, sync, &Delivery::syncId), trail.back().toSequence};
    const qint64 target = rewind.first.from.sequence;
    if (target == 0 && adopts)
        throw cannot(Text::tr("No change log has the rows of a table that was adopted."));

    LogStore::Chain chain = logs.store.chainTo(logs.state.position);
    const qint64 oldest = chain.logs.empty() ? logs.state.position.sequence + 1 : chain.logs.front().sequence;
    dropPassedOver(chain.logs, trail);
    for (const LogFile& log : chain.logs) {
        if (log.sequence <= rewind.lastSequence)
            (log.sequence <= target ? rewind.before : rewind.undone).push_back(log);
    }
    if (std::vector<LogFile> taken = withoutWithdrawn(logs, rewind.first.destination, rewind.before);
        !taken.empty() && taken.back().sequence == target)
        rewind.before = std::move(taken);
    const bool reachesFirstLoad =
        std::ranges::any_of(trail,
                            [&](const Delivery& delivery) {
                                return delivery.from.sequence == 0 && delivery.firstSequence >= oldest;
                            }) ||
        (!chain.logs.empty() && chain.logs.front().header.previousId.isEmpty());
    const bool reachesWholeRead =
        rules.deletes != DeleteMode::Ignore && std::ranges::any_of(rewind.before, [](const LogFile& log) {
            return holdsWholeObject(log.header.changes);
        });
    const bool fits =
        target == 0 || (!rewind.before.empty() && rewind.before.back().header.position == rewind.first.from);
    if (rewind.undone.empty() || !fits || !(reachesFirstLoad || reachesWholeRead))
        throw cannot(Text::tr("The change logs that it needs are no longer kept."));
    try {
        for (const LogFile& log : chain.logs)
            logs.open(log.path);
    } catch (const Error& error) {
        throw cannot(error.message());
    }
    return rewind;
}

void undoIn(Writer& writer, const Rewind& rewind) {
    const qint64 reached = writer.position().sequence;
    if (writer.position() == rewind.first.from)
        return writer.note(Text::tr("The table is already as it was before the last sync."));
    if (reached <= rewind.first.from.sequence || reached > rewind.lastSequence)
        throw Error(ErrorKind::Failed,
                    Text::tr("The table was dropped, restored or loaded from elsewhere since the last sync."),
                    Text::tr("Sync again to bring it up to date."));
    Parcel parcel = writer.packer().ofUndo(rewind.before, rewind.undone);
    if (writer.packer().merges() && !parcel.isRebuilt)
        parcel.load.undoes = Undone{rewind.first.runId, rewind.first.time};
    writer.apply(std::move(parcel));
}

void requireDestinations(const Plan& plan) {
    if (plan.destinations.empty())
        throw Error(ErrorKind::Invalid,
                    Text::tr("\"%1\" is a Reader, and has no destination.").arg(plan.name),
                    Text::tr("Name one of its Writers."));
}

} // namespace

Sync Engine::replay(const Plan& plan, const Replay& replay, const SyncOptions& options) {
    requireDestinations(plan);
    if (replay.only)
        requireNoGroup(m_workspace, plan,
                       Text::tr("A consumer with a \"group\" cannot replay one log alone."));
    SyncJob sync(m_workspace, plan, options);
    OpenJob& job = sync.job();
    std::vector<Target> targets;
    for (const ObjectInfo& object : job.loggedObjects(replay.object)) {
        for (const DestinationEnd& destination : job.destinations) {
            if (job.states.at(object.name).position.sequence >= replay.from)
                targets.push_back({object.name, destination.name});
        }
    }
    if (targets.empty())
        throw Error(ErrorKind::Invalid,
                    replay.from > 0 ? Text::tr("There is no change log number %1.").arg(replay.from)
                                    : Text::tr("The pipeline has no change logs yet."),
                    notKept({}).remedy());
    const std::vector<Delivery> deliveries = Deliveries(m_workspace.database()).list(plan.name);
    return sync.visitObjects(SyncKind::Replay, targets, [&](ObjectRuns& runs) {
        runs.perform([&] {
            const std::vector<LogFile> logs = logsToReplay(runs.logs, replay);
            runs.prepareWriters(job.rulesFor(runs.logs));
            runs.eachWriter([&](Writer& writer) {
                replayInto(writer, logs, trailOf(deliveries, runs.logs.object, writer.destination()), replay,
                           runs.logs);
            });
        });
    });
}

Sync Engine::undo(const Plan& plan, const SyncOptions& options) {
    requireDestinations(plan);
    requireNoGroup(m_workspace, plan, Text::tr("The syncs of a consumer with a \"group\" cannot be undone."));
    SyncJob sync(m_workspace, plan, options);
    OpenJob& job = sync.job();
    std::vector<Delivery> deliveries = Deliveries(m_workspace.database()).list(plan.name);
    std::erase_if(deliveries, [&](const Delivery& delivery) {
        return !job.writes(delivery.object, delivery.destination);
    });
    qint64 last = 0;
    for (const Delivery& delivery : deliveries)
        last = delivery.changed ? std::max(last, delivery.syncId) : last;
    if (last == 0)
        throw Error(
            ErrorKind::Failed,
            Text::tr("No sync that changed a destination is on record, so there is nothing to undo."));

    std::map<std::pair<QString, QString>, Rewind> rewinds;
    std::vector<Target> targets;
    for (const Delivery& delivery : deliveries) {
        if (delivery.syncId != last || !delivery.changed ||
            rewinds.contains({delivery.object, delivery.destination}))
            continue;
        const ObjectLogs logs(m_workspace, plan, delivery.object, job.states.at(delivery.object));
        if (job.destinationNamed(delivery.destination)->endpoint.connector->queue &&
            queue::isAppendOnly(logs.state.key)) {
            throw Error(ErrorKind::Failed,
                        Text::tr("The last sync cannot be undone, and nothing was changed.") + ' ' +
                            Text::tr("Messages that were sent on to a queue cannot be taken back."),
                        {}, logs.object);
        }
        rewinds[{delivery.object, delivery.destination}] =
            rewindOf(logs, trailOf(deliveries, delivery.object, delivery.destination), last,
                     job.rulesFor(logs), job.destinationNamed(delivery.destination)->tenant.adopt);
        targets.push_back({delivery.object, delivery.destination});
    }

    // First, so that after a kill no sync publishes those logs again.
    Pipelines& pipelines = m_workspace.pipelines();
    pipelines.setPaused(plan.name, true);
    std::map<QString, QMap<QString, qint64>> kept;
    for (const auto& [table, rewind] : rewinds)
        kept[table.first][table.second] = rewind.first.from.sequence;
    for (const auto& [object, sequences] : kept) {
        ObjectLogs logs(m_workspace, plan, object, job.states.at(object));
        withdraw(logs, sequences, Text::tr("Read whole, because the last sync was undone."));
    }
    for (const Target& target : targets)
        pipelines.release(plan.name, target.object, target.destination);
    pipelines.audit(plan.name, Text::tr("Undid the last sync."));
    return sync.visitObjects(SyncKind::Undo, targets, [&](ObjectRuns& runs) {
        runs.perform([&] {
            runs.prepareWriters(job.rulesFor(runs.logs));
            runs.eachWriter([&](Writer& writer) {
                undoIn(writer, rewinds.at({runs.logs.object, writer.destination()}));
            });
        });
    });
}

} // namespace penstock
