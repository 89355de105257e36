#include "engine/run/write/withdrawal.h"

#include "engine/workspace/database.h"
#include "engine/workspace/deliveries.h"

#include <algorithm>

namespace penstock {
namespace {

const QString anyDestination = "";

/// Their sequences, by their ids.
QMap<QString, qint64> withdrawnFrom(const ObjectLogs& logs, const QString& pipeline,
                                    const QString& destination) {
    QMap<QString, qint64> found;
    for (const Database::Row& row : logs.workspace.database().rows(
             "SELECT log, sequence FROM withdrawn_logs WHERE pipeline = ? AND object = ? AND destination = ?",
             {pipeline, logs.object, destination}))
        found[row[0].toString()] = row[1].toLongLong();
    return found;
}

void add(const ObjectLogs& logs, const QString& destination, const LogPosition& log) {
    logs.workspace.database().execute("INSERT OR IGNORE INTO withdrawn_logs VALUES (?, ?, ?, ?, ?)",
                                      {logs.plan.name, logs.object, destination, log.id, log.sequence});
}

} // namespace

qint64 lastDelivered(const ObjectLogs& logs, const QString& destination) {
    qint64 last = 0;
    for (const Delivery& delivery : Deliveries(logs.workspace.database()).list(logs.plan.name, logs.object))
        last = delivery.destination == destination ? delivery.toSequence : last;
    return last;
}

void withdraw(ObjectLogs& logs, const QMap<QString, qint64>& kept, const QString& reason) {
    QMap<QString, qint64> all = kept;
    for (const DestinationPlan& destination : logs.plan.destinations) {
        const QString& name = destination.name;
        all[anyDestination] =
            std::max(all[anyDestination], kept.contains(name) ? kept[name] : lastDelivered(logs, name));
    }
    const qint64 least = std::ranges::min(all);
    const LogStore::Chain chain = logs.store.chainTo(
        logs.state.position, [&](const LogHeader& header) { return header.position.sequence <= least + 1; });
    const bool arePosted = logs.arePosted();
    logs.workspace.database().transaction([&] {
        for (const QString& destination : kept.keys())
            logs.giveUp(destination, reason);
        for (const auto [destination, sequence] : all.asKeyValueRange()) {
            for (const LogFile& log : chain.logs) {
                if (log.sequence > sequence && !arePosted)
                    add(logs, destination, log.header.position);
            }
        }
    });
}

qint64 followWithdrawals(const ObjectLogs& logs, const QString& destination, qint64 reached) {
    QMap<QString, qint64> fresh = withdrawnFrom(logs, logOwner(logs.plan), anyDestination);
    fresh.removeIf([&](const auto& log) { return log.value() <= reached; });
    if (fresh.isEmpty())
        return 0;
    for (const QString& id : withdrawnFrom(logs, logs.plan.name, destination).keys())
        fresh.remove(id);
    for (const auto [id, sequence] : fresh.asKeyValueRange())
        add(logs, destination, {sequence, id});
    return fresh.isEmpty() ? 0 : std::ranges::min(fresh);
}

std::vector<LogFile> withoutWithdrawn(const ObjectLogs& logs, const QString& destination,
                                      std::vector<LogFile> series) {
    const QMap<QString, qint64> withdrawn = withdrawnFrom(logs, logs.plan.name, destination);
    if (withdrawn.isEmpty() || logs.arePosted())
        return series;
    std::vector<LogFile> taken;
    bool isLeftOut = false;
    for (LogFile& log : series) {
        isLeftOut = withdrawn.contains(log.header.position.id) || (isLeftOut && !log.header.changes.snapshot);
        if (!isLeftOut)
            taken.push_back(std::move(log));
    }
    return taken;
}

} // namespace penstock
