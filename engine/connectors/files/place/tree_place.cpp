#include "engine/connectors/files/place/tree_place.h"

#include "engine/connectors/files/place/paths.h"

#include <QSet>

#include <algorithm>
#include <deque>

namespace penstock::files {
namespace {

bool isNoName(const QString& name) {
    return name.isEmpty() || name == "." || name == ".." || name.contains('/');
}

} // namespace

std::vector<FileEntry> TreePlace::list(const QString& folder, int depth) {
    struct Visit {
        QString path;
        int depth = 0;
        QString real; ///< empty: not known without asking
    };

    std::vector<FileEntry> files;
    QSet<QString> seen;
    std::deque<Visit> pending{{insideFolder(folder), depth}};
    while (!pending.empty()) {
        Visit visit = std::move(pending.front());
        pending.pop_front();
        if (visit.real.isEmpty() && depth > 0)
            visit.real = realPath(visit.path);
        if (seen.contains(visit.real))
            continue;
        seen.insert(visit.real);

        Contents contents = contentsOf(visit.path);
        contents.folders.removeIf(isNoName);
        contents.linkedFolders.removeIf(isNoName);
        contents.folders.removeAll("lost+found"); // only root may open it
        for (FileEntry& file : contents.files) {
            if (isNoName(file.path) || isUploadName(file.path))
                continue;
            file.path = joinPath(visit.path, file.path);
            files.push_back(std::move(file));
        }
        if (visit.depth <= 0)
            continue;
        // Links wait their turn in a fixed order, so that a folder keeps its name from sync to sync.
        contents.folders.sort();
        contents.linkedFolders.sort();
        for (const QString& name : contents.folders)
            pending.push_front({joinPath(visit.path, name), visit.depth - 1, joinPath(visit.real, name)});
        for (const QString& name : contents.linkedFolders)
            pending.push_back({joinPath(visit.path, name), visit.depth - 1});
    }
    std::ranges::sort(files, {}, &FileEntry::path);
    return files;
}

void TreePlace::removeUploads(const QString& folder, const QDateTime& time) {
    for (const FileEntry& file : contentsOf(insideFolder(folder)).files) {
        if (!isNoName(file.path) && isUploadName(file.path) &&
            file.modified < time.toMSecsSinceEpoch() * 1000)
            remove(joinPath(folder, file.path));
    }
}

} // namespace penstock::files
