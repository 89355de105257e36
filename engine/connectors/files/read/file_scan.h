#pragma once

#include "engine/connectors/files/place/place.h"
#include "engine/connectors/scan.h"

namespace penstock::files {

/// Finds the new and changed files of one object. `place` must outlive the result.
std::unique_ptr<Scan> scanFiles(Place& place, const ScanRequest& request, const std::stop_token& stop);

Error noMatch(const QString& pattern);

} // namespace penstock::files
