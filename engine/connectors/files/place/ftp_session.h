#pragma once

#include "engine/connectors/curl_handle.h"
#include "engine/connectors/files/place/remote.h"

namespace penstock::files {

class LocalFile;

/// A signed-in connection to an FTP server. A refusal of one path is returned; all else throws Error.
class FtpSession {
public:
    struct Reply {
        bool ok = false;
        QString text; ///< with its code, as in "213 1024"
    };

    explicit FtpSession(const Remote& remote);

    /// The folder that the user starts in.
    QString home() const;

    /// Enters `folder` and sends the commands. Gives the first refusal, or else the last reply.
    Reply send(const QString& folder, const QStringList& commands);
    /// Enters `folder` and sends a command that answers with a listing.
    Reply list(const QString& folder, const QString& command, QByteArray& listing);
    /// Absent unless it is a file.
    std::optional<qint64> sizeOf(const QString& path);
    Reply download(const QString& path, const Sink& sink);
    Reply upload(LocalFile& file, const QString& path);

private:
    struct Request {
        QString path; ///< a folder's ends with '/'
        QStringList commands;
        QString listCommand;
        std::function<void(QByteArrayView)> sink;
        LocalFile* source = nullptr;
    };

    void chooseTls();
    Reply perform(const Request& request);
    Error errorOf(CURLcode code) const;

    static size_t onReply(char* bytes, size_t, size_t size, void* self);
    static size_t onData(char* bytes, size_t, size_t size, void* self);
    static size_t onDemand(char* bytes, size_t, size_t size, void* self);

    const Remote& m_remote;
    const Request* m_request = nullptr;
    QStringList m_replies; ///< the last line of each
    std::exception_ptr m_thrown;
    CurlHandle m_curl; // last, since it may call back as it closes
};

} // namespace penstock::files
