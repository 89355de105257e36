#include "engine/connectors/files/place/ftp_session.h"

#include "engine/connectors/files/place/local_file.h"
#include "engine/connectors/network.h"

#include <QRegularExpression>
#include <QScopeGuard>
#include <QUrl>

#include <algorithm>

namespace penstock::files {
namespace {

using CommandList = std::unique_ptr<curl_slist, void (*)(curl_slist*)>;

/// With a star, a refusal comes back as a reply; without, libcurl would drop the connection.
CommandList starred(const QStringList& commands) {
    CommandList list(nullptr, curl_slist_free_all);
    for (const QString& command : commands)
        list.reset(curl_slist_append(list.release(), ('*' + command).toUtf8().constData()));
    return list;
}

/// A line break would end the command and start another.
void requireSayable(const QString& text) {
    if (std::ranges::any_of(text, [](QChar letter) { return letter < u' '; }))
        throw Error(ErrorKind::Invalid,
                    Text::tr("FTP cannot name \"%1\", as it has a line break or another control character.")
                        .arg(text.simplified()),
                    Text::tr("Use another name, or SFTP."));
}

QString asFolder(const QString& path) {
    return path.endsWith('/') ? path : path + '/';
}

bool isRefusalOfPath(CURLcode code) {
    return code == CURLE_REMOTE_ACCESS_DENIED || code == CURLE_REMOTE_FILE_NOT_FOUND ||
           code == CURLE_FTP_COULDNT_RETR_FILE || code == CURLE_UPLOAD_FAILED ||
           code == CURLE_REMOTE_DISK_FULL;
}

} // namespace

FtpSession::FtpSession(const Remote& remote) : m_remote(remote), m_curl(remote.stop) {
    if (!remote.address.user.isEmpty() || !remote.password().isEmpty()) {
        m_curl.setText(CURLOPT_USERNAME, remote.address.user.isEmpty() ? "anonymous" : remote.address.user);
        m_curl.setText(CURLOPT_PASSWORD, remote.password());
    }
    if ((remote.address.user + remote.password()).contains(QRegularExpression("[\r\n]")))
        throw Error(ErrorKind::Invalid, Text::tr("The user name or the password has a line break."),
                    Text::tr("Remove it."), remote.address.location());
    chooseTls();
    m_curl.set(CURLOPT_HEADERFUNCTION, &onReply);
    m_curl.set(CURLOPT_WRITEFUNCTION, &onData);
    m_curl.set(CURLOPT_READFUNCTION, &onDemand);
    for (const CURLoption option : {CURLOPT_HEADERDATA, CURLOPT_WRITEDATA, CURLOPT_READDATA})
        m_curl.set(option, this);

    // libcurl connects and signs in at one go, so only the replies tell how far it got.
    const auto noteSignIn = qScopeGuard([&] {
        if (std::ranges::any_of(m_replies, [](const QString& reply) {
                return reply.startsWith("331") || reply.startsWith("230");
            }))
            remote.onStep(Text::tr("Sign in"));
    });
    if (!perform({}).ok)
        throw errorOf(CURLE_LOGIN_DENIED);
}

void FtpSession::chooseTls() {
    const QString mode = m_remote.settings.value("tls", "auto");
    const bool isImplicit = m_remote.address.scheme == "ftps";
    if (mode == "off" && isImplicit)
        throw Error(ErrorKind::Invalid, Text::tr("An ftps:// URL always uses TLS."),
                    Text::tr("Use ftp://, or leave out \"tls\"."), m_remote.address.location());
    const bool staysHere = mode == "auto" && !isImplicit && m_remote.settings["ca_file"].isEmpty() &&
                           isThisMachine(m_remote.address.host);
    m_curl.set(CURLOPT_USE_SSL, long{mode == "off" ? CURLUSESSL_NONE
                                     : staysHere   ? CURLUSESSL_TRY
                                                   : CURLUSESSL_ALL});
    m_curl.set(CURLOPT_FTPSSLAUTH, long{CURLFTPAUTH_TLS});
    if (staysHere || mode == "encrypt") {
        m_curl.set(CURLOPT_SSL_VERIFYPEER, 0L);
        m_curl.set(CURLOPT_SSL_VERIFYHOST, 0L);
    } else if (const QString authorities = m_remote.authorities(); !authorities.isEmpty()) {
        m_curl.setText(CURLOPT_CAINFO, authorities);
        m_curl.set(CURLOPT_CAPATH, static_cast<const char*>(nullptr));
    }
}

QString FtpSession::home() const {
    const char* path = nullptr;
    curl_easy_getinfo(m_curl.get(), CURLINFO_FTP_ENTRY_PATH, &path);
    return QString::fromUtf8(path);
}

FtpSession::Reply FtpSession::send(const QString& folder, const QStringList& commands) {
    Reply reply = perform({.path = folder.isEmpty() ? folder : asFolder(folder), .commands = commands});
    if (!reply.ok)
        return reply;
    for (const QString& text : m_replies.last(std::min(commands.size(), m_replies.size()))) {
        if (text >= "4")
            return {false, text};
    }
    return reply;
}

FtpSession::Reply FtpSession::list(const QString& folder, const QString& command, QByteArray& listing) {
    listing.clear();
    return perform({.path = asFolder(folder), .listCommand = command, .sink = [&](QByteArrayView bytes) {
                        listing.append(bytes);
                    }});
}

std::optional<qint64> FtpSession::sizeOf(const QString& path) {
    curl_off_t size = -1;
    if (perform({.path = path}).ok)
        curl_easy_getinfo(m_curl.get(), CURLINFO_CONTENT_LENGTH_DOWNLOAD_T, &size);
    return size < 0 ? std::nullopt : std::optional<qint64>(size);
}

FtpSession::Reply FtpSession::download(const QString& path, const Sink& sink) {
    qint64 done = 0;
    return perform({.path = path, .sink = [&](QByteArrayView bytes) {
                        sink(std::exchange(done, done + bytes.size()), bytes);
                    }});
}

FtpSession::Reply FtpSession::upload(LocalFile& file, const QString& path) {
    return perform({.path = path, .source = &file});
}

FtpSession::Reply FtpSession::perform(const Request& request) {
    const QStringList texts = QStringList{request.path, request.listCommand} + request.commands;
    std::ranges::for_each(texts, requireSayable);
    // Some servers take names as UTF-8 only when told, and libcurl may have connected anew since the last
    // time.
    const bool needsUtf8 = !request.listCommand.isEmpty() ||
                           std::ranges::any_of(texts.join(""), [](QChar letter) { return letter > u'~'; });
    const CommandList before = starred(needsUtf8 ? QStringList{"OPTS UTF8 ON"} : QStringList());
    const CommandList after = starred(request.commands);
    const QByteArray listCommand = request.listCommand.toUtf8();

    // The URL's own slash is followed by the path's, which makes it absolute.
    m_curl.setText(CURLOPT_URL, m_remote.address.scheme + "://" + m_remote.address.server() + '/' +
                                    QUrl::toPercentEncoding(request.path, "/"));
    // A file goes by its full path, since servers read more into a bare name that starts with "~" or a space.
    m_curl.set(CURLOPT_FTP_FILEMETHOD,
               long{request.path.endsWith('/') ? CURLFTPMETHOD_SINGLECWD : CURLFTPMETHOD_NOCWD});
    m_curl.set(CURLOPT_QUOTE, before.get());
    m_curl.set(CURLOPT_POSTQUOTE, after.get());
    m_curl.set(CURLOPT_CUSTOMREQUEST, listCommand.isEmpty() ? nullptr : listCommand.constData());
    m_curl.set(CURLOPT_UPLOAD, long{request.source != nullptr});
    m_curl.set(CURLOPT_NOBODY, long{request.source == nullptr && !request.sink});
    m_curl.set(CURLOPT_INFILESIZE_LARGE, curl_off_t{request.source != nullptr ? request.source->size() : -1});

    m_replies.clear();
    m_request = &request;
    const auto forget = qScopeGuard([&] { m_request = nullptr; });
    const CURLcode code = m_curl.perform();
    if (m_thrown)
        std::rethrow_exception(std::exchange(m_thrown, {}));
    const QString last = m_replies.value(m_replies.size() - 1);
    if (code != CURLE_OK && (!isRefusalOfPath(code) || last.startsWith("42")))
        throw errorOf(code);
    return {code == CURLE_OK, last};
}

Error FtpSession::errorOf(CURLcode code) const {
    const QString place = m_remote.address.location();
    const auto refusal =
        std::find_if(m_replies.rbegin(), m_replies.rend(), [](const QString& text) { return text >= "4"; });
    const QString reason = refusal == m_replies.rend() ? m_curl.reason() : *refusal;
    if (reason.startsWith("421")) // too many users, or closing down
        return m_remote.unreachable(reason);
    switch (code) {
    case CURLE_LOGIN_DENIED:
        return {ErrorKind::Failed, Text::tr("The server did not let the user sign in: %1").arg(reason),
                Text::tr("Check the user name and the password."), place};
    case CURLE_PEER_FAILED_VERIFICATION:
    case CURLE_SSL_CACERT_BADFILE: return m_remote.untrusted(m_curl.reason());
    case CURLE_USE_SSL_FAILED:
        return {
            ErrorKind::Failed, Text::tr("The server does not offer TLS, so the password was not sent."),
            Text::tr("Use SFTP if the server has it. To send everything unencrypted, set \"tls\" to off."),
            place};
    case CURLE_SSL_CONNECT_ERROR:
        if (!m_curl.reason().contains("wrong version number"))
            return m_remote.unreachable(m_curl.reason());
        return {ErrorKind::Failed, Text::tr("The server does not start with TLS on this port."),
                Text::tr("Use ftp://, which asks for TLS once it has connected."), place};
    case CURLE_WEIRD_SERVER_REPLY:
        return {ErrorKind::Failed, Text::tr("The server does not answer as an FTP server: %1").arg(reason),
                Text::tr("Check the port. For an SSH server, use sftp://."), place};
    default: return m_remote.unreachable(m_curl.reason());
    }
}

size_t FtpSession::onReply(char* bytes, size_t, size_t size, void* self) {
    static const QRegularExpression lastLine(R"(^\d{3} )");
    const QString line = QString::fromUtf8(bytes, qsizetype(size));
    if (auto& session = *static_cast<FtpSession*>(self);
        session.m_request != nullptr && line.contains(lastLine))
        session.m_replies.append(line.trimmed());
    return size;
}

size_t FtpSession::onData(char* bytes, size_t, size_t size, void* self) {
    auto& session = *static_cast<FtpSession*>(self);
    try {
        if (session.m_request != nullptr && session.m_request->sink)
            session.m_request->sink({bytes, qsizetype(size)});
        return size;
    } catch (const std::exception&) {
        session.m_thrown = std::current_exception();
        return CURL_WRITEFUNC_ERROR;
    }
}

size_t FtpSession::onDemand(char* bytes, size_t, size_t size, void* self) {
    auto& session = *static_cast<FtpSession*>(self);
    try {
        const QByteArrayView piece = session.m_request->source->read(qsizetype(size));
        std::ranges::copy(piece, bytes);
        return piece.size();
    } catch (const std::exception&) {
        session.m_thrown = std::current_exception();
        return CURL_READFUNC_ABORT;
    }
}

} // namespace penstock::files
