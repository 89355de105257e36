#include "engine/connectors/sending/concealment.h"

#include "engine/core/error.h"

#include <QCryptographicHash>

#include <openssl/evp.h>

namespace penstock::sending {
namespace {

constexpr int tagSize = 16;

using Context = std::unique_ptr<EVP_CIPHER_CTX, decltype(&EVP_CIPHER_CTX_free)>;

Context newContext() {
    return {EVP_CIPHER_CTX_new(), EVP_CIPHER_CTX_free};
}

/// The tag goes first. A context takes one message, so each gets a copy of `keyed`.
std::optional<std::string> convert(const EVP_CIPHER_CTX* keyed, std::string_view bytes) {
    const bool hides = EVP_CIPHER_CTX_is_encrypting(keyed) == 1;
    if (!hides && bytes.size() <= tagSize)
        return std::nullopt;
    std::string text = hides ? std::string(tagSize, '\0').append(bytes) : std::string(bytes);
    auto* const tag = reinterpret_cast<unsigned char*>(text.data());
    const Context context = newContext();
    int size = int(text.size()) - tagSize;
    if (EVP_CIPHER_CTX_copy(context.get(), keyed) != 1 ||
        (!hides && EVP_CIPHER_CTX_ctrl(context.get(), EVP_CTRL_AEAD_SET_TAG, tagSize, tag) != 1) ||
        EVP_CipherUpdate(context.get(), tag + tagSize, &size, tag + tagSize, size) != 1 ||
        EVP_CipherFinal_ex(context.get(), tag + text.size(), &size) != 1 ||
        (hides && EVP_CIPHER_CTX_ctrl(context.get(), EVP_CTRL_AEAD_GET_TAG, tagSize, tag) != 1))
        return std::nullopt;
    return hides ? text : text.substr(tagSize);
}

void call(sqlite3_context* function, int /*count*/, sqlite3_value** arguments) {
    const std::string_view bytes = sqlite::bytesOf(arguments[0]);
    if (bytes.empty())
        sqlite3_result_value(function, arguments[0]);
    else if (const auto result = convert(static_cast<EVP_CIPHER_CTX*>(sqlite3_user_data(function)), bytes))
        sqlite3_result_blob64(function, result->data(), result->size(), SQLITE_TRANSIENT);
    else
        sqlite3_result_error(function,
                             Text::tr("The record of what was sent is damaged.").toUtf8().constData(), -1);
}

} // namespace

void addConcealment(sqlite::Database& database, const QByteArray& secret) {
    const QByteArray key = QCryptographicHash::hash("sent ledger\n" + secret, QCryptographicHash::Sha256);
    const std::unique_ptr<EVP_CIPHER, decltype(&EVP_CIPHER_free)> cipher(
        EVP_CIPHER_fetch(nullptr, "AES-128-SIV", nullptr), EVP_CIPHER_free);
    for (const bool hides : {true, false}) {
        Context keyed = newContext();
        if (EVP_CipherInit_ex2(keyed.get(), cipher.get(), reinterpret_cast<const unsigned char*>(key.data()),
                               nullptr, int(hides), nullptr) != 1)
            throw Error(ErrorKind::Failed, Text::tr("OpenSSL cannot encrypt with AES-SIV."));
        sqlite3_create_function_v2(
            database.handle(), hides ? "hide" : "show", 1, SQLITE_UTF8 | SQLITE_DETERMINISTIC,
            keyed.release(), call, nullptr, nullptr,
            [](void* context) { EVP_CIPHER_CTX_free(static_cast<EVP_CIPHER_CTX*>(context)); });
    }
}

} // namespace penstock::sending
