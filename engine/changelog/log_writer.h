#pragma once

#include "engine/changelog/log_header.h"
#include "engine/core/batch.h"

namespace arrow::ipc {
class RecordBatchWriter;
}

namespace penstock {

class BodyWriter;

/// Writes one change log: upserts first, then keys. The file appears only when it is sealed.
class LogWriter {
public:
    LogWriter(const QString& path, LogHeader header, const LogKeys& keys);
    ~LogWriter();

    const LogHeader& header() const { return m_header; }

    void addUpserts(const Batch& batch);
    /// `batch` has the key's fields, in the key's order.
    void addKeys(const Batch& batch);
    void seal();

private:
    void startStream(const Fields& fields);
    void startKeys();

    LogHeader m_header;
    std::unique_ptr<BodyWriter> m_output;
    std::shared_ptr<arrow::ipc::RecordBatchWriter> m_stream;
    bool m_inKeys = false;
};

} // namespace penstock
