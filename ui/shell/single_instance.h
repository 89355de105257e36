#pragma once

#include <QLocalServer>
#include <QStringList>

namespace penstock::ui {

/// Keeps to one window per workspace: a second start hands its arguments to the first, and ends.
class SingleInstance : public QObject {
    Q_OBJECT
public:
    explicit SingleInstance(const QString& home);

    /// True if a running window took the arguments. Otherwise this one listens from now on.
    /// Blocks briefly, so call it before there is a window.
    bool handOver(const QStringList& arguments);

Q_SIGNALS:
    void received(const QStringList& arguments);

private:
    QString m_name;
    QLocalServer m_server;
};

} // namespace penstock::ui
