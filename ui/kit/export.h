#pragma once

#include "engine/core/grid.h"
#include "engine/core/save_file.h"

namespace penstock::ui {

/// One line of CSV. A value that a spreadsheet would run as a formula gets an apostrophe in front.
QByteArray csvLine(const Grid::Row& values);
/// The first line, after the byte order mark that tells spreadsheets the encoding.
QByteArray csvHeader(const QStringList& columns);

/// A file that appears whole or not at all. For workers; throws Error.
class ExportFile {
public:
    explicit ExportFile(const QString& path);

    void restrictToOwner();
    void write(const QByteArray& bytes);
    void commit();

private:
    void require(bool succeeded) const;

    SaveFile m_file;
};

} // namespace penstock::ui
