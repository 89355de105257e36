#include "engine/run/object_runs.h"

#include "engine/run/task_group.h"

#include <algorithm>

namespace penstock {

QString lackingRows() {
    return Text::tr("Read whole, because the source has rows that the table lacks.");
}

void ObjectRuns::addWriter(DestinationEnd& destination, const Landing& landing, size_t run) {
    m_writers.emplace_back(context, logs, destination, landing, run);
    m_runs.push_back(run);
}

void ObjectRuns::addReadersRun(size_t run) {
    m_readersRun = run;
    m_runs.push_back(run);
}

void ObjectRuns::attempt(const std::function<void()>& work) {
    try {
        throwIfCanceled(context.options.stop);
        work();
    } catch (const std::exception&) {
        m_error = currentError();
        for (Writer& writer : m_writers)
            writer.attempt([] { throw; });
    }
}

void ObjectRuns::perform(const std::function<void()>& work) {
    const std::vector<size_t> all = m_runs;
    changeRuns([](Run& run) {
        run.status = Status::Running;
        run.stage = Stage::Reading;
        run.started = run.started.isValid() ? run.started : QDateTime::currentDateTimeUtc();
        run.retryAt = {};
        run.error.reset();
    });
    attempt(work);
    for (const size_t number : all)
        context.board.change(number, [](Run& run) { run.notes.removeDuplicates(); });
    for (Writer& writer : m_writers)
        writer.finish(reading.unlogged);
    if (!m_readersRun)
        return;
    if (m_error)
        return context.board.fail(*m_readersRun, *m_error);
    context.board.change(*m_readersRun, [&](Run& run) {
        const auto& [isDone, unlogged, logged] = reading;
        run.counts = {logged.loaded + unlogged.unchanged + unlogged.rejected, logged.loaded,
                      unlogged.unchanged, logged.deleted, unlogged.rejected};
    });
    context.board.finish(*m_readersRun, Status::Succeeded);
}

void ObjectRuns::deliver(const std::function<void()>& work) {
    perform([&] {
        attempt(work);
        // The log that was refused would be refused again, even after the source is put right.
        for (Writer& writer : m_writers)
            writer.giveUpIfRefused();
        if (m_readersRun && m_error && m_error->kind() == ErrorKind::Refused &&
            logs.state.position.sequence > 0)
            logs.requireSnapshot(Text::tr("Read whole, because the last sync's rows could not be loaded."));
    });
}

void ObjectRuns::prepareWriters(const WriteRules& rules) {
    for (Writer& writer : m_writers)
        writer.attempt([&] { writer.prepare(rules, planned); });
}

void ObjectRuns::eachWriter(const std::function<void(Writer&)>& work) {
    const std::vector<Writer*> active = activeWriters();
    TaskGroup others(context.writers);
    for (Writer* writer : active) {
        const auto task = [&work, writer] { writer->attempt([&] { work(*writer); }); };
        writer == active.back() ? task() : others.start(task);
    }
}

void ObjectRuns::catchUp() {
    eachWriter(&Writer::catchUp);
}

bool ObjectRuns::lacksRows() const {
    return std::ranges::any_of(m_writers,
                               [](const Writer& writer) { return writer.isActive() && writer.lacksRows(); });
}

std::vector<Writer*> ObjectRuns::activeWriters() {
    std::vector<Writer*> active;
    for (Writer& writer : m_writers) {
        if (writer.isActive())
            active.push_back(&writer);
    }
    return active;
}

void ObjectRuns::dropStopped() {
    for (const Writer& writer : m_writers) {
        if (!writer.isActive())
            std::erase(m_runs, writer.run());
    }
}

void ObjectRuns::changeRuns(const std::function<void(Run&)>& edit) {
    for (const size_t run : m_runs)
        context.board.change(run, edit);
}

} // namespace penstock
