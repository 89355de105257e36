#include "engine/inspect/verify_job.h"

#include "engine/plan/object_rules.h"
#include "engine/plan/validation.h"
#include "engine/run/scan_reader.h"

#include <QThreadPool>
#include <QUuid>

#include <algorithm>

namespace penstock {
namespace {

/// Small enough for a batch to stay in the processor's cache until it is digested.
constexpr int batchRows = 4096;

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
    m_states = pipelines.readerStates(m_reader.name);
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
            pool.start([&] { run(task); });
    }
    for (const Task& task : m_tasks) {
        for (Verdict& verdict : task.check->verdicts()) {
            verdict.object = task.planned.name;
            if (verdict.differs())
                verdict.notes += task.notes;
            verdicts.push_back(std::move(verdict));
        }
    }
    return verdicts;
}

void VerifyJob::findTasks() {
    std::vector<ObjectInfo> catalog;
    if (m_source.definesObjects()) {
        for (const ObjectPlan& object : m_reader.objects.value())
            catalog.push_back({.name = object.name, .table = object.name});
    } else {
        m_source.connections.use([&](Source& source) { catalog = source.catalog(); });
    }
    const ObjectIndex index(catalog);
    for (const ObjectPlan& object : objectsOf(catalog)) {
        Task& task = m_tasks.emplace_back(Task{object, {.name = object.name, .table = object.name}});
        try {
            task.info = index.find(object.name);
        } catch (const Error& error) {
            task.error = error;
        }
    }
    if (jobKind(m_plan) == JobKind::Writer)
        takeWriterRules();
    if (m_tasks.empty())
        throw Error(ErrorKind::Failed, Text::tr("The source has no tables."),
                    Text::tr("Check that it is the right database."), m_source.location);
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

void VerifyJob::takeWriterRules() {
    if (!m_plan.objects)
        return;
    std::vector<ObjectInfo> offered;
    offered.reserve(m_tasks.size());
    for (const Task& task : m_tasks)
        offered.push_back(task.info);
    std::vector<Task> tasks;
    for (const ObjectPlan& own : *m_plan.objects) {
        const Task& read = m_tasks.at(&findObject(offered, own.name) - offered.data());
        ObjectPlan& planned = tasks.emplace_back(Task{read.planned, read.info, read.error}).planned;
        planned.name = own.name;
        planned.deletes = own.deletes;
        for (const auto [field, mode] : own.fields.asKeyValueRange())
            planned.fields[field] = std::max(planned.fields.value(field, FieldMode::Replicate), mode);
    }
    m_tasks = std::move(tasks);
}

void VerifyJob::keepChosen() {
    if (m_options.object.isEmpty())
        return;
    std::vector<ObjectInfo> objects;
    objects.reserve(m_tasks.size());
    for (const Task& task : m_tasks)
        objects.push_back({task.planned.name, task.info.schema, task.info.table});
    try {
        const QString name = findObject(objects, m_options.object).name;
        std::erase_if(m_tasks, [&](const Task& task) { return task.planned.name != name; });
    } catch (const Error& error) {
        throw Error(ErrorKind::Invalid, Text::tr("The pipeline has no object \"%1\".").arg(m_options.object),
                    error.remedy());
    }
}

void VerifyJob::survey() {
    std::vector<ObjectInfo> objects; // all of them, since a table's name may depend on the others
    objects.reserve(m_tasks.size());
    for (const Task& task : m_tasks)
        objects.push_back(task.info);
    keepChosen();

    std::vector<std::vector<ObjectCheck::Target>> targets(m_tasks.size());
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
        for (size_t i = 0; i < m_tasks.size(); ++i)
            targets[i].push_back({&destination, landings.value(m_tasks[i].info.name), error});
    }
    for (size_t i = 0; i < m_tasks.size(); ++i)
        m_tasks[i].check =
            std::make_unique<ObjectCheck>(std::move(targets[i]), m_workspace.home(), m_options);
}

