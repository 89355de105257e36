#pragma once

#include "engine/connectors/connector.h"

namespace penstock::files {

struct FileEntry {
    QString path; ///< relative to the place, with '/' between its parts
    qint64 size = 0;
    qint64 modified = 0; ///< microseconds since 1970
    QString version;     ///< changes with the content, where the place has such a thing
    /// Servers tell times to the second or minute, so a file this new can change again and look the same.
    /// An equal entry at a later sync then proves nothing.
    bool isRecent = false;

    bool operator==(const FileEntry& other) const {
        return path == other.path && size == other.size && modified == other.modified &&
               version == other.version;
    }
};

/// Takes a file's bytes in order. A transfer that starts over comes back to offset 0.
using Sink = std::function<void(qint64 offset, QByteArrayView bytes)>;

/// A folder of files: on this machine, in S3 or OneDrive, or on an SFTP or FTP server. One place is one
/// connection, used by one thread at a time. Paths are relative to the folder, and one that would leave it is
/// refused. Every call throws Error, and ends soon after a stop is requested.
class Place {
public:
    virtual ~Place() = default;

    /// The files in `folder` ("" for the top) and in its subfolders down to `depth` more levels.
    /// A subfolder that does not exist has none.
    virtual std::vector<FileEntry> list(const QString& folder, int depth) = 0;
    /// As list() would give it.
    virtual std::optional<FileEntry> stat(const QString& path) = 0;
    /// Whether it is on this machine, with this machine's clock.
    virtual bool isLocal() const { return false; }
    /// Whether a program is known to have the file open for writing.
    virtual bool isBeingWritten(const QString& /*path*/) { return false; }

    virtual void download(const QString& path, const Sink& sink) = 0;
    /// The file's path on this machine: its own, or `copy` once it has been copied there, in clear.
    virtual QString fetch(const QString& path, const QString& copy);

    /// Stores a file of this machine, making folders as needed. Others see all of it or none.
    virtual void put(const QString& localFile, const QString& path) = 0;
    /// Likewise, and replaces any file at `to`.
    virtual void rename(const QString& from, const QString& to) = 0;
    /// A file that is not there is no error.
    virtual void remove(const QString& path) = 0;
};

/// `path`, `url` and what signing in takes.
std::vector<Setting> placeSettings();

/// For a destination, a folder that is missing is made by the first put().
std::unique_ptr<Place> openPlace(const Settings& settings, Role role, std::stop_token stop);

/// These serve as the Connector's functions of the same names.
Settings recognisePlace(const QString& pasted);
QString placeLocation(const Settings& settings);
std::vector<Check> checkPlace(const Settings& settings, Role role, std::stop_token stop);
Settings signInToPlace(const Settings& settings, const std::function<void(const QString&)>& browse,
                       std::stop_token stop);

} // namespace penstock::files
