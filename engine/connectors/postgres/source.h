#pragma once

#include "engine/connectors/connector.h"
#include "engine/connectors/source.h"
#include "engine/core/grid.h"

namespace penstock::postgres {

class Connection;

constexpr auto beginReading = "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY";

/// Its table's name in SQL.
QString tableOf(const ObjectInfo& object);
/// What stands for the object after FROM.
QString relationOf(const ObjectInfo& object);
QString selectOf(const ReadRequest& request);

/// For after beginReading. Keeps the table as the request describes it until the transaction ends, or throws
/// Error if it is too late for that. Returns the results of the statements that follow in the same round
/// trip.
std::vector<Grid> lockForReading(Connection& connection, const ReadRequest& request,
                                 const QStringList& following = {});

std::unique_ptr<Source> openSource(const Settings& settings, std::stop_token stop);

} // namespace penstock::postgres
