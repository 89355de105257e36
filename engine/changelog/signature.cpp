#include "engine/changelog/signature.h"

#include "engine/changelog/log_header.h"
#include "engine/core/error.h"

#include <openssl/evp.h>
#include <openssl/sha.h>

namespace penstock {
namespace {

using Key = std::unique_ptr<EVP_PKEY, decltype(&EVP_PKEY_free)>;
using Context = std::unique_ptr<EVP_MD_CTX, decltype(&EVP_MD_CTX_free)>;

unsigned char* out(QByteArray& bytes) {
    return reinterpret_cast<unsigned char*>(bytes.data());
}

const unsigned char* in(const QByteArray& bytes) {
    return reinterpret_cast<const unsigned char*>(bytes.constData());
}

void require(bool worked) {
    if (!worked)
        throw Error(ErrorKind::Failed, Text::tr("The key that signs change logs cannot be used."));
}

Key loadPrivate(const QByteArray& bytes) {
    Key key(EVP_PKEY_new_raw_private_key(EVP_PKEY_ED25519, nullptr, in(bytes), bytes.size()), EVP_PKEY_free);
    require(key != nullptr);
    return key;
}

} // namespace

QByteArray publicKeyOf(const QByteArray& privateKey) {
    QByteArray bytes(publicKeySize, 0);
    size_t size = bytes.size();
    require(EVP_PKEY_get_raw_public_key(loadPrivate(privateKey).get(), out(bytes), &size) == 1);
    return bytes;
}

Signature::Signature() : m_digest(EVP_MD_CTX_new(), EVP_MD_CTX_free) {
    require(m_digest && EVP_DigestInit_ex(m_digest.get(), EVP_sha256(), nullptr) == 1);
}

void Signature::add(std::string_view bytes) {
    require(EVP_DigestUpdate(m_digest.get(), bytes.data(), bytes.size()) == 1);
}

QByteArray Signature::digest() {
    QByteArray bytes(SHA256_DIGEST_LENGTH, 0);
    require(EVP_DigestFinal_ex(m_digest.get(), out(bytes), nullptr) == 1);
    return bytes;
}

QByteArray Signature::sign(const QByteArray& privateKey) {
    const QByteArray message = digest();
    const Key key = loadPrivate(privateKey);
    const Context context(EVP_MD_CTX_new(), EVP_MD_CTX_free);
    QByteArray signature(trailer::signatureSize, 0);
    size_t size = signature.size();
    require(context && EVP_DigestSignInit(context.get(), nullptr, nullptr, nullptr, key.get()) == 1 &&
            EVP_DigestSign(context.get(), out(signature), &size, in(message), message.size()) == 1);
    return signature;
}

bool Signature::matches(const QByteArray& signature, const QByteArray& publicKey) {
    const QByteArray message = digest();
    const Key key(EVP_PKEY_new_raw_public_key(EVP_PKEY_ED25519, nullptr, in(publicKey), publicKey.size()),
                  EVP_PKEY_free);
    const Context context(EVP_MD_CTX_new(), EVP_MD_CTX_free);
    return key && context && EVP_DigestVerifyInit(context.get(), nullptr, nullptr, nullptr, key.get()) == 1 &&
           EVP_DigestVerify(context.get(), in(signature), signature.size(), in(message), message.size()) == 1;
}

} // namespace penstock
