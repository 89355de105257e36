#pragma once

#include "engine/connectors/files/read/file_input.h"
#include "engine/connectors/files/read/ledger.h"
#include "engine/connectors/scan.h"

#include <QDir>

namespace penstock::files {

/// A file that may have news, ready to be read.
struct Arrival {
    FileEntry entry;
    FileInput input;
    QString digest;
    qint64 size = 0;
    bool hasOnlyGrown = false; ///< it begins with all that the ledger knows of it
    QString copyOf;            ///< the file that it is a copy of, if it is therefore left out
    QString mayBeCopyOf;       ///< one with the same content, if it is open whether both count
};

/// Finds the files that may have news and are complete, and brings them to this machine. It must outlive
/// them.
class Arrivals {
public:
    Arrivals(Place& place, const ScanRequest& request, const Ledger& ledger, std::stop_token stop);
    ~Arrivals();

    /// Of `files`, in their order. Throws Error.
    std::vector<Arrival> take(std::vector<FileEntry> files);
    /// Those that were left out because they are still being written.
    const QStringList& unfinished() const { return m_unfinished; }

private:
    void keepNews(std::vector<FileEntry>& files) const;
    void keepSettled(std::vector<FileEntry>& files);
    std::optional<Arrival> bring(const FileEntry& file);

    Place& m_place;
    const ScanRequest& m_request;
    const Ledger& m_ledger;
    const std::stop_token m_stop;
    QDir m_scratch;
    int m_downloads = 0;
    QStringList m_unfinished;
};

} // namespace penstock::files
