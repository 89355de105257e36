#pragma once

#include "engine/core/changes.h"

namespace penstock {

/// Whether the upserts are all that the object has, so that a row that is absent is deleted.
inline bool holdsWholeObject(const Changes& changes) {
    return changes.snapshot && !changes.partial;
}

} // namespace penstock
