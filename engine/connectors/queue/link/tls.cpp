#include "engine/connectors/queue/link/tls.h"

#include "engine/connectors/network.h"

#include <QFile>

#include <openssl/err.h>
#include <openssl/ssl.h>

namespace penstock::queue {
namespace {

Tls& tlsOf(const SSL* connection) {
    return *static_cast<Tls*>(SSL_CTX_get_app_data(SSL_get_SSL_CTX(connection)));
}

void requireLoaded(int result, const QString& path, const QString& remedy) {
    ERR_clear_error();
    if (result != 1)
        throw CertificateError(ErrorKind::Failed, Text::tr("%1 cannot be used.").arg(path), remedy);
}

} // namespace

CertificateError untrustedBroker(const QString& reason, const Address& address) {
    return {
        ErrorKind::Failed, Text::tr("The broker's certificate is not trusted: %1").arg(reason),
        Text::tr(
            "Use the host name that the certificate bears. If its authority is a private one, set \"ca_file\" to that authority's certificate."),
        address.place()};
}

CertificateError untrustedClient(const QString& reason, const Address& address) {
    return {ErrorKind::Failed,
            Text::tr("The broker wants a client certificate that it trusts: %1").arg(reason),
            Text::tr("Check \"certificate\" and \"certificate_key\"."), address.place()};
}

TlsFiles::TlsFiles(const Settings& settings)
    : authorities(settings["ca_file"].isEmpty() ? systemCertificates() : settings["ca_file"]),
      certificate(settings["certificate"]),
      key(settings["certificate_key"].isEmpty() ? certificate : settings["certificate_key"]),
      passphrase(settings["passphrase"]) {
    if (authorities.isEmpty())
        throw CertificateError(ErrorKind::Failed, Text::tr("This system has no store of certificates."),
                               Text::tr("Install the package ca-certificates, or set \"ca_file\"."));
    try {
        for (const QString& path : {authorities, certificate, key}) {
            if (!path.isEmpty())
                requireFile(path);
        }
    } catch (const Error& error) {
        throw CertificateError(error.kind(), error.message(), error.remedy());
    }
}

bool namesTlsFiles(const Settings& settings) {
    return !settings["ca_file"].isEmpty() || !settings["certificate"].isEmpty();
}

void validateTls(const Settings& settings, const Address& address, const QString& remedy) {
    if (!address.isTls && namesTlsFiles(settings))
        throw Error(ErrorKind::Invalid,
                    Text::tr("Certificates are set, but the connection would not use TLS."), remedy);
    if (settings["certificate"].isEmpty() && !settings["certificate_key"].isEmpty())
        throw Error(ErrorKind::Invalid, Text::tr("There is a key, but no client certificate."),
                    Text::tr("Set \"certificate\"."));
}

Condition certificateCondition() {
    return {{"certificate_key", "passphrase"}, "certificate", "."};
}

void Tls::prepare(SSL_CTX* context, const Settings& settings, const Address& address) {
    const TlsFiles files(settings);
    SSL_CTX_set_min_proto_version(context, TLS1_2_VERSION);
    requireLoaded(SSL_CTX_load_verify_file(context, QFile::encodeName(files.authorities)), files.authorities,
                  Text::tr("It must hold certificates in the PEM format."));
    const QByteArray host = address.hosts.front().name.toUtf8();
    X509_VERIFY_PARAM* wanted = SSL_CTX_get0_param(context);
    if (X509_VERIFY_PARAM_set1_ip_asc(wanted, host) != 1 && X509_VERIFY_PARAM_set1_host(wanted, host, 0) != 1)
        throw untrustedBroker(address.place(), address);

    SSL_CTX_set_app_data(context, this);
    SSL_CTX_set_verify(context, SSL_VERIFY_PEER, [](int isGood, X509_STORE_CTX* store) {
        const void* connection = X509_STORE_CTX_get_ex_data(store, SSL_get_ex_data_X509_STORE_CTX_idx());
        if (isGood == 0)
            tlsOf(static_cast<const SSL*>(connection)).m_verdict = X509_STORE_CTX_get_error(store);
        return isGood;
    });
    SSL_CTX_set_info_callback(context, [](const SSL* connection, int event, int alert) {
        if ((event & SSL_CB_READ_ALERT) == SSL_CB_READ_ALERT && alert >> 8 == SSL3_AL_FATAL)
            tlsOf(connection).m_alert = alert & 0xff;
    });
    if (files.certificate.isEmpty())
        return;

    requireLoaded(SSL_CTX_use_certificate_chain_file(context, QFile::encodeName(files.certificate)),
                  files.certificate, Text::tr("It must hold certificates in the PEM format."));
    QByteArray passphrase = files.passphrase.toUtf8(); // even an empty one, or OpenSSL asks on the terminal
    SSL_CTX_set_default_passwd_cb_userdata(context, passphrase.data());
    const int result = SSL_CTX_use_PrivateKey_file(context, QFile::encodeName(files.key), SSL_FILETYPE_PEM);
    SSL_CTX_set_default_passwd_cb_userdata(context, nullptr);
    requireLoaded(
        result == 1 ? SSL_CTX_check_private_key(context) : result, files.key,
        Text::tr(
            "It must hold the certificate's key in the PEM format. Check \"passphrase\" if it has one."));
}

void Tls::explainFailure(const Address& address) const {
    if (m_verdict != X509_V_OK)
        throw untrustedBroker(X509_verify_cert_error_string(m_verdict), address);
    const int alert = m_alert;
    if ((alert >= SSL_AD_BAD_CERTIFICATE && alert <= SSL_AD_CERTIFICATE_UNKNOWN) ||
        alert == SSL_AD_UNKNOWN_CA || alert == SSL_AD_CERTIFICATE_REQUIRED)
        throw untrustedClient(
            SSL_alert_desc_string_long(alert == SSL_AD_CERTIFICATE_REQUIRED ? SSL3_AD_NO_CERTIFICATE : alert),
            address);
}

void checkConnecting(CheckList& checks, const std::function<bool()>& isTls,
                     const std::function<void()>& connect) {
    std::optional<Error> failure;
    bool isCertificate = false;
    try {
        connect();
    } catch (const CertificateError& error) {
        failure = error;
        isCertificate = true;
    } catch (const std::exception&) {
        failure = currentError();
    }
    const bool answered = !failure || failure->kind() == ErrorKind::Failed;
    checks.add({Text::tr("Reach the broker"), answered ? std::nullopt : failure});
    if (answered && isTls())
        checks.add({Text::tr("Verify certificates"), isCertificate ? failure : std::nullopt});
    checks.add({Text::tr("Sign in"), failure});
}

} // namespace penstock::queue
