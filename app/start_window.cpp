// What `penstock` has in place of the window's code.

#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "ui/window.h"

#include <QCoreApplication>
#include <QFile>

#include <unistd.h>

namespace penstock::ui {

int runWindow(int argc, char** argv) {
    const QString program = [&] {
        const QCoreApplication application(argc, argv);
        return QCoreApplication::applicationDirPath() + "/penstock-window";
    }();
    ::execv(QFile::encodeName(program).constData(), argv);
    cli::printError(Error(ErrorKind::Failed,
                          Text::tr("The window cannot be started: %1.").arg(qt_error_string()),
                          Text::tr("Install Penstock again."), program));
    return cli::ExitFailed;
}

} // namespace penstock::ui
