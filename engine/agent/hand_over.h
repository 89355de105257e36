#pragma once

#include <QStringList>

/// What the agent can run as well as this process could.
namespace penstock {

class Engine;
class Workspace;
struct AgentInfo;

/// What pipelines take from outside their files.
struct Needs {
    QStringList variables; ///< the names in `${NAME}`
    QStringList passwords; ///< the names in `${keychain:NAME}`
};

/// Of one pipeline, or of all that are not paused, with their saved connections, salts and keys.
Needs needsOf(Workspace& workspace, const QString& pipeline = {});
/// What the agent lacks of them, in words for its user. Without an agent, only what it is bound to lack.
QStringList agentWarnings(Workspace& workspace, const AgentInfo* agent, bool lingers);

/// Has the agent sync the pipeline now. False if none runs, or it lacks a password or variable for that.
bool handOver(Engine& engine, const QString& pipeline);

} // namespace penstock
