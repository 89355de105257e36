#pragma once

#include "engine/script/script.h"

/// A pipeline's file, whether that is YAML or a script.
namespace penstock {

/// With their dots.
const QStringList& pipelineSuffixes();
bool hasPipelineSuffix(const QString& path);
bool isScriptPath(const QString& path);

/// Reads and validates it. Throws Error (Invalid) for its first mistake, with the place in the file.
Plan loadPipeline(const QString& path);

/// Compiles a script's file, and registers its secrets for redaction. Throws only if it cannot be read.
Compiled compileFile(const QString& path);
/// Adds a mistake for each saved connection that is missing or of the wrong kind.
void checkConnections(Compiled& compiled, const QMap<QString, QString>& savedTypes);
/// Throws the first mistake, if there is one.
void refuseMistakes(const Compiled& compiled, const QString& path);

/// Writes `plan.path` atomically: the plan's script, or one that is made of it for a path that ends in .sql,
/// or else YAML. Throws rather than write a secret in clear, a file that would not load, or a script that no
/// longer says what the plan does.
void savePipeline(const Plan& plan);

/// The plan's script, changed as far as needed to have the same name and files if it is saved at `path`.
QString scriptAt(const Plan& plan, const QString& path);

} // namespace penstock
