#include "engine/run/feeds.h"

#include "engine/core/waiting.h"
#include "engine/plan/step_effects.h"
#include "engine/run/consume/consumer.h"
#include "engine/run/consume/leftovers.h"
#include "engine/run/read/feed_claim.h"
#include "engine/run/ship/mirror.h"
#include "engine/run/ship/shipping.h"
#include "engine/workspace/flows.h"

#include <QDeadlineTimer>
#include <QLockFile>

#include <algorithm>

namespace penstock {
namespace {

/// A consumer holds no lock of the pipeline's, and would go on acknowledging messages into logs that are
/// gone.
void stopConsumers(Workspace& workspace, const QString& name, const std::stop_token& stop) {
    using namespace std::chrono_literals;
    const std::vector<Flow> flows = Flows(workspace.database()).current(name);
    if (!flows.empty())
        workspace.pipelines().setPaused(name, true);
    const QDeadlineTimer patience(30s);
    for (const Flow& flow : flows) {
        while (!Consumer::claim(workspace, name, flow.object)) {
            throwIfCanceled(stop);
            if (patience.hasExpired())
                throw Error(ErrorKind::Busy,
                            Text::tr("\"%1\" is paused now, but its consumer has not ended.").arg(name),
                            Text::tr("Try again in a moment."));
            waitFor(50ms, stop);
        }
    }
}

} // namespace

bool usesLogSync(const Plan& plan) {
    return plan.objects && std::ranges::count(*plan.objects, SyncMode::Log, &ObjectPlan::sync) > 0;
}

bool sweepsLog(const ObjectPlan& object) {
    return object.sync == SyncMode::Log && (!object.where.isEmpty() || dropsRows(object.steps));
}

std::optional<FeedStatus> feedStatus(Workspace& workspace, const Plan& plan, const std::stop_token& stop) {
    const FeedClaim claim(workspace, plan.name);
    if (!claim.exists())
        return std::nullopt;
    return claim.open(SourceEnd(workspace, plan, stop), stop)->status(claim.owner());
}

bool dropFeed(Workspace& workspace, const Plan& plan, const std::stop_token& stop) {
    const auto lock = workspace.pipelines().lock(plan.name);
    FeedClaim claim(workspace, plan.name);
    if (!claim.exists())
        return false;
    claim.release(SourceEnd(workspace, plan, stop), stop);
    return true;
}

std::optional<Error> removePipeline(Workspace& workspace, const QString& name, const std::stop_token& stop) {
    stopConsumers(workspace, name, stop);
    std::optional<Error> left;
    if (const FeedClaim claim(workspace, name); claim.exists()) {
        try {
            dropFeed(workspace, workspace.pipelines().planOf(name), stop);
        } catch (const Error& error) {
            if (error.kind() == ErrorKind::Busy || error.kind() == ErrorKind::Canceled)
                throw;
            left = claim.leftBehind(error.message());
        }
    }
    if (std::optional<Error> untold = ship::leave(workspace, name, stop))
        left = untold;
    const Leftovers leftovers(workspace, name);
    workspace.pipelines().remove(name); // first, or a consumer would set them up again
    ship::removeForsakenMirrors(workspace);
    if (std::optional<Error> kept = leftovers.remove(stop))
        left = kept;
    return left;
}

} // namespace penstock
