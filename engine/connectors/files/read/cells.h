#pragma once

#include "engine/connectors/files/read/file_input.h"

#include <string_view>

namespace penstock::files {

/// A value as a file of text has it. Its type is found later, from all the values of its column.
struct Cell {
    enum class Form : uint8_t {
        Null,
        Plain, ///< untyped, as in CSV or XML: it may spell a number, a date or a truth value in any usual way
        String,  ///< known to be a string; still a date or a time if it is in ISO 8601
        Number,  ///< as JSON writes them
        Boolean, ///< "true" or "false"
        Json,    ///< a nested value
    };

    std::string_view text; ///< UTF-8
    Form form = Form::Null;
};

/// A row that cannot be read, though those after it can.
struct BadRow {
    qint64 line = 0;
    QString reason; ///< without any of its values
    std::string text;
};

/// Some rows of a file, column by column. The texts are valid until the next page is read.
struct Page {
    /// Where each row starts, from 1: its line, its row in a sheet, or else its number among the records.
    std::vector<qint64> lines;
    /// One for each of the reader's columns, with a cell for each row.
    std::vector<std::vector<Cell>> columns;
    std::vector<BadRow> badRows;
};

/// Reads one file from its start. Every call throws Error, which names the file and the line.
class CellReader {
public:
    virtual ~CellReader() = default;

    /// Replaces `page` with the next rows, of about a megabyte. Returns false after the last.
    virtual bool next(Page& page) = 0;

    /// The names so far, as the file has them; one may be empty, or repeat. Records may add more.
    virtual const QStringList& columns() const = 0;

    /// Whether a point may be taken for the decimal separator where the values leave that open.
    virtual bool favoursPoint() const { return true; }
};

/// "delimiter", "header_line"
std::unique_ptr<CellReader> openCsv(const FileInput& file);
/// One document, or one on each line. "records", "nested"
std::unique_ptr<CellReader> openJson(const FileInput& file);
/// "records", "nested"
std::unique_ptr<CellReader> openXml(const FileInput& file);
/// "sheet", "range", "header_line"
std::unique_ptr<CellReader> openExcel(const FileInput& file);

} // namespace penstock::files
