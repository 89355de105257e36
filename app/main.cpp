#include "app/cli/command_line.h"
#include "app/cli/console.h"
#include "engine/core/error.h"
#include "engine/script/pipeline_file.h"
#include "ui/window.h"

#include <QThread>

#include <algorithm>
#include <csignal>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace {

bool wantsWindow(int argc, char** argv) {
    if (argc < 2)
        return true;
    const QString first = QString::fromLocal8Bit(argv[1]);
    return QStringList{"--demo", "-platform", "-style"}.contains(first) || penstock::hasPipelineSuffix(first);
}

/// Qt would abort without one.
bool hasDisplay([[maybe_unused]] int argc, [[maybe_unused]] char** argv) {
#ifdef Q_OS_LINUX
    return !qEnvironmentVariableIsEmpty("DISPLAY") || !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") ||
           !qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM") ||
           std::count(argv, argv + argc, std::string_view("-platform")) > 0;
#else
    return true;
#endif
}

} // namespace

int main(int argc, char** argv) {
    using namespace penstock;
#ifdef Q_OS_UNIX
    // A closed pipe or a limit on file size must fail the write, not end the process.
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);
#endif
#ifdef __GLIBC__
    // Each arena keeps the most that it ever held, and by default there are eight for each core.
    ::mallopt(M_ARENA_MAX, std::max(2, QThread::idealThreadCount()));
#endif
    QCoreApplication::setApplicationName("penstock");
    QCoreApplication::setApplicationVersion(PENSTOCK_VERSION);

    if (!wantsWindow(argc, argv)) {
        const QCoreApplication application(argc, argv);
        return cli::runCommandLine(QCoreApplication::arguments().mid(1));
    }
    if (!hasDisplay(argc, argv)) {
        cli::printError(
            Error(ErrorKind::Invalid, Text::tr("There is no display to open the window on."),
                  Text::tr("Try \"penstock demo\" or \"penstock run FILE\", or see \"penstock --help\".")));
        return cli::ExitInvalid;
    }
    return ui::runWindow(argc, argv);
}
