#pragma once

#include "app/cli/commands.h"

namespace penstock::cli {

/// Shows where a passthrough job puts each part of its messages. Throws like checkRoutes().
void showRoutes(Call& call, const Plan& plan);

} // namespace penstock::cli
