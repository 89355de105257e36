#include "engine/connectors/files/place/local_place.h"

#include "engine/connectors/files/place/local_file.h"
#include "engine/connectors/files/place/paths.h"
#include "engine/connectors/files/place/tree_place.h"
#include "engine/core/save_file.h"

#include <QDateTime>
#include <QDir>
#include <QScopeGuard>

#include <algorithm>
#include <filesystem>

#ifdef Q_OS_LINUX
#include <csignal>
#include <fcntl.h>
#include <linux/magic.h>
#include <sys/vfs.h>
#include <unistd.h>
#endif

namespace penstock::files {
namespace {

namespace fs = std::filesystem;

fs::path native(const QString& path) {
    return QFileInfo(path).filesystemFilePath();
}

void require(const std::error_code& error, const QString& path) {
    if (error)
        throw diskError(path, QString::fromStdString(error.message()));
}

bool meansAbsent(const std::error_code& error) {
    return error == std::errc::no_such_file_or_directory || error == std::errc::not_a_directory ||
           error == std::errc::too_many_symbolic_link_levels;
}

/// Unlike Qt, this tells what is absent from what may not be looked at.
fs::file_type typeOf(const fs::path& path) {
    std::error_code error;
    const fs::file_status status = fs::status(path, error);
    if (!meansAbsent(error))
        require(error, QFileInfo(path).filePath());
    return status.type();
}

FileEntry entryOf(const QString& name, const QFileInfo& file) {
    // Copying tools restore the modification time, but cannot restore the time of the last change.
    return {name, file.size(), file.lastModified().toMSecsSinceEpoch() * 1000,
            QString::number(file.metadataChangeTime().toMSecsSinceEpoch())};
}

#ifdef Q_OS_LINUX
/// Makes a new name in the folder outlast a power cut.
void syncFolder(const QString& folder) {
    const int handle = ::open(QFile::encodeName(folder).constData(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (handle < 0)
        return;
    ::fsync(handle);
    ::close(handle);
}

/// The kernel denies a read lease while the file is open for writing. It answers the file's owner only.
bool hasWriter(const QString& path) {
    const int handle = ::open(QFile::encodeName(path).constData(), O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    if (handle < 0)
        return false;
    const auto close = qScopeGuard([&] { ::close(handle); });
    // These deny a lease whenever their server has not delegated the file.
    struct statfs system {};
    ::fstatfs(handle, &system);
    if (system.f_type == NFS_SUPER_MAGIC || system.f_type == CIFS_SUPER_MAGIC ||
        system.f_type == SMB2_SUPER_MAGIC)
        return false;
    // A writer that comes while the lease is held would end this process with SIGIO. SIGURG is ignored.
    if (::fcntl(handle, F_SETSIG, SIGURG) != 0)
        return false;
    if (::fcntl(handle, F_SETLEASE, F_RDLCK) != 0)
        return errno == EAGAIN;
    ::fcntl(handle, F_SETLEASE, F_UNLCK);
    return false;
}
#else
void syncFolder(const QString&) {}

bool hasWriter(const QString&) {
    return false;
}
#endif

class LocalPlace : public TreePlace {
public:
    LocalPlace(QString root, std::stop_token stop) : m_root(std::move(root)), m_stop(std::move(stop)) {}

    std::optional<FileEntry> stat(const QString& path) override {
        const QString file = locate(path);
        if (typeOf(native(file)) != fs::file_type::regular)
            return {};
        return entryOf(insideFile(path), QFileInfo(file));
    }

    bool isLocal() const override { return true; }
    bool isBeingWritten(const QString& path) override { return hasWriter(locate(path)); }

    void download(const QString& path, const Sink& sink) override {
        LocalFile file(fetch(path, {}), QIODevice::ReadOnly);
        const qsizetype most =
            std::clamp<qint64>(file.size(), 1, 256 << 10); // stays in the processor's cache
        qint64 done = 0;
        for (QByteArrayView piece; !(piece = file.read(most)).isEmpty(); done += piece.size()) {
            throwIfCanceled(m_stop);
            sink(done, piece);
        }
    }

    QString fetch(const QString& path, const QString&) override {
        QString file = locate(path);
        if (typeOf(native(file)) != fs::file_type::regular)
            throw missingFile(file);
        return file;
    }

    void put(const QString& localFile, const QString& path) override {
        const QString target = locate(path);
        LocalFile from(localFile, QIODevice::ReadOnly);
        makeFolder(parentOf(target));
        SaveFile to(uploadPathFor(target));
        const auto discard = qScopeGuard([&] { QFile::remove(to.fileName()); });
        bool sound = to.open(QIODevice::WriteOnly);
        for (QByteArrayView piece; sound && !(piece = from.read()).isEmpty();) {
            throwIfCanceled(m_stop);
            sound = to.write(piece.data(), piece.size()) == piece.size();
        }
        if (!sound || !to.commit())
            throw diskError(target, to.errorString());
        replace(to.fileName(), target);
    }

    void rename(const QString& from, const QString& to) override {
        const QString target = locate(to);
        const QString source = fetch(from, {});
        makeFolder(parentOf(target));
        replace(source, target);
    }

    void remove(const QString& path) override {
        const QString file = locate(path);
        std::error_code error;
        fs::remove(native(file), error);
        if (!meansAbsent(error))
            require(error, file);
    }

private:
    Contents contentsOf(const QString& folder) override {
        throwIfCanceled(m_stop);
        const QString path = joinPath(m_root, insideFolder(folder));
        Contents contents;
        std::error_code error;
        for (fs::directory_iterator item(native(path), error); !error && item != fs::directory_iterator();
             item.increment(error)) {
            throwIfCanceled(m_stop);
            const QString name = QFile::decodeName(item->path().filename().string().c_str());
            const fs::file_type type = typeOf(item->path());
            if (type == fs::file_type::regular)
                contents.files.push_back(entryOf(name, QFileInfo(joinPath(path, name))));
            else if (type == fs::file_type::directory)
                (item->is_symlink() ? contents.linkedFolders : contents.folders).append(name);
        }
        if (!meansAbsent(error))
            require(error, path);
        return contents;
    }

    QString realPath(const QString& folder) override {
        return QFileInfo(joinPath(m_root, folder)).canonicalFilePath();
    }

    QString locate(const QString& path) const {
        throwIfCanceled(m_stop);
        return joinPath(m_root, insideFile(path));
    }

    static void makeFolder(const QString& folder) {
        if (typeOf(native(folder)) == fs::file_type::directory)
            return;
        if (parentOf(folder) != folder && !parentOf(folder).isEmpty())
            makeFolder(parentOf(folder));
        std::error_code error;
        fs::create_directory(native(folder), error);
        require(error, folder);
        syncFolder(parentOf(folder));
    }

    static void replace(const QString& from, const QString& to) {
        std::error_code error;
        fs::rename(native(from), native(to), error);
        require(error, to);
        syncFolder(parentOf(to));
    }

    QString m_root;
    std::stop_token m_stop;
};

} // namespace

std::unique_ptr<Place> openLocalPlace(const QString& folder, Role role, std::stop_token stop) {
    const QString root = QFileInfo(folder).absoluteFilePath();
    const fs::file_type type = typeOf(native(root));
    if (type == fs::file_type::regular)
        throw Error(ErrorKind::Invalid, Text::tr("%1 is a file, not a folder.").arg(root),
                    Text::tr("Choose the folder that holds it."));
    if (type != fs::file_type::directory && role == Role::Source)
        throw missingFolder(root);
    return std::make_unique<LocalPlace>(root, std::move(stop));
}

void requireWritableFolder(const QString& folder) {
    QFileInfo nearest(QDir::cleanPath(folder));
    while (!nearest.exists() && !nearest.isRoot())
        nearest.setFile(nearest.absolutePath());
    if (!nearest.isDir() || !nearest.isWritable())
        throw Error(ErrorKind::Failed, Text::tr("You may not write in %1.").arg(nearest.filePath()),
                    Text::tr("Choose another folder, or change its permissions."));
}

} // namespace penstock::files
