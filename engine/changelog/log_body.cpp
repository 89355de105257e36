#include "engine/changelog/log_body.h"

#include "engine/changelog/log_faults.h"
#include "engine/core/arrow_status.h"

#include <QFileInfo>
#include <QtEndian>

#include <arrow/buffer.h>

#ifdef Q_OS_LINUX
#include <fcntl.h>
#endif

namespace penstock {
namespace {

// Small enough to stay in the processor's cache while it is encrypted, hashed and written.
constexpr qint64 blockBytes = qint64(256) << 10;
constexpr qint64 writeAheadBytes = qint64(8) << 20;

} // namespace

BodyWriter::BodyWriter(const QString& path, LogHeader& header, const LogKeys& keys)
    : m_header(header), m_file(path), m_seal{keys.secret, header.position.id.toUtf8()},
      m_signer(keys.signer) {
    header.version = logFormatVersion;
    header.encrypted = !keys.secret.isEmpty();
    header.isSigned = !keys.signer.isEmpty();
    header.publicKey = header.isSigned ? publicKeyOf(keys.signer) : QByteArray();
    if (header.isSigned)
        m_signature.emplace();
}

arrow::Status BodyWriter::Write(const void* data, int64_t size) {
    m_pending.append({static_cast<const char*>(data), size_t(size)});
    m_position += size;
    return arrow::Status::OK();
}

void BodyWriter::drain() {
    if (qint64(m_pending.size()) >= blockBytes)
        writePending();
}

void BodyWriter::writePending() {
    if (!m_file.isOpen())
        openFile(m_file, QFileInfo(m_file.fileName()).path(), QIODevice::WriteOnly);
    for (qint64 done = 0; done < qint64(m_pending.size()); done += blockBytes) {
        char* block = m_pending.data() + done;
        const qint64 size = std::min(blockBytes, qint64(m_pending.size()) - done);
        if (m_header.encrypted)
            put(viewOf(encryptBlock(block, size, m_seal, m_file.pos())));
        put({block, size_t(size)});
    }
    m_pending.clear();
#ifdef Q_OS_LINUX
    // Starts the disk on what is there, so that sealing has little left to wait for.
    if (const qint64 end = m_file.pos(); end - m_sentToDisk >= writeAheadBytes) {
        ::sync_file_range(m_file.handle(), m_sentToDisk, end - m_sentToDisk, SYNC_FILE_RANGE_WRITE);
        m_sentToDisk = end;
    }
#endif
}

void BodyWriter::put(std::string_view bytes) {
    m_checksum.add(bytes);
    if (m_signature)
        m_signature->add(bytes);
    writeBytes(m_file, bytes);
}

void BodyWriter::seal(const QDateTime& modified) {
    writePending();
    m_header.bodySize = m_file.pos();
    QByteArray end = toJson(m_header);
    QByteArray length(trailer::lengthSize, 0);
    qToLittleEndian<qint64>(end.size(), length.data());
    end += length;
    if (m_signature) {
        m_signature->add(viewOf(end));
        end.prepend(m_signature->sign(m_signer));
    }
    m_checksum.add(viewOf(end));
    writeBytes(m_file, viewOf(end.append(m_checksum.result()).append(QByteArrayView(trailer::mark))));
    if ((modified.isValid() && !m_file.setFileTime(modified, QFileDevice::FileModificationTime)) ||
        !m_file.commit())
        throw writeError(m_file);
}

BodyReader::BodyReader(const QString& path, const LogKeys& keys) : m_file(path) {
    openLogFile(m_file);
    m_header = readLogHeader(m_file);
    check(keys.signer);
    if (!m_header.encrypted)
        return;
    if (keys.secret.isEmpty())
        throw logError(LogFault::NoKey, path);
    m_seal = {keys.secret, m_header.position.id.toUtf8()};
    // The checksum held, so it is the key that is at fault if the first block does not open.
    if (!decryptNext())
        throw logError(LogFault::WrongKey, path);
}

void BodyReader::check(const QByteArray& signer) {
    Checksum checksum;
    std::optional<Signature> signature;
    if (m_header.isSigned)
        signature.emplace();
    const qint64 end = m_file.size() - trailer::checksumSize - qint64(trailer::mark.size());
    QByteArray buffer(std::min(blockBytes, end), Qt::Uninitialized);
    const auto addUpTo = [&](qint64 position) {
        while (m_file.pos() < position) {
            const qint64 size =
                m_file.read(buffer.data(), std::min(buffer.size(), qsizetype(position - m_file.pos())));
            if (size <= 0)
                throw logError(LogFault::Damaged, path());
            checksum.add({buffer.constData(), size_t(size)});
            if (signature)
                signature->add({buffer.constData(), size_t(size)});
        }
    };
    m_file.seek(0);
    addUpTo(m_header.bodySize);
    const QByteArray stored = m_file.read(m_header.isSigned ? trailer::signatureSize : 0);
    checksum.add(viewOf(stored));
    addUpTo(end);
    if (m_file.read(trailer::checksumSize) != checksum.result() || !m_file.seek(0))
        throw logError(LogFault::Damaged, path());

    if (signature && !signature->matches(stored, m_header.publicKey))
        throw logError(LogFault::BadSignature, path());
    if (!signer.isEmpty() && m_header.publicKey != publicKeyOf(signer))
        throw logError(m_header.isSigned ? LogFault::OtherSigner : LogFault::Unsigned, path());
}

bool BodyReader::decryptNext() {
    try {
        m_block = readBlock(m_file, m_seal);
    } catch (const Error&) {
        return false;
    }
    m_used = 0;
    return m_file.pos() <= m_header.bodySize;
}

arrow::Result<int64_t> BodyReader::Read(int64_t size, void* out) {
    int64_t done = 0;
    while (done < size && (m_used < m_block.size() || unread() > 0)) {
        char* place = static_cast<char*>(out) + done;
        int64_t count = 0;
        if (!m_header.encrypted) {
            count = m_file.read(place, std::min<qint64>(size - done, unread()));
        } else if (m_used < m_block.size() || decryptNext()) {
            count = std::min<int64_t>(size - done, m_block.size() - m_used);
            std::memcpy(place, m_block.constData() + m_used, count);
            m_used += count;
        }
        if (count <= 0)
            return arrow::Status::IOError("unreadable block");
        done += count;
    }
    m_position += done;
    return done;
}

arrow::Result<std::shared_ptr<arrow::Buffer>> BodyReader::Read(int64_t size) {
    // The size comes from the file, so it is believed only as far as the file goes.
    size = std::clamp<int64_t>(size, 0, unread() + m_block.size() - m_used);
    std::shared_ptr buffer = must(arrow::AllocateResizableBuffer(size));
    const arrow::Result<int64_t> done = Read(size, buffer->mutable_data());
    if (!done.ok())
        return done.status();
    must(buffer->Resize(*done));
    return buffer;
}

} // namespace penstock
