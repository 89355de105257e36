#pragma once

#include "engine/connectors/queue/mapping.h"
#include "engine/workspace/connections.h"

namespace penstock {

/// Throws Error (Invalid) if the pipeline's messages cannot go to that destination, or would come back from
/// it.
void requireRoute(const Plan& plan, const ResolvedEndpoint& source, const DestinationPlan& planned,
                  const ResolvedEndpoint& destination);

struct QueueRoute {
    QString destination;
    QString from; ///< the connectors' labels
    QString to;
    std::vector<queue::MappingLine> mapping;
};

/// As requireRoute() for each destination, as far as that is known without variables and secrets. Returns the
/// routes of a passthrough job, and none for any other.
std::vector<QueueRoute> checkRoutes(const Connections& connections, const Plan& plan);

} // namespace penstock
