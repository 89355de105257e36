#pragma once

#include "engine/connectors/network.h"

#include <QDeadlineTimer>

#include <algorithm>
#include <future>
#include <thread>
#include <utility>

namespace penstock::queue {

/// About how much one Subscription::receive() gives.
constexpr size_t receivedBytes = size_t(1) << 20;
/// How long a client waits for its last words to reach the broker.
constexpr std::chrono::seconds partingTime{3};

/// Milliseconds to wait now: until the deadline, but so few that a stop is soon noticed.
inline int sliceOf(const QDeadlineTimer& deadline) {
    return int(std::clamp<qint64>(deadline.remainingTime(), 0, 50));
}

/// How long a broker that has messages may send none.
class Patience {
public:
    void renew() { m_end.setRemainingTime(std::chrono::seconds(silenceSeconds)); }

    /// A caller that has been busy with a batch was not listening meanwhile.
    bool isOver() {
        if (std::exchange(m_pause, QDeadlineTimer(std::chrono::seconds(silenceSeconds / 2))).hasExpired())
            renew();
        return m_end.hasExpired();
    }

private:
    QDeadlineTimer m_end;
    QDeadlineTimer m_pause;
};

/// For a library that connects with no way to interrupt it. The call is left to end by itself after a stop or
/// connectSeconds, so it must own all that it uses. Absent if it took too long.
template <class Connect>
auto connectAside(Connect connect, const std::stop_token& stop) -> std::optional<decltype(connect())> {
    std::packaged_task<decltype(connect())()> task(std::move(connect));
    auto result = task.get_future();
    std::thread thread(std::move(task));
    const QDeadlineTimer deadline{std::chrono::seconds(connectSeconds)};
    while (result.wait_for(std::chrono::milliseconds(sliceOf(deadline))) != std::future_status::ready) {
        if (stop.stop_requested() || deadline.hasExpired()) {
            thread.detach();
            throwIfCanceled(stop);
            return std::nullopt;
        }
    }
    thread.join();
    return result.get();
}

} // namespace penstock::queue
