#pragma once

#include "engine/connectors/checks.h"
#include "engine/connectors/queue/link/address.h"

#include <openssl/types.h>

#include <atomic>

namespace penstock::queue {

/// Either side's certificate was not accepted.
struct CertificateError : Error {
    using Error::Error;
};

CertificateError untrustedBroker(const QString& reason, const Address& address);
CertificateError untrustedClient(const QString& reason, const Address& address);

/// The files that the settings name.
struct TlsFiles {
    explicit TlsFiles(const Settings& settings);

    QString authorities;
    QString certificate;
    QString key;
    QString passphrase;
};

bool namesTlsFiles(const Settings& settings);
/// Throws Error (Invalid) if the settings name certificates that would go unused.
void validateTls(const Settings& settings, const Address& address, const QString& remedy);
Condition certificateCondition();

/// One connection's TLS. It must outlive the handshake.
class Tls {
public:
    /// Has OpenSSL verify the broker and its name, and show the client's certificate.
    void prepare(SSL_CTX* context, const Settings& settings, const Address& address);
    /// Throws CertificateError if the connection has failed over a certificate.
    void explainFailure(const Address& address) const;

private:
    std::atomic<int> m_verdict = 0;
    std::atomic<int> m_alert = 0;
};

/// The first lines of a broker's connection test. `connect` does them all.
void checkConnecting(CheckList& checks, const std::function<bool()>& isTls,
                     const std::function<void()>& connect);

} // namespace penstock::queue
