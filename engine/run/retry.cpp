#include "engine/run/retry.h"

namespace penstock {

using std::chrono::milliseconds;

std::optional<milliseconds> retryDelay(const std::optional<Error>& error, const Retry& retry,
                                       const SyncOptions& options, int attempt) {
    constexpr std::chrono::hours longestWait(1);
    if (!error || error->kind() != ErrorKind::Transient ||
        attempt >= (options.retryDelays ? std::ssize(*options.retryDelays) : retry.times))
        return std::nullopt;
    if (options.retryDelays)
        return options.retryDelays->at(attempt);
    const int factor = retry.backoff == Backoff::Linear ? attempt + 1 : 1 << std::min(attempt, 16);
    return std::min<milliseconds>(retry.wait * factor, std::max<milliseconds>(retry.wait, longestWait));
}

} // namespace penstock
