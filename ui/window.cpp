#include "ui/window.h"

#include <QApplication>
#include <QMainWindow>

namespace penstock::ui {

int runWindow(int argc, char** argv) {
    const QApplication application(argc, argv);
    QMainWindow window;
    window.show();
    return QApplication::exec();
}

} // namespace penstock::ui
