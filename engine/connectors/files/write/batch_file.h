#pragma once

#include "engine/core/batch.h"

namespace arrow::io {
class FileOutputStream;
}
namespace arrow::ipc {
class RecordBatchFileReader;
class RecordBatchWriter;
} // namespace arrow::ipc

namespace penstock::files {

/// Batches in an Arrow IPC file on this machine. It is written, if at all, before it is read.
class BatchFile {
public:
    /// One that is read once, within the run, is compressed less and much faster.
    enum class Life { Long, Short };

    /// One that exists.
    explicit BatchFile(QString path) : m_path(std::move(path)) {}
    /// A new one.
    BatchFile(QString path, const Fields& fields, Life life = Life::Long);

    /// Returns the batch's number.
    int add(const Batch& batch);
    qint64 rowsAdded() const { return m_rows; }
    /// Ends the writing, and returns the path.
    const QString& finish();

    Batch read(int number);
    void forEach(const std::function<void(const Batch&)>& take);

private:
    arrow::ipc::RecordBatchFileReader& reader();

    QString m_path;
    std::shared_ptr<arrow::io::FileOutputStream> m_file;
    std::shared_ptr<arrow::ipc::RecordBatchWriter> m_writer;
    std::shared_ptr<arrow::ipc::RecordBatchFileReader> m_reader;
    int m_batches = 0;
    qint64 m_rows = 0;
};

Batch concatenate(const std::vector<Batch>& batches);
/// `batch` with the types of `fields`. Null if a value would change.
Batch castTo(const Fields& fields, const Batch& batch);

/// A batch of `fields`, each of which has the column at its position in `columns`, or NULLs for -1.
Batch arrange(const Fields& fields, const Batch& batch, const std::vector<int>& columns);

} // namespace penstock::files
