#include "engine/run/object_sync.h"

#include "engine/run/scan_reader.h"
#include "engine/run/table_reader.h"
#include "engine/run/task_group.h"

#include <QDir>

#include <algorithm>

namespace penstock {

SyncKind kindOf(SyncMode mode) {
    return mode == SyncMode::Full      ? SyncKind::Full
           : mode == SyncMode::Compare ? SyncKind::Compare
                                       : SyncKind::Incremental;
}

ObjectSync::ObjectSync(SyncContext& context, QString object, const ObjectPlan& planned, ReaderState& state)
    : m_context(context), m_object(std::move(object)), m_planned(planned), m_state(state),
      m_store(context.logFolder, m_object) {}

void ObjectSync::addWriter(DestinationEnd& destination, const Landing& landing, size_t run) {
    m_writers.emplace_back(m_context, destination, landing, run);
    m_reading.push_back(run);
}

void ObjectSync::run(SourceEnd& source, const ObjectInfo& info) {
    guarded([&] {
        if (!m_planned.settings.isEmpty())
            return source.connections.use([&](Source& open) { syncDefined(open, source.location); });
        const ReadPlan plan(m_context.plan, m_planned, info, m_state, source.location);
        if (!isResync())
            plan.requireSameKey(m_planned, m_state);
        changeRuns([&](Run& run) { run.notes += plan.notes; });
        prepareWriters(plan.hashed, false);
        syncTable(source, plan);
    });
}

void ObjectSync::approve() {
    guarded([&] {
        if (m_state.settings["fields"] != protectionDigest(m_planned))
            throw Error(
                ErrorKind::Failed,
                Text::tr("Which fields are hashed or skipped has changed since these rows were read."),
                Text::tr("Sync again, and approve then."));
        prepareWriters(m_state.hashed, true);
        catchUp();
        if (std::ranges::any_of(m_writers, &Writer::lacksRows))
            requireReload(Text::tr("Read whole, because the source has rows that the table lacks."));
    });
}

void ObjectSync::guarded(const std::function<void()>& work) {
    changeRuns([](Run& run) {
        run.status = Status::Running;
        run.stage = Stage::Reading;
        run.started = run.started.isValid() ? run.started : QDateTime::currentDateTimeUtc();
        run.retryAt = {};
        run.error.reset();
    });
    const auto wasRefused = [](const Writer& writer) {
        return writer.error() && writer.error()->kind() == ErrorKind::Refused;
    };
    try {
        throwIfCanceled(m_context.options.stop);
        work();
    } catch (const std::exception&) {
        for (Writer& writer : m_writers)
            writer.attempt([] { throw; });
    }
    try {
        // The log that was refused would be refused again, even after the source is put right.
        if (m_state.position.sequence > 0 && std::ranges::any_of(m_writers, wasRefused))
            requireReload(Text::tr("Read whole, because the last sync's rows could not be loaded."));
    } catch (const Error&) {
        // The run has failed already, and the next one will come to this point again.
    }
    for (Writer& writer : m_writers) {
        writer.finish(m_unlogged);
        m_context.board.change(writer.run(), [](Run& run) { run.notes.removeDuplicates(); });
    }
}

void ObjectSync::requireReload(const QString& reason) {
    m_state.reload = reason;
    m_context.save(m_object, m_state);
}

void ObjectSync::prepareWriters(const QStringList& hashed, bool approved) {
    const Writer::Rules rules{hashed, m_planned.deletes, m_planned.mayEmpty, m_planned.sync != SyncMode::Full,
                              approved};
    for (Writer& writer : m_writers)
        writer.attempt([&] { writer.prepare(rules); });
}

void ObjectSync::syncTable(SourceEnd& source, const ReadPlan& plan) {
    std::optional<QString> reason = whyWhole(plan.whyReload(m_state));
    if (!reason && !activeWriters().empty()) {
        try {
            syncChanges(source, plan);
            if (std::ranges::any_of(activeWriters(), &Writer::lacksRows))
                reason = Text::tr("Read whole, because the source has rows that the table lacks.");
        } catch (const TableReader::NeedsWhole& needed) {
            reason = needed.reason;
        }
        if (reason) // in case this sync ends before the snapshot
            requireReload(*reason);
    }
    if (!reason || activeWriters().empty())
        return;
    startRead(reason);
    changeRuns([&](Run& run) {
        run.estimatedRows = plan.object.where.isEmpty() && !plan.start ? plan.info.estimatedRows : -1;
    });
    record(plan, [&](Recorder& recorder, const Recorder::Follow& follow) {
        TableReader(recorder, source).readWhole(isResync(), follow);
    });
}

void ObjectSync::syncChanges(SourceEnd& source, const ReadPlan& plan) {
    const auto read = [&](Recorder& recorder, const Recorder::Follow&) {
        m_unlogged.unchanged = TableReader(recorder, source).readChanges();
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
    request.previous = isResync() ? Fields() : m_state.fields;
    request.scratchFolder = m_store.folder() + ".scratch";
    startRead(reason);
    const std::unique_ptr<Scan> scan = source.scan(request);
    if (!scan->hasNews()) {
        changeRuns([&](Run& run) { run.notes += scan->notes(); });
        if (m_state.position.sequence > 0 &&
            std::exchange(m_state.progress, scan->progress()) != m_state.progress)
            m_context.save(m_object, m_state);
        prepareWriters(m_state.hashed, false);
        return catchUp();
    }

    const auto read = [&] {
        ObjectInfo info = scan->info();
        info.name = m_object;
        const ReadPlan plan(m_context.plan, m_planned, info, m_state, location);
        prepareWriters(plan.hashed, false);
        if (activeWriters().empty())
            return;
        const bool canFollow = reason || std::ranges::all_of(activeWriters(), [&](const Writer* writer) {
                                   return writer->position() == m_state.position;
                               });
        record(plan, [&](Recorder& recorder, const Recorder::Follow& follow) {
            const Changes kind{
                .snapshot = reason.has_value(), .partial = reason && !isAll, .resync = isResync()};
            m_unlogged.rejected = readScan(recorder, *scan, kind, canFollow ? follow : Recorder::Follow());
            changeRuns([&](Run& run) {
                run.notes += scan->notes() + plan.notes;
                if (m_unlogged.rejected > 0)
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

// Absent if changes are enough; empty if a whole read needs no explaining.
std::optional<QString> ObjectSync::whyWhole(const QString& whyReload) {
    if (isResync() || m_planned.sync == SyncMode::Full || m_state.position.sequence == 0)
        return QString();
    if (!whyReload.isEmpty())
        return whyReload;
    if (m_planned.sync == SyncMode::Compare && !QDir(m_store.folder()).exists(m_state.index))
        return Text::tr("Read whole, because the comparison index is missing.");
    std::optional<QString> reason;
    for (Writer& writer : m_writers)
        writer.attempt([&] { reason = std::max(reason, writer.whyReload(m_store, m_state.position)); });
    return reason;
}

void ObjectSync::record(const ReadPlan& plan,
                        const std::function<void(Recorder&, const Recorder::Follow&)>& read) {
    // A destination is ahead if the workspace was lost or restored; its numbers should still only grow.
    qint64 last = m_state.position.sequence;
    for (const Writer& writer : m_writers)
        last = std::max(last, writer.position().sequence);
    {
        TaskGroup followers(m_context.writers); // outlives the recorder, which sends them away if it fails
        Recorder recorder(m_context, plan, m_state, last + 1, [this](qint64 rows) {
            changeRuns([&](Run& run) { run.counts.extracted = rows; });
        });
        read(recorder, [&](const std::shared_ptr<LiveLog>& live) {
            for (Writer* writer : activeWriters()) {
                followers.start([writer, live, log = std::shared_ptr(live->follow())]() mutable {
                    writer->attempt([&] { writer->apply(*log); });
                    log.reset(); // before `live`
                });
            }
        });
        endRead(plan);
    }
    catchUp();
}

void ObjectSync::catchUp() {
    TaskGroup writers(m_context.writers);
    for (Writer* writer : activeWriters()) {
        if (writer->position() != m_state.position)
            writers.start(
                [this, writer] { writer->attempt([&] { writer->catchUp(m_store, m_state.position); }); });
    }
}

void ObjectSync::startRead(const std::optional<QString>& whyWhole) {
    m_reading.clear();
    for (const Writer* writer : activeWriters())
        m_reading.push_back(writer->run());
    const bool isExplained = whyWhole && !whyWhole->isEmpty();
    changeRuns([&](Run& run) {
        run.sync = !whyWhole                   ? kindOf(m_planned.sync)
                   : isResync() || isExplained ? SyncKind::Resync
                                               : SyncKind::Full;
        if (isExplained)
            run.notes << *whyWhole;
    });
}

void ObjectSync::endRead(const ReadPlan& plan) {
    const int cursor = indexOf(m_state.fields, plan.object.cursor);
    changeRuns([&](Run& run) {
        run.readFinished = QDateTime::currentDateTimeUtc();
        run.stage = std::max(run.stage, Stage::Loading);
        if (cursor >= 0)
            run.cursor = cursorText(m_state.watermark, m_state.fields[cursor].type.kind);
    });
}

std::vector<Writer*> ObjectSync::activeWriters() {
    std::vector<Writer*> active;
    for (Writer& writer : m_writers) {
        if (writer.isActive())
            active.push_back(&writer);
    }
    return active;
}

void ObjectSync::changeRuns(const std::function<void(Run&)>& edit) {
    for (const size_t run : m_reading)
        m_context.board.change(run, edit);
}

} // namespace penstock
