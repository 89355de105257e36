#pragma once

#include "engine/connectors/connector.h"
#include "engine/connectors/destination.h"

namespace penstock::http {

/// Throws Error (Invalid). Does no I/O.
void validateDestination(const Settings& settings);
/// Sends no row.
std::vector<Check> checkDestination(const Settings& settings, const std::stop_token& stop);
std::unique_ptr<Destination> openDestination(const Settings& settings, std::stop_token stop);

} // namespace penstock::http
