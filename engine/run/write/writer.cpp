#include "engine/run/write/writer.h"

#include "engine/changelog/live_log.h"
#include "engine/connectors/fence.h"
#include "engine/core/remedies.h"
#include "engine/run/consume/group.h"
#include "engine/run/stepping/write_steps.h"
#include "engine/run/waiting_run.h"
#include "engine/run/write/fencing.h"
#include "engine/run/write/preview.h"
#include "engine/run/write/withdrawal.h"
#include "engine/workspace/deliveries.h"

#include <algorithm>

namespace penstock {
namespace {

Error whyHeld(const Hold& hold) {
    if (hold.isReview)
        return {ErrorKind::Failed,
                Text::tr("Held for review. Inserts: %1. Updates: %2. Deletes: %3.")
                    .arg(hold.inserts)
                    .arg(hold.updates)
                    .arg(hold.deletes),
                Text::tr("Look at the changes, then approve or discard them.")};
    return {
        ErrorKind::Failed,
        Text::tr("Held, because it would delete %1 of the table's %2 rows.")
            .arg(hold.deletes)
            .arg(hold.liveRows),
        Text::tr(
            "Approve it if that is right, or discard it. For an object that is emptied by design, set \"may_empty: true\".")};
}

bool haveOneShape(const LogFile& first, const LogFile& second) {
    const Changes& a = first.header.changes;
    const Changes& b = second.header.changes;
    return a.fields == b.fields && a.key == b.key && a.deletedFlag == b.deletedFlag &&
           (a.keepsNewer == b.keepsNewer || a.snapshot || b.snapshot);
}

} // namespace

Writer::Writer(SyncContext& context, ObjectLogs& logs, DestinationEnd& destination, Landing landing,
               size_t run)
    : m_context(context), m_logs(logs), m_destination(destination), m_landing(std::move(landing)),
      m_run(run) {}

void Writer::attempt(const std::function<void()>& work) {
    if (!isActive())
        return;
    try {
        work();
    } catch (const LiveLog::Abandoned&) {
        // The reader fails this writer, or reads again.
    } catch (const std::exception&) {
        m_error = currentError();
    }
}

void Writer::prepare(const WriteRules& rules, const ObjectPlan& planned) {
    if (followsGroup(m_context.workspace, m_context.plan))
        placeMember(m_logs, destination(), m_landing, !m_context.options.resync.isEmpty());
    m_packer.emplace(
        m_logs, rules, writeOf(planned, destination()).value(), m_destination, m_landing, m_context.services,
        [this](const QString& text) { note(text); }, m_context.options.stop);
    // A kill may have come between publishing an approved log and releasing its hold.
    if (std::ranges::any_of(m_context.holds, [&](const Hold& held) {
            return held.object == m_logs.object && held.destination == destination() && &held != hold();
        }))
        m_context.workspace.pipelines().release(m_context.plan.name, m_logs.object, destination());
    if (const qint64 first = followWithdrawals(m_logs, destination(), position().sequence);
        first > 0 && hold() != nullptr && hold()->sequence >= first)
        m_context.workspace.pipelines().release(m_context.plan.name, m_logs.object, destination());
    if (m_landing.wasDropped)
        note(Text::tr("The table was dropped from the destination, so it is loaded anew."));
}

Parcel Writer::parcelOf(const std::vector<LogFile>& logs, bool keepsDeleted) const {
    if (logs.empty())
        throw Error(ErrorKind::Failed, Text::tr("The table has a change log that was undone."),
                    Text::tr("Run the undo again, to finish it."));
    return consumes(jobKind(m_context.plan))
               ? fenced(packer(), m_logs, m_destination.tenant, m_landing, logs, keepsDeleted)
               : packer().ofKept(logs, keepsDeleted);
}

bool Writer::reviews() const {
    return m_context.plan.review || m_context.options.review || (hold() != nullptr && hold()->isReview);
}

bool Writer::isIntact() {
    bool intact = false;
    m_destination.connections.use([&](Destination& open) { intact = open.isIntact(m_landing); });
    return intact;
}

std::optional<QString> Writer::whyReload() {
    if (position().sequence == 0)
        return QString();
    try {
        m_logs.after(position(), m_logs.state.position, destination());
    } catch (const Error&) {
        return Text::tr("Read whole, because the kept change logs do not continue from where the table is.");
    }
    if (!isIntact())
        return Text::tr("Read whole, because the table was restored or changed since the last sync.");
    if (position() != m_logs.state.position && hold() == nullptr)
        note(Text::tr(
            "The table was behind, after a failed sync or a restore, and catches up from kept change logs."));
    return std::nullopt;
}

void Writer::note(const QString& text) {
    m_context.board.change(m_run, [&](Run& run) { run.notes << text; });
}

const Hold* Writer::hold() const {
    const auto found = std::ranges::find_if(m_context.holds, [&](const Hold& held) {
        return held.object == m_logs.object && held.destination == destination() &&
               held.sequence > position().sequence;
    });
    return found == m_context.holds.end() ? nullptr : &*found;
}

void Writer::stopAt(const Hold& held) {
    if (hold() == nullptr || *hold() != held)
        m_context.workspace.pipelines().hold(m_context.plan.name, held);
    m_holdReason = whyHeld(held).within(m_logs.object);
}

std::vector<LogFile> Writer::pending(const LogPosition& to, const std::optional<LogPosition>& from) {
    m_lacksLogs = true;
    std::vector<LogFile> logs = m_logs.after(from.value_or(position()), to, destination());
    m_lacksLogs = false;
    if (from.value_or(position()) != to && (logs.empty() || logs.back().header.position != to))
        note(
            Text::tr(
                "Changes that were undone or discarded are left out. The table waits for the next sync of \"%1\".")
                .arg(logOwner(m_context.plan)));
    return logs;
}

Parcel Writer::pack(const std::vector<LogFile>& logs) {
    m_lacksLogs = true;
    // A row that was refused, and has been deleted since, would be refused again.
    Parcel parcel = parcelOf(logs, logs.size() == 1 || m_logs.givenUp(destination()) <= position().sequence);
    m_lacksLogs = false;
    return parcel;
}

void Writer::take(const std::vector<LogFile>& logs) {
    if (logs.empty())
        return;
    if (reviews()) {
        if (const Hold* held = hold();
            held != nullptr && held->isReview && held->sequence == logs.back().sequence)
            return stopAt(*held);
        if (const Diff diff = previewOf(m_destination, m_landing, pack(logs), m_destination.onError, 0);
            !diff.isEmpty())
            return stopAt({.object = m_logs.object,
                           .destination = destination(),
                           .sequence = logs.back().sequence,
                           .deletes = diff.deletes,
                           .isReview = true,
                           .inserts = diff.inserts,
                           .updates = diff.updates});
    }
    applyInOrder(logs);
}

void Writer::approve() {
    if (hold() == nullptr)
        return;
    m_isApproved = true;
    applyInOrder(pending(m_logs.positionOf(hold()->sequence)));
    m_isApproved = false;
    if (isActive() && !std::ranges::any_of(m_context.holds, &Hold::isReview))
        catchUp();
}

// Logs of one shape go in as one load, so that a dropped field's column still gets the values that it had.
void Writer::applyInOrder(const std::vector<LogFile>& logs) {
    std::vector<std::vector<LogFile>> loads;
    for (const LogFile& log : logs) {
        if (loads.empty() || !haveOneShape(loads.back().back(), log) ||
            (consumes(jobKind(m_context.plan)) && isReadAgain(loads.back().back()) != isReadAgain(log)) ||
            (hold() != nullptr && hold()->sequence == loads.back().back().sequence))
            loads.emplace_back();
        loads.back().push_back(log);
    }
    m_lacksLogs = true;
    for (size_t i = loads.empty() ? 0 : loads.front().size(); i < logs.size(); ++i)
        m_logs.open(logs[i].path); // a bad one is found before any is published
    m_lacksLogs = false;
    for (size_t i = 0; i < loads.size() && isActive(); ++i)
        applyTogether(loads[i]);
}

void Writer::applyTogether(const std::vector<LogFile>& logs) {
    constexpr int mostTries = 10;
    for (int tries = 1;; ++tries) {
        const Parcel parcel = pack(logs);
        try {
            return apply(parcel);
        } catch (const Overtaken&) {
            if (!parcel.load.saltFingerprint.isEmpty())
                requireSalt(m_landing, parcel.load.saltFingerprint);
            if (tries == mostTries)
                throw;
        }
    }
}

Load Writer::open(const Parcel& parcel, const std::function<void()>& onCommit) {
    Load load = parcel.load;
    parcel.open(load);
    load.runId = m_context.board.get(m_run).id;
    load.upserts.next = [this, next = load.upserts.next, staged = m_counts.loaded]() mutable {
        throwIfCanceled(m_context.options.stop);
        Batch batch = next();
        if (batch) {
            staged += rowCount(batch);
            m_context.board.change(m_run, [&](Run& run) { run.counts.loaded = staged; });
        }
        return batch;
    };
    if (m_destination.batchSize > 0)
        load.upserts = inBatchesOf(load.upserts, m_destination.batchSize);
    load.onWait = [this](const QDateTime& until, const std::optional<Error>& why) {
        m_context.board.change(m_run, [&](Run& run) { showWait(run, until, why); });
    };
    load.onStaged = [this] {
        m_context.board.change(m_run, [](Run& run) { run.stage = Stage::Publishing; });
        m_context.reach(Step::Staged, m_logs.object);
    };
    load.beforeCommit = [this, &parcel, onCommit](qint64 stagedUpserts, qint64 stagedKeys) {
        const Parcel::Totals totals = parcel.totals();
        if (stagedUpserts != totals.upserts || stagedKeys != totals.keys)
            throw Error(
                ErrorKind::Failed,
                Text::tr("The destination staged %1 rows, but the change log has %2.")
                    .arg(stagedUpserts + stagedKeys)
                    .arg(totals.upserts + totals.keys),
                Text::tr(
                    "Nothing was published. Check for triggers or rules in the destination that drop rows."));
        throwIfCanceled(m_context.options.stop);
        m_context.reach(Step::BeforeCommit, m_logs.object);
        onCommit();
    };
    return load;
}

void Writer::apply(Parcel parcel) {
    const QString& pipeline = m_context.plan.name;
    const qint64 sequence = parcel.load.position.sequence;
    const Hold* earlier = hold();
    parcel.load.allowMassDelete = parcel.load.allowMassDelete || m_isApproved;
    if (earlier != nullptr && !earlier->isReview && earlier->sequence == sequence &&
        !parcel.load.allowMassDelete)
        return stopAt(*earlier);

    const bool advances = parcel.load.position != position() && !parcel.isUndo;
    Delivery delivery{m_logs.object,
                      destination(),
                      position(),
                      parcel.firstSequence,
                      sequence,
                      m_context.syncId,
                      m_context.board.get(m_run).id,
                      QDateTime::currentDateTimeUtc()};
    const auto noteDelivery = [&] {
        if (advances)
            Deliveries(m_context.workspace.database()).add(pipeline, delivery);
    };
    Loaded loaded;
    try {
        loaded = loadInto({m_context, m_destination, m_landing, m_run, parcel.isUndo || parcel.isOld},
                          [&] { return open(parcel, noteDelivery); });
    } catch (const StoppedEmpty&) {
        return m_context.workspace.pipelines().release(pipeline, m_logs.object, destination());
    }
    const LoadResult& result = loaded.result;
    const Parcel::Totals totals = parcel.totals();
    const qint64 logged = totals.logged;
    const qint64 rejected = loaded.rejected + totals.rejected;
    if (result.held && !advances)
        throw Error(
            ErrorKind::Failed,
            Text::tr("That would delete %1 of the table's %2 rows.").arg(result.deleted).arg(result.liveRows),
            Text::tr("Nothing was changed. If it is what you want, set \"may_empty: true\" for the object."));
    if (result.held)
        return stopAt({m_logs.object, destination(), sequence, result.deleted, result.liveRows});

    m_counts.extracted += logged;
    m_counts.loaded += result.loaded;
    m_counts.unchanged += logged - result.loaded - rejected;
    m_counts.deleted += result.deleted;
    m_counts.rejected += rejected;
    m_missing = parcel.load.changes.snapshot || dropsRows(packer().write().steps) ? 0 : result.missing;
    m_context.board.change(m_run, [&](Run& run) { run.notes += result.notes; });
    m_context.reach(Step::Committed, m_logs.object);

    if (result.loaded + result.deleted == 0) {
        delivery.changed = false;
        noteDelivery();
    }
    Pipelines& pipelines = m_context.workspace.pipelines();
    if (earlier != nullptr && earlier->sequence <= sequence)
        pipelines.release(pipeline, m_logs.object, destination());
    if (!m_destination.hasPublished.exchange(true))
        pipelines.markRun(pipeline, destination());
    if (const Steps& afterwards = packer().write().afterwards;
        !afterwards.empty() && !parcel.isUndo && !totals.hasStopped)
        m_context.services.runAlone(afterwards, [this](const QString& text) { note(text); });
}

void Writer::visit(const std::function<Counts(const LoadSite&)>& work) {
    if (m_landing.refusal)
        throw Error(*m_landing.refusal);
    m_counts = work({m_context, m_destination, m_landing, m_run});
}

void Writer::giveUpIfRefused() {
    if (!m_error || m_error->kind() != ErrorKind::Refused || m_logs.state.position.sequence == 0)
        return;
    const JobKind kind = jobKind(m_context.plan);
    // One broken Writer must not have the source read whole at every sync. Later logs may mend its rows.
    if (kind == JobKind::Writer && !m_lacksLogs && m_logs.givenUp(destination()) > position().sequence)
        return;
    m_logs.giveUp(destination(), Text::tr("Read whole, because the last sync's rows could not be loaded."));
    if (kind == JobKind::Direct)
        return;
    if (m_logs.arePosted() && m_error->remedy().contains("on_error")) { // the row is in the logs for good
        m_error = Error(
            m_error->kind(), m_error->message(),
            Text::tr(
                "The rows that came with and after it wait in the change logs. Have the destination take it, or set \"on_error: dead_letter\" to set such rows aside."),
            m_error->place());
        return;
    }
    const QString remedy =
        m_logs.arePosted()
            ? Text::tr(
                  "A webhook or queue cannot be read again. A re-sync of the object loads what its kept logs have.")
            : Text::tr("The job \"%1\" has been asked for a snapshot: sync it, and then this Writer.")
                  .arg(logOwner(m_context.plan));
    const bool needsWhole = m_lacksLogs || m_error->remedy() == syncForSnapshot();
    m_error = Error(m_error->kind(), m_error->message(),
                    needsWhole ? remedy : m_error->remedy() + ' ' + remedy, m_error->place());
}

void Writer::finish(const Counts& unlogged) {
    const bool succeeded = isActive();
    m_context.board.change(m_run, [&](Run& run) {
        const qint64 read = run.counts.extracted;
        run.counts = m_counts;
        run.counts.extracted = succeeded ? m_counts.extracted + unlogged.unchanged + unlogged.rejected : read;
        run.counts.unchanged += succeeded ? unlogged.unchanged : 0;
        run.counts.rejected += unlogged.rejected;
    });
    if (m_error)
        m_context.board.fail(m_run, *m_error);
    else
        m_context.board.finish(m_run, succeeded ? Status::Succeeded : Status::Held, m_holdReason);
}

} // namespace penstock
