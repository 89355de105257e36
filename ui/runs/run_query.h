#pragma once

#include "engine/workspace/records.h"

#include <stop_token>

namespace penstock {
class History;
}

namespace penstock::ui {

/// Which of a pipeline's runs to show. Its functions block.
struct RunQuery {
    QString pipeline;
    QString object; ///< part of a name
    std::optional<Status> status;
    std::optional<SyncKind> kind;
    QDateTime from;
    QDateTime to;

    struct Page {
        std::vector<Sync> syncs; ///< newest first, each with its matching runs
        qint64 next = 0;         ///< where older syncs begin; 0 at the end
        qint64 unsettled =
            0; ///< the oldest sync that was running, or else the newest, whether it matched or not
    };

    /// Some syncs older than `beforeId`, or the newest if it is 0.
    Page page(History& history, qint64 beforeId, const std::stop_token& stop) const;
    /// Every sync from `firstId` on.
    Page since(History& history, qint64 firstId, const std::stop_token& stop) const;
    /// Writes every match as CSV, and returns the number of lines after the header.
    qint64 exportTo(const QString& path, History& history, const std::stop_token& stop) const;
};

} // namespace penstock::ui
