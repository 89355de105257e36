#pragma once

#include "engine/connectors/connector.h"
#include "engine/connectors/source.h"

namespace penstock::postgres {

class Connection;

constexpr auto beginReading = "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY";

/// Its table's name in SQL.
QString tableOf(const ObjectInfo& object);
/// What stands for the object after FROM.
QString relationOf(const ObjectInfo& object);
QString selectOf(const ReadRequest& request);

/// For after beginReading. Keeps the table as the request describes it until the transaction ends, or throws
/// Error if it is too late for that. Returns whether `condition` then holds, which saves a round trip.
bool lockForReading(Connection& connection, const ReadRequest& request, const QString& condition = "false");

std::unique_ptr<Source> openSource(const Settings& settings, std::stop_token stop);

} // namespace penstock::postgres
