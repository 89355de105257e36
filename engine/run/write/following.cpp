#include "engine/run/write/following.h"

#include "engine/plan/shipping.h"
#include "engine/run/stepping/stepped_rows.h"

#include <algorithm>

namespace penstock {
namespace {

/// Only the rules for fields, and those for a field that the source job protects already are dropped.
ObjectPlan fieldRules(const ObjectPlan& planned, const ReaderState& logged) {
    ObjectPlan rules{.name = planned.name,
                     .deletes = planned.deletes,
                     .fields = planned.fields,
                     .writeSteps = planned.writeSteps,
                     .writes = planned.writes};
    rules.fields.removeIf(
        [&](const auto& rule) { return logged.skipped.contains(rule.key(), Qt::CaseInsensitive); });
    return rules;
}

/// The source job's steps know nothing of what only a Writer hashes.
void requireNoLoggedCopies(const ObjectLogs& logs, const QStringList& hashed, QStringList allowed) {
    const ReaderState& state = logs.state;
    if (hashed.isEmpty() || state.beforeSteps.empty() || jobKind(logs.plan) != JobKind::Writer ||
        takesShipped(logs.plan))
        return;
    const Plan reader = logs.workspace.pipelines().planOf(logOwner(logs.plan), logs.plan);
    const Steps steps = followedAs(reader, logs.object, state).value_or(ObjectPlan()).steps;
    QStringList read = namesOf(state.beforeSteps);
    read.removeIf([&](const QString& name) {
        return !hashed.contains(fieldAfter(steps, state.fields, name)) || state.hashed.contains(name);
    });
    allowed += hashed + state.hashed;
    requireNoCopies(steps, state.beforeSteps, state.fields, read, allowed);
}

bool startsWithSnapshot(const std::vector<LogFile>& logs) {
    return !logs.empty() && logs.front().header.changes.snapshot;
}

} // namespace

Following::Following(const Plan& plan, const ObjectPlan& planned, const ObjectLogs& logs,
                     const ReaderState& own)
    : m_view(plan, fieldRules(planned, logs.state), loggedInfo(logs.object, logs.state), own, logOwner(plan),
             nullptr),
      m_rules{.hashed = m_view.hashed + logs.state.hashed,
              .skipped = m_view.skipped,
              // A field that came and went between two syncs had no chance of a rule.
              .taken = namesOf(m_view.fields) + own.known,
              .deletes = followedDeletes(planned, logs.state),
              .mayEmpty = planned.mayEmpty || logs.state.mayEmpty,
              .isBuiltOn = true,
              .inClear = planned.fields.keys(FieldMode::Replicate)} {
    requireNoLoggedCopies(logs, m_view.hashed,
                          m_rules.inClear + m_view.skipped + protectedInputs(writeStepsOf(planned)));
    m_rules.hashed.removeDuplicates();
    if (m_view.hashed.isEmpty() && m_view.skipped.isEmpty())
        m_rules.taken.reset();
    else
        m_rules.taken->removeIf([&](const QString& name) { return m_view.skipped.contains(name); });
}

void Following::run(ObjectRuns& runs, ReaderState& own) const {
    const ReaderState& logged = runs.logs.state;
    const bool isOwn = isFed(jobKind(runs.context.plan));
    const bool hasNewRules = !isOwn && !m_view.whyReload(own).isEmpty();
    const QStringList hidden = m_view.hashed + protectedInputs(writeStepsOf(runs.planned));
    if (!hidden.isEmpty() && !isOwn && (!logged.isEncrypted || own.settings != m_view.settings))
        protectKeptLogs(runs.context.workspace, runs.logs.store, logged, {.encrypt = true, .hashed = hidden});

    if (!isOwn)
        runs.changeRuns([&](Run& run) { run.notes += m_view.notes; });
    runs.prepareWriters(m_rules);
    runs.eachWriter(
        [&](Writer& writer) { write(runs, writer, hasNewRules || !runs.context.options.resync.isEmpty()); });
    if (runs.lacksRows())
        runs.logs.requireSnapshot(lackingRows());

    ReaderState next = own;
    m_view.noteIn(next);
    next.fields = m_view.fields;
    next.position = {1}; // there is something to compare settings with
    if (!isOwn && toJson(next) != toJson(own) &&
        (!hasNewRules || std::ranges::all_of(runs.writers(), &Writer::isActive)))
        runs.context.save(runs.logs.object, own = next);
}

void Following::write(ObjectRuns& runs, Writer& writer, bool needsAll) {
    const LogPosition& head = runs.logs.state.position;
    const bool isResync = !runs.context.options.resync.isEmpty();
    const auto setKind = [&](SyncKind kind) {
        runs.context.board.change(writer.run(), [&](Run& run) {
            run.sync = isResync ? SyncKind::Resync : kind;
            run.stage = Stage::Loading;
        });
    };
    // What has not been reviewed yet is no part of a reload.
    LogPosition reloaded = writer.reviews() ? writer.position() : head;
    if (isResync && runs.logs.arePosted() && reloaded.sequence > 0) {
        const LogStore::Chain kept = runs.logs.store.chainTo(reloaded);
        if (kept.logs.empty())
            throw Error(kept.end.value());
        Parcel all = writer.parcelOf(kept.logs);
        all.load.changes.snapshot = all.load.changes.partial = all.load.changes.resync = true;
        setKind(SyncKind::Resync);
        writer.apply(std::move(all));
        return writer.isActive() ? writer.catchUp() : void();
    }

    std::vector<LogFile> logs;
    if (writer.position().sequence > head.sequence ||
        (writer.position().sequence == head.sequence && writer.position() != head))
        logs = writer.pending(head, LogPosition()); // the source job has started anew
    else
        logs = writer.pending(head);
    if (!writer.reviews()) // the last ones may have been withdrawn
        reloaded = logs.empty() ? writer.position() : logs.back().header.position;
    if (reloaded.sequence == 0 || (startsWithSnapshot(logs) ? !isResync : !needsAll && writer.isIntact())) {
        setKind(startsWithSnapshot(logs) ? SyncKind::Full : SyncKind::Incremental);
        return writer.take(logs);
    }

    setKind(SyncKind::Resync);
    if (!isResync)
        writer.note(Text::tr(
            "Loaded again from the kept change logs, because the table or the object's settings changed."));
    Parcel all = writer.parcelOf(writer.pending(reloaded, LogPosition()));
    all.load.changes.resync = all.load.changes.resync || isResync;
    writer.apply(std::move(all));
    if (writer.isActive())
        writer.catchUp();
}

} // namespace penstock
