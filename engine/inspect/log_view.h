#pragma once

#include "engine/core/grid.h"
#include "engine/inspect/logged_object.h"

namespace penstock {

/// How much of an object's logs a person may see.
class LogView {
public:
    /// As `viewer` takes the object, by default the job that writes its logs.
    LogView(Workspace& workspace, const LoggedObject& object, std::optional<Plan> viewer);

    /// Whether any job hashes the field, or did when the log was written.
    bool isHashed(const LogHeader& header, const QString& field) const;
    bool isSkipped(const QString& field) const;
    /// Those of the viewer's destinations, in order. One that cannot be had now is empty.
    const QStringList& salts();

    /// Up to `limit` of `rows`, which are from that log, without skipped fields. A hashed one is shown as it
    /// lands in the first destination, or else as a mask.
    Grid show(const LogHeader& header, BatchStream rows, qint64 limit);

private:
    Workspace& m_workspace;
    std::optional<Plan> m_viewer;
    QStringList m_hashed;
    QStringList m_skipped;
    std::optional<QStringList> m_salts;
};

} // namespace penstock
