#pragma once

#include "engine/connectors/files/read/cells.h"
#include "engine/connectors/files/read/xml_stream.h"

// Workbooks are read as the zipped XML that they are, not with FreeXL. Its version 2 ignores the 1904 date
// system, inline strings, truth values and the text that formulas give in .xlsx, and every formula in .xls,
// all without a word.
namespace penstock::files {

/// A zip file, held in memory. Every call throws Error.
class Archive {
public:
    explicit Archive(const FileInput& file);

    const FileInput& file() const { return m_file; }
    bool has(const QString& part) const;
    /// The archive must outlive the stream. The part's checksum is tested at its end.
    std::unique_ptr<XmlStream> open(const QString& part) const;

private:
    FileInput m_file;
    std::string m_bytes;
};

struct SheetCell {
    int column = 0; ///< from 1
    std::string text;
    Cell::Form form = Cell::Form::String;
    bool lacksResult = false; ///< a formula that was saved without being calculated
};

struct SheetRow {
    qint64 number = 0;
    std::vector<SheetCell> cells; ///< from left to right, without the blank ones
};

struct Sheet {
    QString name;
    bool isHidden = false;
    /// Starts reading. The function that it returns gives the next row, or false after the last.
    std::function<std::function<bool(SheetRow&)>()> open;
};

/// The archive must outlive the sheets.
std::vector<Sheet> xlsxSheets(const Archive& archive);
std::vector<Sheet> odsSheets(const Archive& archive);

Error damagedWorkbook(const QString& place);

/// A stored number in the fewest digits that are the same number. Throws Error if it is none.
std::string shortestNumber(const QString& stored, const XmlStream& xml);

/// 28 for "AB" or "ab7"; 0 if there are no letters.
int columnNumber(QStringView reference);

} // namespace penstock::files
