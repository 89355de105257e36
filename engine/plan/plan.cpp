#include "engine/plan/plan.h"

namespace penstock {

JobKind jobKind(const Plan& plan) {
    const Connector* source = findConnector(plan.source.type);
    if (source != nullptr && source->supply != Supply::Read)
        return source->supply == Supply::Logs ? JobKind::Writer : JobKind::Webhook;
    return plan.destinations.empty() ? JobKind::Reader : JobKind::Direct;
}

QString logOwner(const Plan& plan) {
    return jobKind(plan) == JobKind::Writer ? plan.source.settings["job"] : plan.name;
}

} // namespace penstock
