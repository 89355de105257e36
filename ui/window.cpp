#include "ui/window.h"

#include "ui/session/session.h"
#include "ui/shell/main_window.h"
#include "ui/shell/single_instance.h"

#include <QApplication>
#include <QFileInfo>

namespace penstock::ui {

int runWindow(int argc, char** argv) {
    const QApplication application(argc, argv);
    QApplication::setQuitOnLastWindowClosed(false);

    QStringList arguments = QApplication::arguments().mid(1);
    for (QString& argument : arguments)
        if (argument != "--demo")
            argument = QFileInfo(argument).absoluteFilePath();
    SingleInstance instance(Workspace::defaultHome());
    if (instance.handOver(arguments))
        return 0;

    prepareApplication();
    Session session;
    MainWindow window(session);
    QObject::connect(&instance, &SingleInstance::received, &window, &MainWindow::open);
    QObject::connect(
        &window, &MainWindow::finished, &window, [] { QApplication::exit(); }, Qt::QueuedConnection);
    window.open(arguments);
    session.scheduler().start();
    return QApplication::exec();
}

} // namespace penstock::ui
