#include "engine/run/sync_job.h"

#include "engine/plan/api_objects.h"
#include "engine/run/consume/feeding.h"
#include "engine/run/read/api_request.h"
#include "engine/run/read/feed_sync.h"
#include "engine/run/read/object_sync.h"
#include "engine/run/read/read_slots.h"
#include "engine/run/retention.h"
#include "engine/run/ship/exchange.h"
#include "engine/run/stepping/opening.h"
#include "engine/run/write/following.h"

#include <algorithm>

namespace penstock {
namespace {

QStringList namesOf(const std::vector<ObjectPlan>& objects) {
    QStringList names;
    for (const ObjectPlan& object : objects)
        names << object.name;
    return names;
}

const Plan& runnable(const Plan& plan, const SyncOptions& options) {
    if (!options.resync.isEmpty() && plan.objects)
        chosenObject(namesOf(*plan.objects), options.resync);
    if (options.review && jobKind(plan) == JobKind::Reader)
        throw Error(ErrorKind::Invalid,
                    Text::tr("A Reader writes to no destination, so there is nothing to review."),
                    Text::tr("Review one of its Writers."));
    if (!plan.enabled)
        throw Error(ErrorKind::Invalid, Text::tr("The Writer \"%1\" is disabled.").arg(plan.name),
                    Text::tr("Enable it in its settings, or remove \"enabled: false\" from its file."));
    return plan;
}

SyncOptions stoppedBy(SyncOptions options, std::stop_token stop) {
    options.stop = std::move(stop);
    return options;
}

} // namespace

SyncJob::SyncJob(Workspace& workspace, const Plan& plan, const SyncOptions& options)
    : m_plan(runnable(plan, options)), m_cancel(options.stop),
      m_options(stoppedBy(options, m_cancel.token())), m_job(workspace, plan, m_options.stop) {}

SyncJob::~SyncJob() = default;

Sync SyncJob::sync() {
    Opening opening;
    ship::Exchange exchange(m_job, m_options);
    const auto attempt = [&] {
        if (!exchange.begin() || !opening.run(*m_context) || m_job.kind == JobKind::Headless)
            return;
        if (consumes(m_job.kind))
            return consume(m_plan.objects.value(), drain);
        m_job.reads() ? read() : follow();
    };
    return execute(attempt, [&](bool hasFailed) { exchange.finish(hasFailed); });
}

Sync SyncJob::syncWith(const std::vector<ObjectPlan>& objects, const std::function<void(ObjectRuns&)>& feed) {
    return execute([&] { consume(objects, feed); });
}

void SyncJob::consume(const std::vector<ObjectPlan>& objects, const std::function<void(ObjectRuns&)>& feed) {
    if (m_tasks->isEmpty())
        addTasks(objects);
    std::vector<ObjectInfo> inView;
    for (const ObjectPlan& object : m_plan.objects.value())
        inView.push_back({.name = object.name, .table = object.name});
    for (Task& task : *m_tasks)
        task.info = {.name = task.planned.name, .table = task.planned.name};
    m_tasks->run(inView,
                 [&](ObjectRuns& runs, const Task&) { runs.deliver([&] { feedAndFollow(runs, feed); }); });
}

void SyncJob::read() {
    if (m_tasks->isEmpty() && m_plan.objects)
        addTasks(*m_plan.objects);
    Sources& sources = m_job.sources;
    // A file that is both must be opened for writing before it is opened for reading.
    for (DestinationEnd& destination : m_job.destinations) {
        if (sources.hasDatabase(destination.location))
            destination.connections.use([&](Destination& open) { open.survey(destination.tenant, {}); });
    }
    m_context->services.openWritten(sources);
    std::vector<ObjectPlan> objects;
    for (const Task& task : *m_tasks)
        objects.push_back(task.planned);
    sources.connect(objects);
    if (m_tasks->isEmpty() && !m_plan.objects)
        addTasks(everyTable());
    describeTasks();
    FeedSync feed(m_job, *m_context);
    for (const Task& task : *m_tasks) {
        if (!task.waiting.empty())
            feed.add(task.planned, task.info);
    }
    feed.start();
    ReadSlots readSlots(m_plan.concurrency, int(std::ranges::count_if(*m_tasks, [](const Task& task) {
                            return !task.waiting.empty();
                        })));
    m_tasks->run({}, [&](ObjectRuns& runs, const Task& task) {
        runs.deliver([&] { ObjectSync(runs, feed, readSlots).run(sources.of(task.planned), task.info); });
        readSlots.endObject();
    });
    feed.finish();
}

void SyncJob::follow() {
    const std::vector<ObjectInfo> logged = m_job.loggedObjects();
    const auto notYet = [&](const QString& message) {
        return Error(ErrorKind::Failed, message.arg(logOwner(m_plan)),
                     Text::tr("Check the name, and sync that job first."));
    };
    if (m_job.kind == JobKind::Writer && m_job.states.empty())
        throw notYet(Text::tr("The job \"%1\" has no change logs."));
    if (m_tasks->isEmpty()) {
        std::vector<ObjectPlan> objects;
        QMap<QString, ObjectInfo> infos;
        for (const ObjectInfo& info : logged)
            infos[objects.emplace_back(m_job.plannedFor(info.name).value()).name] = info;
        addTasks(m_job.kind == JobKind::Writer ? m_plan.objects.value_or(objects) : objects);
        for (Task& task : *m_tasks) {
            task.info = infos.value(task.planned.name);
            if (task.info.name.isEmpty())
                m_tasks->fail(task, notYet(Text::tr("The job \"%1\" has no change logs of this object.")));
        }
    }
    m_tasks->run(logged, [&](ObjectRuns& runs, const Task&) {
        ReaderState& own = m_job.followed.at(runs.logs.object);
        runs.deliver([&] { Following(m_plan, runs.planned, runs.logs, own).run(runs, own); });
    });
}

Sync SyncJob::visitObjects(std::optional<SyncKind> kind, const std::vector<Target>& targets,
                           const std::function<void(ObjectRuns&)>& work) {
    QMap<QString, std::vector<DestinationEnd*>> destinations;
    for (const Target& target : targets) {
        if (m_job.writes(target.object, target.destination))
            destinations[target.object].push_back(m_job.destinationNamed(target.destination));
    }
    return execute([&] {
        if (m_tasks->isEmpty()) {
            std::vector<Task> tasks;
            for (const QString& object : destinations.keys())
                tasks.push_back({m_job.plannedFor(object).value(),
                                 loggedInfo(object, m_job.states.at(object)), destinations[object]});
            m_tasks->queue(std::move(tasks), [&](const Task& task) {
                return kind.value_or(m_job.reads() ? kindOf(task.planned.sync) : SyncKind::Incremental);
            });
        }
        m_tasks->run(m_job.loggedObjects(), [&](ObjectRuns& runs, const Task&) { work(runs); });
    });
}

Sync SyncJob::visit(SyncKind kind, const std::vector<Target>& targets,
                    const std::function<Counts(const LoadSite&)>& work) {
    return visitObjects(kind, targets, [&](ObjectRuns& runs) {
        runs.perform([&] { runs.eachWriter([&](Writer& writer) { writer.visit(work); }); });
    });
}

Sync SyncJob::execute(const std::function<void()>& attempt, const std::function<void(bool)>& conclude) {
    m_board.emplace(m_job.workspace.history(), m_plan.name, m_options);
    const std::jthread watching = m_cancel.watch(m_job.workspace, m_board->syncId());
    m_context =
        std::make_unique<SyncContext>(m_job.workspace, m_plan, m_options, *m_board, m_job.holdsOf({}));
    m_context->writers.setMaxThreadCount(m_plan.concurrency * std::max(1, int(m_job.destinations.size())));

    m_tasks = std::make_unique<TaskList>(m_job, *m_context);

    std::optional<Error> error;
    for (int tries = 0; tries == 0 || m_tasks->waitForRetry(error, tries - 1); ++tries) {
        try {
            error.reset();
            throwIfCanceled(m_options.stop);
            attempt();
        } catch (const std::exception&) {
            error = currentError();
            for (Task& task : *m_tasks)
                m_tasks->fail(task, *error);
        }
        // Files are held only while they are loaded, and after a fault other connections may be dead too.
        m_job.sources.closeIdle();
        m_context->services.closeIdle();
        for (DestinationEnd& destination : m_job.destinations)
            destination.connections.closeIdle();
    }
    try {
        if (conclude)
            conclude(error || m_board->hasFailedRun());
    } catch (const Error& failure) {
        error = error.value_or(failure);
    }
    try {
        keepLogs(m_job, *m_context, m_tasks->reached());
    } catch (const Error& failure) {
        error = error.value_or(failure);
    }
    Sync result = m_board->close(error);
    if (error && error->kind() == ErrorKind::Invalid)
        throw Error(*error);
    return result;
}

void SyncJob::addTasks(const std::vector<ObjectPlan>& all) {
    std::vector<ObjectPlan> objects = all;
    if (!m_options.resync.isEmpty()) {
        objects = {all[chosenObject(namesOf(all), m_options.resync)]};
    } else if (!m_options.repair.isEmpty()) {
        objects.clear();
        for (const QString& name : m_options.repair.keys())
            objects.push_back(
                all[chosenObject(namesOf(all), m_job.plannedFor(name).value_or(ObjectPlan{name}).name)]);
    }
    std::vector<Task> tasks;
    for (const ObjectPlan& object : objects) {
        Task& task = tasks.emplace_back(Task{asExpected(m_job.sources.of(object), object)});
        for (DestinationEnd& destination : m_job.destinations) {
            if (writeOf(object, destination.name))
                task.destinations.push_back(&destination);
        }
        if (task.destinations.empty())
            task.destinations.push_back(nullptr);
    }
    m_tasks->queue(std::move(tasks), [&](const Task& task) {
        return !m_options.resync.isEmpty() ? SyncKind::Resync
               : !m_job.reads()            ? SyncKind::Incremental
               : !m_job.states.empty()     ? kindOf(task.planned.sync)
                                           : SyncKind::Full;
    });
}

std::vector<ObjectPlan> SyncJob::everyTable() {
    // A pipeline within one database would otherwise copy its own copies.
    const QString& location = m_job.sources.main().location;
    std::vector<ObjectPlan> objects = m_job.sources.everyTable(
        std::ranges::count(m_job.destinations, location, &DestinationEnd::location) > 0);
    const QStringList listed = namesOf(objects);
    const QSet<QString> names(listed.begin(), listed.end());
    if (objects.empty() && isApi(m_job.sources.main().endpoint.connector))
        throw Error(ErrorKind::Failed, Text::tr("The source lists no objects."),
                    Text::tr("Write them under \"objects\", on HTTP each with a \"name\" and a \"path\"."),
                    location);
    if (objects.empty())
        throw Error(
            ErrorKind::Failed, Text::tr("The source has no tables."),
            Text::tr(
                "Check that it is the right database. Views are synced only when \"objects\" names them."),
            location);
    for (auto& [name, state] : m_job.states) {
        if (!names.contains(name) && !std::exchange(state.isGone, true)) {
            m_job.workspace.pipelines().saveReaderState(m_plan.name, name, toJson(state));
            m_job.workspace.pipelines().audit(
                m_plan.name,
                Text::tr("The source no longer has \"%1\". Its table stays as it is.").arg(name));
        }
    }
    return objects;
}

void SyncJob::describeTasks() {
    QMap<QString, QString> taken;
    for (Task& task : *m_tasks) {
        try {
            task.info = m_job.sources.describe(task.planned, m_context->services);
            if (taken.contains(task.info.name))
                throw Error(ErrorKind::Failed,
                            Text::tr("This is the same object as \"%1\".").arg(taken[task.info.name]),
                            Text::tr("List it once."));
            taken[task.info.name] = task.planned.name;
        } catch (const Error& error) {
            m_tasks->fail(task, error);
        }
    }
}

} // namespace penstock
