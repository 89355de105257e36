#include "engine/run/object_sync.h"

#include <QDir>
#include <QSemaphore>

#include <algorithm>

namespace penstock {
namespace {

/// Tasks on a pool, which are waited for when it goes out of scope.
class TaskGroup {
public:
    explicit TaskGroup(QThreadPool& pool) : m_pool(pool) {}
    ~TaskGroup() { m_done.acquire(m_started); }

    void start(std::function<void()> task) {
        ++m_started;
        m_pool.start([this, task = std::move(task)]() mutable {
            std::exchange(task, nullptr)(); // what it holds is gone before the group is told
            m_done.release();
        });
    }

private:
    QThreadPool& m_pool;
    QSemaphore m_done;
    int m_started = 0;
};

} // namespace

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
        const ReadPlan plan(m_context.plan, m_planned, info, m_state, source.location);
        if (m_context.options.resync.isEmpty())
            plan.requireSameKey(m_planned, m_state);
        changeRuns([&](Run& run) { run.notes += plan.notes; });
        prepareWriters(plan.hashed, false);
        sync(source, plan);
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
    m_context.workspace.pipelines().saveReaderState(m_context.plan.name, m_object, toJson(m_state));
}

void ObjectSync::prepareWriters(const QStringList& hashed, bool approved) {
    const Writer::Rules rules{hashed, m_planned.deletes, m_planned.mayEmpty, m_planned.sync != SyncMode::Full,
                              approved};
    for (Writer& writer : m_writers)
        writer.attempt([&] { writer.prepare(rules); });
}

void ObjectSync::sync(SourceEnd& source, const ReadPlan& plan) {
    std::optional<QString> reason = whyWhole(plan);
    if (!reason && !activeWriters().empty()) {
        try {
            syncChanges(source, plan);
            if (std::ranges::any_of(activeWriters(), &Writer::lacksRows))
                reason = Text::tr("Read whole, because the source has rows that the table lacks.");
        } catch (const Reader::NeedsWhole& needed) {
            reason = needed.reason;
        }
        if (reason) // in case this sync ends before the snapshot
            requireReload(*reason);
    }
    if (reason && !activeWriters().empty())
        syncWhole(source, plan, *reason);
}

// Absent if changes are enough; empty if a whole read needs no explaining.
std::optional<QString> ObjectSync::whyWhole(const ReadPlan& plan) {
    if (!m_context.options.resync.isEmpty() || m_planned.sync == SyncMode::Full ||
        m_state.position.sequence == 0)
        return QString();
    if (const QString reason = plan.whyReload(m_state); !reason.isEmpty())
        return reason;
    if (m_planned.sync == SyncMode::Compare && !QDir(m_store.folder()).exists(m_state.index))
        return Text::tr("Read whole, because the comparison index is missing.");
    std::optional<QString> reason;
    for (Writer& writer : m_writers)
        writer.attempt([&] { reason = std::max(reason, writer.whyReload(m_store, m_state.position)); });
    return reason;
}

void ObjectSync::syncWhole(SourceEnd& source, const ReadPlan& plan, const QString& reason) {
    const bool resync = !m_context.options.resync.isEmpty();
    startRead();
    changeRuns([&](Run& run) {
        run.sync = resync || !reason.isEmpty() ? SyncKind::Resync : SyncKind::Full;
        run.estimatedRows = plan.object.where.isEmpty() && !plan.start ? plan.info.estimatedRows : -1;
        if (!reason.isEmpty())
            run.notes << reason;
    });
    TaskGroup writers(m_context.writers);
    readerFor(source, plan).readWhole(resync, [&](const std::shared_ptr<LiveLog>& live) {
        for (Writer* writer : activeWriters()) {
            writers.start([writer, live, log = std::shared_ptr(live->follow())]() mutable {
                writer->attempt([&] { writer->apply(*log); });
                log.reset(); // before `live`
            });
        }
    });
    endRead(plan);
}

void ObjectSync::syncChanges(SourceEnd& source, const ReadPlan& plan) {
    startRead();
    changeRuns([&](Run& run) { run.sync = kindOf(m_planned.sync); });
    try {
        m_unlogged = readerFor(source, plan).readChanges();
    } catch (const Reader::CursorFell&) {
        m_state.watermark = {};
        m_unlogged = readerFor(source, plan).readChanges();
    }
    endRead(plan);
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

Reader ObjectSync::readerFor(SourceEnd& source, const ReadPlan& plan) {
    // A destination is ahead if the workspace was lost or restored; its numbers should still only grow.
    qint64 last = m_state.position.sequence;
    for (const Writer& writer : m_writers)
        last = std::max(last, writer.position().sequence);
    return {m_context, source,
            plan,      m_state,
            last + 1,  [this](qint64 rows) { changeRuns([&](Run& run) { run.counts.extracted = rows; }); }};
}

void ObjectSync::startRead() {
    m_reading.clear();
    for (const Writer* writer : activeWriters())
        m_reading.push_back(writer->run());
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
