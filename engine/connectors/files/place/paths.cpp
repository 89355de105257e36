#include "engine/connectors/files/place/paths.h"

#include <QDir>
#include <QUuid>

namespace penstock::files {
namespace {

constexpr QLatin1StringView uploadPrefix(".penstock-upload-");

Error leavesPlace(const QString& path) {
    return {ErrorKind::Invalid, Text::tr("The path \"%1\" is not inside the folder.").arg(path),
            Text::tr("Write it relative to the folder, and without \"..\".")};
}

} // namespace

QString insideFolder(const QString& path) {
    // A server on Windows takes a backslash for a slash.
    const QString slashed = QString(path).replace('\\', '/');
    if (QDir::isAbsolutePath(path) && !path.startsWith(':')) // to Qt, ":name" is a resource
        throw leavesPlace(path);
    if (slashed.split('/').contains("..") || path.contains(QChar::Null))
        throw leavesPlace(path);
    if (path.contains(QChar::ReplacementCharacter))
        throw Error(ErrorKind::Failed, Text::tr("The name \"%1\" is not UTF-8.").arg(path),
                    Text::tr("Rename it."));
    QStringList parts = path.split('/', Qt::SkipEmptyParts);
    parts.removeAll(".");
    return parts.join('/');
}

QString insideFile(const QString& path) {
    QString inside = insideFolder(path);
    if (inside.isEmpty())
        throw leavesPlace(path);
    return inside;
}

QString joinPath(const QString& folder, const QString& name) {
    return folder.isEmpty() || name.isEmpty() || folder.endsWith('/') ? folder + name : folder + '/' + name;
}

QString parentOf(const QString& path) {
    const qsizetype slash = path.lastIndexOf('/');
    return slash == 0 ? "/" : path.left(std::max<qsizetype>(slash, 0));
}

QString uploadPathFor(const QString& path) {
    return joinPath(parentOf(path), uploadPrefix + QUuid::createUuid().toString(QUuid::Id128));
}

bool isUploadName(const QString& name) {
    return name.startsWith(uploadPrefix);
}

Error missingFolder(const QString& location) {
    return {ErrorKind::Failed, Text::tr("There is no folder %1.").arg(location),
            Text::tr("Check its spelling and letter case, and that this user may open it.")};
}

Error missingFile(const QString& location) {
    // Whoever asks for a file has just seen it listed, so the next listing will do without it.
    return {ErrorKind::Transient, Text::tr("There is no file %1.").arg(location),
            Text::tr("It may have been moved or removed just now. Sync again.")};
}

} // namespace penstock::files
