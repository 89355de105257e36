#pragma once

#include "engine/changelog/spool.h"

namespace penstock {

/// The batches with these numbers, in that order. It must not outlive the spool.
inline BatchStream spooledStream(Spool& spool, const Fields& fields, std::vector<size_t> numbers) {
    return {fields, [&spool, fields, numbers = std::move(numbers), next = size_t(0)]() mutable {
                return next < numbers.size() ? spool.readBatch(numbers[next++], fields) : nullptr;
            }};
}

} // namespace penstock
