#pragma once

#include "engine/connectors/connector.h"

#include <chrono>

namespace penstock::queue {

/// A value of "format" that is not for users: each message is logged whole, in packedField.
constexpr auto packedFormat = "packed";

/// How an object's messages are read and batched, on any platform.
std::vector<Setting> objectSettings();

/// The names of a CSV message's values; none if it has a header.
QStringList columnsOf(const Settings& object);
/// Throws Error for settings by which every message would become a dead letter.
void requireReadable(const Settings& object);

/// A log is sealed once it has `size` messages, or its first has waited for `wait`.
struct Batching {
    int size = 20'000;
    std::chrono::milliseconds wait{400};
};

/// Throws Error (Invalid).
Batching batchingOf(const Settings& object);

} // namespace penstock::queue
