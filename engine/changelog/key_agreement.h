#pragma once

#include <QByteArray>

#include <optional>

/// How two workspaces come by a key that only they have. Every key has 32 bytes.
namespace penstock {

/// The public half of an X25519 key.
QByteArray exchangeKeyOf(const QByteArray& privateKey);
/// By X25519. Absent if `peerKey` is not a usable public key.
std::optional<QByteArray> sharedSecret(const QByteArray& privateKey, const QByteArray& peerKey);
/// By HKDF with SHA-256.
QByteArray deriveKey(const QByteArray& secret, const QByteArray& salt, const QByteArray& purpose);

} // namespace penstock
