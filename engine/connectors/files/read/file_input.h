#pragma once

#include "engine/connectors/connector.h"

namespace penstock::files {

/// One file to read, and its object's settings.
struct FileInput {
    QString name; ///< for messages: its path in its place
    QString path; ///< on this machine
    Settings settings;
    std::stop_token stop;
    std::optional<QByteArray> contents; ///< in place of a path, for text that must not reach the disk

    /// "orders.csv, line 7", for an error's place.
    QString at(qint64 line) const { return name + ", " + Text::tr("line %1").arg(line); }
};

} // namespace penstock::files
