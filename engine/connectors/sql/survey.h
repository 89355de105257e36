#pragma once

#include "engine/connectors/destination.h"
#include "engine/connectors/sql/session.h"

namespace penstock::sql {

/// Destination::survey() for any SQL destination: names each object's table and checks whose it is.
QMap<QString, Landing> survey(Session& session, const Tenant& tenant, const std::vector<ObjectInfo>& objects);

} // namespace penstock::sql
