#pragma once

#include "engine/changelog/blocks.h"

#include <QFile>

#include <memory>

namespace arrow::io {
class RandomAccessFile;
} // namespace arrow::io

namespace penstock::files {

/// A download, which may hold fields that are yet to be hashed. It lies on the disk encrypted with a key that
/// only this object has, so what a kill leaves behind is of no use to anyone. Every call throws Error.
class SealedCopy {
public:
    explicit SealedCopy(const QString& path);
    ~SealedCopy();

    /// As a Sink.
    void write(qint64 offset, QByteArrayView bytes);
    void finish();

    /// The bytes in clear. This object must outlive the result.
    std::shared_ptr<arrow::io::RandomAccessFile> open() const;

private:
    class Reader;

    void flush();

    QFile m_file;
    BlockSeal m_seal;
    std::string m_pending;
    std::vector<qint64> m_starts; ///< of the blocks, in the file
    qint64 m_size = 0;
};

} // namespace penstock::files
