#pragma once

#include "engine/core/batch.h"

#include <string_view>

namespace arrow::ipc {
struct IpcWriteOptions;
}

// Compressing is most of the cost of logging a batch. A packed batch brings that form with it, so that any
// thread can do the work, and do it once for all the files that it goes into.

namespace penstock {

/// How logs hold batches.
arrow::ipc::IpcWriteOptions logWriteOptions();

/// The same rows, packed.
Batch packed(const Batch& batch);
/// An Arrow message that lasts as long as the batch. Empty unless that came straight from here.
std::string_view packedBytes(const Batch& batch);
/// The packed batch that had these bytes. Null if they are not one with these fields.
Batch unpacked(std::string_view bytes, const Fields& fields);

} // namespace penstock
