#include "engine/changelog/key_agreement.h"

#include "engine/core/error.h"

#include <openssl/evp.h>
#include <openssl/kdf.h>

#include <memory>

namespace penstock {
namespace {

constexpr int keySize = 32;

using Key = std::unique_ptr<EVP_PKEY, decltype(&EVP_PKEY_free)>;
using Context = std::unique_ptr<EVP_PKEY_CTX, decltype(&EVP_PKEY_CTX_free)>;

const unsigned char* in(const QByteArray& bytes) {
    return reinterpret_cast<const unsigned char*>(bytes.constData());
}

void require(bool worked) {
    if (!worked)
        throw Error(ErrorKind::Failed, Text::tr("OpenSSL cannot make the keys of a pairing."));
}

Key loadPrivate(const QByteArray& bytes) {
    Key key(EVP_PKEY_new_raw_private_key(EVP_PKEY_X25519, nullptr, in(bytes), bytes.size()), EVP_PKEY_free);
    require(key != nullptr);
    return key;
}

/// Empty if that fails.
QByteArray derived(const Context& context) {
    QByteArray bytes(keySize, 0);
    size_t size = keySize;
    const bool worked =
        EVP_PKEY_derive(context.get(), reinterpret_cast<unsigned char*>(bytes.data()), &size) == 1;
    return worked && size == keySize ? bytes : QByteArray();
}

} // namespace

QByteArray exchangeKeyOf(const QByteArray& privateKey) {
    QByteArray bytes(keySize, 0);
    size_t size = keySize;
    require(EVP_PKEY_get_raw_public_key(loadPrivate(privateKey).get(),
                                        reinterpret_cast<unsigned char*>(bytes.data()), &size) == 1);
    return bytes;
}

std::optional<QByteArray> sharedSecret(const QByteArray& privateKey, const QByteArray& peerKey) {
    const Key own = loadPrivate(privateKey);
    const Key peer(EVP_PKEY_new_raw_public_key(EVP_PKEY_X25519, nullptr, in(peerKey), peerKey.size()),
                   EVP_PKEY_free);
    const Context context(EVP_PKEY_CTX_new(own.get(), nullptr), EVP_PKEY_CTX_free);
    require(context && EVP_PKEY_derive_init(context.get()) == 1);
    if (!peer || EVP_PKEY_derive_set_peer(context.get(), peer.get()) != 1)
        return std::nullopt;
    const QByteArray secret = derived(context); // OpenSSL refuses the points that would make it zero
    return secret.isEmpty() ? std::nullopt : std::optional(secret);
}

QByteArray deriveKey(const QByteArray& secret, const QByteArray& salt, const QByteArray& purpose) {
    const Context context(EVP_PKEY_CTX_new_id(EVP_PKEY_HKDF, nullptr), EVP_PKEY_CTX_free);
    require(context && EVP_PKEY_derive_init(context.get()) == 1 &&
            EVP_PKEY_CTX_set_hkdf_md(context.get(), EVP_sha256()) == 1 &&
            EVP_PKEY_CTX_set1_hkdf_key(context.get(), in(secret), int(secret.size())) == 1 &&
            EVP_PKEY_CTX_set1_hkdf_salt(context.get(), in(salt), int(salt.size())) == 1 &&
            EVP_PKEY_CTX_add1_hkdf_info(context.get(), in(purpose), int(purpose.size())) == 1);
    QByteArray key = derived(context);
    require(!key.isEmpty());
    return key;
}

} // namespace penstock
