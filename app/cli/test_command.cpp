#include "app/cli/check_lines.h"
#include "app/cli/commands.h"
#include "app/cli/json.h"
#include "app/cli/route_lines.h"
#include "engine/run/read/api_request.h"
#include "engine/run/ship/shipping.h"

#include <QFileInfo>
#include <QJsonArray>

namespace penstock::cli {

ExitCode testPipeline(Call& call) {
    const Plan plan = call.load(call.operands[0]);
    const QString folder = QFileInfo(plan.path).absolutePath();
    showRoutes(call, plan);
    QJsonArray results;
    std::optional<Error> failure;
    const auto show = [&](const QString& title, const QJsonObject& about, const std::vector<Check>& checks) {
        throwIfCanceled(call.stop);
        call.print(QStringList(title) + reportChecks(checks, about, results, failure));
    };

    if (jobKind(plan) != JobKind::Headless) {
        std::vector<Check> checks = call.engine.check(plan.source, Role::Source, folder, call.stop);
        if (checks.empty() || !checks.back().error) {
            for (const Check& check : checkObjects(call.workspace(), plan, call.stop))
                checks.push_back(check);
        }
        show(Text::tr("Source:"), {{"role", "source"}}, checks);
    }
    for (const DestinationPlan& destination : plan.destinations) {
        show(Text::tr("Destination %1:").arg(destination.name),
             {{"role", "destination"}, {"destination", destination.name}},
             call.engine.check(destination.endpoint, Role::Destination, folder, call.stop));
    }
    if (shipsLogs(plan))
        show(Text::tr("Store:"), {{"role", "store"}}, ship::checkStore(call.workspace(), plan, call.stop));
    call.document["status"] = keyword(failure ? Status::Failed : Status::Succeeded);
    call.document["checks"] = results;
    addError(call.document, failure);
    return failure ? ExitFailed : ExitDone;
}

} // namespace penstock::cli
