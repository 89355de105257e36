#pragma once

#include "engine/core/batch.h"

namespace arrow::ipc {
class Message;
}

namespace penstock {

/// The batch in a message that nothing vouches for, with the fields at `positions` (in ascending order; all
/// if it is empty). Null unless it has rows and each of its values can be read safely.
Batch decodeBatch(const arrow::ipc::Message& message, const std::shared_ptr<arrow::Schema>& schema,
                  const std::vector<int>& positions);

} // namespace penstock
