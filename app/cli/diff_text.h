#pragma once

#include "engine/core/diff.h"

#include <QJsonObject>

namespace penstock::cli {

/// "3 to insert, 1 to update, 0 to delete"
QString diffCounts(const Diff& diff);
/// A table of the diff's rows, marked +, ~ or -. A changed value shows as "old → new". Empty if it has none.
QStringList diffLines(const Diff& diff);
/// The counts, and the rows with their whole values as text or null.
QJsonObject toJson(const Diff& diff);

} // namespace penstock::cli
