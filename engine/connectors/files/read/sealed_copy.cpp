#include "engine/connectors/files/read/sealed_copy.h"

#include "engine/core/random_key.h"

#include <QFileInfo>

#include <arrow/buffer.h>
#include <arrow/io/interfaces.h>
#include <arrow/result.h>

namespace penstock::files {
namespace {

// Parquet reads here and there, in pieces of about this size.
constexpr qint64 blockBytes = 64 << 10;

} // namespace

class SealedCopy::Reader : public arrow::io::RandomAccessFile {
public:
    explicit Reader(const SealedCopy& copy) : m_copy(copy), m_file(copy.m_file.fileName()) {
        openFile(m_file, {}, QIODevice::ReadOnly);
    }

    arrow::Status Close() override {
        m_file.close();
        return arrow::Status::OK();
    }
    bool closed() const override { return !m_file.isOpen(); }
    arrow::Result<int64_t> GetSize() override { return m_copy.m_size; }
    arrow::Result<int64_t> Tell() const override { return m_position; }
    arrow::Status Seek(int64_t position) override {
        m_position = position;
        return position >= 0 ? arrow::Status::OK() : arrow::Status::Invalid("negative position");
    }

    arrow::Result<int64_t> Read(int64_t most, void* out) override {
        const int64_t wanted = available(most);
        for (int64_t done = 0; done < wanted;) {
            if (const qint64 number = m_position / blockBytes; number != m_number) {
                m_file.seek(m_copy.m_starts[size_t(number)]);
                m_block = readBlock(m_file, m_copy.m_seal);
                m_number = number;
            }
            const auto count = int64_t(viewOf(m_block).copy(
                static_cast<char*>(out) + done, size_t(wanted - done), size_t(m_position % blockBytes)));
            done += count;
            m_position += count;
        }
        return wanted;
    }

    arrow::Result<std::shared_ptr<arrow::Buffer>> Read(int64_t most) override {
        ARROW_ASSIGN_OR_RAISE(std::shared_ptr<arrow::Buffer> buffer, arrow::AllocateBuffer(available(most)));
        ARROW_RETURN_NOT_OK(Read(buffer->size(), buffer->mutable_data()));
        return buffer;
    }

private:
    int64_t available(int64_t most) const {
        return std::max<int64_t>(0, std::min<int64_t>(most, m_copy.m_size - m_position));
    }

    const SealedCopy& m_copy;
    QFile m_file;
    int64_t m_position = 0;
    qint64 m_number = -1;
    QByteArray m_block;
};

SealedCopy::SealedCopy(const QString& path) : m_file(path), m_seal{randomKey(), "download"} {
    openFile(m_file, QFileInfo(path).path(), QIODevice::WriteOnly);
}

SealedCopy::~SealedCopy() {
    m_file.remove();
}

void SealedCopy::write(qint64 offset, QByteArrayView bytes) {
    if (offset < m_size) {
        m_pending.clear();
        m_starts.clear();
    }
    m_size = offset + bytes.size();
    while (!bytes.isEmpty()) {
        const qsizetype count = std::min<qsizetype>(bytes.size(), blockBytes - std::ssize(m_pending));
        m_pending.append(bytes.data(), size_t(count));
        bytes = bytes.sliced(count);
        if (std::ssize(m_pending) == blockBytes)
            flush();
    }
}

void SealedCopy::flush() {
    m_starts.push_back(m_file.pos());
    writeBlock(m_file, m_pending, m_seal);
    m_pending.clear();
}

// There may be more files than a process may have open.
void SealedCopy::finish() {
    flush();
    m_pending.shrink_to_fit();
    m_file.close();
}

std::shared_ptr<arrow::io::RandomAccessFile> SealedCopy::open() const {
    return std::make_shared<Reader>(*this);
}

} // namespace penstock::files
