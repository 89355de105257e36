// dying_repair FILE STEP
// Verifies and repairs a pipeline, and dies by SIGKILL when the repair reaches the step with that number.

#include "engine/inspect/verify.h"
#include "engine/plan/plan_file.h"

#include <csignal>

int main(int argc, char** argv) {
    using namespace penstock;
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    const auto die = [fatalStep = Step(arguments.at(2).toInt())](Step step, const QString&) {
        if (step == fatalStep)
            std::raise(SIGKILL);
    };
    Workspace workspace;
    verify(workspace, loadPlan(arguments.at(1)), {.repair = true, .onStep = die});
    return 0;
}
