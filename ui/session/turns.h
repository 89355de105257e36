#pragma once

#include "engine/core/error.h"
#include "engine/core/waiting.h"

namespace penstock::ui {

/// For workers. The syncs of a consumer follow each other closely, in whichever process, and each holds the
/// pipeline and perhaps a destination's file. If `isBrisk`, this calls `work` again for a while as long as it
/// throws an error of that kind, so that it falls between two.
template <typename Work>
auto betweenSyncs(bool isBrisk, const std::stop_token& stop, const Work& work,
                  ErrorKind kind = ErrorKind::Busy) {
    using namespace std::chrono_literals;
    for (const auto end = std::chrono::steady_clock::now() + 10s;; waitFor(20ms, stop)) {
        try {
            return work();
        } catch (const Error& error) {
            if (!isBrisk || error.kind() != kind || std::chrono::steady_clock::now() > end)
                throw;
            throwIfCanceled(stop);
        }
    }
}

} // namespace penstock::ui
