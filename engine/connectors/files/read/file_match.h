#pragma once

#include "engine/connectors/files/place/place.h"
#include "engine/core/schema.h"

namespace penstock::files {

/// The files that a pattern takes, oldest first. `*` and `?` stay within a name, `**` crosses folders,
/// and letter case counts only in the folders before the first of them. Hidden files and those named as
/// unfinished, such as *.part, are left out.
std::vector<FileEntry> matchingFiles(Place& place, const QString& written);

/// An object for each group of files whose names differ only in their numbers.
std::vector<ObjectInfo> proposeObjects(Place& place);

} // namespace penstock::files
