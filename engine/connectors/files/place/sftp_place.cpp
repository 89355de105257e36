#include "engine/connectors/files/place/local_file.h"
#include "engine/connectors/files/place/paths.h"
#include "engine/connectors/files/place/server_place.h"
#include "engine/connectors/files/place/sftp_session.h"

namespace penstock::files {
namespace {

using Attributes = LIBSSH2_SFTP_ATTRIBUTES;
using Handle = std::unique_ptr<LIBSSH2_SFTP_HANDLE, int (*)(LIBSSH2_SFTP_HANDLE*)>;

constexpr qsizetype longestPath = 4096;

/// One of LIBSSH2_SFTP_S_IF…
unsigned long typeOf(const Attributes& attributes) {
    const unsigned long type = attributes.permissions & LIBSSH2_SFTP_S_IFMT;
    return type == 0 ? LIBSSH2_SFTP_S_IFREG : type;
}

FileEntry entryOf(const QString& path, const Attributes& attributes) {
    const auto seconds = qint64(attributes.mtime);
    return {path, qint64(attributes.filesize), seconds * 1'000'000, {}, isRecent(seconds, 1)};
}

class SftpPlace final : public ServerPlace {
public:
    explicit SftpPlace(const Remote& remote) : ServerPlace(remote), m_session(m_remote) {
        settle(resolve("."));
    }

    std::optional<FileEntry> stat(const QString& path) override {
        const std::optional<Attributes> attributes = attributesOf(locateFile(path));
        if (!attributes || typeOf(*attributes) != LIBSSH2_SFTP_S_IFREG)
            return {};
        return entryOf(insideFile(path), *attributes);
    }

    void download(const QString& path, const Sink& sink) override {
        const QString source = locateFile(path);
        const Handle file = open(source, LIBSSH2_FXF_READ, LIBSSH2_SFTP_OPENFILE);
        Attributes attributes{};
        if (!file)
            throw missingFile(source).within(m_remote.address.location());
        // libssh2 asks ahead for four times the buffer, which for a small file would be many needless
        // requests.
        require(libssh2_sftp_fstat(file.get(), &attributes), source);
        QByteArray piece(std::clamp<qsizetype>(qsizetype(attributes.filesize), 8192, LocalFile::pieceBytes),
                         Qt::Uninitialized);
        for (qint64 done = 0; const qsizetype count =
                                  require(libssh2_sftp_read(file.get(), piece.data(), piece.size()), source);
             done += count)
            sink(done, {piece.constData(), count});
    }

private:
    Contents contentsOf(const QString& folder) override {
        const QString path = locateFolder(folder);
        const Handle listing = open(path, 0, LIBSSH2_SFTP_OPENDIR);
        Contents contents;
        QByteArray buffer(longestPath, Qt::Uninitialized);
        while (listing) {
            Attributes attributes{};
            const qsizetype size =
                require(libssh2_sftp_readdir(listing.get(), buffer.data(), buffer.size(), &attributes), path);
            if (size == 0)
                break;
            const QString name = QString::fromUtf8(buffer.constData(), size);
            const bool isLink = typeOf(attributes) == LIBSSH2_SFTP_S_IFLNK;
            const std::optional<Attributes> target = isLink ? attributesOf(joinPath(path, name)) : attributes;
            if (target && typeOf(*target) == LIBSSH2_SFTP_S_IFREG)
                contents.files.push_back(entryOf(name, *target));
            else if (target && typeOf(*target) == LIBSSH2_SFTP_S_IFDIR)
                (isLink ? contents.linkedFolders : contents.folders).append(name);
        }
        return contents;
    }

    QString realPath(const QString& folder) override { return resolve(locateFolder(folder)); }

    bool isFolder(const QString& path) override {
        const std::optional<Attributes> attributes = attributesOf(path);
        return attributes && typeOf(*attributes) == LIBSSH2_SFTP_S_IFDIR;
    }

    void makeFolder(const QString& path) override {
        const QByteArray name = path.toUtf8();
        require(libssh2_sftp_mkdir_ex(sftp(), name.constData(), name.size(), 0777), path);
    }

    void upload(const QString& localFile, const QString& path) override {
        LocalFile source(localFile, QIODevice::ReadOnly);
        Handle file =
            open(path, LIBSSH2_FXF_WRITE | LIBSSH2_FXF_CREAT | LIBSSH2_FXF_TRUNC, LIBSSH2_SFTP_OPENFILE);
        if (!file)
            m_session.fail(path);
        for (QByteArrayView piece = source.read(); !piece.isEmpty(); piece = source.read()) {
            while (!piece.isEmpty())
                piece =
                    piece.sliced(require(libssh2_sftp_write(file.get(), piece.data(), piece.size()), path));
        }
        // Only some servers can sync a file to their disk.
        if (libssh2_sftp_fsync(file.get()) != 0 &&
            libssh2_sftp_last_error(sftp()) != LIBSSH2_FX_OP_UNSUPPORTED &&
            libssh2_sftp_last_error(sftp()) != LIBSSH2_FX_PERMISSION_DENIED)
            m_session.fail(path);
        require(libssh2_sftp_close_handle(file.release()), path);
    }

    void move(const QString& from, const QString& to) override {
        const QByteArray source = from.toUtf8();
        const QByteArray target = to.toUtf8();
        int code = libssh2_sftp_posix_rename_ex(sftp(), source.constData(), source.size(), target.constData(),
                                                target.size());
        if (code == LIBSSH2_FX_OP_UNSUPPORTED)
            code = libssh2_sftp_rename_ex(sftp(), source.constData(), source.size(), target.constData(),
                                          target.size(),
                                          LIBSSH2_SFTP_RENAME_OVERWRITE | LIBSSH2_SFTP_RENAME_ATOMIC);
        require(code, to);
    }

    void unlink(const QString& path) override {
        const QByteArray name = path.toUtf8();
        require(libssh2_sftp_unlink_ex(sftp(), name.constData(), name.size()), path);
    }

    LIBSSH2_SFTP* sftp() const { return m_session.sftp(); }

    qsizetype require(qsizetype result, const QString& path) const {
        if (result < 0)
            m_session.fail(path);
        return result;
    }

    /// Null if there is no such thing.
    Handle open(const QString& path, unsigned long flags, int kind) {
        const QByteArray name = path.toUtf8();
        Handle handle(libssh2_sftp_open_ex(sftp(), name.constData(), name.size(), flags, 0666, kind),
                      libssh2_sftp_close_handle);
        if (!handle && !m_session.foundNothing())
            m_session.fail(path);
        return handle;
    }

    /// Follows links.
    std::optional<Attributes> attributesOf(const QString& path) {
        const QByteArray name = path.toUtf8();
        Attributes attributes{};
        if (libssh2_sftp_stat_ex(sftp(), name.constData(), name.size(), LIBSSH2_SFTP_STAT, &attributes) == 0)
            return attributes;
        if (!m_session.foundNothing())
            m_session.fail(path);
        return {};
    }

    QString resolve(const QString& path) {
        const QByteArray name = path.toUtf8();
        QByteArray real(longestPath, Qt::Uninitialized);
        const int size = libssh2_sftp_symlink_ex(sftp(), name.constData(), name.size(), real.data(),
                                                 real.size(), LIBSSH2_SFTP_REALPATH);
        return size < 0 && m_session.foundNothing()
                   ? path
                   : QString::fromUtf8(real.constData(), require(size, path));
    }

    SftpSession m_session;
};

} // namespace

std::unique_ptr<Place> openSftp(const Remote& remote) {
    return std::make_unique<SftpPlace>(remote);
}

} // namespace penstock::files
