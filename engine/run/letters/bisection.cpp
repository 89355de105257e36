#include "engine/run/letters/bisection.h"

#include <algorithm>
#include <numeric>

namespace penstock {

bool Bisection::findFirst() {
    return isolate(0, m_rows, std::nullopt);
}

// A stretch is as long as the last gap between bad rows and doubles while rows pass, so that the trials
// grow with the bad rows, however they are spread.
void Bisection::findRest() {
    int64_t length = m_next > 0 ? m_next : m_rows;
    for (int64_t from = m_next; from < m_rows;) {
        const int64_t to = std::min(m_rows, from + length);
        if (const std::optional<Error> reason = m_trial(from, to)) {
            const int64_t before = m_next;
            isolate(from, to, reason);
            length = m_next - before;
            from = m_next;
        } else {
            length *= 2;
            from = to;
        }
    }
}

bool Bisection::isolate(int64_t from, int64_t to, std::optional<Error> reason) {
    // `from` and `to` stay the shortest stretch that is known to fail.
    const auto fails = [&](int64_t first, int64_t end) {
        const std::optional<Error> error = m_trial(first, end);
        if (error)
            std::tie(from, to, reason) = std::tie(first, end, error);
        return error.has_value();
    };
    int64_t low = from;
    for (int64_t high = to; high - low > 1;) {
        const int64_t middle = std::midpoint(low, high);
        (fails(low, middle) ? high : low) = middle;
    }
    if (low > from)
        fails(low, low + 1);
    if (!reason && !fails(from, to))
        return false;

    // If each half passes by itself, rows clash. The first that does not go with those before it is refused.
    for (int64_t passing = from; to - passing > 1;) {
        if (const int64_t middle = std::midpoint(passing, to); !fails(from, middle))
            passing = middle;
    }
    m_next = to;
    m_refuse(to - 1, reason.value());
    return true;
}

} // namespace penstock
