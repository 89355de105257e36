#pragma once

#include "engine/core/error.h"

#include <arrow/result.h>

namespace penstock {

inline void must(const arrow::Status& status) {
    if (status.ok()) [[likely]]
        return;
    if (status.IsOutOfMemory())
        throw std::bad_alloc();
    throw Error(ErrorKind::Failed, QString::fromStdString(status.message()));
}

template <class T>
T must(arrow::Result<T> result) {
    must(result.status());
    return result.MoveValueUnsafe();
}

} // namespace penstock
