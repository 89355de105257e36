#pragma once

#include "engine/connectors/ranges.h"

// A range is a run of blocks in the file of a table or partition, so it needs neither key nor index. A row
// never changes in place: one that is visible now, and was written by a transaction that had ended before an
// earlier snapshot, was in that snapshot too, in the same block and with the same values.

namespace penstock::postgres {

class Connection;

/// A table or partition that holds rows.
struct Heap {
    QString file; ///< differs once it has been emptied or rewritten
    QString name; ///< as SQL
    qint64 blocks = 0;
    qint64 bytes = 0; ///< with the values that lie outside its blocks
};

/// What all connections of a read share.
struct Layout {
    ReadRequest request;
    std::vector<Heap> heaps;
    qint64 bytes = 0; ///< of all of them
    QString snapshot; ///< as pg_current_snapshot() gives it
};

/// A range's name is "shape_file_size_number", with the size in blocks.
enum NamePart { ShapePart, FilePart, SizePart, NumberPart };

inline QString partOf(const QString& range, NamePart part) {
    return range.section('_', part, part);
}

/// Over a connection that sees the layout's snapshot. The layout must outlive it.
std::unique_ptr<RangeReader> blockReader(const Layout& layout, Connection& connection);
std::unique_ptr<RangeReader> blockReader(const Layout& layout, std::unique_ptr<Connection> connection);

} // namespace penstock::postgres
