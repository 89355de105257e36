#pragma once

#include "engine/changelog/blocks.h"
#include "engine/changelog/log_header.h"
#include "engine/changelog/signature.h"
#include "engine/core/byte_buffer.h"
#include "engine/core/checksum.h"
#include "engine/core/save_file.h"

#include <QFile>

#include <arrow/io/interfaces.h>
#include <arrow/result.h>

// A log's body is its two Arrow streams. These classes put it into a file and take it out again,
// and see to encryption, signature and checksum.

namespace penstock {

/// Collects what Arrow writes. The file is opened only when there is something to keep.
class BodyWriter : public arrow::io::OutputStream {
public:
    /// Enters in `header` how the log is protected. It is stored as it stands at seal().
    BodyWriter(const QString& path, LogHeader& header, const LogKeys& keys);

    arrow::Status Write(const void* data, int64_t size) override;
    arrow::Result<int64_t> Tell() const override { return m_position; }
    arrow::Status Close() override { return arrow::Status::OK(); }
    bool closed() const override { return false; }

    /// Passes on what has been collected, if that is enough for a block.
    void drain();
    /// Makes the file appear, with that modification time if one is given.
    void seal(const QDateTime& modified = {});

private:
    void writePending();
    void put(std::string_view bytes);

    LogHeader& m_header;
    SaveFile m_file;
    BlockSeal m_seal;
    QByteArray m_signer;
    std::optional<Signature> m_signature;
    Checksum m_checksum;
    ByteBuffer m_pending;
    int64_t m_position = 0;
    qint64 m_sentToDisk = 0;
};

/// The body of a sealed log, decrypted.
class BodyReader : public arrow::io::InputStream {
public:
    /// Checks the whole file. Throws Error (Refused) if it is damaged, or does not go with `keys`.
    BodyReader(const QString& path, const LogKeys& keys);

    const LogHeader& header() const { return m_header; }
    QString path() const { return m_file.fileName(); }

    arrow::Result<int64_t> Read(int64_t size, void* out) override;
    arrow::Result<std::shared_ptr<arrow::Buffer>> Read(int64_t size) override;
    arrow::Result<int64_t> Tell() const override { return m_position; }
    arrow::Status Close() override { return arrow::Status::OK(); }
    bool closed() const override { return false; }

private:
    void check(const QByteArray& signer);
    qint64 unread() const { return std::max<qint64>(m_header.bodySize - m_file.pos(), 0); }
    bool decryptNext();

    QFile m_file;
    LogHeader m_header;
    BlockSeal m_seal;
    QByteArray m_block;
    qsizetype m_used = 0;
    int64_t m_position = 0;
};

} // namespace penstock
