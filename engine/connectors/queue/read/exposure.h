#pragma once

#include "engine/connectors/queue/read/bodies.h"
#include "engine/connectors/queue/read/envelope.h"

namespace penstock::queue {

/// Senders often repeat a field in a message's key, headers or topic, where its hash would not hide it.
struct Secrecy {
    QStringList hidden; ///< the fields that are hashed or masked
    QStringList ruled;  ///< those, of body or envelope, about which the user has decided
    QStringList key;
};

/// The messages whose envelope would show a hidden field's value, by their numbers, with the reasons.
std::map<size_t, QString> exposing(Arrivals arrivals, const Bodies& bodies, const Secrecy& secrecy);

} // namespace penstock::queue
