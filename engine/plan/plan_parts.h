#pragma once

#include "engine/plan/yaml_parts.h"

/// The parts of a pipeline file that a script has too, so that both are read by the same rules.
namespace penstock {

/// What readPipelineSettings() takes beside "schedule", "triggers" and "variables".
QStringList pipelineSettingKeys();
/// Sets what the mapping has, and leaves the rest of `plan`.
void readPipelineSettings(const YamlValue& map, Plan& plan);
Trigger readTrigger(const YamlValue& value);

/// Beside those of its endpoint.
QStringList destinationKeys();
DestinationPlan readDestination(const YamlValue& map, const Retry& usualRetry);

/// For these three, `plan` gives the type of the source, if that is known, and the variables.
QStringList objectKeys(const Plan& plan);
ObjectPlan readObject(const YamlValue& value, const Plan& plan);
std::vector<ObjectPlan> readObjects(const YamlValue& list, const Plan& plan);

/// The whole document, without its path.
Plan readPlan(const YamlValue& root);

/// A pipeline's file, whole. These two throw Error, also for a file that is too large.
QByteArray readPipelineFile(const QString& path);
/// Replaces it atomically.
void writePipelineFile(const QString& path, const QByteArray& contents);

} // namespace penstock
