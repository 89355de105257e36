#pragma once

#include "engine/core/error.h"

namespace penstock {

/// A fault of what was sent to a job, rather than of the job. It would come again with the same rows.
struct BadPayload : Error {
    explicit BadPayload(const Error& error) : Error(error) {}
};

} // namespace penstock
