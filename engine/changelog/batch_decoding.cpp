#include "engine/changelog/batch_decoding.h"

#include "engine/core/column_view.h"

#include <arrow/array/data.h>
#include <arrow/ipc/dictionary.h>
#include <arrow/ipc/message.h>
#include <arrow/ipc/reader.h>
#include <arrow/memory_pool.h>
#include <arrow/record_batch.h>
#include <arrow/util/bitmap_ops.h>

namespace penstock {
namespace {

// The best that zstd can do is a block of 128 KiB in 4 bytes.
constexpr int64_t highestRatio = 32'768;
constexpr int64_t largestBatch = int64_t(4) << 30;

/// Arrow allocates whatever size a compressed buffer claims to have. This pool refuses what would take the
/// thread's current batch past its allowance.
class RationedPool : public arrow::ProxyMemoryPool {
public:
    RationedPool() : ProxyMemoryPool(arrow::default_memory_pool()) {}

    static inline thread_local int64_t allowance = 0;

    arrow::Status Allocate(int64_t size, int64_t alignment, uint8_t** out) override {
        if (size > allowance)
            return arrow::Status::Invalid("impossible size");
        allowance -= size;
        // Thrown, because Arrow's status for a lack of memory is also its answer to an absurd size.
        if (!ProxyMemoryPool::Allocate(size, alignment, out).ok())
            throw std::bad_alloc();
        return arrow::Status::OK();
    }
};

bool offsetsAscend(const arrow::ArrayData& data) {
    const ColumnView column(data);
    bool ascend = true;
    for (int64_t row = 0; row < data.length; ++row)
        ascend &= column.start(row) <= column.start(row + 1);
    return ascend && (data.length == 0 || column.start(0) >= 0);
}

/// What Arrow's quick validation leaves out. Its full one would refuse the values that stand for NaN.
bool isSound(const arrow::ArrayData& data) {
    const int64_t nulls = data.null_count;
    const auto& validity = data.buffers[0];
    if (nulls !=
        (validity ? data.length - arrow::internal::CountSetBits(validity->data(), 0, data.length) : 0))
        return false;
    const Layout layout = layoutOf(*data.type);
    if ((layout == Layout::Bytes || layout == Layout::List) && !offsetsAscend(data))
        return false;
    return std::ranges::all_of(data.child_data, [](const auto& child) { return isSound(*child); });
}

} // namespace

Batch decodeBatch(const arrow::ipc::Message& message, const std::shared_ptr<arrow::Schema>& schema,
                  const std::vector<int>& positions) {
    // Batches point to their pool, and may be the last things to go.
    static auto* const pool = new RationedPool;
    if (!message.body() || schema->num_fields() == 0)
        return nullptr;
    RationedPool::allowance = std::min(largestBatch, message.body()->size() * highestRatio);
    auto options = arrow::ipc::IpcReadOptions::Defaults();
    options.use_threads = false;
    options.included_fields = positions;
    options.memory_pool = pool;
    const arrow::ipc::DictionaryMemo dictionaries;
    Batch batch = arrow::ipc::ReadRecordBatch(message, schema, &dictionaries, options).ValueOr(nullptr);
    const bool isUsable =
        batch && batch->num_rows() > 0 && batch->Validate().ok() &&
        std::ranges::all_of(batch->column_data(), [](const auto& data) { return isSound(*data); });
    return isUsable ? batch : nullptr;
}

} // namespace penstock
