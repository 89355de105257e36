#include "engine/inspect/verify_job.h"

#include "engine/plan/object_rules.h"
#include "engine/plan/validation.h"
#include "engine/run/dead_letters.h"
#include "engine/run/open_job.h"
#include "engine/run/read_context.h"

#include <QThreadPool>

#include <algorithm>

namespace penstock {
namespace {

Plan readerOf(Workspace& workspace, const Plan& plan) {
    if (jobKind(plan) == JobKind::Reader) {
        QStringList writers;
        for (const PipelineEntry& entry : workspace.pipelines().writersOf(plan.name))
            writers << entry.name;
        throw Error(ErrorKind::Invalid,
                    Text::tr("\"%1\" is a Reader, so it has no tables to verify.").arg(plan.name),
                    writers.isEmpty() ? Text::tr("Add a Writer for it, and verify that.")
                                      : Text::tr("Verify its Writers: %1.").arg(writers.join(", ")));
    }
    return jobKind(plan) == JobKind::Writer ? workspace.pipelines().planOf(logOwner(plan), plan) : plan;
}

} // namespace

VerifyJob::VerifyJob(Workspace& workspace, const Plan& plan, const VerifyOptions& options)
    : m_workspace(workspace), m_plan(plan), m_options(options), m_reader(readerOf(workspace, plan)),
      m_source(workspace, m_reader, options.stop) {
    if (const QString problem = objectsProblem(m_reader, *m_source.endpoint.connector); !problem.isEmpty())
        throw Error(ErrorKind::Invalid, problem, {}, m_reader.path);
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
    std::vector<ObjectInfo> catalog;
    if (jobKind(m_reader) == JobKind::Webhook) {
        for (const auto& [object, state] : m_states)
            catalog.push_back(loggedInfo(object, state));
    } else if (m_source.definesObjects()) {
        for (const ObjectPlan& object : m_reader.objects.value())
            catalog.push_back({.name = object.name, .table = object.name});
    } else {
        m_source.connections.use([&](Source& source) { catalog = source.catalog(); });
    }
    const ObjectIndex index(catalog);
    for (const ObjectPlan& planned : objectsOf(catalog)) {
        Task task{planned, planned, {.name = planned.name, .table = planned.name}};
        try {
            task.info = index.find(planned.name);
        } catch (const Error& error) {
            task.error = jobKind(m_reader) == JobKind::Webhook
                             ? Error(ErrorKind::Failed, Text::tr("Nothing has been posted to it yet."))
                             : error;
        }
        const std::optional<ObjectPlan> own =
            jobKind(m_plan) == JobKind::Writer ? followedAs(m_plan, task.info.name, m_states[task.info.name])
                                               : planned;
        if (own) {
            task.planned = *own;
            m_tasks.push_back(std::move(task));
        }
    }
    if (m_tasks.empty())
        throw Error(ErrorKind::Failed, Text::tr("The pipeline has no objects to verify."),
                    Text::tr("Sync it first."));
}

std::vector<ObjectPlan> VerifyJob::objectsOf(const std::vector<ObjectInfo>& catalog) const {
    if (m_reader.objects)
        return *m_reader.objects;
    const bool fillsItsSource =
        std::ranges::count(m_destinations, m_source.location, &DestinationEnd::location) > 0;
    std::vector<ObjectPlan> objects;
    for (const ObjectInfo& info : catalog) {
        if (!info.isView && !(fillsItsSource && indexOf(info.fields, runColumn) >= 0))
            objects.push_back({info.name});
    }
    return objects;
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
        for (Task& task : m_tasks)
            task.targets.push_back({&destination, landings.value(task.info.name), error});
    }
}

void VerifyJob::start(Task& task, QThreadPool& pool) {
    const auto onRows = [this, &task](qint64 rows) {
        const std::scoped_lock lock(m_progress);
        if (m_options.onProgress)
            m_options.onProgress(task.planned.name, rows);
    };
    task.object = std::make_unique<VerifiedObject>(VerifiedObject::Setup{
        m_workspace, m_plan, m_reader, m_options, m_source, task.planned, task.read, task.info,
        m_states[task.info.name], m_followed[task.info.name], std::move(task.targets), onRows});
    if (task.error)
        task.object->fail(*task.error);
    else
        pool.start([&task] { task.object->compare(); });
}

VerifyJob::Repairs VerifyJob::repairs() const {
    Repairs repairs;
    for (const Task& task : m_tasks) {
        if (const std::optional<Mending> mending = task.object->mending())
            repairs.mendings[task.info.name] = *mending;
        if (task.object->needsReplay())
            repairs.replays << task.info.name;
    }
    return repairs;
}

void VerifyJob::release() {
    m_source.connections.closeIdle();
    for (DestinationEnd& destination : m_destinations)
        destination.connections.closeIdle();
    m_lock.reset();
}

} // namespace penstock
