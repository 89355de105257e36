#include "ui/shell/tray.h"

#include "ui/session/session.h"

#include <algorithm>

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
    connect(&session, &Session::changed, this, [this, &session] { noteOthersResults(session); });
}

void Tray::notify(const QString& title, const QString& text, bool bad) {
    // Some desktops read a notification as markup and others would show the escapes, so use look-alikes.
    const auto plain = [](QString words) {
        return words.replace('<', "‹").replace('>', "›").replace('&', "＆");
    };
    showMessage(plain(title), plain(text), bad ? Warning : Information);
    Q_EMIT notified(title, text);
}

void Tray::noteOthersResults(const Session& session) {
    for (const PipelinePtr& state : session.pipelines()) {
        const auto ended = std::ranges::find_if(state->recent, [](const SyncSummary& summary) {
            return summary.sync.finished.isValid() && summary.sync.status != Status::Skipped;
        });
        Sync sync = ended == state->recent.end() ? Sync() : ended->sync;
        // What had ended before the window knew the pipeline is no news.
        if (m_noted.contains(state->entry.name) && sync.id > m_noted[state->entry.name]) {
            sync.runs = state->latest;
            noteResult(sync);
        }
        m_noted[state->entry.name] = std::max(m_noted[state->entry.name], sync.id);
    }
}

void Tray::noteResult(const Sync& sync) {
    m_noted[sync.pipeline] = std::max(m_noted[sync.pipeline], sync.id);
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
