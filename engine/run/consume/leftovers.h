#pragma once

#include "engine/run/endpoints.h"

namespace penstock {

/// Names an object's group, queue or session at its broker. `id` is the pipeline's.
QString identityOf(const QString& pipeline, const QString& id, const QString& object);

/// The queues and sessions that a pipeline has at its broker, which would fill for good without it.
class Leftovers {
public:
    /// While the workspace still has the pipeline.
    Leftovers(Workspace& workspace, const QString& pipeline);

    /// If it cannot, it returns what is left for the user to do.
    std::optional<Error> remove(const std::stop_token& stop) const;

private:
    QStringList m_identities;
    std::optional<ResolvedEndpoint> m_broker;
    QString m_obstacle; ///< why there is no broker
};

} // namespace penstock
