#include "engine/run/engine.h"

#include "engine/core/spelling.h"

#include "engine/run/read/scan_reader.h"
#include "engine/run/step_preview.h"
#include "engine/run/sync_job.h"

#include "engine/run/ship/shipping.h"
#include "engine/workspace/job_graph.h"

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

} // namespace

Sync Engine::sync(const Plan& plan, const SyncOptions& options) {
    checkLinkedJobs(m_workspace.pipelines(), plan);
    return SyncJob(m_workspace, plan, options).sync();
}

std::vector<Check> Engine::check(const Endpoint& endpoint, Role role, const QString& folder,
                                 std::stop_token stop) {
    const ResolvedEndpoint resolved = m_workspace.connections().resolve(endpoint, role, folder);
    if (const Plan writer{.path = folder + '/', .source = endpoint}; takesShipped(writer))
        return ship::checkStore(m_workspace, writer, stop);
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
    if (takesShipped(plan))
        ship::fetchLogs(m_workspace, plan, stop);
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
    SourceEnd end(m_workspace, plan, stop);
    end.connections.use(
        [&](Source& source) { info = sampleOf(m_workspace, plan, end, source, object, stop)->info(); });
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
    Plan alone = plan;
    alone.objects = {object};
    for (const ObjectPlan& other : plan.objects.value_or(std::vector<ObjectPlan>())) {
        if (other.name != object.name && object.settings.contains("each.parent"))
            alone.objects->push_back(other);
    }
    return previewAt(m_workspace, alone, {object.name, QString(), object.writeSteps.size()}, rows, stop).grid;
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
