#include "engine/workspace/files.h"

#include "engine/core/error.h"
#include "engine/core/file_lock.h"
#include "engine/core/save_file.h"

#include <QCryptographicHash>
#include <QDir>
#include <QRegularExpression>
#include <QTextStream>

namespace penstock {
namespace {

void makePrivate(const QString& path) {
    constexpr auto ownerOnly = QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner;
    constexpr auto others = QFile::ReadGroup | QFile::WriteGroup | QFile::ExeGroup | QFile::ReadOther |
                            QFile::WriteOther | QFile::ExeOther;
    if (!QFileInfo(path).isDir() && !QDir().mkpath(path))
        failWorkspace(path, Text::tr("the folder cannot be made"));
    const QFile::Permissions permissions = QFile::permissions(path);
    if (permissions.testAnyFlags(others) && !QFile::setPermissions(path, ownerOnly))
        failWorkspace(path, Text::tr("the folder cannot be made private"));
}

} // namespace

QString privateFolder(const QString& home, const QString& folder) {
    // A folder that is in use for other things, such as /tmp, keeps its permissions.
    if (QDir(home).isEmpty(QDir::AllEntries | QDir::NoDotAndDotDot | QDir::Hidden))
        makePrivate(home);
    if (folder.isEmpty())
        return home;
    QString path = home + '/' + folder;
    makePrivate(path);
    return path;
}

QString fileNameFor(const QString& name) {
    static const QRegularExpression unsafe("[^a-z0-9_-]+");
    static const QRegularExpression windowsDevice(R"(^(con|prn|aux|nul|com\d|lpt\d)$)");
    const QString readable = name.toLower().replace(unsafe, "-").replace(windowsDevice, R"(\1-)").left(60);
    if (readable == name && !name.isEmpty())
        return name;
    const QByteArray digest = QCryptographicHash::hash(name.toUtf8(), QCryptographicHash::Sha256);
    return readable + '.' + digest.toHex().left(16);
}

bool mayContain(const QString& path, const QString& text) {
    QFile file(path);
    if (file.open(QIODevice::ReadOnly))
        return QTextStream(&file).readAll().contains(text);
    return file.exists() || !QFileInfo(path).dir().exists();
}

std::unique_ptr<QLockFile> takeLock(const QString& path, int waitMilliseconds) {
    auto lock = std::make_unique<QLockFile>(path);
    if (takeOver(*lock, waitMilliseconds))
        return lock;
    if (lock->error() != QLockFile::LockFailedError)
        failWorkspace(path, Text::tr("the lock file cannot be written"));
    return nullptr;
}

void writePrivately(const QString& path, const QString& text) {
    SaveFile file(path);
    if (!file.open(QIODevice::WriteOnly) || !file.setPermissions(QFile::ReadOwner | QFile::WriteOwner) ||
        file.write(text.toUtf8()) < 0 || !file.commit())
        failWorkspace(path, file.errorString());
}

void failWorkspace(const QString& path, const QString& reason) {
    throw Error(
        ErrorKind::Failed, Text::tr("The workspace cannot be used: %1.").arg(reason),
        Text::tr(
            "Check its permissions and the free space on its disk, or set PENSTOCK_HOME to another folder."),
        path);
}

} // namespace penstock
