#include "engine/changelog/log_writer.h"

#include "engine/changelog/log_body.h"
#include "engine/core/arrow_status.h"

#include <arrow/ipc/writer.h>
#include <arrow/util/compression.h>

namespace penstock {
namespace {

// Negative levels skip zstd's entropy coding, which would cost more than the rest of a read.
constexpr int zstdLevel = -3;

} // namespace

LogWriter::LogWriter(const QString& path, LogHeader header, const LogKeys& keys)
    : m_header(std::move(header)), m_output(std::make_unique<BodyWriter>(path, m_header, keys)) {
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
