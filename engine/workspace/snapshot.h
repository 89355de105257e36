#pragma once

#include "engine/plan/plan.h"

#include <QJsonObject>

/// A plan's settings as the workspace last saw them: by the pipeline file's keys, as text, with saved
/// connections merged in and with no secret.
namespace penstock {

class Connections;

QJsonObject snapshotOf(const Plan& plan, const Connections& connections);

/// Equal for plans that read the same source, wherever their files are.
QString sourceIdentity(const Plan& plan);

/// A sentence for the audit log for each difference between two snapshots.
QStringList describeChanges(const QJsonObject& before, const QJsonObject& after);

} // namespace penstock
