#pragma once

#include "engine/core/yaml_value.h"
#include "engine/plan/keywords.h"

namespace YAML { // NOLINT(readability-identifier-naming)
class Emitter;
}

/// What the parts of a pipeline file share, for reading and for writing.
namespace penstock {

/// Empty if the mapping lacks the key.
QString textOf(const YamlValue& map, const QString& key, QString (*rule)(const QString&) = nullptr);

/// Whether its text is that word, in any letter case.
bool says(const YamlValue& value, const QString& word);
std::chrono::seconds durationOf(const YamlValue& value);

template <typename Enum>
Enum enumOf(const YamlValue& value) {
    return Enum(value.choice(keywords<Enum>()));
}

/// From a mapping that may also have `otherKeys`.
Endpoint readEndpoint(const YamlValue& map, Role role, const QStringList& otherKeys);

/// Quotes whatever some YAML reader might take for anything but this text.
void writeText(YAML::Emitter& out, const QString& text);
/// Nothing if the text is empty.
void write(YAML::Emitter& out, const QString& key, const QString& text);
/// Likewise, without the space around it, and as a block if it has several lines.
void writeSql(YAML::Emitter& out, const QString& key, const QString& sql);
void writeWord(YAML::Emitter& out, const char* key, const QString& word);
void writeList(YAML::Emitter& out, const char* key, const QStringList& texts);
void writeEndpoint(YAML::Emitter& out, const Endpoint& endpoint);

} // namespace penstock
