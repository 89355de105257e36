#pragma once

#include "engine/connectors/connector.h"

namespace penstock::postgres {

/// libpq's connection parameters for these settings. Throws Error (Invalid) for a URL it cannot read.
QMap<QString, QString> parametersFor(const Settings& settings);

/// "postgresql://host:port/database"
QString locationOf(const Settings& settings);

/// Settings for a pasted URL, with its password moved out of it.
Settings recognise(const QString& pasted);

} // namespace penstock::postgres
