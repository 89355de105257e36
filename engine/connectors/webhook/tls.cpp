#include "engine/connectors/webhook/tls.h"

#include "engine/connectors/checks.h"

#include <QFile>
#include <QSslKey>

namespace penstock::webhook {
namespace {

QByteArray contentsOf(const QString& path) {
    constexpr qint64 mostBytes = 1 << 20;
    requireFile(path);
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.read(mostBytes) : QByteArray();
}

} // namespace

QSslConfiguration tlsConfiguration(const Options& options) {
    const QList<QSslCertificate> chain = QSslCertificate::fromData(contentsOf(options.certificate));
    if (chain.isEmpty())
        throw Error(ErrorKind::Invalid, Text::tr("The file has no certificate in PEM."), {},
                    options.certificate);
    const QSslKey key(contentsOf(options.key), chain.front().publicKey().algorithm());
    if (key.isNull()) {
        throw Error(ErrorKind::Invalid, Text::tr("The file has no private key for that certificate."),
                    Text::tr("It must be an RSA or EC key in PEM, without a passphrase."), options.key);
    }
    QSslConfiguration configuration = QSslConfiguration::defaultConfiguration();
    configuration.setLocalCertificateChain(chain);
    configuration.setPrivateKey(key);
    configuration.setProtocol(QSsl::TlsV1_2OrLater);
    configuration.setPeerVerifyMode(QSslSocket::VerifyNone); // senders prove themselves by token or signature
    return configuration;
}

} // namespace penstock::webhook
