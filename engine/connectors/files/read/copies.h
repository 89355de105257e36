#pragma once

#include "engine/connectors/files/read/arrivals.h"

namespace penstock::files {

/// Fills in `copyOf` and `mayBeCopyOf`, by the files' content, their names and the setting "copies".
void markCopies(std::vector<Arrival>& arrivals, const Ledger& ledger, const ScanRequest& request);

} // namespace penstock::files
