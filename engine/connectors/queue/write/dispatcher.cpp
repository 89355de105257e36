#include "engine/connectors/queue/write/dispatcher.h"

namespace penstock::queue {
namespace {

/// Hardly a broker has a lower limit.
constexpr size_t smallBytes = 4096;
/// An idle connection answers no heartbeats.
constexpr qint64 mostIdleMilliseconds = 10'000;

size_t sizeOf(const Message& message) {
    size_t size = (message.body ? message.body->size() : 0) + (message.key ? message.key->size() : 0);
    for (const Message::Header& header : message.headers)
        size += header.name.size() + (header.value ? header.value->size() : 0);
    return size;
}

} // namespace

// Most refusals are for size, so a message that is larger than any before goes alone: if it is refused,
// nothing has overtaken it and nothing must be sent twice. Any other refusal is found by going over its
// stretch again, one message at a time.
void Dispatcher::deliver(std::span<const Message> messages, const Taken& taken, const Refused& refused) {
    const auto isDoubtful = [&](size_t number) {
        return sizeOf(messages[number]) > std::max(m_largestTaken, m_hasRefused ? 0 : smallBytes);
    };
    size_t singlyUntil = 0;
    for (size_t first = 0; first < messages.size();) {
        size_t end = first + 1;
        if (first >= singlyUntil && !isDoubtful(first)) {
            while (end < messages.size() && !isDoubtful(end))
                ++end;
        }
        const std::optional<Error> reason = attempt(messages.subspan(first, end - first));
        if (!reason) {
            taken(first, end - first);
            first = end;
        } else if (end - first > 1) {
            singlyUntil = end;
        } else {
            refused(first++, *reason);
            singlyUntil = 0;
        }
    }
}

std::optional<Error> Dispatcher::attempt(std::span<const Message> messages) {
    std::unique_ptr<Publisher> publisher = std::move(m_publisher); // one that throws is not kept
    if (!publisher || m_idle.hasExpired(mostIdleMilliseconds)) {
        publisher.reset();
        publisher = m_connect();
    }
    try {
        for (const Message& message : messages)
            publisher->send(message);
        publisher->confirm();
    } catch (const Error& error) {
        if (error.kind() != ErrorKind::Refused)
            throw;
        m_hasRefused = true;
        return Error(ErrorKind::Refused, (error.message() + ' ' + error.remedy()).trimmed());
    }
    for (const Message& message : messages)
        m_largestTaken = std::max(m_largestTaken, sizeOf(message));
    m_publisher = std::move(publisher);
    m_idle.start();
    return std::nullopt;
}

} // namespace penstock::queue
