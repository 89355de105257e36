#pragma once

#include "engine/connectors/connector.h"
#include "engine/core/yaml_value.h"

namespace YAML { // NOLINT(readability-identifier-naming)
class Emitter;
}

/// A connector's settings in a pipeline file, where a key with a dot is in a nested mapping.
namespace penstock {

struct SettingRules {
    /// Several may have one key, if the connector is not known. A value then has to suit one of them.
    std::vector<Setting> settings;
    QStringList otherKeys; ///< that the mapping may have, and that are not read
    bool takesConfig = false;
    /// Why the value is wrong. It may also put the value into its usual form. Optional.
    std::function<QString(const Setting&, QString& value)> problem;
};

/// Refuses any other key, at its line.
Settings readSettings(const YamlValue& map, const SettingRules& rules);

/// Into the open mapping.
void writeSettings(YAML::Emitter& out, const Settings& values);

/// The text of one setting. A request's body and a list of values may be written as YAML, and become JSON.
QString settingText(const YamlValue& value, const QString& key);

} // namespace penstock
