#include "engine/run/ship/sender.h"

#include "engine/changelog/reseal.h"
#include "engine/core/whole_object.h"
#include "engine/plan/shipping.h"
#include "engine/run/log_access.h"
#include "engine/run/open_job.h"
#include "engine/workspace/columns.h"
#include "engine/workspace/database.h"
#include "engine/workspace/deliveries.h"

#include <QFileInfo>
#include <QScopeGuard>
#include <QSet>
#include <QSysInfo>

#include <algorithm>

namespace penstock::ship {
namespace {

/// What has left the pipeline does not leave the network either.
bool isShipped(const Plan& plan, const QString& object, const ReaderState& state) {
    return state.position.sequence > 0 &&
           (!plan.objects || std::ranges::any_of(*plan.objects, [&](const ObjectPlan& planned) {
               return planned.keepsLogs && (planned.name == state.plannedName || planned.name == object);
           }));
}

bool needsAll(const Receipt::Object& has, const ReaderState& state) {
    return has.position.sequence > 0 && (has.needsAll || state.deletes == DeleteMode::Ignore);
}

std::optional<std::vector<LogFile>> logsBetween(const LogStore& logs, const LogPosition& from,
                                                const LogPosition& to, qint64 givenUp, bool keepsAbsent) {
    try {
        return logs.between(from, to, givenUp, keepsAbsent);
    } catch (const Error&) {
        return std::nullopt;
    }
}

/// Leaves at most `room` logs, but at least one, and makes `state` end with them.
void keepFirst(std::vector<LogFile>& logs, qint64 room, ReaderState& state) {
    if (std::ssize(logs) <= std::max<qint64>(room, 1))
        return;
    logs.resize(std::max<qint64>(room, 1));
    state.position = logs.back().header.position;
    state.lastSnapshot = std::min(state.lastSnapshot, state.position.sequence);
}

} // namespace

std::map<QString, ReaderState> Sender::shippedStates() const {
    std::map<QString, ReaderState> states = statesOf(workspace, owner);
    std::erase_if(states, [&](const auto& entry) { return !isShipped(plan, entry.first, entry.second); });
    return states;
}

void Sender::prepare() {
    m_isAboutToRead = true;
    const auto done = qScopeGuard([this] { m_isAboutToRead = false; });
    const auto findGaps = [this](Pairing& pairing) {
        const Receipt receipt = receiptFrom(pairing.talk.heard);
        for (const auto& [object, state] : shippedStates()) {
            if (pairing.talk.heardSerial > 0)
                offer(pairing, object, state, receipt.objects[object]);
        }
    };
    round({[this] { listen(); }, [&] { forEachPairing(Pairing::Lane::Carry, {}, findGaps); }});
}

void Sender::askForSnapshot(const Pairing& pairing, const QString& object, const ReaderState& state) {
    Deliveries deliveries(workspace.database());
    if (isFed(jobKind(plan)) || !deliveries.snapshotRequest(owner, object, state.lastSnapshot).isEmpty())
        return;
    workspace.database().transaction([&] {
        deliveries.requestSnapshot(owner, object, state.position.sequence,
                                   Text::tr("Read whole, for the Writer on %1.").arg(pairing.talk.host));
        if (!m_isAboutToRead)
            workspace.database().execute("INSERT INTO due_triggers (pipeline, source, time) VALUES (?, ?, ?)",
                                         {owner, Text::tr("the Writer on %1").arg(pairing.talk.host),
                                          QDateTime::currentMSecsSinceEpoch()});
    });
}

void Sender::take(const Pairing& pairing, const QJsonObject& message) {
    if (message == pairing.talk.heard)
        return;
    const Receipt before = receiptFrom(pairing.talk.heard);
    const Receipt now = receiptFrom(message);
    for (const auto& [object, state] : shippedStates()) {
        const QString token = now.objects[object].snapshotToken;
        if (!token.isEmpty() && token != before.objects[object].snapshotToken)
            askForSnapshot(pairing, object, state);
    }
}

std::chrono::seconds Sender::heartbeatInterval(const Pairing& /*pairing*/) const {
    return heartbeatOf(plan);
}

// A store that takes heartbeats, and refuses or holds up logs, would else pass for a source without changes.
bool Sender::isBehind(const Pairing& pairing) const {
    if (!pairing.carry.problem.isEmpty())
        return true;
    const QDateTime late =
        QDateTime::currentDateTimeUtc().addSecs(-missedHeartbeats * heartbeatOf(plan).count());
    for (const auto& [object, state] : shippedStates()) {
        const qint64 sent = pairing.carry.sent.value(object);
        if (sent >= state.position.sequence)
            continue;
        if (pairing.carry.doneFor == news(pairing)) // the rest waits for a receipt
            return true;
        const std::vector<LogFile> logs = LogStore(workspace.pipelines().logFolder(owner), object).list();
        const auto next = std::ranges::upper_bound(logs, sent, {}, &LogFile::sequence);
        if (next != logs.end() && QFileInfo(next->path).lastModified() < late)
            return true;
    }
    return false;
}

// Of a failure it says no more than that, since an error may quote what is not to be shipped.
QJsonObject Sender::whatToSay(const Pairing& pairing) {
    Heartbeat heartbeat{.host = QSysInfo::machineHostName(),
                        .interval = heartbeatOf(plan),
                        .index = pairing.carry.index,
                        .isPaused = workspace.pipelines().find(owner).value_or(PipelineEntry()).paused,
                        .isBehind = isBehind(pairing)};
    for (const Database::Row& row : workspace.database().rows(
             "SELECT finished, status = 'failed' FROM syncs WHERE pipeline = ? AND status IN ('succeeded', "
             "'failed', 'held') ORDER BY id DESC LIMIT 1",
             {owner})) {
        heartbeat.synced = timeFrom(row[0]);
        heartbeat.hasFailed = row[1].toBool();
    }
    if (m_hasFailed) {
        heartbeat.synced = QDateTime::currentDateTimeUtc();
        heartbeat.hasFailed = *m_hasFailed;
    }
    return toJson(heartbeat);
}

QString Sender::news(const Pairing& pairing) const {
    const auto logs = workspace.database().rows(
        "SELECT group_concat(json_extract(state, '$.log')) FROM reader_states WHERE pipeline = ?", {owner});
    return digestOf({{"logs", logs.at(0).at(0).toString()}, {"receipt", pairing.talk.heard}});
}

std::vector<LogFile> Sender::offer(Pairing& pairing, const QString& object, const ReaderState& state,
                                   const Receipt::Object& has) {
    const LogStore kept(workspace.pipelines().logFolder(owner), object);
    QMap<QString, qint64>& gaps = pairing.carry.gaps;
    const qint64 gap = gaps.value(object);
    std::optional<std::vector<LogFile>> logs =
        logsBetween(kept, has.position, state.position, 0, needsAll(has, state));
    if (logs && has.position.sequence >= gap) {
        gaps.remove(object);
        return std::move(*logs);
    }
    if (isFed(jobKind(plan))) { // the Writer sees what is missing, and can go on from what is kept
        std::vector<LogFile> rest = kept.chainTo(state.position).logs;
        std::erase_if(rest, [&](const LogFile& log) { return log.sequence <= gap; });
        return rest;
    }
    // An older snapshot might put back rows that the Writer has newer, from a workspace that was lost.
    if (gap > 0 && state.lastSnapshot > gap) {
        if (auto anew = logsBetween(kept, {}, state.position, gap, false))
            return std::move(*anew);
    }
    if (gap == 0 || state.lastSnapshot > gap)
        gaps[object] = state.position.sequence;
    if (!state.isGone)
        askForSnapshot(pairing, object, state);
    return {};
}

qint64 Sender::send(const Pairing& pairing, const LogFile& log, const ReaderState& state) {
    const QString sealed = store.transitPath("log");
    const auto discard = qScopeGuard([&] { QFile::remove(sealed); });
    const LogKeys own{log.header.encrypted ? logSecret(workspace) : QByteArray(),
                      log.header.isSigned || state.isSigned ? logSigner(workspace) : QByteArray()};
    copyLog(log.path, own, sealed, keysOf(pairing).logKeys(), {}, stop);
    store.upload(sealed, pairing.id, logName(log.header.object, log.header.position));
    return QFileInfo(sealed).size();
}

// The order outlasts a kill: logs, then the index that names them, and only then do old logs go.
void Sender::transfer(Pairing& pairing) {
    Pairing::Carry& carry = pairing.carry;
    const Receipt receipt = receiptFrom(pairing.talk.heard);
    store.removeAbandonedUploads();
    const QMap<QString, files::FileEntry> present = store.list();
    const auto lacks = [&](const QString& name) {
        return !present.contains(pairing.id + '.' + name) ||
               receipt.again.value(name, carry.again.value(name)) != carry.again.value(name);
    };
    Index index{.isFed = isFed(jobKind(plan)), .keep = plan.logs.keep, .maxBytes = plan.logs.maxBytes};
    QSet<QString> listed;
    QMap<QString, qint64> sent;
    std::optional<Error> damage;
    for (const auto& [object, state] : shippedStates()) {
        Index::Object entry{forWriters(state), receipt.objects[object].position};
        std::vector<LogFile> logs = offer(pairing, object, state, receipt.objects[object]);
        keepFirst(logs, mostShippedLogs(plan) - listed.size(), entry.state);
        sent[object] = entry.state.position.sequence;
        for (const LogFile& log : logs) {
            const QString name = logName(object, log.header.position);
            try {
                const qint64 size =
                    lacks(name) ? send(pairing, log, state) : present[pairing.id + '.' + name].size;
                entry.logs.push_back({log.header.position, size, holdsWholeObject(log.header.changes)});
            } catch (const Error& error) {
                if (error.kind() != ErrorKind::Refused)
                    throw;
                carry.gaps[object] = index.isFed ? log.sequence : state.position.sequence;
                askForSnapshot(pairing, object, state);
                entry.logs.clear();
                damage = error.within(object);
                break;
            }
        }
        for (const Index::Log& log : entry.logs)
            listed << logName(object, log.position);
        if (!state.isGone || !entry.logs.empty() || entry.from == state.position)
            index.objects[object] = entry;
    }

    QJsonObject message = toJson(index);
    message["again"] = toJson(receipt.again); // so that logs which were sent again are news
    if (lacks(kind::index) || digestOf(message) != carry.digest)
        carry.index = write(pairing, kind::index, message, carry.index);
    carry.digest = digestOf(message);
    carry.again = receipt.again;
    carry.waitingLogs = listed.size();
    carry.sent = sent;
    pairings.save(pairing, Pairing::Lane::Carry);
    for (const QString& file : present.keys()) {
        if (const QString name = file.section('.', 1);
            file.section('.', 0, 0) == pairing.id && name.endsWith(".plog") && !listed.contains(name))
            store.remove(pairing.id, name);
    }
    if (damage)
        throw Error(*damage);
}

Unshipped::Unshipped(Workspace& workspace, const Plan& plan) : m_plan(plan) {
    if (!shipsLogs(plan))
        return;
    for (const Pairing& pairing : Pairings(workspace.database(), plan.name).list()) {
        if (pairing.talk.isConfirmed)
            m_receipts.emplace_back(receiptFrom(pairing.talk.heard), pairing.carry.gaps);
    }
}

void Unshipped::limit(const QString& object, const ReaderState& state, qint64& slowest,
                      qint64& archived) const {
    if (m_receipts.empty() || !isShipped(m_plan, object, state))
        return;
    for (const auto& [receipt, gaps] : m_receipts) {
        const Receipt::Object has = receipt.objects[object];
        const qint64 last = std::min(has.position.sequence, gaps.value(object, has.position.sequence));
        slowest = std::min(slowest, last);
        if (needsAll(has, state))
            archived = std::min(archived, last);
    }
}

} // namespace penstock::ship
