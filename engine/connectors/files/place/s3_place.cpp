#include "engine/connectors/files/place/local_file.h"
#include "engine/connectors/files/place/paths.h"
#include "engine/connectors/files/place/s3_client.h"
#include "engine/core/arrow_status.h"

#include <arrow/buffer.h>
#include <arrow/io/interfaces.h>
#include <arrow/util/key_value_metadata.h>

#include <algorithm>

namespace penstock::files {
namespace {

using FileSystem = S3Client::FileSystem;
using Input = std::shared_ptr<arrow::io::RandomAccessFile>;

/// Each piece of a download is a request of its own.
constexpr qint64 pieceBytes = 16 << 20;
/// The most that S3 copies in one request.
constexpr qint64 largestCopy = 5LL << 30;

FileEntry entryOf(const QString& path, const arrow::fs::FileInfo& file) {
    // A listing may have milliseconds, which a single file's description lacks.
    const qint64 seconds = std::chrono::floor<std::chrono::seconds>(file.mtime()).time_since_epoch().count();
    return {path, file.size(), seconds * 1'000'000, {}, isRecent(seconds, 1)};
}

/// An upload that is withdrawn unless it was closed. Left to itself, Arrow's would publish what it has.
struct Upload {
    std::shared_ptr<arrow::io::OutputStream> stream;

    ~Upload() {
        if (stream && !stream->closed() && !stream->Abort().ok())
            new auto(std::move(stream)); // never destroyed, as it would try to publish
    }
};

class S3Place : public Place {
public:
    explicit S3Place(const Remote& remote)
        : m_client(remote), m_root(joinPath(remote.address.host, insideFolder(remote.address.folder))) {
        // Keys may be good for one prefix only, so nothing is asked about the bucket itself.
        const bool isUsable = !select(m_root, 0).empty() || remote.address.folder.isEmpty() ||
                              remote.role == Role::Destination || describe(m_root).IsDirectory();
        remote.onStep(Text::tr("Sign in"));
        remote.onStep(Text::tr("Open the folder"));
        if (!isUsable)
            throw missingFolder(remote.address.location());
    }

    std::vector<FileEntry> list(const QString& folder, int depth) override {
        std::vector<FileEntry> files;
        for (const arrow::fs::FileInfo& file : select(joinPath(m_root, insideFolder(folder)), depth)) {
            if (file.IsFile())
                files.push_back(entryOf(QString::fromStdString(file.path()).mid(m_root.size() + 1), file));
        }
        std::ranges::sort(files, {}, &FileEntry::path);
        return files;
    }

    std::optional<FileEntry> stat(const QString& path) override {
        const arrow::fs::FileInfo file = describe(locate(path));
        return file.IsFile() ? std::optional(entryOf(insideFile(path), file)) : std::nullopt;
    }

    void download(const QString& path, const Sink& sink) override {
        const Input file = open(path);
        const qint64 size = must(file->GetSize());
        for (qint64 done = 0; done < size;) {
            const auto piece = must(
                m_client.call(path, [file, done](FileSystem&) { return file->ReadAt(done, pieceBytes); }));
            if (piece->size() == 0)
                throw replaced(path);
            sink(done, {piece->data_as<char>(), piece->size()});
            done += piece->size();
        }
        // The pieces must all be of one version.
        if (size > pieceBytes && tagOf(file) != tagOf(open(path)))
            throw replaced(path);
    }

    void put(const QString& localFile, const QString& path) override {
        const std::string key = locate(path).toStdString();
        LocalFile source(localFile, QIODevice::ReadOnly);
        const auto upload = std::make_shared<Upload>();
        must(m_client.call(
            path, [=](FileSystem& files) { return files.OpenOutputStream(key).Value(&upload->stream); }));
        for (QByteArrayView piece = source.read(); !piece.isEmpty(); piece = source.read()) {
            const auto bytes = arrow::Buffer::FromString({piece.begin(), piece.end()});
            must(m_client.call(path, [upload, bytes = std::shared_ptr<arrow::Buffer>(bytes)](FileSystem&) {
                return upload->stream->Write(bytes);
            }));
        }
        must(m_client.call(path, [upload](FileSystem&) { return upload->stream->Close(); }));
    }

    void rename(const QString& from, const QString& to) override {
        const std::string source = locate(from).toStdString();
        const std::string target = locate(to).toStdString();
        if (must(open(from)->GetSize()) > largestCopy)
            throw Error(ErrorKind::Failed,
                        Text::tr("S3 cannot rename %1, which is larger than 5 GB.").arg(from),
                        Text::tr("Set a lower size limit for the files."));
        must(m_client.call(to, [=](FileSystem& files) { return files.Move(source, target); }));
    }

    void remove(const QString& path) override {
        m_client
            .call(path,
                  [key = locate(path).toStdString()](FileSystem& files) { return files.DeleteFile(key); })
            .ok();
    }

private:
    QString locate(const QString& path) const { return joinPath(m_root, insideFile(path)); }

    arrow::fs::FileInfoVector select(const QString& folder, int depth) {
        arrow::fs::FileSelector selector;
        selector.base_dir = folder.toStdString();
        selector.recursive = depth > 0;
        selector.max_recursion = depth;
        // allow_not_found would also hide a missing bucket.
        return m_client.call(folder, [=](FileSystem& files) { return files.GetFileInfo(selector); })
            .ValueOr(arrow::fs::FileInfoVector());
    }

    arrow::fs::FileInfo describe(const QString& key) {
        return must(
            m_client.call(key, [key](FileSystem& files) { return files.GetFileInfo(key.toStdString()); }));
    }

    Input open(const QString& path) {
        const QString key = locate(path);
        const auto file =
            m_client.call(path, [key](FileSystem& files) { return files.OpenInputFile(key.toStdString()); });
        if (!file.ok())
            throw missingFile("s3://" + key);
        return *file;
    }

    static std::string tagOf(const Input& file) {
        return must(file->ReadMetadata())->Get("ETag").ValueOr("");
    }

    Error replaced(const QString& path) const {
        return {ErrorKind::Transient, Text::tr("%1 was replaced while it was read.").arg(path),
                Text::tr("Sync again."), m_client.remote().address.location()};
    }

    S3Client m_client;
    QString m_root;
};

} // namespace

std::unique_ptr<Place> openS3(const Remote& remote) {
    return std::make_unique<S3Place>(remote);
}

} // namespace penstock::files