void VerifyJob::run(Task& task) {
    try {
        throwIfCanceled(m_options.stop);
        if (task.error)
            throw Error(*task.error);
        m_source.connections.use([&](Source& source) {
            m_source.definesObjects() ? compareFiles(task, source) : compareTable(task, source);
        });
        if (std::ranges::count(m_workspace.pipelines().holds(m_plan.name), task.info.name, &Hold::object) > 0)
            task.notes << Text::tr("Changes to this object are held until you approve or discard them.");
    } catch (const std::exception&) {
        task.check->fail(currentError());
    }
}

void VerifyJob::compareTable(Task& task, Source& source) {
    const ReaderState state = stateOf(task);
    const ReadPlan plan(m_reader, task.planned, task.info, state, m_source.location);
    ReadRequest request = plan.wholeRequest();
    request.previous = state.fields;
    request.batchRows = batchRows;
    source.begin();
    task.check->compare(
        expectationOf(plan), [&] { return source.read(request); }, progressOf(task));
    source.end();
}

void VerifyJob::compareFiles(Task& task, Source& source) {
    const ReaderState state = stateOf(task);
    ScanRequest request = scanRequestFor(task.planned);
    request.progress = state.progress;
    request.whole = true;
    request.needsAll = task.planned.sync == SyncMode::Full;
    request.previous = state.fields;
    request.scratchFolder = m_workspace.home() + "/verify-" + QUuid::createUuid().toString(QUuid::Id128);
    const std::unique_ptr<Scan> scan = source.scan(request);

    qint64 unreadable = 0;
    const auto compare = [&] {
        ObjectInfo info = scan->info();
        info.name = task.info.name;
        const ReadPlan plan(m_reader, task.planned, info, state, m_source.location);
        Expectation expected = expectationOf(plan);
        const bool hasOwnKey = plan.key != info.primaryKey;
        if (hasOwnKey && indexOf(plan.fields, scan->versionField()) >= 0)
            expected.changes.cursor = scan->versionField();
        if (!request.needsAll) {
            // The first part of the primary key is the line.
            QStringList origin = info.primaryKey.mid(1);
            if (hasOwnKey)
                origin << scan->versionField();
            expected.past = {origin, hasOwnKey && scan->lacksParts(), origin.contains(scan->versionField())};
        }
        const auto setAside = [&](const Error& reason, std::string_view) {
            if (m_reader.onError != OnError::DeadLetter)
                throw Error(reason);
            ++unreadable;
        };
        const auto read = [&] {
            unreadable = 0;
            return scan->read(plan.fields, batchRows, setAside);
        };
        task.check->compare(expected, read, progressOf(task));
    };
    try {
        compare();
    } catch (const Scan::Retyped&) {
        compare();
    }
    if (unreadable > 0)
        task.check->leaveOut(
            Text::tr("Rows of the files that cannot be read, and so were not compared: %1.").arg(unreadable));
}

Expectation VerifyJob::expectationOf(const ReadPlan& read) {
    return {.changes = {.key = read.key,
                        .keyIsUnique = read.keyIsUnique(),
                        .cursor = read.object.cursor,
                        .deletedFlag = read.object.deletedFlag},
            .hashed = read.hashed,
            .deletes = read.object.deletes};
}

std::function<void(qint64)> VerifyJob::progressOf(const Task& task) {
    return [this, &task](qint64 rows) {
        const std::scoped_lock lock(m_progress);
        if (m_options.onProgress)
            m_options.onProgress(task.planned.name, rows);
    };
}

ReaderState VerifyJob::stateOf(const Task& task) const {
    return readerStateFromJson(m_states.value(task.info.name));
}

QMap<QString, Mending> VerifyJob::mendings() const {
    QMap<QString, Mending> mendings;
    for (const Task& task : m_tasks) {
        if (const std::optional<Mending> mending = task.check->mending())
            mendings[task.info.name] = *mending;
    }
    return mendings;
}

void VerifyJob::release() {
    m_source.connections.closeIdle();
    for (DestinationEnd& destination : m_destinations)
        destination.connections.closeIdle();
    m_lock.reset();
}

} // namespace penstock
