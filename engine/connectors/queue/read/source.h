#pragma once

#include "engine/connectors/queue/platform.h"
#include "engine/connectors/source.h"

namespace penstock::queue {

/// For the wizard: proposes an object for each topic, and scans a few messages without taking them.
std::unique_ptr<Source> openSource(std::shared_ptr<const Platform> platform, Settings settings,
                                   std::stop_token stop);

} // namespace penstock::queue
