#include "engine/inspect/verify.h"

#include "engine/inspect/verify_job.h"

namespace penstock {

Verification verify(Workspace& workspace, const Plan& plan, const VerifyOptions& options) {
    VerifyJob job(workspace, plan, options);
    Verification result{job.compare()};
    job.release();
    if (!options.repair || options.stop.stop_requested())
        return result;

    SyncOptions repair{.repair = job.mendings(), .stop = options.stop, .onStep = options.onStep};
    if (repair.repair.isEmpty())
        return result;
    Engine engine(workspace);
    result.repair = engine.sync(job.reader(), repair);
    if (jobKind(plan) == JobKind::Writer && result.repair->status == Status::Succeeded) {
        repair.repair.clear();
        result.repair = engine.sync(plan, repair);
    }
    return result;
}

} // namespace penstock
