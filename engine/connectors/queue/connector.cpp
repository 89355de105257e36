#include "engine/connectors/queue/platform.h"

namespace penstock::queue {

Connector completed(Connector broker) {
    broker.family = Family::Queue;
    return broker;
}

} // namespace penstock::queue
