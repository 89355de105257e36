#pragma once

#include "engine/core/batch.h"

namespace penstock {

/// A stream of those batches alone.
inline BatchStream streamOf(Fields fields, std::vector<Batch> batches = {}) {
    return {std::move(fields), [batches = std::move(batches), next = size_t(0)]() mutable {
                return next < batches.size() ? batches[next++] : nullptr;
            }};
}

} // namespace penstock
