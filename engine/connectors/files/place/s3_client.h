#pragma once

#include "engine/connectors/files/place/remote.h"

#include <arrow/filesystem/s3fs.h>

namespace penstock::files {

/// Arrow's S3 file system, with calls that heed a stop and fail with an Error.
class S3Client {
public:
    using FileSystem = arrow::fs::S3FileSystem;

    explicit S3Client(Remote remote);

    /// Arrow cannot break off a request, so `request` runs on another thread and is left to end by itself
    /// after a stop. It must own all that it uses. Only "not found" is returned as a failure.
    template <class Request>
    auto call(const QString& path, Request request) {
        auto result = std::make_shared<std::optional<std::invoke_result_t<Request, FileSystem&>>>();
        run(path,
            [result, request, files = m_files] { return arrow::ToStatus(result->emplace(request(*files))); });
        return *std::move(*result);
    }

    const Remote& remote() const { return m_remote; }

private:
    arrow::fs::S3Options options();
    void run(const QString& path, std::function<arrow::Status()> request);
    Error errorOf(const QString& message, const QString& path) const;

    Remote m_remote;
    std::shared_ptr<FileSystem> m_files;
};

} // namespace penstock::files
