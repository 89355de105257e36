#include "engine/changelog/log_writer.h"

#include "engine/changelog/blocks.h"
#include "engine/core/arrow_status.h"
#include "engine/core/byte_buffer.h"
#include "engine/core/checksum.h"

#include <QFileInfo>
#include <QSaveFile>
#include <QtEndian>

#include <arrow/io/interfaces.h>
#include <arrow/ipc/writer.h>
#include <arrow/util/compression.h>

#ifdef Q_OS_LINUX
#include <fcntl.h>
#endif

namespace penstock {
namespace {

// Negative levels skip zstd's entropy coding, which would cost more than the rest of a read.
constexpr int zstdLevel = -3;
constexpr size_t flushBytes = size_t(256) << 10;
constexpr qint64 writeAheadBytes = qint64(8) << 20;

} // namespace

/// Collects what Arrow writes. The file is opened only when there is something to keep.
class LogWriter::Output : public arrow::io::OutputStream {
public:
    Output(const QString& path, BlockSeal seal) : m_file(path), m_seal(std::move(seal)) {}

    arrow::Status Write(const void* data, int64_t size) override {
        m_pending.append({static_cast<const char*>(data), size_t(size)});
        m_position += size;
        return arrow::Status::OK();
    }
    arrow::Result<int64_t> Tell() const override { return m_position; }
    arrow::Status Close() override { return arrow::Status::OK(); }
    bool closed() const override { return false; }

    void drain(size_t atLeast) {
        if (m_pending.size() < atLeast)
            return;
        if (!m_file.isOpen())
            openFile(m_file, QFileInfo(m_file.fileName()).path(), QIODevice::WriteOnly);
        if (m_seal.key.isEmpty())
            put(m_pending.view());
        else
            put(viewOf(sealBlock(m_pending.view(), m_seal, m_file.pos())));
        m_pending.clear();
    }

    /// Returns the size of all before the trailer.
    qint64 commit(const QByteArray& json) {
        drain(1);
        const qint64 bodySize = m_file.pos();
        QByteArray length(trailer::lengthSize, 0);
        qToLittleEndian<qint64>(json.size(), length.data());
        put(viewOf(json + length));
        writeBytes(m_file, viewOf(m_checksum.result().append(trailer::mark.data(), trailer::mark.size())));
        if (!m_file.commit())
            throw writeError(m_file);
        return bodySize;
    }

private:
    void put(std::string_view bytes) {
        m_checksum.add(bytes);
        writeBytes(m_file, bytes);
#ifdef Q_OS_LINUX
        // Starts the disk on what is there, so that sealing has little left to wait for.
        if (const qint64 end = m_file.pos(); end - m_sentToDisk >= writeAheadBytes) {
            ::sync_file_range(m_file.handle(), m_sentToDisk, end - m_sentToDisk, SYNC_FILE_RANGE_WRITE);
            m_sentToDisk = end;
        }
#endif
    }

    QSaveFile m_file;
    BlockSeal m_seal;
    Checksum m_checksum;
    ByteBuffer m_pending;
    int64_t m_position = 0;
    qint64 m_sentToDisk = 0;
};

LogWriter::LogWriter(const QString& path, LogHeader header, const LogKeys& keys)
    : m_header(std::move(header)),
      m_output(std::make_unique<Output>(path, BlockSeal{keys.secret, m_header.position.id.toUtf8()})) {
    m_header.encrypted = !keys.secret.isEmpty();
    startStream(m_header.changes.fields);
}

LogWriter::~LogWriter() = default;

void LogWriter::startStream(const Fields& fields) {
    auto options = arrow::ipc::IpcWriteOptions::Defaults();
    options.codec = must(arrow::util::Codec::Create(arrow::Compression::ZSTD, zstdLevel));
    options.use_threads = false;
    m_stream = must(arrow::ipc::MakeStreamWriter(m_output.get(), arrowSchema(fields), options));
}

void LogWriter::startKeys() {
    if (std::exchange(m_inKeys, true))
        return;
    must(m_stream->Close());
    const Changes& changes = m_header.changes;
    startStream(pick(changes.fields, positionsOf(changes.fields, changes.key)));
}

void LogWriter::addUpserts(const Batch& batch) {
    must(m_stream->WriteRecordBatch(*batch));
    m_header.upserts += rowCount(batch);
    m_output->drain(flushBytes);
}

void LogWriter::addKeys(const Batch& batch) {
    startKeys();
    must(m_stream->WriteRecordBatch(*batch));
    m_header.keys += rowCount(batch);
    m_output->drain(flushBytes);
}

void LogWriter::seal() {
    startKeys();
    must(m_stream->Close());
    m_header.bodySize = m_output->commit(toJson(m_header));
}

} // namespace penstock
