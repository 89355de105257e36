#include "engine/run/engine.h"

#include "engine/core/spelling.h"
#include "engine/core/value_text.h"
#include "engine/plan/object_rules.h"
#include "engine/run/following.h"
#include "engine/run/scan_reader.h"
#include "engine/run/sync_job.h"
#include "engine/transform/hashing.h"
#include "engine/workspace/job_graph.h"

#include <QUuid>

#include <algorithm>

namespace penstock {
namespace {

const DestinationPlan& destinationNamed(const Plan& plan, const QString& name) {
    QStringList names;
    for (const DestinationPlan& destination : plan.destinations) {
        if (destination.name == name || name.isEmpty())
            return destination;
        names << destination.name;
    }
    throw Error(ErrorKind::Invalid, Text::tr("The pipeline has no destination \"%1\".").arg(name),
                suggestion(name, names, Text::tr("Name one of its destinations.")));
}

std::unique_ptr<Scan> sampleOf(const Workspace& workspace, Source& source, const ObjectPlan& object) {
    ScanRequest request = scanRequestFor(object);
    request.isSample = true;
    request.scratchFolder = workspace.home() + "/sample-" + QUuid::createUuid().toString(QUuid::Id128);
    return source.scan(request);
}

Grid previewLogs(Engine& engine, const Plan& plan, const ObjectPlan& object, int rows) {
    const QString name = findObject(engine.discover(plan, {}), object.name).name;
    ReaderState state = statesOf(engine.workspace(), logOwner(plan)).at(name);
    const ObjectLogs logs(engine.workspace(), plan, name, state);
    const WriteRules rules = Following(plan, object, logs, {}).rules();
    const LogStore::Chain newest = logs.store.chainTo(state.position, [&](const LogHeader& header) {
        return header.upserts >= rows || header.changes.snapshot;
    });
    BatchStream stream{state.fields, [] { return Batch(); }};
    if (!newest.logs.empty()) {
        const std::shared_ptr log = logs.open(newest.logs.front().path);
        stream = {log->header().changes.fields, [log] { return log->nextUpserts(); }};
    }
    const bool hashes = !rules.hashed.isEmpty() && !plan.destinations.empty();
    return gridOf(protectedBy(rules, hashes ? engine.salt(plan, {}) : QString(), stream), rows);
}

} // namespace

Sync Engine::sync(const Plan& plan, const SyncOptions& options) {
    checkLinkedJobs(m_workspace.pipelines(), plan);
    return SyncJob(m_workspace, plan, options).sync();
}

std::vector<Check> Engine::check(const Endpoint& endpoint, Role role, const QString& folder,
                                 std::stop_token stop) {
    const ResolvedEndpoint resolved = m_workspace.connections().resolve(endpoint, role, folder);
    if (resolved.connector->supply == Supply::Logs) {
        Check found{Text::tr("Find the source job")};
        try {
            m_workspace.pipelines().planOf(resolved.settings["job"], {.path = folder + '/'});
        } catch (const Error& error) {
            found.error = error;
        }
        return {found};
    }
    return resolved.connector->check(resolved.settings, role, std::move(stop));
}

std::vector<ObjectInfo> Engine::discover(const Plan& plan, std::stop_token stop) {
    std::vector<ObjectInfo> catalog;
    if (jobKind(plan) == JobKind::Writer || jobKind(plan) == JobKind::Webhook) {
        for (const auto& [object, state] : statesOf(m_workspace, logOwner(plan)))
            catalog.push_back(loggedInfo(object, state));
        if (catalog.empty() && jobKind(plan) == JobKind::Writer)
            throw Error(ErrorKind::Failed, Text::tr("The job \"%1\" has no change logs.").arg(logOwner(plan)),
                        Text::tr("Check the name, and sync that job first."));
        return catalog;
    }
    SourceEnd(m_workspace, plan, stop).connections.use([&](Source& source) { catalog = source.catalog(); });
    return catalog;
}

ObjectInfo Engine::describe(const Plan& plan, const ObjectPlan& object, std::stop_token stop) {
    ObjectInfo info;
    SourceEnd(m_workspace, plan, stop).connections.use([&](Source& source) {
        info = sampleOf(m_workspace, source, object)->info();
    });
    info.name = info.table = object.name;
    return info;
}

QStringList Engine::parts(const Plan& plan, const ObjectPlan& object, std::stop_token stop) {
    QStringList found;
    SourceEnd(m_workspace, plan, stop).connections.use([&](Source& source) {
        found = source.parts(object.settings);
    });
    return found;
}

Grid Engine::preview(const Plan& plan, const ObjectPlan& object, int rows, std::stop_token stop) {
    if (jobKind(plan) == JobKind::Writer || jobKind(plan) == JobKind::Webhook)
        return previewLogs(*this, plan, object, rows);
    Grid grid;
    SourceEnd(m_workspace, plan, stop).connections.use([&](Source& source) {
        const std::unique_ptr<Scan> scan =
            object.settings.isEmpty() ? nullptr : sampleOf(m_workspace, source, object);
        const ObjectInfo info = scan ? scan->info() : ObjectInfo(findObject(source.catalog(), object.name));
        const ReadPlan read(plan, object, info,
                            readerStateFromJson(m_workspace.pipelines().readerStates(plan.name).value(
                                scan ? object.name : info.name)),
                            {});
        ReadRequest request = read.wholeRequest();
        request.limit = request.batchRows = rows;
        const QString hashSalt =
            read.hashed.isEmpty() || plan.destinations.empty() ? QString() : salt(plan, {});
        const auto setAside = [&](const Error& reason, std::string_view) {
            if (plan.onError != OnError::DeadLetter)
                throw Error(reason);
        };
        throwIfCanceled(stop);
        source.begin();
        const BatchStream stream = hashed(
            scan ? scan->read(read.fields, rows, setAside) : source.read(request), read.hashed, hashSalt);
        grid = gridOf(stream, rows);
    });
    return grid;
}

QMap<QString, QStringList> Engine::blockedFields(const Plan& plan) {
    QMap<QString, QStringList> blocked;
    for (const QJsonObject& json : m_workspace.pipelines().readerStates(plan.name)) {
        if (const ReaderState state = readerStateFromJson(json); !state.blocked.isEmpty())
            blocked[state.plannedName] = state.blocked;
    }
    return blocked;
}

std::vector<LandedTable> Engine::tables(const Plan& plan, const QString& destination, std::stop_token stop) {
    const std::optional<PipelineEntry> entry = m_workspace.pipelines().find(plan.name);
    std::vector<LandedTable> tables;
    if (!entry || !entry->hasRun)
        return tables;
    DestinationEnd end(m_workspace, plan, destinationNamed(plan, destination), stop);
    end.tenant.pipelineId = entry->id;
    end.connections.use([&](Destination& open) {
        open.onlyRead();
        for (const Landing& landing : open.survey(end.tenant, {})) {
            if (!landing.select.isEmpty())
                tables.push_back({landing.object, landing.table, landing.select});
        }
    });
    return tables;
}

Grid Engine::query(const Plan& plan, const QString& destination, const QString& sql, qint64 offset, int limit,
                   std::stop_token stop) {
    Grid grid;
    DestinationEnd(m_workspace, plan, destinationNamed(plan, destination), stop)
        .connections.use([&](Destination& open) {
            open.onlyRead();
            grid = open.query(sql, offset, limit);
        });
    return grid;
}

QString Engine::salt(const Plan& plan, const QString& destination) {
    return DestinationEnd(m_workspace, plan, destinationNamed(plan, destination), {}).salt();
}

} // namespace penstock
