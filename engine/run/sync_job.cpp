#include "engine/run/sync_job.h"

#include "engine/core/spelling.h"
#include "engine/core/waiting.h"
#include "engine/plan/object_rules.h"
#include "engine/plan/validation.h"
#include "engine/run/object_sync.h"

#include <QLockFile>
#include <QRegularExpression>

#include <algorithm>

#include <numeric>

namespace penstock {
namespace {

constexpr int progressMilliseconds = 100;

bool passes(const std::optional<Error>& error) {
    return error && error->kind() == ErrorKind::Transient;
}

/// The object that `name` means among `objects`. Throws Error (Invalid) if there is none.
ObjectPlan chosen(const std::vector<ObjectPlan>& objects, const QString& name) {
    QStringList names;
    for (const ObjectPlan& object : objects)
        names << object.name;
    qsizetype position = names.indexOf(name);
    if (position < 0)
        position = names.indexOf(
            QRegularExpression(QRegularExpression::escape(name), QRegularExpression::CaseInsensitiveOption));
    if (position < 0)
        throw Error(ErrorKind::Invalid, Text::tr("The pipeline has no object \"%1\".").arg(name),
                    suggestion(name, names, Text::tr("Name one of its objects.")));
    return objects[position];
}

std::vector<ObjectInfo> definedObjects(const Plan& plan) {
    std::vector<ObjectInfo> objects;
    for (const ObjectPlan& object : plan.objects.value())
        objects.push_back({.name = object.name, .table = object.name});
    return objects;
}

void requireDistinct(const std::deque<DestinationEnd>& destinations) {
    QMap<QStringList, QString> names;
    for (const DestinationEnd& destination : destinations) {
        const QStringList target = {destination.location, destination.tenant.schema,
                                    destination.tenant.tablePrefix};
        if (names.contains(target))
            throw Error(ErrorKind::Invalid,
                        Text::tr("The destinations \"%1\" and \"%2\" would fill the same tables.")
                            .arg(names[target], destination.name),
                        Text::tr("Give one of them its own \"schema\" or \"table_prefix\"."));
        names[target] = destination.name;
    }
}

} // namespace

SyncJob::SyncJob(Workspace& workspace, const Plan& plan, const SyncOptions& options)
    : m_workspace(workspace), m_plan(plan), m_options(options), m_source(workspace, plan, options.stop) {
    for (const DestinationPlan& destination : plan.destinations)
        m_destinations.emplace_back(workspace, plan, destination, options.stop);
    requireDistinct(m_destinations);
    if (const QString problem = objectsProblem(plan, *m_source.endpoint.connector); !problem.isEmpty())
        throw Error(ErrorKind::Invalid, problem, {}, plan.path);
    if (!options.resync.isEmpty() && plan.objects)
        chosen(*plan.objects, options.resync);

    Pipelines& pipelines = workspace.pipelines();
    m_lock = pipelines.lock(plan.name);
    m_entry = pipelines.admit(plan);
    for (DestinationEnd& destination : m_destinations) {
        destination.tenant.pipelineId = m_entry.id;
        destination.tenant.source = m_source.location;
    }
    const QMap<QString, QJsonObject> states = pipelines.readerStates(plan.name);
    for (const auto [object, state] : states.asKeyValueRange())
        m_states[object] = readerStateFromJson(state);
}

SyncJob::~SyncJob() = default;

Sync SyncJob::sync() {
    return execute([&] {
        if (m_tasks.empty() && m_plan.objects)
            addTasks(*m_plan.objects);
        // A file that is both must be opened for writing before it is opened for reading.
        for (DestinationEnd& destination : m_destinations) {
            if (destination.location == m_source.location && !m_source.definesObjects())
                destination.connections.use([&](Destination& open) { open.survey(destination.tenant, {}); });
        }
        std::vector<ObjectInfo> catalog;
        m_source.connections.use([&](Source& source) {
            catalog = m_source.definesObjects() ? definedObjects(m_plan) : source.catalog();
        });
        if (m_tasks.empty() && !m_plan.objects)
            addTasks(everyTable(catalog));
        describeTasks(catalog);
        runTasks(m_plan.concurrency,
                 [&](ObjectSync& object, const Task& task) { object.run(m_source, task.info); });
    });
}

Sync SyncJob::approve(const QString& object) {
    const std::vector<Hold> holds = holdsOf(object);
    if (holds.empty())
        return {.pipeline = m_plan.name, .status = Status::Succeeded};
    return execute([&] {
        for (size_t i = m_tasks.size(); i < holds.size(); ++i) {
            const auto destination =
                std::ranges::find(m_destinations, holds[i].destination, &DestinationEnd::name);
            Task task{.planned = plannedFor(holds[i].object).value(),
                      .destinations = {size_t(destination - m_destinations.begin())},
                      .info = {.name = holds[i].object},
                      .waiting = {0}};
            task.firstRun = m_board->add({task.planned.name}, {holds[i].destination});
            m_board->change(task.firstRun, [&](Run& run) { run.sync = kindOf(task.planned.sync); });
            m_workspace.pipelines().audit(
                m_plan.name,
                Text::tr("Approved the deletion of %1 rows from \"%2\" in \"%3\".")
                    .arg(QString::number(holds[i].deletes), holds[i].object, holds[i].destination));
            m_tasks.push_back(task);
        }
        // One at a time, since holds of one object at two destinations share its state.
        runTasks(1, [](ObjectSync& sync, const Task&) { sync.approve(); });
    });
}

std::vector<Hold> SyncJob::discard(const QString& object) {
    std::vector<Hold> holds = holdsOf(object);
    Pipelines& pipelines = m_workspace.pipelines();
    for (const Hold& hold : holds) {
        ReaderState& state = m_states[hold.object];
        state.reload = Text::tr("Read whole, because held changes were discarded.");
        pipelines.saveReaderState(m_plan.name, hold.object, toJson(state));
        pipelines.release(m_plan.name, hold.object, hold.destination);
        pipelines.audit(m_plan.name, Text::tr("Discarded the deletion of %1 rows from \"%2\" in \"%3\".")
                                         .arg(QString::number(hold.deletes), hold.object, hold.destination));
    }
    return holds;
}

std::optional<ObjectPlan> SyncJob::plannedFor(const QString& object) const {
    if (!m_plan.objects)
        return ObjectPlan{object};
    const auto state = m_states.find(object);
    const auto found = std::ranges::find(
        *m_plan.objects, state == m_states.end() ? object : state->second.plannedName, &ObjectPlan::name);
    return found == m_plan.objects->end() ? std::nullopt : std::optional(*found);
}

// Holds of objects and destinations that have left the pipeline are dropped on the way.
std::vector<Hold> SyncJob::holdsOf(const QString& object) {
    std::vector<Hold> holds;
    for (const Hold& hold : m_workspace.pipelines().holds(m_plan.name)) {
        const std::optional<ObjectPlan> planned = plannedFor(hold.object);
        if (!planned || std::ranges::count(m_destinations, hold.destination, &DestinationEnd::name) == 0)
            m_workspace.pipelines().release(m_plan.name, hold.object, hold.destination);
        else if (object.isEmpty() || object == hold.object || object == planned->name)
            holds.push_back(hold);
    }
    return holds;
}

Sync SyncJob::execute(const std::function<void()>& attempt) {
    m_board.emplace(m_workspace.history(), m_plan.name, m_options);
    m_context = std::make_unique<SyncContext>(m_workspace, m_plan, m_options, *m_board, holdsOf({}));
    m_context->writers.setMaxThreadCount(m_plan.concurrency * int(m_destinations.size()));

    std::optional<Error> error;
    for (size_t tries = 0; tries == 0 || waitForRetry(error, tries - 1); ++tries) {
        try {
            error.reset();
            throwIfCanceled(m_options.stop);
            attempt();
        } catch (const std::exception&) {
            error = currentError();
            for (Task& task : m_tasks)
                failWaiting(task, *error);
        }
        // Files are held only while they are loaded, and after a fault other connections may be dead too.
        m_source.connections.closeIdle();
        for (DestinationEnd& destination : m_destinations)
            destination.connections.closeIdle();
    }
    if (m_context->wroteLogs && m_options.resync.isEmpty())
        pruneOldLogs();
    Sync result = m_board->close(error);
    if (error && error->kind() == ErrorKind::Invalid)
        throw Error(*error);
    return result;
}

bool SyncJob::waitForRetry(const std::optional<Error>& error, size_t attempt) {
    using std::chrono::milliseconds;
    const auto delays = m_options.retryDelays.value_or(
        std::vector{milliseconds(1000), milliseconds(2000), milliseconds(4000)});
    if (attempt >= delays.size() || m_options.stop.stop_requested())
        return false;
    const std::chrono::milliseconds delay = delays[attempt];
    bool retries = passes(error);
    for (Task& task : m_tasks) {
        for (size_t i = 0; i < task.destinations.size(); ++i) {
            if (!passes(m_board->get(task.firstRun + i).error))
                continue;
            retries = true;
            task.waiting.push_back(i);
            m_board->change(task.firstRun + i, [&](Run& run) {
                run.status = Status::Running;
                run.stage = Stage::Waiting;
                run.finished = {};
                run.retryAt = QDateTime::currentDateTimeUtc().addMSecs(delay.count());
            });
        }
    }
    if (retries) {
        m_board->flush();
        waitFor(delay, m_options.stop);
    }
    return retries;
}

void SyncJob::addTasks(const std::vector<ObjectPlan>& all) {
    const std::vector<ObjectPlan> objects =
        m_options.resync.isEmpty() ? all : std::vector{chosen(all, m_options.resync)};
    QStringList names;
    for (const ObjectPlan& object : objects)
        names << object.name;
    QStringList destinations;
    for (const DestinationEnd& destination : m_destinations)
        destinations << destination.name;
    std::vector<size_t> every(m_destinations.size());
    std::iota(every.begin(), every.end(), 0);

    size_t run = m_board->add(names, destinations);
    for (const ObjectPlan& object : objects) {
        m_tasks.push_back({.planned = object, .firstRun = run, .destinations = every, .waiting = every});
        const SyncKind expected = !m_options.resync.isEmpty() ? SyncKind::Resync
                                  : m_entry.hasRun            ? kindOf(object.sync)
                                                              : SyncKind::Full;
        for (const size_t end = run + every.size(); run < end; ++run)
            m_board->change(run, [&](Run& queued) { queued.sync = expected; });
    }
    m_board->flush();
}

std::vector<ObjectPlan> SyncJob::everyTable(const std::vector<ObjectInfo>& catalog) {
    // A pipeline within one database would otherwise copy its own copies.
    const bool fillsItsSource =
        std::ranges::count(m_destinations, m_source.location, &DestinationEnd::location) > 0;
    std::vector<ObjectPlan> objects;
    QSet<QString> names;
    for (const ObjectInfo& info : catalog) {
        if (!info.isView && !(fillsItsSource && indexOf(info.fields, runColumn) >= 0)) {
            objects.push_back({info.name});
            names << info.name;
        }
    }
    if (objects.empty())
        throw Error(
            ErrorKind::Failed, Text::tr("The source has no tables."),
            Text::tr(
                "Check that it is the right database. Views are synced only when \"objects\" names them."),
            m_source.location);
    for (auto& [name, state] : m_states) {
        if (!names.contains(name) && !std::exchange(state.isGone, true)) {
            m_workspace.pipelines().saveReaderState(m_plan.name, name, toJson(state));
            m_workspace.pipelines().audit(
                m_plan.name,
                Text::tr("The source no longer has \"%1\". Its table stays as it is.").arg(name));
        }
    }
    return objects;
}

void SyncJob::describeTasks(const std::vector<ObjectInfo>& catalog) {
    const ObjectIndex index(catalog);
    QMap<QString, QString> taken;
    for (Task& task : m_tasks) {
        try {
            task.info = index.find(task.planned.name);
            if (taken.contains(task.info.name))
                throw Error(ErrorKind::Failed,
                            Text::tr("This is the same object as \"%1\".").arg(taken[task.info.name]),
                            Text::tr("List it once."));
            taken[task.info.name] = task.planned.name;
        } catch (const Error& error) {
            failWaiting(task, error);
        }
    }
}

void SyncJob::failWaiting(Task& task, const Error& error, std::optional<size_t> destination) {
    std::erase_if(task.waiting, [&](size_t i) {
        const bool fails = !destination || task.destinations[i] == *destination;
        if (fails)
            m_board->fail(task.firstRun + i, error);
        return fails;
    });
}

void SyncJob::runTasks(int concurrency, const std::function<void(ObjectSync&, const Task&)>& work) {
    std::vector<QMap<QString, Landing>> landings(m_destinations.size());
    for (size_t number = 0; number < m_destinations.size(); ++number) {
        // Tables are named with all objects in view, so that a retry or a re-sync gives the same names.
        std::vector<ObjectInfo> objects;
        bool isWanted = false;
        for (const Task& task : m_tasks) {
            if (!task.info.name.isEmpty())
                objects.push_back(task.info);
            isWanted = isWanted || std::ranges::any_of(task.waiting, [&](size_t i) {
                           return task.destinations[i] == number;
                       });
        }
        DestinationEnd& destination = m_destinations[number];
        try {
            if (isWanted)
                destination.connections.use(
                    [&](Destination& open) { landings[number] = open.survey(destination.tenant, objects); });
        } catch (const Error& error) {
            for (Task& task : m_tasks)
                failWaiting(task, error, number);
        }
    }

    std::deque<ObjectSync> syncs;
    QThreadPool readers;
    readers.setMaxThreadCount(concurrency);
    for (Task& task : m_tasks) {
        if (task.waiting.empty())
            continue;
        ObjectSync& sync =
            syncs.emplace_back(*m_context, task.info.name, task.planned, m_states[task.info.name]);
        for (const size_t i : std::exchange(task.waiting, {}))
            sync.addWriter(m_destinations[task.destinations[i]],
                           landings[task.destinations[i]][task.info.name], task.firstRun + i);
        readers.start([&] { work(sync, task); });
    }
    while (!readers.waitForDone(progressMilliseconds))
        m_board->flush();
    for (const ObjectSync& sync : syncs) {
        for (const Writer& writer : sync.writers())
            m_reached[writer.object()][writer.destination()] = writer.position().sequence;
    }
}

void SyncJob::pruneOldLogs() {
    QMap<QString, qint64> removable;
    for (const auto& [object, state] : m_states) {
        // A destination that was not reached may be anywhere, but never needs a log before the last snapshot.
        qint64 slowest = state.position.sequence;
        for (const DestinationEnd& destination : m_destinations)
            slowest = std::min(slowest, m_reached[object].value(destination.name));
        removable[object] = state.isGone || !plannedFor(object) ? state.position.sequence
                                                                : std::max(slowest, state.lastSnapshot - 1);
    }
    pruneLogs(m_context->logFolder, removable);
}

} // namespace penstock
