#pragma once

#include <QByteArray>

#include <memory>
#include <string_view>

struct evp_md_ctx_st;

namespace penstock {

constexpr int publicKeySize = 32;

/// The public half of an Ed25519 key.
QByteArray publicKeyOf(const QByteArray& privateKey);

/// An Ed25519 signature over the SHA-256 of everything added. Call one of sign() and matches(), once.
class Signature {
public:
    Signature();

    void add(std::string_view bytes);
    QByteArray sign(const QByteArray& privateKey);
    bool matches(const QByteArray& signature, const QByteArray& publicKey);

private:
    QByteArray digest();

    std::unique_ptr<evp_md_ctx_st, void (*)(evp_md_ctx_st*)> m_digest;
};

} // namespace penstock
