#include "engine/transform/hashing.h"

#include "engine/core/column_builder.h"
#include "engine/core/error.h"
#include "engine/core/value_text.h"

#include <openssl/evp.h>

#include <array>

namespace penstock {
namespace {

class Hasher {
public:
    explicit Hasher(const QString& salt) : m_salt(salt.toStdString()) {}

    /// Valid until the next call.
    std::string_view operator()(std::string_view text) {
        std::array<unsigned char, 32> digest{};
        if (EVP_DigestInit_ex2(m_context.get(), m_algorithm.get(), nullptr) != 1 ||
            EVP_DigestUpdate(m_context.get(), text.data(), text.size()) != 1 ||
            EVP_DigestUpdate(m_context.get(), m_salt.data(), m_salt.size()) != 1 ||
            EVP_DigestFinal_ex(m_context.get(), digest.data(), nullptr) != 1)
            throw Error(ErrorKind::Failed, penstock::Text::tr("OpenSSL cannot compute SHA-256."));
        const int size = EVP_EncodeBlock(m_text.data(), digest.data(), digest.size());
        return {reinterpret_cast<const char*>(m_text.data()), size_t(size)};
    }

private:
    std::string m_salt;
    std::unique_ptr<EVP_MD, decltype(&EVP_MD_free)> m_algorithm{EVP_MD_fetch(nullptr, "SHA256", nullptr),
                                                                EVP_MD_free};
    std::unique_ptr<EVP_MD_CTX, decltype(&EVP_MD_CTX_free)> m_context{EVP_MD_CTX_new(), EVP_MD_CTX_free};
    std::array<unsigned char, 48> m_text{};
};

} // namespace

Fields hashedFields(Fields fields, const QStringList& names) {
    for (Field& field : fields) {
        if (names.contains(field.name))
            field.type = {Kind::Text};
    }
    return fields;
}

BatchStream hashed(BatchStream stream, const QStringList& names, const QString& salt) {
    for (const QString& name : names) {
        const int position = indexOf(stream.fields, name);
        if (position < 0)
            continue;
        const Fields fields = hashedFields(stream.fields, {name});
        auto next = [input = std::move(stream), fields, position,
                     hasher = std::make_shared<Hasher>(salt)]() -> Batch {
            const Batch batch = input.next();
            if (!batch)
                return nullptr;
            const ColumnView column = viewsOf(batch, {position}).front();
            ColumnBuilder hashes(arrowType({Kind::Text}));
            for (int64_t row = 0, rows = rowCount(batch); row < rows; ++row)
                hashes.appendBytes((*hasher)(valueText(input.fields[position].type, column, row)));
            return withColumn(batch, fields, position, hashes);
        };
        stream = {fields, std::move(next)};
    }
    return stream;
}

QString saltFingerprint(const QString& salt) {
    return QString::fromLatin1(Hasher(salt)("Penstock salt fingerprint\n").data(), 16);
}

} // namespace penstock
