#include "engine/run/open_job.h"

#include "engine/core/spelling.h"
#include "engine/plan/validation.h"
#include "engine/run/consume/group.h"
#include "engine/run/queue_routes.h"
#include "engine/run/read/api_request.h"
#include "engine/run/read/object_sync.h"
#include "engine/run/write/following.h"

#include <QLockFile>
#include <QRegularExpression>

#include <algorithm>

namespace penstock {
namespace {

void requireDistinct(const Plan& plan, const std::deque<DestinationEnd>& destinations) {
    QMap<QStringList, QString> names;
    for (const DestinationEnd& destination : destinations) {
        for (const ObjectPlan& object : plan.objects.value_or(std::vector{ObjectPlan()})) {
            const QStringList target = {destination.location,
                                        destination.tenant.schema,
                                        destination.tenant.tablePrefix,
                                        destination.tenant.tables.value(object.name, object.name),
                                        destination.endpoint.settings["upsert.path"],
                                        destination.endpoint.settings["topic"]};
            if (!writeOf(object, destination.name))
                continue;
            if (names.contains(target))
                throw Error(ErrorKind::Invalid,
                            Text::tr("The destinations \"%1\" and \"%2\" would fill the same tables.")
                                .arg(names[target], destination.name),
                            Text::tr("Give one of them its own \"schema\" or \"table_prefix\"."));
            names[target] = destination.name;
        }
    }
}

} // namespace

std::map<QString, ReaderState> statesOf(Workspace& workspace, const QString& pipeline) {
    std::map<QString, ReaderState> states;
    const QMap<QString, QJsonObject> stored = workspace.pipelines().readerStates(pipeline);
    for (const auto [object, state] : stored.asKeyValueRange())
        states[object] = readerStateFromJson(state);
    return states;
}

qsizetype chosenObject(const QStringList& names, const QString& name) {
    qsizetype position = names.indexOf(name);
    if (position < 0)
        position = names.indexOf(
            QRegularExpression(QRegularExpression::escape(name), QRegularExpression::CaseInsensitiveOption));
    if (position < 0)
        throw Error(ErrorKind::Invalid, Text::tr("The pipeline has no object \"%1\".").arg(name),
                    suggestion(name, names, Text::tr("Name one of its objects.")));
    return position;
}

OpenJob::OpenJob(Workspace& inWorkspace, const Plan& ofPlan, const std::stop_token& stop)
    : workspace(inWorkspace), plan(ofPlan), kind(jobKind(plan)), sources(workspace, plan, stop),
      services(workspace, plan, 0, stop) {
    for (const DestinationPlan& destination : plan.destinations)
        destinations.emplace_back(workspace, plan, destination, stop);
    requireDistinct(plan, destinations);
    for (size_t i = 0; i < destinations.size(); ++i)
        requireRoute(plan, sources.main().endpoint, plan.destinations[i], destinations[i].endpoint);
    requireShareable(workspace, plan);
    const Connector* source = sources.main().endpoint.connector;
    if (const QString problem = source != nullptr ? objectsProblem(plan, *source) : QString();
        !problem.isEmpty())
        throw Error(ErrorKind::Invalid, problem, {}, plan.path);

    m_lock = workspace.pipelines().lock(plan.name);
    entry = workspace.pipelines().admit(plan);
    for (DestinationEnd& destination : destinations) {
        destination.tenant.pipelineId = entry.id;
        destination.tenant.member = namesGroup(workspace, plan) ? entry.id : QString();
        destination.tenant.source = sources.main().location;
    }
    loadStates();
}

void OpenJob::loadStates() {
    states = statesOf(workspace, logOwner(plan));
    if (kind == JobKind::Writer)
        followed = statesOf(workspace, plan.name);
    for (const auto& [object, state] : states) // so that workers find theirs without adding one
        followed.try_emplace(object, isFed(kind) ? state : ReaderState());
    for (const ObjectInfo& info : reads() ? std::vector<ObjectInfo>() : loggedObjects()) {
        for (DestinationEnd& destination : destinations)
            destination.nameTable(info.name, plannedFor(info.name).value());
    }
}

OpenJob::~OpenJob() = default;

std::optional<ObjectPlan> OpenJob::plannedFor(const QString& object) const {
    const auto state = states.find(object);
    if (!plan.objects || (state != states.end() && !reads()))
        return followedAs(plan, object, state == states.end() ? ReaderState() : state->second);
    const auto found = std::ranges::find(
        *plan.objects, state == states.end() ? object : state->second.plannedName, &ObjectPlan::name);
    return found == plan.objects->end() ? std::nullopt : std::optional(*found);
}

std::vector<ObjectInfo> OpenJob::loggedObjects(const QString& name) const {
    std::vector<ObjectInfo> objects;
    QStringList names;
    for (const auto& [object, state] : states) {
        const std::optional<ObjectPlan> planned = plannedFor(object);
        if (state.position.sequence == 0 || !planned)
            continue;
        objects.push_back(loggedInfo(object, state));
        names << (name == object ? object : planned->name);
    }
    return name.isEmpty() ? objects : std::vector{objects[chosenObject(names, name)]};
}

WriteRules OpenJob::rulesFor(const ObjectLogs& logs) {
    const ObjectPlan planned = plannedFor(logs.object).value();
    if (!reads())
        return Following(plan, planned, logs, followed.at(logs.object)).rules();
    if (logs.state.settings["fields"] != protectionDigest(planned))
        throw Error(ErrorKind::Failed,
                    Text::tr("Which fields are hashed or skipped has changed since these rows were read."),
                    Text::tr("Sync first."));
    return ownRules(asExpected(sources.of(planned), planned), logs.state.hashed);
}

bool OpenJob::writes(const QString& object, const QString& destination) {
    const std::optional<ObjectPlan> planned = plannedFor(object);
    return planned && states.contains(object) && destinationNamed(destination) != nullptr &&
           writeOf(*planned, destination);
}

DestinationEnd* OpenJob::destinationNamed(const QString& name) {
    const auto found = std::ranges::find(destinations, name, &DestinationEnd::name);
    return found == destinations.end() ? nullptr : &*found;
}

std::vector<Hold> OpenJob::holdsOf(const QString& object) {
    std::vector<Hold> holds;
    for (const Hold& hold : workspace.pipelines().holds(plan.name)) {
        const std::optional<ObjectPlan> planned = plannedFor(hold.object);
        if (!writes(hold.object, hold.destination))
            workspace.pipelines().release(plan.name, hold.object, hold.destination);
        else if (object.isEmpty() || object == hold.object || object == planned.value().name)
            holds.push_back(hold);
    }
    return holds;
}

} // namespace penstock
