#pragma once

#include "app/cli/commands.h"

namespace penstock::cli {

/// For a job that ships change logs or takes shipped ones: how its pairings are doing, in lines and as the
/// document's "pairings". What needs attention goes to standard error even if the command is quiet.
/// `withProblems` is for a command that has not met them itself.
void reportLinks(Call& call, const Plan& plan, bool withProblems = false);

} // namespace penstock::cli
