#pragma once

#include <QtGlobal>

#include <optional>
#include <string>
#include <vector>

namespace penstock::queue {

/// A message of any platform. All its strings are bytes.
struct Message {
    struct Header {
        std::string name;
        std::optional<std::string> value;

        bool operator==(const Header&) const = default;
    };

    std::string topic;
    std::optional<std::string> body; ///< absent in a tombstone
    std::optional<std::string> key;
    std::vector<Header> headers; ///< in order; a name may repeat
    std::string id;              ///< the sender's, by which a repeat is known; empty if there is none
    std::string contentType;
    std::string correlationId;
    std::optional<qint64> time; ///< microseconds since 1970
    /// These two only where Platform::hasOffsets.
    qint32 partition = 0;
    qint64 offset = 0;

    bool operator==(const Message&) const = default;
};

/// A passthrough job logs each message whole, in this one binary field. A queue that is given such rows
/// sends the messages on.
constexpr auto packedField = "_penstock_message";

/// Appends all but the partition and the offset.
void pack(const Message& message, std::string& bytes);
/// Throws Error if the bytes are not from pack().
Message unpack(std::string_view bytes);

} // namespace penstock::queue
