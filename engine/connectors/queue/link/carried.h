#pragma once

#include "engine/connectors/queue/message.h"

#include <algorithm>

/// Where a platform has no field for a part of a message, a header carries it.
namespace penstock::queue {

constexpr auto keyHeader = "message-key";
constexpr auto idHeader = "message-id";
constexpr auto contentTypeHeader = "content-type";
constexpr auto correlationHeader = "correlation-id";

/// Removes the last header of that name which has a value, and gives the value.
inline std::optional<std::string> takeHeader(Message& message, std::string_view name) {
    const auto found =
        std::find_if(message.headers.rbegin(), message.headers.rend(),
                     [&](const Message::Header& header) { return header.name == name && header.value; });
    if (found == message.headers.rend())
        return std::nullopt;
    std::optional<std::string> value = std::move(found->value);
    message.headers.erase(std::next(found).base());
    return value;
}

} // namespace penstock::queue
