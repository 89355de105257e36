#pragma once

#include <QHash>
#include <QMenu>
#include <QSet>
#include <QSystemTrayIcon>

namespace penstock {
struct Sync;
}

namespace penstock::ui {

class Session;

/// The icon that stands for Penstock while its window is closed. It tells when a pipeline begins to fail
/// and when it recovers, not at every sync in between.
class Tray : public QSystemTrayIcon {
    Q_OBJECT
public:
    Tray(Session& session, QObject* owner);

    void notify(const QString& title, const QString& text, bool bad = false);

Q_SIGNALS:
    void windowWanted();
    void quitWanted();
    void notified(const QString& title, const QString& text);

private:
    void noteResult(const Sync& sync);
    void noteOthersResults(const Session& session);

    QMenu m_menu;
    QSet<QString> m_failing;
    QHash<QString, qint64> m_noted; ///< the newest sync of each pipeline that is no news
};

} // namespace penstock::ui
