#include "engine/inspect/verify_job.h"

#include "engine/plan/shipping.h"
#include "engine/plan/validation.h"
#include "engine/run/consume/group.h"
#include "engine/run/dead_letters.h"
#include "engine/run/open_job.h"
#include "engine/run/read/read_context.h"
#include "engine/workspace/flows.h"

#include <QThreadPool>

#include <algorithm>

namespace penstock {
namespace {

Plan readerOf(Workspace& workspace, const Plan& plan) {
    if (plan.destinations.empty()) {
        QStringList writers;
        for (const PipelineEntry& entry : workspace.pipelines().writersOf(plan.name))
            writers << entry.name;
        throw Error(ErrorKind::Invalid,
                    Text::tr("\"%1\" has no destination, so it has no tables to verify.").arg(plan.name),
                    writers.isEmpty() ? Text::tr("Add a Writer for it, and verify that.")
                                      : Text::tr("Verify its Writers: %1.").arg(writers.join(", ")));
    }
    if (takesShipped(plan))
        throw Error(
            ErrorKind::Invalid,
            Text::tr("The source of \"%1\" is in another network, so there is nothing here to compare with.")
                .arg(plan.name),
            Text::tr("A re-sync has the Reader read an object whole, and mends what differs."));
    return jobKind(plan) == JobKind::Writer ? workspace.pipelines().planOf(logOwner(plan), plan) : plan;
}

} // namespace

VerifyJob::VerifyJob(Workspace& workspace, const Plan& plan, const VerifyOptions& options)
    : m_workspace(workspace), m_plan(plan), m_options(options), m_reader(readerOf(workspace, plan)),
      m_sources(workspace, m_reader, options.stop), m_readServices(workspace, m_reader, 0, options.stop),
      m_writeServices(workspace, plan, 0, options.stop) {
    if (const QString problem = objectsProblem(m_reader, *m_sources.main().endpoint.connector);
        !problem.isEmpty())
        throw Error(ErrorKind::Invalid, problem, {}, m_reader.path);
    requireNoGroup(workspace, plan, Text::tr("A consumer with a \"group\" cannot be verified."));
    const QString source = SourceEnd(workspace, plan, options.stop).location;
    Pipelines& pipelines = workspace.pipelines();
    const QString id = pipelines.find(plan.name).value_or(PipelineEntry()).id;
    for (const DestinationPlan& destination : plan.destinations) {
        Tenant& tenant = m_destinations.emplace_back(workspace, plan, destination, options.stop).tenant;
        tenant.pipelineId = id;
        tenant.source = source;
    }
    m_lock = pipelines.lock(plan.name);
    m_states = statesOf(workspace, m_reader.name);
    m_followed = statesOf(workspace, plan.name);
}

std::vector<Verdict> VerifyJob::compare() {
    std::vector<Verdict> verdicts;
    try {
        findTasks();
    } catch (const Error& error) {
        if (error.kind() == ErrorKind::Invalid)
            throw;
        m_tasks.clear();
        return {Verdict{.error = error}};
    }
    survey();
    {
        QThreadPool pool;
        pool.setMaxThreadCount(m_plan.concurrency);
        for (Task& task : m_tasks)
            start(task, pool);
    }
    const QMap<QString, qint64> letters = countDeadLetters(m_workspace, m_plan);
    const std::vector<Hold> holds = m_workspace.pipelines().holds(m_plan.name);
    for (const Task& task : m_tasks) {
        const QString& object = task.info.name;
        for (Verdict& verdict : task.object->verdicts()) {
            verdict.object = task.planned.name;
            if (verdict.differs() && std::ranges::count(holds, object, &Hold::object) > 0)
                verdict.notes << Text::tr(
                    "Changes to this object are held until you approve or discard them.");
            if (verdict.differs() && letters.value(object) > 0)
                verdict.notes << Text::tr("Rows of this object that are set aside as dead letters: %1.")
                                     .arg(letters[object]);
            verdicts.push_back(std::move(verdict));
        }
    }
    return verdicts;
}

void VerifyJob::findTasks() {
    const bool isPosted = isFed(jobKind(m_reader));
    std::vector<ObjectPlan> objects = m_reader.objects.value_or(std::vector<ObjectPlan>());
    if (!isPosted)
        m_sources.connect(objects);
    if (!m_reader.objects)
        objects = m_sources.everyTable(
            std::ranges::count(m_destinations, m_sources.main().location, &DestinationEnd::location) > 0);
    for (const ObjectPlan& planned : objects) {
        Task task{planned, planned, {.name = planned.name, .table = planned.name}};
        try {
            if (isPosted && m_states[planned.name].position.sequence == 0)
                throw Error(ErrorKind::Failed, Text::tr("It has received nothing yet."));
            task.info = isPosted ? loggedInfo(planned.name, m_states[planned.name])
                                 : m_sources.describe(planned, m_readServices);
        } catch (const Error& error) {
            task.error = error;
        }
        const std::optional<ObjectPlan> own =
            jobKind(m_plan) == JobKind::Writer ? followedAs(m_plan, task.info.name, m_states[task.info.name])
                                               : planned;
        if (own) {
            task.planned = *own;
            addTasks(std::move(task));
        }
    }
    if (m_tasks.empty())
        throw Error(ErrorKind::Failed, Text::tr("The pipeline has no objects to verify."),
                    Text::tr("Sync it first."));
}

// Destinations share one read of the source unless each has its own way of taking the rows.
void VerifyJob::addTasks(Task task) {
    if (!task.planned.writes) {
        task.write = {.steps = task.planned.writeSteps};
        if (task.write.steps.empty())
            return m_tasks.push_back(std::move(task));
    }
    for (DestinationEnd& destination : m_destinations) {
        destination.nameTable(task.info.name, task.planned);
        if (const std::optional<WritePlan> write = writeOf(task.planned, destination.name))
            m_tasks.push_back({task.planned, task.read, task.info, task.error, *write});
    }
}

void VerifyJob::survey() {
    std::vector<ObjectInfo> objects; // all of them, since a table's name may depend on the others
    QStringList names;
    for (const Task& task : m_tasks) {
        objects.push_back(task.info);
        names << task.planned.name;
    }
    if (!m_options.object.isEmpty()) {
        const QString name = names[chosenObject(names, m_options.object)];
        std::erase_if(m_tasks, [&](const Task& task) { return task.planned.name != name; });
    }
    for (DestinationEnd& destination : m_destinations) {
        QMap<QString, Landing> landings;
        std::optional<Error> error;
        try {
            destination.connections.use([&](Destination& open) {
                open.onlyRead();
                landings = open.survey(destination.tenant, objects);
            });
        } catch (const Error& failure) {
            error = failure;
        }
        for (Task& task : m_tasks) {
            if (task.write.destination.isEmpty() || task.write.destination == destination.name)
                task.targets.push_back({&destination, landings.value(task.info.name), error});
        }
    }
}

void VerifyJob::start(Task& task, QThreadPool& pool) {
    const auto onRows = [this, &task](qint64 rows) {
        const std::scoped_lock lock(m_progress);
        if (m_options.onProgress)
            m_options.onProgress(task.planned.name, rows);
    };
    // A consumer's logs are always a moment ahead of its tables.
    ReaderState state = m_states[task.info.name];
    const auto isLevel = [&](const ObjectCheck::Target& target) {
        const LogPosition& position = target.landing.position;
        return position.sequence > 0 && position == task.targets.front().landing.position;
    };
    if (!task.targets.empty() && std::ranges::all_of(task.targets, isLevel) &&
        !Flows(m_workspace.database()).current(m_reader.name).empty())
        state.position = task.targets.front().landing.position;
    task.object = std::make_unique<VerifiedObject>(
        VerifiedObject::Setup{m_workspace, m_plan, m_reader, m_options, m_sources.of(task.read),
                              m_readServices, m_writeServices, task.planned, task.read, task.write, task.info,
                              state, m_followed[task.info.name], std::move(task.targets), onRows});
    if (task.error)
        task.object->fail(*task.error);
    else
        pool.start([&task] { task.object->compare(); });
}

VerifyJob::Repairs VerifyJob::repairs() const {
    Repairs repairs;
    for (const Task& task : m_tasks) {
        if (const std::optional<Mending> mending = task.object->mending())
            repairs.mendings[task.info.name] =
                repairs.mendings.contains(task.info.name) ? Mending() : *mending;
        if (task.object->needsReplay())
            repairs.replays << task.info.name;
    }
    return repairs;
}

void VerifyJob::release() {
    m_sources.closeIdle();
    for (DestinationEnd& destination : m_destinations)
        destination.connections.closeIdle();
    m_lock.reset();
}

} // namespace penstock
