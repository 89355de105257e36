#pragma once

#include "engine/core/error.h"

#include <QByteArray>
#include <QFileDevice>

#include <optional>
#include <string_view>

namespace penstock {

/// How a file's blocks are protected: by AES-256-GCM if there is a key, else by a checksum.
struct BlockSeal {
    QByteArray key;   ///< 32 bytes, or empty
    QByteArray label; ///< with its position, ties a block to one place in one file
};

/// Encrypts `content` in place, for a block that is to lie at `position`. Returns the bytes that go before
/// it.
QByteArray encryptBlock(char* content, qint64 size, const BlockSeal& seal, qint64 position);

/// Appends a block at the file's position.
void writeBlock(QFileDevice& file, std::string_view bytes, const BlockSeal& seal);

/// Reads the block at the file's position. Throws if it is cut, changed or sealed with another key.
QByteArray readBlock(QFileDevice& file, const BlockSeal& seal);

/// A block that stands alone, outside any file. Unsealing gives nothing where readBlock() would throw.
QByteArray sealBytes(std::string_view bytes, const BlockSeal& seal);
std::optional<QByteArray> unsealBytes(const QByteArray& block, const BlockSeal& seal);

/// Opens a file in the workspace, making its folder for a file that is written. These throw Error.
void openFile(QFileDevice& file, const QString& folder, QIODevice::OpenMode mode);
void writeBytes(QFileDevice& file, std::string_view bytes);

Error writeError(const QFileDevice& file);
Error damagedError(const QString& path);

inline std::string_view viewOf(const QByteArray& bytes) {
    return {bytes.constData(), size_t(bytes.size())};
}

} // namespace penstock
