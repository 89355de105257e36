#include "engine/run/run_board.h"

#include <algorithm>

namespace penstock {
namespace {

Status statusOf(const Error& error) {
    return error.kind() == ErrorKind::Canceled ? Status::Canceled : Status::Failed;
}

} // namespace

RunBoard::RunBoard(History& history, const QString& pipeline, const SyncOptions& options)
    : m_history(history),
      m_options(options), m_sync{.pipeline = pipeline, .started = QDateTime::currentDateTimeUtc()} {
    history.closeInterrupted(pipeline);
    history.add(m_sync);
}

size_t RunBoard::add(const std::vector<std::pair<QString, QString>>& names) {
    std::vector<Run> runs;
    runs.reserve(names.size());
    for (const auto& [object, destination] : names)
        runs.push_back(
            {.syncId = m_sync.id, .pipeline = m_sync.pipeline, .object = object, .destination = destination});
    m_history.add(runs);
    const std::scoped_lock lock(m_mutex);
    const size_t first = m_sync.runs.size();
    for (const Run& run : runs) {
        m_changed.insert(m_sync.runs.size());
        m_sync.runs.push_back(run);
    }
    return first;
}

Run RunBoard::get(size_t number) const {
    const std::scoped_lock lock(m_mutex);
    return m_sync.runs.at(number);
}

bool RunBoard::hasFailedRun() const {
    const std::scoped_lock lock(m_mutex);
    return std::ranges::count(m_sync.runs, Status::Failed, &Run::status) > 0;
}

void RunBoard::change(size_t number, const std::function<void(Run&)>& edit) {
    const std::scoped_lock lock(m_mutex);
    edit(m_sync.runs.at(number));
    m_changed.insert(number);
}

void RunBoard::finish(size_t number, Status status, const std::optional<Error>& error) {
    change(number, [&](Run& run) {
        run.status = status;
        run.stage = Stage::Done;
        run.error = error;
        run.retryAt = {};
        run.finished = QDateTime::currentDateTimeUtc();
        if (!run.started.isValid())
            run.started = run.finished;
    });
}

void RunBoard::fail(size_t number, const Error& error) {
    if (statusOf(error) == Status::Canceled)
        finish(number, Status::Canceled);
    else
        finish(number, Status::Failed, error.within(get(number).object));
}

void RunBoard::flush() {
    std::vector<Run> runs;
    {
        const std::scoped_lock lock(m_mutex);
        // So that a countdown goes on while nothing else happens.
        if (const qint64 second = QDateTime::currentSecsSinceEpoch();
            std::exchange(m_flushedAt, second) != second) {
            for (size_t number = 0; number < m_sync.runs.size(); ++number) {
                if (m_sync.runs[number].retryAt.isValid() && m_sync.runs[number].stage != Stage::Waiting)
                    m_changed.insert(number);
            }
        }
        for (const size_t number : std::exchange(m_changed, {}))
            runs.push_back(m_sync.runs[number]);
    }
    if (runs.empty())
        return;
    try {
        m_history.update(runs);
    } catch (const Error&) {
        // A full disk, say. close() stores every run again, and reports it if that fails too.
    }
    if (m_options.onProgress)
        std::ranges::for_each(runs, m_options.onProgress);
}

Sync RunBoard::close(const std::optional<Error>& error) {
    flush();
    const auto any = [&](Status status) {
        return (error && statusOf(*error) == status) ||
               std::ranges::count(m_sync.runs, status, &Run::status) > 0;
    };
    m_sync.status = Status::Succeeded;
    for (const Status worse : {Status::Held, Status::Canceled, Status::Failed})
        m_sync.status = any(worse) ? worse : m_sync.status;
    if (error && statusOf(*error) == Status::Failed)
        m_sync.error = error;
    m_sync.finished = QDateTime::currentDateTimeUtc();
    try {
        m_history.update(m_sync.runs);
        m_history.update(m_sync);
    } catch (const Error& failure) {
        m_sync.status = Status::Failed;
        m_sync.error = m_sync.error.value_or(failure);
    }
    return m_sync;
}

} // namespace penstock
