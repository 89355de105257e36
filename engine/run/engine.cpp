#include "engine/run/engine.h"

#include "engine/core/spelling.h"
#include "engine/core/value_text.h"
#include "engine/plan/object_rules.h"
#include "engine/run/read_plan.h"
#include "engine/run/scan_reader.h"
#include "engine/run/sync_job.h"
#include "engine/transform/hashing.h"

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

} // namespace

Sync Engine::sync(const Plan& plan, const SyncOptions& options) {
    return SyncJob(m_workspace, plan, options).sync();
}

Sync Engine::approve(const Plan& plan, const QString& object, const SyncOptions& options) {
    return SyncJob(m_workspace, plan, options).approve(object);
}

std::vector<Hold> Engine::discard(const Plan& plan, const QString& object) {
    return SyncJob(m_workspace, plan, {}).discard(object);
}

std::vector<Check> Engine::check(const Endpoint& endpoint, Role role, const QString& folder,
                                 std::stop_token stop) {
    const ResolvedEndpoint resolved = m_workspace.connections().resolve(endpoint, role, folder);
    return resolved.connector->check(resolved.settings, role, std::move(stop));
}

std::vector<ObjectInfo> Engine::discover(const Plan& plan, std::stop_token stop) {
    std::vector<ObjectInfo> catalog;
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
