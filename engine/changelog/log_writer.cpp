#include "engine/changelog/log_writer.h"

#include "engine/changelog/log_body.h"
#include "engine/changelog/packed_batch.h"
#include "engine/core/arrow_status.h"

#include <arrow/ipc/writer.h>

namespace penstock {

LogWriter::LogWriter(const QString& path, LogHeader header, const LogKeys& keys)
    : m_header(std::move(header)), m_output(std::make_unique<BodyWriter>(path, m_header, keys)) {
    startStream(m_header.changes.fields);
}

LogWriter::~LogWriter() = default;

void LogWriter::startStream(const Fields& fields) {
    m_stream = must(arrow::ipc::MakeStreamWriter(m_output.get(), arrowSchema(fields), logWriteOptions()));
}

void LogWriter::startKeys() {
    if (std::exchange(m_inKeys, true))
        return;
    must(m_stream->Close());
    const Changes& changes = m_header.changes;
    startStream(pick(changes.fields, positionsOf(changes.fields, changes.key)));
}

void LogWriter::addUpserts(const Batch& batch) {
    // Arrow writes the schema along with the first batch.
    if (const std::string_view bytes = packedBytes(batch); !bytes.empty() && m_header.upserts > 0)
        must(m_output->Write(bytes.data(), int64_t(bytes.size())));
    else
        must(m_stream->WriteRecordBatch(*batch));
    m_header.upserts += rowCount(batch);
    m_output->drain();
}

void LogWriter::addKeys(const Batch& batch) {
    startKeys();
    must(m_stream->WriteRecordBatch(*batch));
    m_header.keys += rowCount(batch);
    m_output->drain();
}

void LogWriter::seal() {
    startKeys();
    must(m_stream->Close());
    m_output->seal();
}

} // namespace penstock
