#pragma once

#include "engine/connectors/files/place/place.h"

#include <QDateTime>

namespace penstock::files {

/// A place with real folders, and perhaps links to them.
class TreePlace : public Place {
public:
    /// Links are followed, but no folder is listed twice, so loops end and no file is doubled.
    std::vector<FileEntry> list(const QString& folder, int depth) final;
    /// Removes what uploads into `folder` have left that broke off, and were last written before `time`.
    void removeUploads(const QString& folder, const QDateTime& time);

protected:
    /// Paths here are bare names.
    struct Contents {
        std::vector<FileEntry> files;
        QStringList folders;
        QStringList linkedFolders;
    };

    /// Empty if there is no such folder.
    virtual Contents contentsOf(const QString& folder) = 0;
    /// The same for all paths that lead to one folder.
    virtual QString realPath(const QString& folder) = 0;
};

} // namespace penstock::files
