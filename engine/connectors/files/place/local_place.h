#pragma once

#include "engine/connectors/files/place/place.h"

namespace penstock::files {

std::unique_ptr<Place> openLocalPlace(const QString& folder, Role role, std::stop_token stop);

/// Throws Error unless files can be made in the folder, or the folder itself can. Changes nothing.
void requireWritableFolder(const QString& folder);

} // namespace penstock::files
