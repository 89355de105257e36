#pragma once

#include "engine/core/error.h"

namespace penstock::files {

/// `path` without empty and "." parts. Throws Error if it could lead out of its place.
QString insideFolder(const QString& path);
/// Likewise, and it must name something.
QString insideFile(const QString& path);

QString joinPath(const QString& folder, const QString& name);
/// Empty for a name at the top.
QString parentOf(const QString& path);

/// A fresh hidden name beside `path`, for an upload until it is whole. Listings leave such names out.
QString uploadPathFor(const QString& path);
bool isUploadName(const QString& name);

Error missingFolder(const QString& location);
Error missingFile(const QString& location);

} // namespace penstock::files
