#include "engine/plan/api_objects.h"
#include "engine/plan/references.h"
#include "ui/kit/format.h"
#include "ui/queues/queue_rules.h"
#include "ui/session/session.h"
#include "ui/transform/step_rules.h"

#include <algorithm>

// What a Session tells of sources and destinations, with their saved connections filled in.
namespace penstock::ui {

Endpoint Session::merged(const Endpoint& endpoint) const {
    const auto saved = std::ranges::find(connections(), endpoint.connection, &SavedConnection::name);
    if (saved == connections().end())
        return endpoint;
    Endpoint whole{saved->type, endpoint.connection, saved->settings};
    whole.settings.insert(endpoint.settings);
    return whole;
}

bool Session::definesObjects(const Plan& plan) const {
    const Connector* connector = connectorOf(plan.source);
    return connector != nullptr && connector->supply == Supply::Read && !connector->objectSettings.empty() &&
           !isApi(connector) && !connector->queue;
}

bool Session::sendsMessages(const Plan& plan) const {
    return std::ranges::any_of(plan.destinations, [this](const DestinationPlan& each) {
        return isQueue(connectorOf(each.endpoint));
    });
}

bool Session::fillsTables(const Plan& plan) const {
    return std::ranges::any_of(plan.destinations, [this](const DestinationPlan& each) {
        return !isQueue(connectorOf(each.endpoint));
    });
}

bool Session::definesRequests(const Plan& plan) const {
    const Connector* connector = connectorOf(plan.source);
    return isApi(connector) && !connector->objectSettings.empty() &&
           (merged(plan.source).settings["manifest"].isEmpty() ||
            (plan.objects && std::ranges::any_of(*plan.objects, definesRequest)));
}

Endpoint Session::anchored(Endpoint endpoint, const QString& folder) const {
    if (const Connector* connector = connectorOf(endpoint))
        for (const Setting& setting : connector->settings)
            if ((setting.input == Setting::Input::File || setting.input == Setting::Input::Folder) &&
                endpoint.settings.contains(setting.key))
                endpoint.settings[setting.key] = absolutePath(endpoint.settings[setting.key], folder);
    return endpoint;
}

Plan Session::anchored(Plan plan) const {
    const QString folder = folderOf(plan);
    forEachEndpoint(plan, [&](Endpoint& endpoint) { endpoint = anchored(endpoint, folder); });
    plan.path.clear();
    return plan;
}

Cell Session::describeSource(const Plan& plan) const {
    if (jobKind(plan) == JobKind::Headless)
        return {tr("No source"), kindCell(JobKind::Headless).icon, Tone::Accent};
    QStringList names;
    for (const Endpoint& source : sourcesOf(plan))
        names << describe(source).text;
    Cell cell = describe(plan.source);
    cell.text = names.join(", ");
    return cell;
}

Cell Session::describe(const Endpoint& endpoint) const {
    const Endpoint whole = merged(endpoint);
    const Connector* connector = findConnector(whole.type);
    if (connector == nullptr)
        return {.text = endpoint.connection, .icon = "question-circle", .detail = tr("Unknown connection")};
    if (connector->type == shippedType)
        return {whole.settings.value("job", connector->label), connector->icon, Tone::Accent,
                tr("Its shipped change logs")};
    if (connector->supply == Supply::Logs)
        return {whole.settings["job"], connector->icon, Tone::Accent, tr("Its change logs")};
    if (connector->supply == Supply::Posted)
        return {connector->label, connector->icon, Tone::Accent, tr("Port %1").arg(whole.settings["port"])};
    Cell cell{endpoint.connection.isEmpty() ? connector->label : endpoint.connection, connector->icon,
              Tone::Accent};
    for (const Setting& setting : connector->settings)
        if (setting.input != Setting::Input::Secret && cell.detail.isEmpty())
            cell.detail = withoutClearSecrets(setting.key, whole.settings.value(setting.key));
    return cell;
}

} // namespace penstock::ui
