#pragma once

#include "engine/connectors/files/place/curl_handle.h"

#include <libssh2_sftp.h>

namespace penstock::files {

/// A connection to an SFTP server, with its key verified and the user signed in.
/// libcurl's own SFTP lists a folder only as text meant for people, so this uses libssh2, which lies under
/// it.
class SshSession {
public:
    explicit SshSession(const Remote& remote);
    Q_DISABLE_COPY_MOVE(SshSession)

    LIBSSH2_SFTP* sftp() const { return m_sftp.get(); }

    /// Whether the last call failed only because its path leads nowhere.
    bool foundNothing() const;
    /// Throws the Error of the last call, which was about `path`.
    [[noreturn]] void fail(const QString& path) const;

private:
    curl_socket_t connect();
    void signIn();
    bool signInWithKey(const QByteArray& user);
    bool signInWithPassword(const QByteArray& user, const QByteArrayList& methods);
    QString reason() const;

    const Remote& m_remote;
    QByteArray m_password;
    CurlHandle m_socket;
    std::unique_ptr<LIBSSH2_SESSION, void (*)(LIBSSH2_SESSION*)> m_session;
    std::unique_ptr<LIBSSH2_SFTP, int (*)(LIBSSH2_SFTP*)> m_sftp{nullptr, libssh2_sftp_shutdown};
};

} // namespace penstock::files
