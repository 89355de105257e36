#include "engine/run/task_list.h"

#include "engine/core/waiting.h"
#include "engine/run/retry.h"

#include <algorithm>
#include <span>

namespace penstock {
namespace {

using std::chrono::milliseconds;

constexpr int progressMilliseconds = 100;

} // namespace

void TaskList::queue(std::vector<Task> tasks, const std::function<SyncKind(const Task&)>& expectedKind) {
    std::vector<std::pair<QString, QString>> names;
    for (const Task& task : tasks) {
        for (const DestinationEnd* destination : task.destinations)
            names.emplace_back(task.planned.name, destination != nullptr ? destination->name : "");
    }
    size_t number = m_board.add(names);
    m_tasks = std::move(tasks);
    for (Task& task : m_tasks) {
        task.firstRun = number;
        for (size_t i = 0; i < task.destinations.size(); ++i) {
            task.waiting.push_back(i);
            m_board.change(number++, [&](Run& queued) { queued.sync = expectedKind(task); });
        }
    }
    m_board.flush();
}

void TaskList::fail(Task& task, const Error& error, const DestinationEnd* only) {
    std::erase_if(task.waiting, [&](size_t i) {
        const bool fails = only == nullptr || task.destinations[i] == only;
        if (fails)
            m_board.fail(task.firstRun + i, error);
        return fails;
    });
}

QMap<QString, Landing> TaskList::survey(DestinationEnd& destination, const std::vector<ObjectInfo>& objects) {
    const bool isWanted = std::ranges::any_of(m_tasks, [&](const Task& task) {
        return std::ranges::any_of(task.waiting,
                                   [&](size_t i) { return task.destinations[i] == &destination; });
    });
    QMap<QString, Landing> landings;
    try {
        if (isWanted)
            destination.connections.use(
                [&](Destination& open) { landings = open.survey(destination.tenant, objects); });
    } catch (const Error& error) {
        for (Task& task : m_tasks)
            fail(task, error, &destination);
    }
    return landings;
}

void TaskList::run(std::vector<ObjectInfo> inView, const Work& work) {
    for (const Task& task : inView.empty() ? std::span(m_tasks) : std::span<Task>()) {
        if (!task.info.name.isEmpty())
            inView.push_back(task.info);
        if (!task.info.name.isEmpty() && !task.planned.from.isEmpty())
            inView.back().table = task.info.name;
    }
    QMap<const DestinationEnd*, QMap<QString, Landing>> landings;
    for (DestinationEnd& destination : m_job.destinations)
        landings[&destination] = survey(destination, inView);

    std::deque<ObjectRuns> objects;
    QThreadPool readers;
    readers.setMaxThreadCount(m_job.plan.concurrency);
    for (const Task& task : m_tasks) {
        if (!task.waiting.empty())
            m_job.states.try_emplace(task.info.name); // before any worker looks at them
    }
    for (Task& task : m_tasks) {
        if (task.waiting.empty())
            continue;
        ObjectRuns& runs = objects.emplace_back(m_context, task.info.name, task.planned,
                                                m_job.states.at(task.info.name), task.reading);
        for (const size_t i : std::exchange(task.waiting, {})) {
            if (DestinationEnd* destination = task.destinations[i])
                runs.addWriter(*destination, landings[destination][task.info.name], task.firstRun + i);
            else
                runs.addReadersRun(task.firstRun + i);
        }
        readers.start([&] { work(runs, task); });
    }
    while (!readers.waitForDone(progressMilliseconds))
        m_board.flush();
    for (const ObjectRuns& runs : objects) {
        for (const Writer& writer : runs.writers())
            m_reached[runs.logs.object][writer.destination()] = writer.position().sequence;
    }
}

bool TaskList::waitForRetry(const std::optional<Error>& error, int attempt) {
    if (m_context.options.stop.stop_requested())
        return false;
    std::optional<milliseconds> delay =
        m_tasks.empty() ? retryDelay(error, m_job.plan.retry, m_context.options, attempt) : std::nullopt;
    for (Task& task : m_tasks) {
        for (size_t i = 0; i < task.destinations.size(); ++i) {
            const Retry& retry =
                error || task.destinations[i] == nullptr ? m_job.plan.retry : task.destinations[i]->retry;
            if (const auto wanted =
                    retryDelay(m_board.get(task.firstRun + i).error, retry, m_context.options, attempt)) {
                delay = std::max(delay, wanted);
                task.waiting.push_back(i);
            }
        }
    }
    if (!delay)
        return false;
    for (const Task& task : m_tasks) {
        for (const size_t i : task.waiting)
            m_board.change(task.firstRun + i, [&](Run& run) {
                run.status = Status::Running;
                run.stage = Stage::Waiting;
                run.finished = {};
                run.retryAt = QDateTime::currentDateTimeUtc().addMSecs(delay->count());
            });
    }
    m_board.flush();
    waitFor(*delay, m_context.options.stop);
    return true;
}

} // namespace penstock
