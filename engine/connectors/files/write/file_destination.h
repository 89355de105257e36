#pragma once

#include "engine/connectors/connector.h"
#include "engine/connectors/destination.h"

namespace penstock::files {

/// The settings of a destination, beside those of its place.
std::vector<Setting> destinationSettings();

std::unique_ptr<Destination> openDestination(const Settings& settings, std::stop_token stop);

} // namespace penstock::files
