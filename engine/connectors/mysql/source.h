#pragma once

#include "engine/connectors/connector.h"
#include "engine/connectors/source.h"

namespace penstock::mysql {

/// The query for the request's fields, or for other `columns` of its rows.
QString selectOf(const ReadRequest& request);
QString selectOf(const ReadRequest& request, const QStringList& columns);

std::unique_ptr<Source> openSource(const Settings& settings, std::stop_token stop);

} // namespace penstock::mysql
