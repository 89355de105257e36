#pragma once

#include "engine/core/grid.h"
#include "engine/workspace/workspace.h"

namespace penstock {

struct RowVersion {
    qint64 sequence = 0; ///< of its log
    QDateTime time;
    qint64 runId = 0; ///< the run that brought it; 0 if that is not known
    bool isDeleted = false;
    Grid::Row cells; ///< empty for a deleted row
};

struct RowHistory {
    QStringList columns; ///< the fields of all versions
    QStringList key;
    std::vector<RowVersion> versions; ///< oldest first; a log that only repeats the row adds none
    qint64 logsSearched = 0;
    QStringList notes; ///< logs that are missing or could not be read
};

/// Each kept version of one row. `key` has a value for each of the key's fields, as a user would type it.
/// Throws Error (Invalid) if the object has no key, or if those are not its values.
RowHistory rowHistory(Workspace& workspace, const Plan& plan, const QString& object, const QStringList& key,
                      const std::stop_token& stop);

} // namespace penstock
