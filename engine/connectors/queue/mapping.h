#pragma once

#include "engine/connectors/connector.h"

namespace penstock::queue {

/// Where a passthrough job puts one part of each message.
struct MappingLine {
    /// "topic", "body", "key", "headers", "id", "content_type", "correlation_id", "time" or "other"
    QString keyword;
    QString part;   ///< the same for people
    QString source; ///< its name there; empty if the source has no such part
    QString target; ///< likewise
    QString loss;   ///< in sentences: what does not arrive as it left. Empty if all does.
};

/// A line for each part, in the order above; "other" only if the source has more. Both connectors are queues.
/// Does no I/O and does not throw, so the settings may be unfinished, or still hold variables.
std::vector<MappingLine> mappingOf(const Connector& source, const Settings& sourceSettings,
                                   const Connector& target, const Settings& targetSettings);

} // namespace penstock::queue
