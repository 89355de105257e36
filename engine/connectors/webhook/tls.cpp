#include "engine/connectors/webhook/tls.h"

#include "engine/connectors/checks.h"

#include <QFile>
#include <QSslKey>

#include <openssl/x509.h>

namespace penstock::webhook {
namespace {

QByteArray contentsOf(const QString& path) {
    constexpr qint64 mostBytes = 1 << 20;
    requireFile(path);
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.read(mostBytes) : QByteArray();
}

/// Otherwise it would listen, and fail every handshake.
bool belongTogether(const QSslCertificate& certificate, const QSslKey& key) {
    const auto decode = [](const QByteArray& der, auto read, auto release) {
        const auto* bytes = reinterpret_cast<const unsigned char*>(der.constData());
        auto* value = read(nullptr, &bytes, long(der.size()));
        return std::unique_ptr<std::remove_pointer_t<decltype(value)>, decltype(release)>(value, release);
    };
    const auto publicHalf = decode(certificate.toDer(), d2i_X509, X509_free);
    const auto privateHalf = decode(key.toDer(), d2i_AutoPrivateKey, EVP_PKEY_free);
    return publicHalf && privateHalf && X509_check_private_key(publicHalf.get(), privateHalf.get()) == 1;
}

} // namespace

QSslConfiguration tlsConfiguration(const Options& options) {
    const QList<QSslCertificate> chain = QSslCertificate::fromData(contentsOf(options.certificate));
    if (chain.isEmpty())
        throw Error(ErrorKind::Invalid, Text::tr("The file has no certificate in PEM."), {},
                    options.certificate);
    const QSslKey key(contentsOf(options.key), chain.front().publicKey().algorithm());
    if (key.isNull() || !belongTogether(chain.front(), key)) {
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
