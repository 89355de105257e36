#pragma once

#include "engine/connectors/connector.h"

namespace penstock {

/// Whether a form should ask for that setting, given what is filled in so far. One that has a value is
/// always relevant, and so is every setting once a variable hides what kind of system is meant.
/// `key` may also be a destination's "schema".
bool isRelevant(const Connector& connector, const QString& key, const Settings& values);

} // namespace penstock
