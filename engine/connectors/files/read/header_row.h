#pragma once

#include "engine/connectors/files/read/file_input.h"

namespace penstock::files {

struct LeadingRow {
    qint64 line = 0;
    QStringList cells;
};

/// The position of the header among a table's first rows, which may begin with a title and empty rows;
/// absent if the table has none. The setting "header_line" settles it, with 0 for no header.
/// Throws Error if what should be the header looks like data.
std::optional<size_t> findHeader(const FileInput& file, const std::vector<LeadingRow>& rows);

/// What to do when the header is not where it seemed to be.
QString headerRemedy();

} // namespace penstock::files
