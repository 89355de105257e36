#pragma once

#include "engine/connectors/connector.h"
#include "engine/core/sql_text.h"

namespace penstock {

/// All but the applications. Reading all of their manifests, as connectors() does, takes longer than a sync
/// with nothing to do.
const std::vector<Connector>& codedConnectors();

/// That of the SQL which users write for a connector of this type.
SqlSyntax syntaxOf(const QString& type);

/// Whether any connector's setting of this key has one of these inputs. Applications are asked only about
/// keys that no other connector has.
bool takesInput(const QString& key, const std::vector<Setting::Input>& inputs);

} // namespace penstock
