#pragma once

#include "engine/connectors/files/read/header_row.h"

#include <arrow/csv/options.h>

namespace penstock::files {

/// How a CSV file is laid out, as found from its start.
struct CsvLayout {
    char delimiter = ',';
    QStringList columns;
    size_t dataOffset = 0; ///< in bytes
    qint64 dataLine = 1;
    /// Every value is in quotes, so empty quotes stand for NULL rather than for the empty string.
    bool quotesEverything = false;
    /// A space follows each delimiter, so spaces around values mean nothing.
    bool padsCells = false;
};

/// `start` is the file's first text, and ends in a line break if it is all of it.
CsvLayout findCsvLayout(const FileInput& file, std::string_view start);

arrow::csv::ParseOptions csvOptions(const FileInput& file, char delimiter);

/// Each of LF, CRLF and CR counts once.
qint64 lineBreaksIn(std::string_view text);

} // namespace penstock::files
