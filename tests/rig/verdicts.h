#pragma once

#include "engine/inspect/verify.h"

namespace penstock::test {

/// "equal", "incomplete", "failed", or the inserts, updates and deletes, as "+1 ~0 -2".
QString findingOf(const Verdict& verdict);
/// Findings, notes, errors and listed rows, for a failure message.
QString describe(const std::vector<Verdict>& verdicts);
/// The listed rows, as "+ 1 | new", "~ 1 | old > 1 | new" and "- 1 | old".
QStringList listedRows(const Verdict& verdict);
/// Throws unless there are verdicts, and all say equal.
void expectEqual(const std::vector<Verdict>& verdicts);

} // namespace penstock::test
