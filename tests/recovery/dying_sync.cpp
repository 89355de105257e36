// dying_sync FILE STEP TIMES BATCH_ROWS sync|approve|undo|replay
// Syncs a pipeline, and dies by SIGKILL once it has reached the step with that number so many times.

#include "engine/plan/plan_file.h"
#include "engine/run/engine.h"

#include <atomic>
#include <csignal>

int main(int argc, char** argv) {
    using namespace penstock;
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();

    const auto fatalStep = Step(arguments.at(2).toInt());
    std::atomic_int times = arguments.at(3).toInt();
    SyncOptions options{.batchRows = arguments.at(4).toInt()};
    options.onStep = [&](Step step, const QString&) {
        if (step == fatalStep && --times == 0)
            std::raise(SIGKILL);
    };

    Workspace workspace;
    Engine engine(workspace);
    const Plan plan = loadPlan(arguments.at(1));
    const QString call = arguments.value(5);
    const Sync sync = call == "approve"  ? engine.approve(plan, {}, options)
                      : call == "undo"   ? engine.undo(plan, options)
                      : call == "replay" ? engine.replay(plan, {}, options)
                                         : engine.sync(plan, options);
    for (const Run& run : sync.runs) {
        if (run.error)
            qWarning("%s", run.error->what());
    }
    return sync.status == Status::Succeeded ? 0 : 1;
}
