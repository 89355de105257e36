#pragma once

#include "engine/connectors/files/write/manifest.h"
#include "engine/connectors/files/write/options.h"
#include "engine/connectors/live_rows.h"

namespace penstock::files {

/// Destination::liveRows() for the files that a landing's manifest lists.
LiveRows liveRows(Place& place, const WriteOptions& options, const Landing& landing,
                  const QStringList& fields, const QStringList& hashed);

} // namespace penstock::files
