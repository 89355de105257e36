#include "tests/recovery/kill.h"

#include "tests/rig/expect.h"

#include <QProcess>

#include <csignal>

namespace penstock::test {

bool syncUntilKilled(Rig& rig, Step step, int times, int batchRows, const QString& call) {
    QProcess process;
    process.start(QCoreApplication::applicationDirPath() + "/dying_sync",
                  {rig.pipelinePath(), QString::number(int(step)), QString::number(times),
                   QString::number(batchRows), call});
    expect(process.waitForFinished(120'000), "The sync did not end: " + process.errorString());

    // After a crash, the exit code is the signal.
    const bool killed = process.exitStatus() == QProcess::CrashExit && process.exitCode() == SIGKILL;
    expect(killed || process.exitCode() == 0,
           QString("The sync ended with %1: ").arg(process.exitCode()) + process.readAllStandardError());
    return killed;
}

} // namespace penstock::test
