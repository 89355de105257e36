#include "engine/changelog/log_reader.h"

#include "engine/changelog/blocks.h"
#include "engine/core/arrow_status.h"
#include "engine/core/checksum.h"

#include <QFile>

#include <arrow/buffer.h>
#include <arrow/io/interfaces.h>
#include <arrow/ipc/dictionary.h>
#include <arrow/ipc/message.h>
#include <arrow/ipc/reader.h>

namespace penstock {
namespace {

constexpr qint64 readBytes = qint64(256) << 10;

void verifyChecksum(QFile& file) {
    const qint64 end = file.size() - trailer::checksumSize - qint64(trailer::mark.size());
    Checksum checksum;
    while (file.pos() < end) {
        const QByteArray bytes = file.read(std::min(readBytes, end - file.pos()));
        if (bytes.isEmpty())
            throw damagedError(file.fileName());
        checksum.add(viewOf(bytes));
    }
    if (file.read(trailer::checksumSize) != checksum.result() || !file.seek(0))
        throw damagedError(file.fileName());
}

} // namespace

/// The log's two Arrow streams, decrypted.
class LogReader::Input : public arrow::io::InputStream {
public:
    Input(const QString& path, BlockSeal seal, qint64 bodySize)
        : m_file(path), m_seal(std::move(seal)), m_bodySize(bodySize) {
        openFile(m_file, {}, QIODevice::ReadOnly);
        verifyChecksum(m_file);
    }

    /// The next batch of stream 0 or 1, still encoded; null at its end.
    std::unique_ptr<arrow::ipc::Message> next(int stream) {
        while (m_stream <= stream) {
            auto message = must(arrow::ipc::ReadMessage(this));
            if (!message)
                ++m_stream;
            else if (m_stream == stream && message->type() == arrow::ipc::MessageType::RECORD_BATCH)
                return message;
        }
        return nullptr;
    }

    Batch nextBatch(int stream, const std::shared_ptr<arrow::Schema>& schema,
                    const std::vector<int>& fields = {}) {
        const auto message = next(stream);
        if (!message)
            return nullptr;
        auto options = arrow::ipc::IpcReadOptions::Defaults();
        options.use_threads = false;
        options.included_fields = fields;
        const arrow::ipc::DictionaryMemo dictionaries;
        return must(arrow::ipc::ReadRecordBatch(*message, schema, &dictionaries, options));
    }

    arrow::Result<int64_t> Read(int64_t size, void* out) override {
        int64_t done = 0;
        while (done < size && (m_used < m_block.size() || fill())) {
            const int64_t count = std::min<int64_t>(size - done, m_block.size() - m_used);
            std::memcpy(static_cast<char*>(out) + done, m_block.constData() + m_used, count);
            m_used += count;
            done += count;
        }
        m_position += done;
        return done;
    }
    arrow::Result<std::shared_ptr<arrow::Buffer>> Read(int64_t size) override {
        std::shared_ptr buffer = must(arrow::AllocateResizableBuffer(size));
        must(buffer->Resize(must(Read(size, buffer->mutable_data()))));
        return buffer;
    }
    arrow::Result<int64_t> Tell() const override { return m_position; }
    arrow::Status Close() override { return arrow::Status::OK(); }
    bool closed() const override { return false; }

private:
    bool fill() {
        const qint64 left = m_bodySize - m_file.pos();
        if (left <= 0)
            return false;
        m_block = m_seal.key.isEmpty() ? m_file.read(std::min(left, readBytes)) : readBlock(m_file, m_seal);
        m_used = 0;
        if (m_block.isEmpty())
            throw damagedError(m_file.fileName());
        return true;
    }

    QFile m_file;
    BlockSeal m_seal;
    qint64 m_bodySize;
    QByteArray m_block;
    qsizetype m_used = 0;
    int64_t m_position = 0;
    int m_stream = 0;
};

LogReader::LogReader(const QString& path, const LogKeys& keys) : m_header(readLogHeader(path)) {
    if (m_header.encrypted && keys.secret.isEmpty())
        throw damagedError(path);
    const BlockSeal seal{m_header.encrypted ? keys.secret : QByteArray(), m_header.position.id.toUtf8()};
    m_input = std::make_unique<Input>(path, seal, m_header.bodySize);
    const Changes& changes = m_header.changes;
    m_upsertSchema = arrowSchema(changes.fields);
    m_keySchema = arrowSchema(pick(changes.fields, positionsOf(changes.fields, changes.key)));
}

LogReader::~LogReader() = default;

Batch LogReader::nextUpserts() {
    if (!m_onlyFields)
        return m_input->nextBatch(0, m_upsertSchema);
    std::vector<int> sorted = *m_onlyFields; // as Arrow gives them
    std::ranges::sort(sorted);
    std::vector<int> order;
    for (const int position : *m_onlyFields)
        order.push_back(int(std::ranges::find(sorted, position) - sorted.begin()));
    const Batch batch = m_input->nextBatch(0, m_upsertSchema, sorted);
    return batch ? pick(batch, order) : nullptr;
}

void LogReader::onlyFields(const std::vector<int>& positions) {
    m_onlyFields = positions;
}

Batch LogReader::nextKeys() {
    return m_input->nextBatch(1, m_keySchema);
}

void LogReader::skipUpserts(qint64 batches) {
    for (qint64 i = 0; i < batches; ++i)
        m_input->next(0);
}

} // namespace penstock
