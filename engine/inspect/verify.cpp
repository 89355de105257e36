#include "engine/inspect/verify.h"

#include "engine/inspect/verify_job.h"

namespace penstock {

Verification verify(Workspace& workspace, const Plan& plan, const VerifyOptions& options) {
    VerifyJob job(workspace, plan, options);
    Verification result{job.compare()};
    job.release();
    if (!options.repair || options.stop.stop_requested())
        return result;

    const auto [mendings, replays] = job.repairs();
    const SyncOptions plain{.stop = options.stop, .onStep = options.onStep};
    const auto goesOn = [&] { return !result.repair || result.repair->status == Status::Succeeded; };
    Engine engine(workspace);
    if (!mendings.isEmpty()) {
        SyncOptions repair = plain;
        repair.repair = mendings;
        result.repair = engine.sync(job.reader(), repair);
        if (jobKind(plan) == JobKind::Writer && goesOn())
            result.repair = engine.sync(plan, plain);
    }
    for (const QString& object : replays) {
        if (goesOn())
            result.repair = engine.replay(plan, {.object = object}, plain);
    }
    return result;
}

} // namespace penstock
