#pragma once

#include "engine/connectors/queue/mapping.h"
#include "engine/plan/plan.h"

namespace penstock::ui {

class Session;

/// Of a passthrough job's messages into one destination. Empty unless both ends are queues.
std::vector<queue::MappingLine> mappingInto(const Session& session, const Plan& plan,
                                            const DestinationPlan& destination);
/// The parts that do not reach every destination as they left.
QStringList lostParts(const Session& session, const Plan& plan);

} // namespace penstock::ui
