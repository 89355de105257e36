#include "engine/connectors/queue/read/settings.h"
#include "engine/connectors/queue/read/source.h"
#include "engine/connectors/queue/write/destination.h"

namespace penstock::queue {

Connector completed(Connector broker) {
    broker.family = Family::Queue;
    std::ranges::copy(objectSettings(), std::back_inserter(broker.objectSettings));
    broker.openSource = [platform = broker.queue](const Settings& settings, std::stop_token stop) {
        return openSource(platform, settings, std::move(stop));
    };
    addDestination(broker);
    return broker;
}

} // namespace penstock::queue
