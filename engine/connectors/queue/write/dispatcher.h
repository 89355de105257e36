#pragma once

#include "engine/connectors/queue/platform.h"

#include <QElapsedTimer>

#include <span>

namespace penstock::queue {

/// Sends messages in bulk, and yet tells which of them the broker refuses. It connects when it must.
class Dispatcher {
public:
    using Taken = std::function<void(size_t first, size_t count)>;
    using Refused = std::function<void(size_t number, const Error& reason)>;

    explicit Dispatcher(std::function<std::unique_ptr<Publisher>()> connect)
        : m_connect(std::move(connect)) {}

    /// Reports on each message, in order, once the broker has answered. Throws Error, but never Refused.
    void deliver(std::span<const Message> messages, const Taken& taken, const Refused& refused);

private:
    /// Returns why the broker refuses one of them, if it does. It may have taken any of the others.
    std::optional<Error> attempt(std::span<const Message> messages);

    std::function<std::unique_ptr<Publisher>()> m_connect;
    std::unique_ptr<Publisher> m_publisher;
    QElapsedTimer m_idle;
    size_t m_largestTaken = 0;
    bool m_hasRefused = false;
};

} // namespace penstock::queue
