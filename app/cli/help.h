#pragma once

#include "app/cli/commands.h"

namespace penstock::cli {

/// "penstock run FILE"
QString usageOf(const Command& command);

QStringList helpFor(const Command& command);
/// The list of commands: all of them, or those that begin with the word `group`.
QStringList overview(const QString& group = {});

} // namespace penstock::cli
