#include "ui/session/session.h"
#include "ui/shell/main_window.h"

#include <QAbstractButton>
#include <QApplication>
#include <QElapsedTimer>
#include <QFileInfo>

#include <cstdio>
#include <ctime>

// window_bench FILE: opens the real window on a pipeline, presses "Sync now", and prints
//   first_paint_ms    from the start until the window has painted
//   synced_ms         from the start until the window hears of the sync's end
//   longest_stall_ms  the longest that the event loop did not turn, from the press until a second after that
// Before main(), where libraries load, processor time stands for the time that has passed.
// It exits with 1 unless the sync succeeds.
namespace {

using namespace penstock;

class PaintWatch : public QObject {
public:
    bool painted = false;

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        painted = painted || event->type() == QEvent::Paint;
        return false;
    }
};

void turnUntil(const std::function<bool()>& condition) {
    while (!condition())
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
}

} // namespace

int main(int argc, char** argv) {
    const qint64 loading = qint64(std::clock()) * 1000 / CLOCKS_PER_SEC;
    QElapsedTimer clock;
    clock.start();
    const QApplication application(argc, argv);
    if (QApplication::arguments().size() != 2)
        qFatal("Usage: window_bench FILE");
    ui::prepareApplication();
    ui::Session session;
    ui::MainWindow window(session);
    PaintWatch watch;
    window.installEventFilter(&watch);
    window.open({QFileInfo(QApplication::arguments()[1]).absoluteFilePath()});
    turnUntil([&] { return watch.painted; });
    std::printf("first_paint_ms %lld\n", loading + clock.elapsed());

    const QWidget* refusal = window.findChild<QWidget*>("windowBanner");
    turnUntil(
        [&] { return window.findChild<QAbstractButton*>("syncNow") != nullptr || refusal->isVisible(); });
    if (refusal->isVisible()) {
        std::fprintf(stderr, "%s\n", qPrintable(refusal->accessibleName()));
        return 1;
    }
    QCoreApplication::processEvents();

    qint64 longestStall = 0;
    QElapsedTimer sinceTurn;
    QTimer pulse;
    QObject::connect(&pulse, &QTimer::timeout,
                     [&] { longestStall = std::max(longestStall, sinceTurn.restart()); });
    std::optional<Sync> result;
    QObject::connect(&session.scheduler(), &Scheduler::syncFinished, &pulse,
                     [&](const Sync& sync) { result = sync; });
    pulse.start(5);
    sinceTurn.start();
    window.findChild<QAbstractButton*>("syncNow")->click();
    turnUntil([&] { return result.has_value(); });
    std::printf("synced_ms %lld\n", loading + clock.restart());
    turnUntil([&] { return clock.hasExpired(1000); });

    std::printf("longest_stall_ms %lld\n", longestStall);
    if (result->error)
        std::fprintf(stderr, "%s\n", result->error->what());
    return result->status == Status::Succeeded ? 0 : 1;
}
