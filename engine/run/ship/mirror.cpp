#include "engine/run/ship/mirror.h"

#include "engine/core/whole_object.h"
#include "engine/plan/step_effects.h"
#include "engine/run/retention.h"
#include "engine/run/ship/pairings.h"
#include "engine/run/write/object_logs.h"
#include "engine/workspace/database.h"
#include "engine/workspace/deliveries.h"
#include "engine/workspace/files.h"

#include <QDir>

#include <algorithm>

namespace penstock::ship {
namespace {

/// The Reader then deletes its earlier logs, and so must their copies go.
bool protectsMore(const ReaderState& before, const ReaderState& now) {
    const auto isNew = [&](const QStringList& earlier) {
        return
            [&](const QString& name) { return indexOf(before.fields, name) >= 0 && !earlier.contains(name); };
    };
    return std::ranges::any_of(now.skipped, isNew(before.skipped)) ||
           std::ranges::any_of(now.hashed, isNew(before.hashed));
}

} // namespace

bool isOfFedJob(const ReaderState& state) {
    return state.progress["fed"].toBool();
}

void removeForsakenMirrors(Workspace& workspace, const QString& but) {
    const QDateTime lately = QDateTime::currentDateTimeUtc().addSecs(-Retention().age.count());
    const auto isAlive = [&](const Pairing& pairing) {
        return !pairing.talk.isEnded && (pairing.talk.heardSerial == 0 || pairing.talk.heardAt > lately);
    };
    for (const Database::Row& row : workspace.database().rows(
             "SELECT DISTINCT pipeline FROM reader_states WHERE NOT EXISTS (SELECT 1 FROM pipelines WHERE "
             "pipeline IN (name, follows)) AND json_extract(state, '$.progress.fed') IS NOT NULL")) {
        const QString name = row[0].toString();
        try {
            if (name != but && std::ranges::none_of(Pairings(workspace.database(), name).list(), isAlive))
                workspace.pipelines().remove(name);
        } catch (const Error&) {
            // That is no fault of the job at hand, and the next look tries again.
        }
    }
}

Mirror::Mirror(Workspace& workspace, const QString& name)
    : states(statesOf(workspace, name)), m_workspace(workspace), m_plan{.name = name},
      m_context(workspace, m_plan, m_options, 0) {}

QStringList Mirror::hiddenFields(const QString& object, const ReaderState& state) const {
    QStringList named;
    for (const ReadContext::Follower& follower : m_context.followers) {
        const ObjectPlan rules = follower.rulesFor(object, state).value_or(ObjectPlan());
        named += rules.fields.keys(FieldMode::Hash) + protectedInputs(writeStepsOf(rules));
    }
    QStringList hidden = namesOf(state.fields);
    hidden.removeIf([&](const QString& field) { return !named.contains(field, Qt::CaseInsensitive); });
    return hidden;
}

bool Mirror::needsAll(const QString& object) const {
    const auto state = states.find(object);
    return state != states.end() &&
           std::ranges::any_of(m_context.followers, [&](const ReadContext::Follower& follower) {
               const std::optional<ObjectPlan> rules = follower.rulesFor(object, state->second);
               return !follower.plan ||
                      (rules && followedDeletes(*rules, state->second) == DeleteMode::Ignore);
           });
}

Receipt Mirror::receipt() const {
    QMap<QString, qint64> asked;
    for (const Database::Row& row : m_workspace.database().rows(
             "SELECT object, after FROM snapshot_requests WHERE pipeline = ?", {m_plan.name}))
        asked[row[0].toString()] = row[1].toLongLong();
    Receipt receipt;
    for (const auto& [object, state] : states) {
        const qint64 after = asked.value(object, -1);
        const bool wants = after >= state.lastSnapshot && !isOfFedJob(state);
        receipt.objects[object] = {state.position, needsAll(object),
                                   wants ? QString::number(after) : QString()};
    }
    return receipt;
}

void Mirror::commit(const QString& object, const ReaderState& state, const std::vector<LogFile>& logs,
                    bool isFed) {
    const ReaderState before = states[object];
    const LogStore store = logsOf(object);
    ReaderState next = state;
    next.isEncrypted = true;
    next.progress = {{"fed", isFed}, {"whole", before.progress["whole"]}};
    const bool startsAnew = !logs.empty() && logs.front().sequence <= before.position.sequence;
    if (startsAnew || (!logs.empty() && logs.front().header.changes.snapshot && protectsMore(before, next))) {
        store.clear();
        next.progress["whole"] = 0;
    } else if (!logs.empty()) {
        store.removeAfter(before.position.sequence); // left by a kill
    }
    for (const LogFile& log : logs) {
        QDir().mkpath(store.folder());
        if (QFile file(log.path); !file.rename(store.pathFor(log.header)))
            failWorkspace(log.path, file.errorString());
        if (holdsWholeObject(log.header.changes))
            next.progress["whole"] = log.sequence;
    }
    if (toJson(next) == toJson(before))
        return;
    m_workspace.database().transaction([&] {
        m_context.save(object, next);
        if (startsAnew) // its number is of the old series
            m_workspace.database().execute("DELETE FROM snapshot_requests WHERE pipeline = ? AND object = ?",
                                           {m_plan.name, object});
    });
    states[object] = next;
}

void Mirror::prune(const Retention& retention) {
    Deliveries deliveries(m_workspace.database());
    QMap<QString, Positions> positions;
    for (const ReadContext::Follower& follower : m_context.followers)
        positions[follower.name] = deliveries.positions(follower.name);
    QMap<QString, qint64> removable;
    for (const auto& [object, state] : states) {
        qint64 slowest = state.position.sequence;
        qint64 archived = slowest;
        limitByFollowers(m_context.followers, positions, object, state, slowest, archived);
        const qint64 whole = state.progress["whole"].toInteger();
        if (m_context.keepsAllRows(object, {}, state)) {
            slowest = 0;
            // Its logs since the last snapshot cannot go until there is another.
            const std::vector<LogFile> logs = logsOf(object).list();
            const auto first = std::ranges::find(logs, state.lastSnapshot, &LogFile::sequence);
            if (first != logs.end() && state.position.sequence > state.lastSnapshot &&
                QFileInfo(first->path).lastModified().secsTo(QDateTime::currentDateTimeUtc()) >
                    retention.age.count() &&
                deliveries.snapshotRequest(m_plan.name, object, state.lastSnapshot).isEmpty())
                deliveries.requestSnapshot(m_plan.name, object, state.position.sequence, "retention");
        }
        removable[object] = std::max(slowest, std::min(archived, whole - 1));
    }
    QMap<QString, qint64> oldest = pruneLogs(m_context.logFolder, removable, retention);
    for (const auto& [object, state] : states) {
        if (const qint64 last =
                isOfFedJob(state) ? mergeKeptLogs(m_workspace, logsOf(object), state, removable[object]) : 0)
            oldest[object] = last + 1;
    }
    for (const QString& writer : oldest.isEmpty() ? QStringList() : positions.keys())
        deliveries.prune(writer, oldest);
}

} // namespace penstock::ship
