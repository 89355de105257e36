#include "engine/changelog/spool.h"

#include "engine/core/arrow_status.h"

#include <arrow/buffer.h>
#include <arrow/io/memory.h>
#include <arrow/ipc/dictionary.h>
#include <arrow/ipc/reader.h>
#include <arrow/ipc/writer.h>

namespace penstock {
namespace {

constexpr size_t memoryBytes = size_t(4) << 20;

/// Lets Arrow read the bytes where they are.
class HeldBytes : public arrow::Buffer {
public:
    explicit HeldBytes(const QByteArray& bytes) : arrow::Buffer(viewOf(bytes)), m_bytes(bytes) {}

private:
    QByteArray m_bytes; ///< shares them
};

} // namespace

Spool::Spool(QString folder, const QByteArray& key)
    : m_folder(std::move(folder)), m_seal{key, "spool"}, m_file(m_folder + "/spool") {}

size_t Spool::add(std::string_view bytes) {
    m_bytes += bytes.size();
    if (m_bytes <= memoryBytes) {
        m_entries.push_back({QByteArray(bytes.data(), qsizetype(bytes.size()))});
    } else {
        if (!m_file.isOpen())
            openFile(m_file, m_folder, QIODevice::ReadWrite);
        m_file.seek(m_file.size());
        m_entries.push_back({{}, m_file.pos()});
        writeBlock(m_file, bytes, m_seal);
    }
    return m_entries.size() - 1;
}

size_t Spool::add(const Batch& batch) {
    return add(std::string_view(
        *must(arrow::ipc::SerializeRecordBatch(*batch, arrow::ipc::IpcWriteOptions::Defaults()))));
}

QByteArray Spool::read(size_t number) {
    const Entry& entry = m_entries.at(number);
    if (entry.position < 0)
        return entry.bytes;
    m_file.seek(entry.position);
    return readBlock(m_file, m_seal);
}

Batch Spool::readBatch(size_t number, const Fields& fields) {
    arrow::io::BufferReader input(std::make_shared<HeldBytes>(read(number)));
    const arrow::ipc::DictionaryMemo dictionaries;
    return must(arrow::ipc::ReadRecordBatch(arrowSchema(fields), &dictionaries,
                                            arrow::ipc::IpcReadOptions::Defaults(), &input));
}

} // namespace penstock
