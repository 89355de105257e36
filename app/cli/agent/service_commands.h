#pragma once

#include "app/cli/commands.h"

/// What `penstock agent` does with --install, --uninstall and --status.
namespace penstock::cli {

ExitCode installAgent(Call& call);
ExitCode uninstallAgent(Call& call);
ExitCode showAgent(Call& call);

} // namespace penstock::cli
