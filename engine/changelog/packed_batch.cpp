#include "engine/changelog/packed_batch.h"

#include "engine/changelog/batch_decoding.h"
#include "engine/core/arrow_status.h"

#include <arrow/buffer.h>
#include <arrow/io/memory.h>
#include <arrow/ipc/message.h>
#include <arrow/ipc/writer.h>
#include <arrow/util/compression.h>

namespace penstock {
namespace {

// Negative levels skip zstd's entropy coding, which would cost more than the rest of a read.
constexpr int zstdLevel = -3;

/// The deleter of a packed batch's pointer, which is where std::get_deleter() finds the bytes.
struct Packing {
    Batch rows;
    std::shared_ptr<arrow::Buffer> bytes;

    void operator()(const arrow::RecordBatch*) { *this = {}; }
};

} // namespace

arrow::ipc::IpcWriteOptions logWriteOptions() {
    auto options = arrow::ipc::IpcWriteOptions::Defaults();
    options.codec = must(arrow::util::Codec::Create(arrow::Compression::ZSTD, zstdLevel));
    options.use_threads = false;
    return options;
}

Batch packed(const Batch& batch) {
    const arrow::ipc::IpcWriteOptions options = logWriteOptions();
    arrow::ipc::IpcPayload payload;
    must(arrow::ipc::GetRecordBatchPayload(*batch, options, &payload));
    const auto output =
        must(arrow::io::BufferOutputStream::Create(arrow::ipc::GetPayloadSize(payload, options)));
    int32_t headSize = 0;
    must(arrow::ipc::WriteIpcPayload(payload, options, output.get(), &headSize));
    return {batch.get(), Packing{batch, must(output->Finish())}};
}

std::string_view packedBytes(const Batch& batch) {
    const auto* packing = std::get_deleter<Packing>(batch);
    return packing != nullptr && packing->rows == batch ? std::string_view(*packing->bytes)
                                                        : std::string_view();
}

Batch unpacked(std::string_view bytes, const Fields& fields) {
    const std::shared_ptr buffer = arrow::Buffer::FromString(std::string(bytes));
    arrow::io::BufferReader input(buffer);
    const std::unique_ptr<arrow::ipc::Message> message = arrow::ipc::ReadMessage(&input).ValueOr(nullptr);
    const Batch batch = message ? decodeBatch(*message, arrowSchema(fields), {}) : nullptr;
    return batch ? Batch(batch.get(), Packing{batch, buffer}) : nullptr;
}

} // namespace penstock
