#pragma once

#include <QtGlobal>

#include <algorithm>

namespace penstock::files {

constexpr qint64 maxRowMegabytes = 64;
constexpr int maxColumns = 2000;
constexpr int maxNesting = 64;
/// For a file that must be in memory whole: a workbook's sheet, or JSON that is one document.
constexpr qint64 maxDocumentMegabytes = 512;
/// A compressed file may grow to this size, or to this many times its own if that is more.
constexpr qint64 freeExpansionMegabytes = 1024;
constexpr qint64 maxExpansion = 200;

constexpr qint64 maxUnpackedBytes(qint64 packedBytes) {
    return std::max(freeExpansionMegabytes << 20, packedBytes * maxExpansion);
}

} // namespace penstock::files
