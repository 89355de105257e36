#include "engine/core/temporary_folder.h"

#include <cerrno>
#include <utility>

#ifdef Q_OS_UNIX
#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>
#endif

namespace penstock {
namespace {

QString patternIn(const QString& parent) {
    return QDir(parent).absoluteFilePath("penstock-temporary-XXXXXX");
}

#ifdef Q_OS_UNIX
int openFolder(const QString& path) {
    return ::open(QFile::encodeName(path).constData(), O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC);
}

/// A lock on the folder itself ends with its process, and needs no room on the disk.
void removeAbandoned(const QDir& parent) {
    for (const QString& name : parent.entryList({"penstock-temporary-??????"}, QDir::Dirs, QDir::NoSort)) {
        const int handle = openFolder(parent.filePath(name));
        if (handle < 0)
            continue;
        struct stat folder {};
        if (::fstat(handle, &folder) == 0 && folder.st_uid == ::geteuid() &&
            ::flock(handle, LOCK_EX | LOCK_NB) == 0)
            QDir(parent.filePath(name)).removeRecursively();
        ::close(handle);
    }
}
#endif

} // namespace

TemporaryFolder::TemporaryFolder(const QString& parent) : QTemporaryDir(patternIn(parent)) {
#ifdef Q_OS_UNIX
    // Until it is locked, another may take the new folder for abandoned.
    while (isValid()) {
        m_handle = openFolder(path());
        while (::flock(m_handle, LOCK_EX) != 0 && errno == EINTR) {
        }
        if (QFileInfo::exists(path()))
            break;
        if (m_handle >= 0)
            ::close(std::exchange(m_handle, -1));
        QTemporaryDir(patternIn(parent)).swap(*this);
    }
    removeAbandoned(QDir(parent));
#endif
}

TemporaryFolder::~TemporaryFolder() {
    // While it is locked, or another process could be removing it too, and Qt would warn.
    if (autoRemove() && isValid() && remove())
        setAutoRemove(false);
#ifdef Q_OS_UNIX
    if (m_handle >= 0)
        ::close(m_handle);
#endif
}

} // namespace penstock
