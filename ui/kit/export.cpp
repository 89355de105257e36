#include "ui/kit/export.h"

#include "engine/core/error.h"

#include <QRegularExpression>

namespace penstock::ui {
namespace {

QString csvValue(QString text) {
    static const QRegularExpression formula(R"(^(\s*[=+\-@]|[\t\r\n]))");
    static const QRegularExpression plainNumber(R"(\A-\d+(\.\d+)?\z)");
    static const QRegularExpression needsQuotes(R"([",;\t\r\n]|^$)");
    if (text.contains(formula) && !text.contains(plainNumber))
        text.prepend('\'');
    return text.contains(needsQuotes) ? '"' + text.replace('"', "\"\"") + '"' : text;
}

} // namespace

QByteArray csvLine(const Grid::Row& values) {
    QStringList cells;
    for (const auto& value : values)
        cells << (value ? csvValue(*value) : QString());
    return cells.join(',').toUtf8() + "\r\n";
}

QByteArray csvHeader(const QStringList& columns) {
    return "\xEF\xBB\xBF" + csvLine({columns.begin(), columns.end()});
}

ExportFile::ExportFile(const QString& path) : m_file(path) {
    require(m_file.open(QIODevice::WriteOnly));
}

void ExportFile::restrictToOwner() {
    require(m_file.setPermissions(QFileDevice::ReadOwner | QFileDevice::WriteOwner));
}

void ExportFile::write(const QByteArray& bytes) {
    require(m_file.write(bytes) == bytes.size());
}

void ExportFile::commit() {
    require(m_file.commit());
}

void ExportFile::require(bool succeeded) const {
    if (!succeeded)
        throw Error(ErrorKind::Failed, Text::tr("The file cannot be written: %1.").arg(m_file.errorString()),
                    Text::tr("Choose another folder, or make room on the disk."), m_file.fileName());
}

} // namespace penstock::ui
