#pragma once

#include "engine/connectors/files/read/cells.h"

namespace penstock::test {

/// A file of these bytes in a folder that lasts as long as the test.
files::FileInput sampleFile(const QString& name, const QByteArray& bytes, const Settings& settings = {});

/// The parts, deflated into a zip file.
QByteArray zipOf(const QMap<QString, QByteArray>& parts);

/// All that a reader gives: the names, then a line for each row, such as `2: 7|"seven"|<plain>|~`, then
/// `bad 3: reason` for each bad row. Just "error: text" if it throws.
QString tableOf(std::unique_ptr<files::CellReader> (*open)(const files::FileInput&),
                const files::FileInput& file);

/// The parts of formats_test.
std::unique_ptr<QObject> jsonXmlTest();
std::unique_ptr<QObject> workbookTest();
std::unique_ptr<QObject> parquetTest();

} // namespace penstock::test
