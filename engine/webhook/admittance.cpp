#include "engine/webhook/admittance.h"

#include <QMessageAuthenticationCode>

#include <openssl/crypto.h>

#include <cmath>

namespace penstock::webhook {
namespace {

/// By digests, so that the time taken tells neither the secret's length nor its start.
bool isSame(const QByteArray& given, const QByteArray& secret) {
    const QByteArray first = QCryptographicHash::hash(given, QCryptographicHash::Sha256);
    const QByteArray second = QCryptographicHash::hash(secret, QCryptographicHash::Sha256);
    return CRYPTO_memcmp(first.constData(), second.constData(), size_t(first.size())) == 0;
}

QByteArray withoutPrefix(const QByteArray& value, const QByteArray& prefix) {
    return (value.toLower().startsWith(prefix) ? value.mid(prefix.size()) : value).trimmed();
}

} // namespace

Admittance::Admittance(Options options) : m_options(std::move(options)), m_allowance(m_options.requests) {
    m_sinceLast.start();
}

bool Admittance::hasToken(const Request& request) const {
    return isSame(withoutPrefix(request.headers["authorization"], "bearer "), m_options.token);
}

bool Admittance::isSigned(const Request& request) const {
    const QByteArray given = withoutPrefix(request.headers[m_options.signatureHeader.toLower()], "sha256=");
    const QByteArray code =
        QMessageAuthenticationCode::hash(request.body, m_options.hmacSecret, QCryptographicHash::Sha256);
    return isSame(given.toLower(), code.toHex()) || isSame(given, code.toBase64());
}

std::optional<Answer> Admittance::refuse(const Request& request) {
    if (!m_options.token.isEmpty() && !hasToken(request)) {
        return refusal(401,
                       Text::tr("The token is missing or wrong. Send it as \"Authorization: Bearer TOKEN\"."),
                       {{"WWW-Authenticate", "Bearer"}});
    }
    if (!m_options.hmacSecret.isEmpty() && !isSigned(request)) {
        return refusal(
            401,
            Text::tr("The signature is missing or wrong. Send the body's HMAC-SHA256 as \"%1: sha256=HEX\".")
                .arg(QString::fromLatin1(m_options.signatureHeader)));
    }
    // Counted only now, so that strangers cannot use up the senders' share.
    const double perSecond = m_options.requests / double(m_options.period.count());
    m_allowance = std::min<double>(m_options.requests,
                                   m_allowance + double(m_sinceLast.nsecsElapsed()) / 1e9 * perSecond);
    m_sinceLast.start();
    if (m_allowance < 1) {
        return refusal(
            429, Text::tr("There are more requests than the webhook's rate allows."),
            {{"Retry-After", QByteArray::number(qint64(std::ceil((1 - m_allowance) / perSecond)))}});
    }
    --m_allowance;
    return std::nullopt;
}

} // namespace penstock::webhook
