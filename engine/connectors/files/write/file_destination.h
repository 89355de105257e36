#pragma once

#include "engine/connectors/destination.h"
#include "engine/connectors/files/place/place.h"

namespace penstock::files {

/// The settings of a destination, beside those of its place.
std::vector<Setting> destinationSettings();
/// Throws Error (Invalid) if one of them is wrong. Does no I/O.
void checkDestinationSettings(const Settings& settings);

std::unique_ptr<Destination> openDestination(const Settings& settings, std::stop_token stop);
/// Likewise, in a place that is open already.
std::unique_ptr<Destination> destinationIn(const Settings& settings, std::unique_ptr<Place> place,
                                           std::stop_token stop);

} // namespace penstock::files
