#include "engine/run/writer.h"

#include "engine/changelog/live_log.h"
#include "engine/transform/hashing.h"

#include <algorithm>

namespace penstock {

Writer::Writer(SyncContext& context, DestinationEnd& destination, Landing landing, size_t run)
    : m_context(context), m_destination(destination), m_landing(std::move(landing)), m_run(run) {}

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

void Writer::prepare(Rules rules) {
    m_rules = std::move(rules);
    if (m_landing.refusal)
        throw Error(*m_landing.refusal);
    // A kill may have come between publishing an approved log and releasing its hold.
    if (const Hold* held = holdAtStart(); held != nullptr && held->sequence <= position().sequence)
        m_context.workspace.pipelines().release(m_context.plan.name, m_landing.object, m_destination.name);
    if (m_landing.wasDropped)
        note(Text::tr("The table was dropped from the destination, so it is loaded anew."));
    if (m_rules.hashed.isEmpty())
        return;
    m_salt = m_destination.salt();
    const QStringList& used = m_landing.saltFingerprints;
    if (!used.isEmpty() && !used.contains(saltFingerprint(m_salt)))
        throw Error(
            ErrorKind::Failed,
            Text::tr(
                "The destination has fields that were hashed with a different salt, so new hashes would not match them."),
            Text::tr(
                "Export that salt where it was first used (penstock salt FILE) and give it as this destination's \"salt\". To change the salt, drop the tables with hashed fields first."));
}

std::optional<QString> Writer::whyReload(const LogStore& store, const LogPosition& head) {

    if (position().sequence == 0)
        return QString();
    if (!store.between(position(), head))
        return Text::tr("Read whole, because the kept change logs do not continue from where the table is.");
    bool intact = false;
    m_destination.connections.use(
        [&](Destination& destination) { intact = destination.isIntact(m_landing); });
    if (!intact)
        return Text::tr("Read whole, because the table was restored or changed since the last sync.");
    if (position() != head && holdAtStart() == nullptr)
        note(Text::tr(
            "The table was behind, after a failed sync or a restore, and catches up from kept change logs."));
    return std::nullopt;
}

void Writer::note(const QString& text) {
    m_context.board.change(m_run, [&](Run& run) { run.notes << text; });
}

const Hold* Writer::holdAtStart() const {
    const auto found = std::ranges::find_if(m_context.holds, [&](const Hold& hold) {
        return hold.object == m_landing.object && hold.destination == m_destination.name;
    });
    return found == m_context.holds.end() ? nullptr : &*found;
}

void Writer::hold(const Hold& hold) {
    m_holdReason =
        Error(
            ErrorKind::Failed,
            Text::tr("Held, because it would delete %1 of the table's %2 rows.")
                .arg(hold.deletes)
                .arg(hold.liveRows),
            Text::tr(
                "Approve it if that is right, or discard it. For an object that is emptied by design, set \"may_empty: true\"."))
            .within(m_landing.object);
}

Load Writer::loadOf(LogInput& log) {
    const Changes& changes = log.header().changes;
    const auto upserts = [this, &log, staged = m_counts.loaded]() mutable {
        throwIfCanceled(m_context.options.stop);
        Batch batch = log.nextUpserts();
        if (batch) {
            staged += rowCount(batch);
            m_context.board.change(m_run, [&](Run& run) { run.counts.loaded = staged; });
        }
        return batch;
    };
    const Fields keyFields = pick(changes.fields, positionsOf(changes.fields, changes.key));
    constexpr std::array deletions = {Deletion::Flag, Deletion::Remove, Deletion::Ignore};
    Load load{.changes = changes,
              .upserts = hashed({changes.fields, upserts}, m_rules.hashed, m_salt),
              .keys = hashed({keyFields, [&log] { return log.nextKeys(); }}, m_rules.hashed, m_salt),
              .position = log.header().position,
              .runId = m_context.board.get(m_run).id,
              .hashed = m_rules.hashed,
              .saltFingerprint = m_rules.hashed.isEmpty() ? QString() : saltFingerprint(m_salt),
              .deletion = deletions.at(size_t(m_rules.deletes)),
              .allowMassDelete = m_rules.mayEmpty,
              .keepWitness = m_rules.isBuiltOn};
    load.changes.fields = load.upserts.fields;
    load.onStaged = [this] {
        m_context.board.change(m_run, [](Run& run) { run.stage = Stage::Publishing; });
        m_context.reach(Step::Staged, m_landing.object);
    };
    load.beforeCommit = [this, &log](qint64 stagedUpserts, qint64 stagedKeys) {
        log.awaitSeal();
        const qint64 staged = stagedUpserts + stagedKeys;
        const qint64 logged = log.header().upserts + log.header().keys;
        if (stagedUpserts != log.header().upserts || staged != logged)
            throw Error(
                ErrorKind::Failed,
                Text::tr("The destination staged %1 rows, but the change log has %2.")
                    .arg(staged)
                    .arg(logged),
                Text::tr(
                    "Nothing was published. Check for triggers or rules in the destination that drop rows."));
        throwIfCanceled(m_context.options.stop);
        m_context.reach(Step::BeforeCommit, m_landing.object);
    };
    return load;
}

void Writer::apply(LogInput& log) {
    const QString& pipeline = m_context.plan.name;
    const Hold* earlier = holdAtStart();
    Load load = loadOf(log);
    if (earlier != nullptr && earlier->sequence == load.position.sequence) {
        load.allowMassDelete = load.allowMassDelete || m_rules.approved;
        if (!load.allowMassDelete)
            return hold(*earlier);
    }

    LoadResult result;
    m_destination.connections.use(
        [&](Destination& destination) { result = destination.load(m_destination.tenant, m_landing, load); });
    Pipelines& pipelines = m_context.workspace.pipelines();
    if (result.held) {
        log.awaitSeal();
        const Hold held{m_landing.object, m_destination.name, load.position.sequence, result.deleted,
                        result.liveRows};
        pipelines.hold(pipeline, held);
        return hold(held);
    }
    m_counts.extracted += log.header().upserts;
    m_counts.loaded += result.loaded;
    m_counts.unchanged += log.header().upserts - result.loaded;
    m_counts.deleted += result.deleted;
    m_missing = result.missing;
    m_context.board.change(m_run, [&](Run& run) { run.notes += result.notes; });
    m_context.reach(Step::Committed, m_landing.object);

    if (earlier != nullptr && earlier->sequence <= load.position.sequence)
        pipelines.release(pipeline, m_landing.object, m_destination.name);
    if (!m_destination.hasPublished.exchange(true))
        pipelines.markRun(pipeline, m_destination.name);
}

void Writer::catchUp(const LogStore& store, const LogPosition& head) {
    const std::optional<std::vector<LogFile>> logs = store.between(position(), head);
    if (!logs)
        throw Error(ErrorKind::Refused,
                    Text::tr("The kept change logs do not continue from where the table is."),
                    Text::tr("Sync again: the object will be read whole."));
    for (const LogFile& file : *logs) {
        if (!isActive())
            break;
        LogReader log(file.path, {readLogHeader(file.path).encrypted ? m_context.logKey() : QByteArray()});
        apply(log);
    }
}

void Writer::finish(const Counts& unlogged) {
    const bool succeeded = isActive();
    m_context.board.change(m_run, [&](Run& run) {
        const qint64 read = run.counts.extracted;
        run.counts = m_counts;
        run.counts.extracted = succeeded ? m_counts.extracted + unlogged.unchanged + unlogged.rejected : read;
        run.counts.unchanged += succeeded ? unlogged.unchanged : 0;
        run.counts.rejected = unlogged.rejected;
    });
    if (m_error)
        m_context.board.fail(m_run, *m_error);
    else
        m_context.board.finish(m_run, succeeded ? Status::Succeeded : Status::Held, m_holdReason);
}

} // namespace penstock
