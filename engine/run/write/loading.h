#pragma once

#include "engine/run/sync_context.h"

namespace penstock {

/// One table of one destination, and the run that fills it.
struct LoadSite {
    SyncContext& context;
    DestinationEnd& destination;
    Landing& landing;
    size_t run = 0; ///< its number on the board
    bool putsBack =
        false; ///< the load has older rows than the table has seen, so dead letters stay as they are
};

struct Loaded {
    LoadResult result;
    qint64 rejected = 0; ///< rows that were set aside as dead letters
};

/// Applies a load to the table. Each call of `open` gives that load anew, from its first row.
Loaded loadInto(const LoadSite& site, const std::function<Load()>& open);

} // namespace penstock
