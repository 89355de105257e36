#include "engine/run/loading.h"

namespace penstock {

Loaded loadInto(const LoadSite& site, const std::function<Load()>& open) {
    Loaded loaded;
    site.destination.connections.use([&](Destination& destination) {
        loaded.result = destination.load(site.destination.tenant, site.landing, open());
    });
    return loaded;
}

} // namespace penstock
