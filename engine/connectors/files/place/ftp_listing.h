#pragma once

#include <QDate>
#include <QString>

#include <optional>

namespace penstock::files {

/// One line of the answer to FTP's LIST.
struct ListedItem {
    enum class Kind { File, Folder, Link, Other };

    QString name;
    Kind kind = Kind::Other;
    qint64 size = 0;
    /// Seconds since 1970, as if the server's clock showed UTC. To the minute; for old files, to the day.
    qint64 time = 0;
};

/// Reads the forms of `ls -l` and of Windows. Absent for any other. A date without a year is the one
/// nearest to `today`.
std::optional<ListedItem> parseListLine(const QString& line, QDate today);

} // namespace penstock::files
