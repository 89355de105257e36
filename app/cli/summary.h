#pragma once

#include "engine/workspace/records.h"

/// Syncs as lines of text for people.
namespace penstock::cli {

/// "orders → warehouse", or for a Reader just "orders".
QString titleOf(const Run& run);

/// A row for each run. With `dated`, each says when it began, and a sync without runs has a row too.
QStringList runTable(const std::vector<Sync>& syncs, bool dated);
QStringList notesOf(const Sync& sync);
/// Errors with their remedies. One that stopped several runs is given once.
QStringList errorsOf(const Sync& sync);
/// The status and the totals, in a line.
QString outcomeOf(const Sync& sync);

} // namespace penstock::cli
