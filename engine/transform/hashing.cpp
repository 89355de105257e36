#include "engine/transform/hashing.h"

#include "engine/core/column_builder.h"
#include "engine/core/error.h"
#include "engine/core/value_text.h"

#include <QThread>

#include <openssl/evp.h>

#include <algorithm>
#include <array>
#include <future>

namespace penstock {
namespace {

constexpr size_t hashLength = 44;
constexpr int64_t leastRowsPerThread = 2048;
constexpr int mostThreads = 4;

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

/// The hashes of a column's values, one after another.
std::string hashesOf(const Type& type, const ColumnView& column, int64_t rows, const QString& salt) {
    static const int threads = std::clamp(QThread::idealThreadCount(), 1, mostThreads);
    const int64_t shares = std::clamp<int64_t>(rows / leastRowsPerThread, 1, threads);
    std::string hashes(size_t(rows) * hashLength, '\0');
    const auto fill = [&, out = hashes.data()](int64_t share) {
        Hasher hasher(salt);
        for (int64_t row = rows * share / shares, end = rows * (share + 1) / shares; row < end; ++row)
            hasher(valueText(type, column, row)).copy(out + row * hashLength, hashLength);
    };
    std::vector<std::future<void>> others;
    for (int64_t share = 1; share < shares; ++share)
        others.push_back(std::async(std::launch::async, fill, share));
    fill(0);
    for (std::future<void>& other : others)
        other.get();
    return hashes;
}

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
        auto next = [input = std::move(stream), fields, position, salt]() -> Batch {
            const Batch batch = input.next();
            if (!batch)
                return nullptr;
            const ColumnView column = viewsOf(batch, {position}).front();
            ColumnBuilder hashes(arrowType({Kind::Text}));
            const std::string all = hashesOf(input.fields[position].type, column, rowCount(batch), salt);
            for (size_t start = 0; start < all.size(); start += hashLength)
                hashes.appendBytes(std::string_view(all).substr(start, hashLength));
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
