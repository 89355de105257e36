#include "engine/run/read/object_checks.h"

#include "engine/connectors/files/read/file_scan.h"
#include "engine/plan/object_rules.h"
#include "engine/run/read/reader_state.h"

#include <map>

namespace penstock {

std::vector<Check> missingObjects(Workspace& workspace, const Plan& plan, Sources& sources,
                                  const std::stop_token& stop) {
    std::vector<Check> checks;
    if (!plan.objects || !plan.steps.empty()) // first steps may make what is read
        return checks;
    const auto states = workspace.pipelines().readerStates(plan.name);
    std::map<const SourceEnd*, std::vector<ObjectInfo>> catalogs;
    const auto findTable = [&](SourceEnd& end, const ObjectPlan& object) {
        if (!catalogs.contains(&end))
            end.connections.use([&](Source& source) { catalogs[&end] = source.catalog(); });
        const ObjectInfo& info =
            findObject(catalogs[&end], object.from.isEmpty() ? object.name : object.from);
        if (object.steps.empty()) // else its settings name what comes out of those
            bindObject(object, info,
                       readerStateFromJson(states.value(object.name, states.value(info.name))).known);
    };
    const auto findFiles = [&](SourceEnd& end, const ObjectPlan& object) {
        if (states.contains(object.name)) // its files may have been cleared away
            return;
        end.connections.use([&](Source& source) {
            if (source.parts(object.settings).isEmpty())
                throw files::noMatch(object.settings["match"]);
        });
    };

    for (const ObjectPlan& object : *plan.objects) {
        throwIfCanceled(stop);
        SourceEnd& end = sources.of(object);
        const Connector* connector = end.endpoint.connector;
        if (connector == nullptr || connector->supply != Supply::Read || connector->queue)
            continue;
        try {
            if (connector->family == Family::Files)
                findFiles(end, object);
            else if (!end.isScanned() && object.query.isEmpty())
                findTable(end, object);
        } catch (const Error& error) {
            checks.push_back({Text::tr("Find %1").arg(object.name), error});
            if (error.kind() == ErrorKind::Transient)
                break; // a host that does not answer would be waited for again
        }
    }
    return checks;
}

} // namespace penstock
