#include "ui/shell/tray.h"

#include "ui/session/session.h"

namespace penstock::ui {

Tray::Tray(Session& session, QObject* owner) : QSystemTrayIcon(QIcon(":/penstock.svg"), owner) {
    setToolTip("Penstock");
    m_menu.addAction(tr("&Open Penstock"), this, &Tray::windowWanted);
    m_menu.addSeparator();
    m_menu.addAction(tr("&Quit"), this, &Tray::quitWanted);
    setContextMenu(&m_menu);
    connect(this, &QSystemTrayIcon::messageClicked, this, &Tray::windowWanted);
    connect(this, &QSystemTrayIcon::activated, this, [this](ActivationReason reason) {
        if (reason == Trigger)
            Q_EMIT windowWanted();
    });
    connect(&session.scheduler(), &Scheduler::syncFinished, this, &Tray::noteResult);
}

void Tray::notify(const QString& title, const QString& text, bool bad) {
    // Some desktops read a notification as markup and others would show the escapes, so use look-alikes.
    const auto plain = [](QString words) {
        return words.replace('<', "‹").replace('>', "›").replace('&', "＆");
    };
    showMessage(plain(title), plain(text), bad ? Warning : Information);
    Q_EMIT notified(title, text);
}

void Tray::noteResult(const Sync& sync) {
    if (sync.status == Status::Succeeded && m_failing.remove(sync.pipeline))
        notify(tr("%1 is syncing again").arg(sync.pipeline), tr("Its last sync succeeded."));
    if ((sync.status != Status::Failed && sync.status != Status::Held) || m_failing.contains(sync.pipeline))
        return;
    m_failing << sync.pipeline;
    std::optional<Error> error = sync.error;
    for (const Run& run : sync.runs)
        if (!error && run.status == sync.status)
            error = run.error;
    notify((sync.status == Status::Held ? tr("%1 needs your approval") : tr("%1 failed")).arg(sync.pipeline),
           error ? error->text() : QString(), true);
}

} // namespace penstock::ui
