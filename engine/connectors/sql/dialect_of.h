#pragma once

#include "engine/connectors/destination.h"
#include "engine/connectors/sql/staging.h"

namespace penstock::sql {

/// Says which values the destination cannot hold. One that is no HasDialect holds all that exist.
inline const Dialect& dialectOf(const Destination& destination) {
    static const Dialect unlimited{.label = Text::tr("The destination"), .holdsArrayShapes = true};
    const auto* limited = dynamic_cast<const HasDialect*>(&destination);
    return limited != nullptr ? limited->dialect() : unlimited;
}

} // namespace penstock::sql
