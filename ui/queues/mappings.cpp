#include "ui/queues/mappings.h"

#include "ui/queues/queue_rules.h"
#include "ui/session/session.h"

namespace penstock::ui {

std::vector<queue::MappingLine> mappingInto(const Session& session, const Plan& plan,
                                            const DestinationPlan& destination) {
    const Connector* source = session.connectorOf(plan.source);
    const Connector* target = session.connectorOf(destination.endpoint);
    if (!isQueue(source) || !isQueue(target))
        return {};
    return queue::mappingOf(*source, session.merged(plan.source).settings, *target,
                            session.merged(destination.endpoint).settings);
}

QStringList lostParts(const Session& session, const Plan& plan) {
    QStringList parts;
    for (const DestinationPlan& destination : plan.destinations)
        for (const queue::MappingLine& line : mappingInto(session, plan, destination))
            if (!line.loss.isEmpty())
                parts << (line.keyword == "other" ? line.source : line.part);
    parts.removeDuplicates();
    return parts;
}

} // namespace penstock::ui
