#include "engine/connectors/files/write/batch_file.h"

#include "engine/core/arrow_status.h"

#include <arrow/array/util.h>
#include <arrow/compute/cast.h>
#include <arrow/io/file.h>
#include <arrow/ipc/reader.h>
#include <arrow/ipc/writer.h>
#include <arrow/util/compression.h>

namespace penstock::files {

BatchFile::BatchFile(QString path, const Fields& fields, Life life)
    : m_path(std::move(path)), m_file(must(arrow::io::FileOutputStream::Open(m_path.toStdString()))) {
    arrow::ipc::IpcWriteOptions options;
    options.codec = must(life == Life::Long ? arrow::util::Codec::Create(arrow::Compression::ZSTD, 1)
                                            : arrow::util::Codec::Create(arrow::Compression::LZ4_FRAME));
    options.use_threads = false;
    m_writer = must(arrow::ipc::MakeFileWriter(m_file, arrowSchema(fields), options));
}

int BatchFile::add(const Batch& batch) {
    must(m_writer->WriteRecordBatch(*batch));
    m_rows += batch->num_rows();
    return m_batches++;
}

const QString& BatchFile::finish() {
    if (const auto writer = std::exchange(m_writer, nullptr)) {
        must(writer->Close());
        must(m_file->Close());
    }
    return m_path;
}

arrow::ipc::RecordBatchFileReader& BatchFile::reader() {
    if (!m_reader) {
        arrow::ipc::IpcReadOptions options;
        options.use_threads = false;
        m_reader = must(arrow::ipc::RecordBatchFileReader::Open(
            must(arrow::io::ReadableFile::Open(finish().toStdString())), options));
    }
    return *m_reader;
}

Batch BatchFile::read(int number) {
    const Batch batch = must(reader().ReadRecordBatch(number));
    // Arrow gives a uuid a type of its own on the way in, which batch.h does not have.
    const std::function<void(arrow::ArrayData&)> unwrap = [&](arrow::ArrayData& data) {
        arrow::FieldVector parts = data.type->fields();
        for (size_t i = 0; i < parts.size(); ++i) {
            unwrap(*data.child_data[i]);
            parts[i] = parts[i]->WithType(data.child_data[i]->type);
        }
        if (data.type->id() == arrow::Type::EXTENSION)
            data.type = arrowType({Kind::Uuid});
        else if (!parts.empty())
            data.type = data.type->id() == arrow::Type::LIST ? arrow::list(parts[0]) : arrow::struct_(parts);
    };
    arrow::ArrayData all(arrow::struct_(batch->schema()->fields()), batch->num_rows());
    all.child_data = batch->column_data();
    unwrap(all);
    return arrow::RecordBatch::Make(arrow::schema(all.type->fields()), all.length, all.child_data);
}

void BatchFile::forEach(const std::function<void(const Batch&)>& take) {
    for (int number = 0; number < reader().num_record_batches(); ++number)
        take(read(number));
}

Batch concatenate(const std::vector<Batch>& batches) {
    return batches.size() == 1 ? batches.front() : must(arrow::ConcatenateRecordBatches(batches));
}

Batch castTo(const Fields& fields, const Batch& batch) {
    const auto schema = arrowSchema(fields);
    arrow::ArrayVector columns = batch->columns();
    for (size_t i = 0; i < columns.size(); ++i) {
        const auto cast = arrow::compute::Cast(*columns[i], schema->field(int(i))->type());
        if (!cast.ok())
            return nullptr;
        columns[i] = *cast;
    }
    return arrow::RecordBatch::Make(schema, batch->num_rows(), std::move(columns));
}

Batch arrange(const Fields& fields, const Batch& batch, const std::vector<int>& columns) {
    arrow::ArrayVector arranged;
    for (size_t i = 0; i < fields.size(); ++i) {
        arranged.push_back(columns[i] >= 0
                               ? batch->column(columns[i])
                               : must(arrow::MakeArrayOfNull(arrowType(fields[i].type), batch->num_rows())));
    }
    return arrow::RecordBatch::Make(arrowSchema(fields), batch->num_rows(), std::move(arranged));
}

} // namespace penstock::files
