#include "engine/run/read/object_sync.h"

#include "engine/connectors/files/write/parts.h"
#include "engine/plan/api_objects.h"
#include "engine/run/feeds.h"
#include "engine/run/read/feed_sync.h"
#include "engine/run/read/range_read.h"
#include "engine/run/read/scan_reader.h"
#include "engine/run/read/table_reader.h"
#include "engine/run/task_group.h"
#include "engine/workspace/deliveries.h"

#include <QDir>
#include <QRegularExpression>

#include <algorithm>

namespace penstock {
namespace {

/// What the paths of an object's files begin with, in the folder of a file destination.
QString stemOf(const QString& object, const DestinationEnd& end) {
    static const QRegularExpression wildcard(R"([*\[])");
    const QString table = end.tenant.tables.value(object, files::pathPart(end.tenant.tablePrefix + object));
    return files::wildcardOf(files::WriteOptions(end.endpoint.settings), end.tenant, table, true)
        .section(wildcard, 0, 0);
}

/// Throws Error if files that a destination writes for the object are among those to be read, as each sync
/// would add them again. The rest of its folder may be another pipeline's.
void requireNoOwnOutput(const QString& object, const QStringList& paths, const QString& source,
                        const DestinationEnd& end) {
    if (end.endpoint.connector->type != "files")
        return;
    const auto folderOf = [](const QString& location) {
        return QDir::cleanPath(location.section("?endpoint=", 0, 0)) + '/';
    };
    const QString from = folderOf(source);
    const QString to = folderOf(end.location) + stemOf(object, end);
    const auto own =
        std::ranges::find_if(paths, [&](const QString& path) { return (from + path).startsWith(to); });
    if (own != paths.end() && source.section("?endpoint=", 1) == end.location.section("?endpoint=", 1))
        throw Error(
            ErrorKind::Failed, Text::tr("The pipeline would read the files that it writes."),
            Text::tr("Narrow the object's \"match\", or move the destination out of the source's folder."),
            *own);
}

} // namespace

SyncKind kindOf(SyncMode mode) {
    return mode == SyncMode::Full      ? SyncKind::Full
           : mode == SyncMode::Compare ? SyncKind::Compare
           : mode == SyncMode::Log     ? SyncKind::Log
                                       : SyncKind::Incremental;
}

WriteRules ownRules(const ObjectPlan& planned, const QStringList& hashed) {
    return {.hashed = hashed,
            .deletes = planned.deletes,
            .mayEmpty = planned.mayEmpty,
            .isBuiltOn = planned.sync != SyncMode::Full,
            .inClear = planned.fields.keys(FieldMode::Replicate)};
}

void ObjectSync::run(SourceEnd& source, const ObjectInfo& info) {
    if (retriesFromLogs())
        return;
    m_runs.reading = {};
    m_context.protectLogs(m_runs.logs.object, m_planned, m_state);
    if (isApi(source.endpoint.connector))
        return syncApi(source);
    if (!m_planned.settings.isEmpty())
        return source.connections.use([&](Source& open) { syncDefined(open, source.location); });
    const ReadPlan plan(m_context.plan, m_planned, info, m_state, source.location, &m_context.services);
    if (!isResync())
        plan.requireSameKey(m_planned, m_state);
    m_runs.changeRuns([&](Run& run) { run.notes += plan.notes; });
    m_runs.prepareWriters(ownRules(m_planned, plan.hashed));
    syncTable(source, plan);
}

// A destination that stumbled is no reason to read the source again.
bool ObjectSync::retriesFromLogs() {
    if (!m_runs.reading.isDone || !m_state.reload.isEmpty())
        return false;
    m_runs.prepareWriters(ownRules(m_planned, m_state.hashed));
    for (Writer* writer : m_runs.activeWriters()) {
        try {
            const std::vector<LogFile> logs = writer->pending(m_state.position);
            if ((logs.empty() || !logs.front().header.changes.snapshot) && !writer->isIntact())
                return false;
        } catch (const Error&) {
            return false;
        }
    }
    m_runs.catchUp();
    if (m_runs.lacksRows())
        m_runs.logs.requireSnapshot(lackingRows());
    return true;
}

void ObjectSync::syncTable(SourceEnd& source, const ReadPlan& plan) {
    std::optional<QString> reason = whyWhole(plan.whyReload(m_state));
    if (!reason && m_runs.isWanted()) {
        try {
            syncChanges(source, plan);
            if (m_runs.lacksRows())
                reason = lackingRows();
        } catch (const TableReader::NeedsWhole& needed) {
            reason = needed.reason;
        }
        if (reason) // in case this sync ends before the snapshot
            m_runs.logs.requireSnapshot(*reason);
    }
    if (!reason || !m_runs.isWanted())
        return;
    startRead(reason);
    m_runs.changeRuns([&](Run& run) {
        run.estimatedRows = plan.object.where.isEmpty() && !plan.start ? plan.info.estimatedRows : -1;
    });
    const bool isRoutine = m_planned.sync == SyncMode::Full && m_state.position.sequence > 0 && !isResync();
    record(plan, [&](Recorder& recorder, const Recorder::Follow& follow) {
        RangeRead ranges(recorder, m_slots,
                         isRoutine ? RangeRead::Purpose::Refresh : RangeRead::Purpose::Load);
        if (m_planned.sync == SyncMode::Log)
            m_feed.readWhole(recorder, ranges, isResync(), follow);
        else
            TableReader(recorder, source.connections, &ranges).readWhole(isResync(), follow);
        const QStringList notes = ranges.finish();
        m_runs.changeRuns([&](Run& run) { run.notes += notes; });
    });
}

void ObjectSync::syncChanges(SourceEnd& source, const ReadPlan& plan) {
    const auto read = [&](Recorder& recorder, const Recorder::Follow&) {
        RangeRead ranges(recorder, m_slots, RangeRead::Purpose::Comparison);
        if (m_planned.sync == SyncMode::Log && mending() == nullptr)
            return m_feed.readChanges(recorder);
        TableReader reader(recorder, source.connections, &ranges);
        m_runs.reading.unlogged.unchanged =
            mending() != nullptr ? reader.readChosen(*mending()) : reader.readChanges();
    };
    startRead({});
    try {
        record(plan, read);
    } catch (const TableReader::CursorFell&) {
        m_state.watermark = {};
        record(plan, read);
    }
}

void ObjectSync::syncDefined(Source& source, const QString& location) {
    const std::optional<QString> reason =
        whyWhole(whySettingsReload(settingDigests(m_context.plan, m_planned, m_planned, location), m_state));
    // Files are cleared away once they are loaded, so only the user can say that those there now are all.
    const bool isAll = isResync() || m_planned.sync == SyncMode::Full;
    ScanRequest request = scanRequestFor(m_planned);
    request.progress = m_state.progress;
    request.whole = reason.has_value();
    request.needsAll = isAll;
    request.previous = isResync() ? Fields() : m_state.readFields();
    request.scratchFolder = m_runs.logs.store.folder() + ".scratch";
    startRead(reason);
    const std::unique_ptr<Scan> scan = source.scan(request);
    if (!scan->hasNews()) {
        m_runs.changeRuns([&](Run& run) { run.notes += scan->notes(); });
        if (m_state.position.sequence > 0 &&
            std::exchange(m_state.progress, scan->progress()) != m_state.progress)
            m_context.save(m_runs.logs.object, m_state);
        m_runs.prepareWriters(ownRules(m_planned, m_state.hashed));
        return m_runs.catchUp();
    }

    if (indexOf(scan->info().fields, runColumn) >= 0) { // Penstock wrote some of them
        for (const DestinationPlan& planned : m_context.plan.destinations) {
            const DestinationEnd end(m_context.workspace, m_context.plan, planned, m_context.options.stop);
            requireNoOwnOutput(m_runs.logs.object, scan->info().parts, location, end);
        }
    }

    const auto read = [&] {
        ObjectInfo info = scan->info();
        info.name = info.table = m_runs.logs.object;
        const ReadPlan plan(m_context.plan, m_planned, info, m_state, location, &m_context.services);
        m_runs.prepareWriters(ownRules(m_planned, plan.hashed));
        if (!m_runs.isWanted())
            return;
        // One that is behind may need the logs of files that are gone.
        const bool canFollow =
            isAll || std::ranges::all_of(m_runs.activeWriters(), [&](const Writer* writer) {
                return writer->position() == m_state.position;
            });
        record(plan, [&](Recorder& recorder, const Recorder::Follow& follow) {
            const Changes kind{
                .snapshot = reason.has_value(), .partial = reason && !isAll, .resync = isResync()};
            m_runs.reading.unlogged.rejected =
                readScan(recorder, *scan, kind, canFollow ? follow : Recorder::Follow());
            m_runs.changeRuns([&](Run& run) {
                run.notes += scan->notes() + plan.notes;
                if (m_runs.reading.unlogged.rejected > 0)
                    run.notes << Text::tr("Rows that could not be read are in %1.")
                                     .arg(deadLettersOf(recorder.logPath()));
            });
        });
    };
    try {
        read();
    } catch (const Scan::Retyped&) {
        read();
    }
}

bool ObjectSync::isResync() const {
    return !m_context.options.resync.isEmpty();
}

const Mending* ObjectSync::mending() const {
    const auto found = m_context.options.repair.find(m_runs.logs.object);
    return found == m_context.options.repair.end() ? nullptr : &*found;
}

// Absent if changes are enough; empty if a whole read needs no explaining.
std::optional<QString> ObjectSync::whyWhole(const QString& whyReload) {
    const bool readsAll = mending() != nullptr ? !mending()->choose || !m_planned.settings.isEmpty()
                                               : m_planned.sync == SyncMode::Full;
    if (isResync() || readsAll || m_state.position.sequence == 0)
        return QString();
    if (!whyReload.isEmpty())
        return whyReload;
    if (sweepsLog(m_planned) && sweepIsDue(m_planned, m_state))
        return Text::tr("Read whole, to find rows that have entered or left a filter without changing.");
    if (m_planned.settings.isEmpty() && readsAllForSteps())
        return QString();
    if (!m_context.followers.empty() || !m_context.plan.logs.ship.isEmpty()) {
        QString asked = Deliveries(m_context.workspace.database())
                            .snapshotRequest(m_context.plan.name, m_runs.logs.object, m_state.lastSnapshot);
        if (!asked.isEmpty())
            return asked;
    }
    if (m_planned.sync == SyncMode::Compare && !QDir(m_runs.logs.store.folder()).exists(m_state.index))
        return Text::tr("Read whole, because the comparison index is missing.");
    std::optional<QString> reason;
    for (Writer* writer : m_runs.activeWriters())
        writer->attempt([&] { reason = std::max(reason, writer->whyReload()); });
    return reason;
}

bool ObjectSync::readsAllForSteps() const {
    // Only the rows themselves tell which keys the steps make of them, and a repair has to go through them
    // too.
    const bool sweeps = m_planned.sync == SyncMode::Incremental && m_planned.deletes != DeleteMode::Ignore &&
                        sweepIsDue(m_planned, m_state);
    if (!m_planned.steps.empty() && (sweeps || mending() != nullptr))
        return true;
    if (!m_context.keepsAllRows(m_runs.logs.object, m_planned, m_state))
        return false;
    // Retention cannot remove the logs since the last snapshot until there is another.
    const LogStore::Chain chain = m_runs.logs.store.chainTo(
        m_state.position, [](const LogHeader& log) { return log.changes.snapshot; });
    return chain.end || chain.logs.front().header.time.secsTo(QDateTime::currentDateTimeUtc()) >
                            m_context.plan.logs.keep.count();
}

void ObjectSync::record(const ReadPlan& plan,
                        const std::function<void(Recorder&, const Recorder::Follow&)>& read) {
    // A destination is ahead if the workspace was lost or restored; its numbers should still only grow.
    qint64 last = m_state.position.sequence;
    for (const Writer& writer : m_runs.writers())
        last = std::max(last, writer.position().sequence);
    {
        TaskGroup followers(m_context.writers); // outlives the recorder, which sends them away if it fails
        Recorder recorder(
            m_context, plan, m_state, last + 1,
            [this](qint64 rows) { m_runs.changeRuns([&](Run& run) { run.counts.extracted = rows; }); },
            [this](const QString& text) { m_runs.changeRuns([&](Run& run) { run.notes << text; }); });
        const Recorder::Follow follow = [&](const std::shared_ptr<LiveLog>& live) {
            for (Writer* writer : m_runs.activeWriters()) {
                followers.start([writer, live, log = std::shared_ptr(live->follow())]() mutable {
                    writer->attempt([&] { writer->apply(writer->packer().ofLive(*log)); });
                    log.reset(); // before `live`
                });
            }
        };
        const bool isFollowed =
            !m_runs.writers().empty() && std::ranges::all_of(m_runs.activeWriters(), &Writer::followsLive);
        read(recorder, isFollowed ? follow : Recorder::Follow());
        endRead(plan, recorder);
    }
    m_runs.catchUp();
}

void ObjectSync::startRead(const std::optional<QString>& whyWhole) {
    m_runs.dropStopped();
    const bool isExplained = whyWhole && !whyWhole->isEmpty();
    m_runs.changeRuns([&](Run& run) {
        run.sync = mending() != nullptr        ? SyncKind::Repair
                   : !whyWhole                 ? kindOf(m_planned.sync)
                   : isResync() || isExplained ? SyncKind::Resync
                                               : SyncKind::Full;
        if (isExplained)
            run.notes << *whyWhole;
    });
}

void ObjectSync::endRead(const ReadPlan& plan, const Recorder& recorder) {
    m_runs.reading.isDone = true;
    m_runs.reading.unlogged.rejected += recorder.rejected();
    if (const std::optional<LogHeader> log = recorder.sealed())
        m_runs.reading.logged = {.loaded = log->upserts,
                                 .deleted = log->changes.keyStream == KeyStream::Deletes ? log->keys : 0};
    const int cursor = indexOf(m_state.readFields(), plan.object.cursor);
    const QStringList feedNotes = m_feed.takeNotes();
    m_runs.changeRuns([&](Run& run) {
        run.notes += feedNotes;
        run.readFinished = QDateTime::currentDateTimeUtc();
        run.stage = std::max(run.stage, Stage::Loading);
        if (m_planned.sync == SyncMode::Log)
            run.cursor = m_feed.cursorText(m_state);
        if (cursor >= 0)
            run.cursor = cursorText(m_state.watermark, m_state.readFields()[cursor].type.kind);
    });
}

} // namespace penstock
