#pragma once

#include "engine/connectors/destination.h"
#include "engine/connectors/sql/session.h"

namespace penstock::sql {

/// The one stage-and-merge algorithm, as a Destination over any SQL session.
std::unique_ptr<Destination> destinationOver(std::unique_ptr<Session> session);

} // namespace penstock::sql
