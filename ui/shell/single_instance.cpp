#include "ui/shell/single_instance.h"

#include <QCryptographicHash>
#include <QDataStream>
#include <QDir>
#include <QLocalSocket>

namespace penstock::ui {

SingleInstance::SingleInstance(const QString& home)
    : m_name("penstock-" +
             QCryptographicHash::hash(QDir(home).absolutePath().toUtf8(), QCryptographicHash::Sha256)
                 .toHex()
                 .left(24)) {
    m_server.setSocketOptions(QLocalServer::UserAccessOption);
    connect(&m_server, &QLocalServer::newConnection, this, [this] {
        QLocalSocket* socket = m_server.nextPendingConnection();
        connect(socket, &QLocalSocket::disconnected, socket, &QObject::deleteLater);
        connect(socket, &QLocalSocket::readyRead, this, [this, socket] {
            QDataStream stream(socket);
            QStringList arguments;
            stream.startTransaction();
            stream >> arguments;
            if (stream.commitTransaction())
                Q_EMIT received(arguments);
        });
    });
}

bool SingleInstance::handOver(const QStringList& arguments) {
    constexpr int patience = 2000;
    QLocalSocket socket;
    socket.connectToServer(m_name);
    if (socket.waitForConnected(patience)) {
        QDataStream stream(&socket);
        stream << arguments;
        return socket.waitForBytesWritten(patience);
    }
    QLocalServer::removeServer(m_name); // left by a process that was killed
    m_server.listen(m_name);
    return false;
}

} // namespace penstock::ui
