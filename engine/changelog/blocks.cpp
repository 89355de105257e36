#include "engine/changelog/blocks.h"

#include "engine/core/remedies.h"

#include <QDir>
#include <QtEndian>

#include <openssl/evp.h>
#include <openssl/rand.h>
#include <xxhash.h>

#include <cstring>
#include <memory>

// A block is its content's length (8 bytes, little-endian), a nonce, a tag and the content.
// Without a key the nonce is zero and the tag is the content's XXH3-128.

namespace penstock {
namespace {

constexpr int lengthSize = 8;
constexpr int nonceSize = 12;
constexpr int tagSize = 16;
constexpr int headSize = lengthSize + nonceSize + tagSize;

unsigned char* raw(char* bytes) {
    return reinterpret_cast<unsigned char*>(bytes);
}

/// Encrypts or decrypts `content` in place, and writes or checks the tag.
bool crypt(bool encrypt, const BlockSeal& seal, qint64 position, char* head, char* content, qint64 size) {
    const std::unique_ptr<EVP_CIPHER_CTX, decltype(&EVP_CIPHER_CTX_free)> owner(EVP_CIPHER_CTX_new(),
                                                                                EVP_CIPHER_CTX_free);
    EVP_CIPHER_CTX* context = owner.get();
    QByteArray key = seal.key;
    QByteArray place = seal.label + '@' + QByteArray::number(position);
    char* nonce = head + lengthSize;
    char* tag = nonce + nonceSize;
    int done = 0;
    return key.size() == 32 && size <= std::numeric_limits<int>::max() &&
           (!encrypt || RAND_bytes(raw(nonce), nonceSize) == 1) &&
           EVP_CipherInit_ex(context, EVP_aes_256_gcm(), nullptr, raw(key.data()), raw(nonce),
                             int(encrypt)) == 1 &&
           EVP_CipherUpdate(context, nullptr, &done, raw(place.data()), int(place.size())) == 1 &&
           EVP_CipherUpdate(context, raw(content), &done, raw(content), int(size)) == 1 &&
           (encrypt || EVP_CIPHER_CTX_ctrl(context, EVP_CTRL_GCM_SET_TAG, tagSize, tag) == 1) &&
           EVP_CipherFinal_ex(context, raw(content + size), &done) == 1 &&
           (!encrypt || EVP_CIPHER_CTX_ctrl(context, EVP_CTRL_GCM_GET_TAG, tagSize, tag) == 1);
}

QByteArray plainHead(std::string_view content) {
    QByteArray head(headSize, 0);
    qToLittleEndian<quint64>(content.size(), head.data());
    XXH128_canonical_t tag;
    XXH128_canonicalFromHash(&tag, XXH3_128bits(content.data(), content.size()));
    std::memcpy(head.data() + lengthSize + nonceSize, tag.digest, tagSize);
    return head;
}

} // namespace

QByteArray encryptBlock(char* content, qint64 size, const BlockSeal& seal, qint64 position) {
    QByteArray head(headSize, 0);
    qToLittleEndian<quint64>(size, head.data());
    if (!crypt(true, seal, position, head.data(), content, size))
        throw Error(ErrorKind::Failed, Text::tr("A change log could not be encrypted."));
    return head;
}

void writeBlock(QFileDevice& file, std::string_view bytes, const BlockSeal& seal) {
    if (seal.key.isEmpty()) {
        writeBytes(file, viewOf(plainHead(bytes)));
        writeBytes(file, bytes);
    } else {
        QByteArray content(bytes.data(), qsizetype(bytes.size()));
        writeBytes(file, viewOf(encryptBlock(content.data(), content.size(), seal, file.pos())));
        writeBytes(file, viewOf(content));
    }
}

QByteArray readBlock(QFileDevice& file, const BlockSeal& seal) {
    const qint64 position = file.pos();
    QByteArray head = file.read(headSize);
    if (head.size() != headSize ||
        qFromLittleEndian<quint64>(head.constData()) > quint64(file.size() - file.pos()))
        throw damagedError(file.fileName());
    QByteArray content = file.read(qFromLittleEndian<qint64>(head.constData()));
    if (seal.key.isEmpty() ? head != plainHead(viewOf(content))
                           : !crypt(false, seal, position, head.data(), content.data(), content.size()))
        throw damagedError(file.fileName());
    return content;
}

void openFile(QFileDevice& file, const QString& folder, QIODevice::OpenMode mode) {
    const bool writes = mode.testFlag(QIODevice::WriteOnly);
    if (writes)
        QDir().mkpath(folder);
    if (!file.open(mode | QIODevice::Unbuffered))
        throw writes ? writeError(file) : damagedError(file.fileName());
}

QByteArray sealBytes(std::string_view bytes, const BlockSeal& seal) {
    QByteArray block = plainHead(bytes).append(bytes.data(), qsizetype(bytes.size()));
    if (!seal.key.isEmpty() &&
        !crypt(true, seal, 0, block.data(), block.data() + headSize, qint64(bytes.size())))
        throw Error(ErrorKind::Failed, Text::tr("OpenSSL cannot encrypt with AES-256-GCM."));
    return block;
}

std::optional<QByteArray> unsealBytes(const QByteArray& block, const BlockSeal& seal) {
    QByteArray head = block.left(headSize);
    QByteArray content = block.mid(headSize);
    const bool isIntact =
        head.size() == headSize &&
        (seal.key.isEmpty() ? head == plainHead(viewOf(content))
                            : crypt(false, seal, 0, head.data(), content.data(), content.size()));
    return isIntact ? std::optional(content) : std::nullopt;
}

void writeBytes(QFileDevice& file, std::string_view bytes) {
    // A write that is cut short says why only when the rest is tried.
    while (!bytes.empty()) {
        const qint64 written = file.write(bytes.data(), qint64(bytes.size()));
        if (written <= 0)
            throw writeError(file);
        bytes.remove_prefix(written);
    }
}

Error writeError(const QFileDevice& file) {
    return {ErrorKind::Failed,
            Text::tr("The workspace file %1 cannot be written: %2.").arg(file.fileName(), file.errorString()),
            Text::tr("Free some space on that disk, or set PENSTOCK_HOME to a folder on another.")};
}

Error damagedError(const QString& path) {
    return {ErrorKind::Refused,
            Text::tr("The workspace file %1 is missing, damaged or encrypted with another key.").arg(path),
            syncForSnapshot()};
}

} // namespace penstock
