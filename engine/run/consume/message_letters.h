#pragma once

#include "engine/connectors/queue/message.h"
#include "engine/run/letters/letter_box.h"

namespace penstock {

/// A message that could not be read, kept whole as a dead letter that has no destination.
struct KeptMessage {
    queue::Message message;
    qint64 received = 0; ///< microseconds since 1970
};

inline bool isMessage(const Letter& letter) {
    return letter.destination.isEmpty();
}

/// Its object, shape, reason and encryption are for the caller to fill in.
Letter letterOf(const KeptMessage& kept, bool hasOffsets);
KeptMessage messageIn(const Letter& letter);

} // namespace penstock
