#pragma once

#include <QStringList>

namespace penstock::cli {

enum ExitCode { ExitDone = 0, ExitFailed = 1, ExitInvalid = 2, ExitBusy = 3 };

/// Runs the command that the arguments name, and returns the process's exit code.
int runCommandLine(const QStringList& arguments);

} // namespace penstock::cli
