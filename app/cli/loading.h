#pragma once

#include "app/cli/commands.h"
#include "engine/script/script.h"

/// The parts of Call::load().
namespace penstock::cli {

/// The path of that file, or else of the workspace's pipeline of that name.
QString pathOf(Call& call, const QString& fileOrName);

/// compileFile(), with a mistake for each job or connection that the call checks and the workspace lacks.
Compiled compile(Call& call, const QString& path);

} // namespace penstock::cli
