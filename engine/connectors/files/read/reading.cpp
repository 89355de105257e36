#include "engine/connectors/files/read/reading.h"

namespace penstock::files {

Error rowTooLarge(const QString& place) {
    return {ErrorKind::Failed, Text::tr("A row is larger than the limit of %1 MB.").arg(maxRowMegabytes),
            Text::tr("Check the object's format and settings, or split the row."), place};
}

Error tooManyColumns(const QString& place) {
    return {ErrorKind::Failed,
            Text::tr("There are more than %1 columns, which is the limit.").arg(maxColumns),
            Text::tr("Check the object's settings, or save the file with fewer columns."), place};
}

Error nestedTooDeeply(const QString& place) {
    return {ErrorKind::Failed,
            Text::tr("Values are nested more than %1 levels deep, which is the limit.").arg(maxNesting),
            Text::tr("Save the file with fewer levels."), place};
}

Error documentTooLarge(const QString& place, const QString& remedy) {
    return {ErrorKind::Failed,
            Text::tr("The content is larger than the limit of %1 MB.").arg(maxDocumentMegabytes), remedy,
            place};
}

Error emptyFile(const QString& place) {
    return {ErrorKind::Failed, Text::tr("The file is empty."), Text::tr("Export it again, or remove it."),
            place};
}

bool flattens(const FileInput& file) {
    const QString nested = file.settings.value("nested").trimmed().toLower();
    if (!nested.isEmpty() && nested != "json" && nested != "flatten")
        throw Error(ErrorKind::Invalid, Text::tr("\"nested\" cannot be \"%1\".").arg(nested),
                    Text::tr("Use json or flatten."), file.name);
    return nested == "flatten";
}

QString listed(const QStringList& names) {
    constexpr int most = 12;
    return '"' + names.mid(0, most).join("\", \"") + (names.size() > most ? "\", …" : "\"");
}

} // namespace penstock::files
