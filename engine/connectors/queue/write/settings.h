#pragma once

#include "engine/connectors/queue/platform.h"

namespace penstock::queue {

/// What every queue has as a destination.
std::vector<Setting> destinationSettings(const Platform::Parts& parts);

inline bool sendsTombstones(const Settings& settings) {
    return settings["on_delete"] == "tombstone";
}

inline bool leavesOutUnfit(const Settings& settings) {
    return settings["unfit_parts"] == "leave_out";
}

} // namespace penstock::queue
