#pragma once

#include "engine/connectors/queue/message.h"
#include "engine/connectors/scan.h"

#include <map>
#include <span>
#include <stop_token>

namespace penstock::queue {

/// The rows that some messages' bodies hold. A message gives all its rows or none.
struct Bodies {
    Fields fields;                    ///< ScanRequest::previous, widened and added to
    std::vector<Batch> batches;       ///< none while there are no fields
    std::vector<size_t> owners;       ///< the message of each row, by its number
    std::map<size_t, QString> unread; ///< the reason for each message that gave none
};

/// Telling bad messages from good ones can take minutes.
struct Sifting {
    /// Thrown by one that `isHurried`, after a few seconds.
    struct TooSlow {};

    bool isHurried = false;
    std::stop_token stop;
};

/// The request names none of the envelope's fields. `unread` are left out. Throws Error only for a fault of
/// the request.
Bodies readBodies(std::span<const Message> messages, const ScanRequest& request,
                  std::map<size_t, QString> unread, const Sifting& sifting);

} // namespace penstock::queue
