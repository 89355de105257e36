#pragma once

#include "engine/connectors/connector.h"
#include "engine/connectors/waiting.h"

#include <QJsonObject>
#include <QUrl>

#include <chrono>

namespace penstock::http {

using Headers = std::vector<std::pair<QByteArray, QByteArray>>;

struct Request {
    QByteArray method = "GET";
    QUrl url;
    Headers headers;
    QByteArray body;
    QString bodyFile; ///< streamed in place of `body`
    /// Takes a successful reply's body, of any size, in place of Reply::body. Each try starts at offset 0.
    /// It is called on another thread, and may throw Error.
    std::function<void(qint64 offset, QByteArrayView bytes)> replySink;
    /// If not, it is sent again only where it is known not to have been carried out.
    bool isRepeatable = true;
    bool followsRedirects = true;
    /// Its reply is waited for a little longer when the run is canceled, since it cannot be asked for again.
    bool outlastsCancel = false;
};

struct Reply {
    int status = 0;
    Headers headers; ///< their names in lower case
    QByteArray body; ///< decompressed
    QUrl url;        ///< after redirects

    QByteArray header(const QByteArray& lowerName) const;
};

/// What to make of a reply.
struct Verdict {
    enum class Action {
        Usual, ///< go by the status: 2xx is taken, 401 signs in again once, 408, 429 and 5xx are retried
        Take,  ///< give it to the caller, whatever the status
        Retry,
        SignIn, ///< the credentials have expired
        Fail,
    };

    Action action = Action::Usual;
    QString message; ///< the API's own words for what is wrong
    QString remedy;
    std::optional<std::chrono::milliseconds> wait; ///< for Retry; absent: Retry-After, or else backoff
};

/// The API's own words in a reply that reports an error, on one line, short and without secrets.
QString messageOf(const Reply& reply);

/// What send() throws for a reply that it does not take. `reason` is the verdict on it, if there is one.
Error refusal(const QString& label, const Request& request, const Reply& reply, const Verdict& reason = {});

/// As `application/x-www-form-urlencoded`, which also suits a query. Pairs with no value are left out.
QByteArray formEncoded(const std::vector<std::pair<QString, QString>>& pairs);

/// Replaces any header of that name, in whatever case.
void setHeader(Headers& headers, const QByteArray& name, const QByteArray& value);

/// The members of a Setting::Input::Pairs. Throws Error (Invalid).
std::vector<std::pair<QString, QString>> pairsOf(const Settings& settings, const QString& key);

/// Whether scheme, host and port are the same.
bool isSameOrigin(const QUrl& a, const QUrl& b);

using Judge = std::function<Verdict(const Reply&)>;

class Auth;

struct ClientOptions {
    QString label; ///< the service, for messages
    /// Only requests to this URL's scheme, host and port carry credentials and `headers`, and those to
    /// `alsoTrusted`, such as the address that came with a token.
    QUrl home;
    std::function<std::vector<QUrl>()> alsoTrusted;
    /// The resolved settings of the connection, of which clientSettings() are read.
    Settings settings;
    Headers headers;
    std::shared_ptr<Auth> auth; ///< may be null
    /// Shared by all clients of this process with the same `home`. Zero: no limit.
    double requestsPerSecond = 0;
    std::stop_token stop;
};

/// The advanced settings that every connector over HTTP has: proxy, timeout, retries, TLS.
std::vector<Setting> clientSettings();
/// Throws Error (Invalid) for a value of those that cannot work. Does no I/O.
void validateClientSettings(const Settings& settings);

/// Blocking requests over kept-alive connections. One thread uses it at a time, though not always the same.
class Client {
public:
    /// Throws Error (Invalid). Does no I/O.
    explicit Client(ClientOptions options);
    ~Client();

    /// Waits out rate limits and passing faults. Throws Error if no reply is taken in the end.
    Reply send(const Request& request, const Judge& judge = {});

    void setOnWait(OnWait onWait);
    /// Waits, unless the run is canceled, as between two polls of a job.
    void pause(std::chrono::milliseconds time);

private:
    struct State;
    std::unique_ptr<State> m_state;
};

} // namespace penstock::http
