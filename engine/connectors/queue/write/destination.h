#pragma once

#include "engine/connectors/connector.h"

namespace penstock::queue {

/// Makes a broker's connector a destination too.
void addDestination(Connector& broker);

/// Whether each row with such a key is a message or request that came once, and never changes.
bool isAppendOnly(const QStringList& key);

} // namespace penstock::queue
