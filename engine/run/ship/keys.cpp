#include "engine/run/ship/keys.h"

#include "engine/changelog/blocks.h"
#include "engine/changelog/key_agreement.h"
#include "engine/changelog/signature.h"
#include "engine/core/random_key.h"
#include "engine/workspace/secrets.h"

#include <QCryptographicHash>
#include <QJsonDocument>
#include <QRegularExpression>

#include <array>

namespace penstock::ship {
namespace {

constexpr int formatVersion = 1;
constexpr int fingerprintGroups = 5;
constexpr int longestHost = 64;

QByteArray sha256(const QByteArray& bytes) {
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha256);
}

QByteArray firstLine(const QString& kind) {
    return "penstock " + kind.toLatin1() + ' ' + QByteArray::number(formatVersion) + '\n';
}

/// What follows the first line. Empty if that is not this kind's.
QByteArray bodyOf(const QString& kind, const QByteArray& bytes) {
    const QByteArray expected = firstLine(kind);
    if (bytes.startsWith(expected))
        return bytes.mid(expected.size());
    const QList<QByteArray> words = bytes.left(64).split('\n').front().split(' ');
    if (words.size() == 3 && words[0] == "penstock" && words[2].toInt() > formatVersion)
        throw Error(ErrorKind::Failed, Text::tr("It was written by a newer Penstock."),
                    Text::tr("Upgrade Penstock."));
    return {};
}

Signature signatureOver(const QString& kind, const QByteArray& transcript, const QByteArray& block) {
    Signature signature;
    for (const QByteArray& part : {firstLine(kind), transcript, block})
        signature.add(viewOf(part));
    return signature;
}

} // namespace

QByteArray toBytes(const QString& kind, const Card& card) {
    return firstLine(kind) + QJsonDocument(QJsonObject{{"exchange", QString(card.keys.exchange.toHex())},
                                                       {"signer", QString(card.keys.signer.toHex())},
                                                       {"host", card.host}})
                                 .toJson();
}

std::optional<Card> cardFrom(const QString& kind, const QByteArray& bytes) {
    static const QRegularExpression notOfAHost("[^A-Za-z0-9._-]");
    const QJsonObject json = QJsonDocument::fromJson(bodyOf(kind, bytes)).object();
    const auto key = [&](const char* name) { return QByteArray::fromHex(json[name].toString().toLatin1()); };
    const Card card{{key("exchange"), key("signer")},
                    json["host"].toString().left(longestHost).remove(notOfAHost)};
    const bool isUsable =
        card.keys.signer.size() == publicKeySize && sharedSecret(randomKey(), card.keys.exchange);
    return isUsable ? std::optional(card) : std::nullopt;
}

QString pairingId(const PublicKeys& writer) {
    return sha256(writer.exchange + writer.signer).toHex().left(16);
}

Keys::Keys(Secrets& secrets, const Pairing& pairing, const QString& job, bool isReader)
    : m_peer(pairing.talk.peer) {
    const QByteArray secret = QByteArray::fromBase64(secrets.generated("pairing key").toLatin1());
    const QByteArray exchange = deriveKey(secret, pairing.talk.salt, "exchange");
    m_signer = deriveKey(secret, pairing.talk.salt, "signer");
    m_own = {exchangeKeyOf(exchange), publicKeyOf(m_signer)};
    if (m_peer == PublicKeys())
        return;
    const PublicKeys& writer = isReader ? m_peer : m_own;
    const PublicKeys& reader = isReader ? m_own : m_peer;
    m_transcript = sha256(firstLine("pairing") + writer.exchange + writer.signer + reader.exchange +
                          reader.signer + job.toUtf8());
    m_shared = sharedSecret(exchange, m_peer.exchange).value_or(QByteArray());
    if (m_shared.isEmpty() || (pairing.talk.isConfirmed && fingerprint() != pairing.talk.fingerprint))
        throw Error(ErrorKind::Failed, Text::tr("This workspace has lost the keys of the pairing."),
                    Text::tr("Unpair, and pair again."));
}

QString Keys::fingerprint() const {
    QStringList groups;
    for (qsizetype i = 0; i < fingerprintGroups; ++i)
        groups << m_transcript.mid(2 * i, 2).toHex().toUpper();
    return groups.join('-');
}

LogKeys Keys::logKeys() const {
    return {deriveKey(m_shared, m_transcript, "log"), m_signer};
}

QByteArray Keys::seal(const QString& kind, const QJsonObject& message) const {
    const QByteArray block = sealBytes(viewOf(QJsonDocument(message).toJson(QJsonDocument::Compact)),
                                       {deriveKey(m_shared, m_transcript, kind.toLatin1())});
    return firstLine(kind) + signatureOver(kind, m_transcript, block).sign(m_signer) + block;
}

std::optional<QJsonObject> Keys::open(const QString& kind, const QByteArray& bytes) const {
    const QByteArray body = bodyOf(kind, bytes);
    const QByteArray block = body.mid(trailer::signatureSize);
    if (!signatureOver(kind, m_transcript, block).matches(body.left(trailer::signatureSize), m_peer.signer))
        return std::nullopt;
    const std::optional<QByteArray> text =
        unsealBytes(block, {deriveKey(m_shared, m_transcript, kind.toLatin1())});
    return text ? std::optional(QJsonDocument::fromJson(*text).object()) : std::nullopt;
}

} // namespace penstock::ship
