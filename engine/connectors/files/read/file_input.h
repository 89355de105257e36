#pragma once

#include "engine/connectors/connector.h"

namespace penstock::files {

class SealedCopy;

/// One file to read, and its object's settings.
struct FileInput {
    /// Records from elsewhere than a file: UTF-8 JSON, one on each line.
    struct Records {
        /// Starts from the first. What it returns appends more of them, or returns false at the end.
        std::function<std::function<bool(std::string&)>()> open;
        QStringList columns;  ///< those that come first, whether or not a record has them
        bool areText = false; ///< their strings may spell any type, as in CSV
        std::function<void(const QStringList&)> onColumns;
    };

    QString name; ///< for messages: its path in its place
    QString path; ///< on this machine
    Settings settings;
    std::stop_token stop;
    std::optional<QByteArray> contents;         ///< in place of a path, for text that must not reach the disk
    std::optional<Records> records;             ///< in place of a path
    std::shared_ptr<const SealedCopy> download; ///< in place of a path

    /// "orders.csv, line 7", for an error's place.
    QString at(qint64 line) const {
        return records ? Text::tr("record %1").arg(line) : name + ", " + Text::tr("line %1").arg(line);
    }
};

} // namespace penstock::files
