#include "engine/connectors/files/place/ssh_session.h"

#include "engine/connectors/checks.h"
#include "engine/connectors/files/place/host_keys.h"

#include <QFile>

#include <cstring>

namespace penstock::files {
namespace {

void endSession(LIBSSH2_SESSION* session) {
    libssh2_session_set_timeout(session, 1000);
    libssh2_session_disconnect(session, "");
    libssh2_session_free(session);
}

/// Many servers ask for the password as a question. libssh2 frees the answer.
LIBSSH2_USERAUTH_KBDINT_RESPONSE_FUNC(answerWithPassword) {
    Q_UNUSED(name)
    Q_UNUSED(name_len)
    Q_UNUSED(instruction)
    Q_UNUSED(instruction_len)
    if (num_prompts != 1 || prompts[0].echo != 0)
        return;
    const auto* password = static_cast<const QByteArray*>(*abstract);
    responses[0].text = strdup(password->constData());
    responses[0].length = responses[0].text == nullptr ? 0 : password->size();
}

bool isNetworkFault(int code) {
    return code == LIBSSH2_ERROR_SOCKET_SEND || code == LIBSSH2_ERROR_SOCKET_RECV ||
           code == LIBSSH2_ERROR_TIMEOUT || code == LIBSSH2_ERROR_SOCKET_TIMEOUT ||
           code == LIBSSH2_ERROR_SOCKET_DISCONNECT;
}

} // namespace

SshSession::SshSession(const Remote& remote)
    : m_remote(remote), m_password(remote.password().toUtf8()), m_socket(remote.stop),
      m_session(libssh2_session_init_ex(nullptr, nullptr, nullptr, &m_password), endSession) {
    if (!m_session)
        throw std::bad_alloc();
    if (remote.address.user.isEmpty())
        throw Error(ErrorKind::Invalid, Text::tr("The URL names no user."),
                    Text::tr("Write it as sftp://user@host/folder."), remote.address.location());

    const HostKeys hostKeys(m_session.get(), remote);
    libssh2_session_set_timeout(m_session.get(), connectSeconds * 1000L);
    if (const int code = libssh2_session_handshake(m_session.get(), connect()); code != 0) {
        throwIfCanceled(remote.stop);
        if (code == LIBSSH2_ERROR_KEX_FAILURE)
            throw Error(ErrorKind::Failed,
                        Text::tr("The server offers no encryption that is still thought safe."),
                        Text::tr("Ask its administrator to update it."), remote.address.location());
        throw remote.unreachable(reason());
    }
    remote.onStep(Text::tr("Recognise the server"));
    hostKeys.verify();

    remote.onStep(Text::tr("Sign in"));
    libssh2_session_set_timeout(m_session.get(), silenceSeconds * 1000L);
    signIn();
    m_sftp.reset(libssh2_sftp_init(m_session.get()));
    if (m_sftp)
        return;
    throwIfCanceled(remote.stop);
    if (isNetworkFault(libssh2_session_last_errno(m_session.get())))
        throw remote.unreachable(reason());
    throw Error(ErrorKind::Failed, Text::tr("The server does not offer SFTP to this user: %1").arg(reason()),
                Text::tr("Ask its administrator to turn it on."), remote.address.location());
}

curl_socket_t SshSession::connect() {
    // For this scheme libcurl opens the socket and sends nothing.
    m_socket.setText(CURLOPT_URL, "http://" + m_remote.address.server());
    m_socket.set(CURLOPT_CONNECT_ONLY, 1L);
    curl_socket_t socket = CURL_SOCKET_BAD;
    if (m_socket.perform() != CURLE_OK ||
        curl_easy_getinfo(m_socket.get(), CURLINFO_ACTIVESOCKET, &socket) != CURLE_OK)
        throw m_remote.unreachable(m_socket.reason());
    return socket;
}

void SshSession::signIn() {
    const bool hasKey = !m_remote.settings["key_file"].isEmpty();
    if (!hasKey && m_password.isEmpty())
        throw Error(ErrorKind::Invalid, Text::tr("There is nothing to sign in with."),
                    Text::tr("Give a \"password\" or a \"key_file\"."), m_remote.address.location());
    const QByteArray user = m_remote.address.user.toUtf8();
    const QByteArray methods = libssh2_userauth_list(m_session.get(), user.constData(), user.size());
    // With both, a server may want the one after the other.
    if (libssh2_userauth_authenticated(m_session.get()) != 0 || (hasKey && signInWithKey(user)) ||
        (!m_password.isEmpty() && signInWithPassword(user, methods.split(','))))
        return;
    throwIfCanceled(m_remote.stop);
    if (methods.isEmpty() || isNetworkFault(libssh2_session_last_errno(m_session.get())))
        throw m_remote.unreachable(reason());
    throw Error(
        ErrorKind::Failed,
        Text::tr("The server did not let the user sign in. It accepts: %1.").arg(QString::fromUtf8(methods)),
        hasKey ? Text::tr("Check the user name, and that the server has this key's public half.")
               : Text::tr("Check the user name and the password."),
        m_remote.address.location());
}

bool SshSession::signInWithKey(const QByteArray& user) {
    const QString path = m_remote.settings["key_file"];
    requireFile(path);
    const int code = libssh2_userauth_publickey_fromfile_ex(
        m_session.get(), user.constData(), user.size(), nullptr, QFile::encodeName(path).constData(),
        m_remote.settings["key_passphrase"].toUtf8().constData());
    if (code == LIBSSH2_ERROR_FILE || code == LIBSSH2_ERROR_KEYFILE_AUTH_FAILED)
        throw Error(
            ErrorKind::Failed, Text::tr("The private key %1 cannot be read.").arg(path),
            Text::tr(
                "Check \"key_passphrase\". The file must be the private key, not the .pub, in OpenSSH or PEM format; PuTTYgen can export that."));
    return code == 0;
}

bool SshSession::signInWithPassword(const QByteArray& user, const QByteArrayList& methods) {
    // Only one way is tried, as each failure counts towards locking the account.
    if (methods.contains("keyboard-interactive") && !methods.contains("password"))
        return libssh2_userauth_keyboard_interactive_ex(m_session.get(), user.constData(), user.size(),
                                                        answerWithPassword) == 0;
    return libssh2_userauth_password_ex(m_session.get(), user.constData(), user.size(),
                                        m_password.constData(), m_password.size(), nullptr) == 0;
}

QString SshSession::reason() const {
    char* message = nullptr;
    libssh2_session_last_error(m_session.get(), &message, nullptr, 0);
    return QString::fromUtf8(message);
}

bool SshSession::foundNothing() const {
    const unsigned long status = libssh2_sftp_last_error(sftp());
    return libssh2_session_last_errno(m_session.get()) == LIBSSH2_ERROR_SFTP_PROTOCOL &&
           (status == LIBSSH2_FX_NO_SUCH_FILE || status == LIBSSH2_FX_NO_SUCH_PATH);
}

void SshSession::fail(const QString& path) const {
    throwIfCanceled(m_remote.stop);
    if (libssh2_session_last_errno(m_session.get()) != LIBSSH2_ERROR_SFTP_PROTOCOL) {
        // Closing must not wait for a server that is gone all over again.
        libssh2_session_set_timeout(m_session.get(), 1000);
        throw m_remote.unreachable(reason());
    }
    const unsigned long status = libssh2_sftp_last_error(sftp());
    throw m_remote.refused(path, status == LIBSSH2_FX_PERMISSION_DENIED
                                     ? Text::tr("Permission denied.")
                                     : Text::tr("SFTP status %1.").arg(status));
}

} // namespace penstock::files
