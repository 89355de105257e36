#pragma once

#include "engine/run/endpoints.h"
#include "engine/run/write/parcel.h"

namespace penstock {

/// What a parcel would change, with up to `rows` rows of each kind. With dead letters, rows that the
/// destination cannot hold are no change.
Diff previewOf(DestinationEnd& destination, const Landing& landing, const Parcel& parcel, OnError onError,
               int rows);

} // namespace penstock
