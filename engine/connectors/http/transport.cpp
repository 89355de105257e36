#include "engine/connectors/http/transport.h"

#include <QBuffer>
#include <QFile>
#include <QNetworkAccessManager>
#include <QNetworkReply>
#include <QThread>
#include <QTimer>

#include <future>

namespace penstock::http {
namespace {

constexpr qint64 pieceBytes = 1 << 20;
constexpr std::chrono::seconds graceAfterCancel(10);

/// Qt sends a request again by itself when the server hangs up, unless its body cannot be rewound.
class BodyOnce : public QIODevice {
public:
    explicit BodyOnce(std::unique_ptr<QIODevice> body) : m_body(std::move(body)) {
        QIODevice::open(ReadOnly);
    }

    bool isSequential() const override { return true; }
    bool reset() override { return false; }
    qint64 bytesAvailable() const override { return m_body->bytesAvailable() + QIODevice::bytesAvailable(); }

protected:
    qint64 readData(char* data, qint64 size) override {
        return m_body->atEnd() ? -1 : m_body->read(data, size);
    }
    qint64 writeData(const char*, qint64) override { return -1; }

private:
    std::unique_ptr<QIODevice> m_body;
};

Fault faultOf(const QNetworkReply& reply) {
    const QString words = reply.errorString();
    switch (reply.error()) {
    case QNetworkReply::ConnectionRefusedError:
    case QNetworkReply::HostNotFoundError:
        return {ErrorKind::Transient, words, Text::tr("Check the address and the network."), false};
    case QNetworkReply::ProxyConnectionRefusedError:
    case QNetworkReply::ProxyNotFoundError:
    case QNetworkReply::ProxyTimeoutError:
        return {ErrorKind::Transient, Text::tr("The proxy cannot be reached: %1").arg(words),
                Text::tr("Check \"proxy\", or the variables https_proxy and no_proxy."), false};
    case QNetworkReply::ProxyAuthenticationRequiredError:
        return {ErrorKind::Failed, Text::tr("The proxy did not accept the user name and password."),
                Text::tr("Check \"proxy\" and \"proxy_password\"."), false};
    case QNetworkReply::SslHandshakeFailedError:
        return {ErrorKind::Failed, words,
                Text::tr("If the server's certificate is from a private authority, set \"ca_file\"."), false};
    case QNetworkReply::RemoteHostClosedError:
    case QNetworkReply::ContentReSendError:
        return {ErrorKind::Transient, Text::tr("The server hung up before its reply was complete.")};
    default: return {ErrorKind::Transient, words};
    }
}

/// One exchange. It lives on the transport's thread.
class Flight : public QObject {
public:
    Flight(const Request& request, const ClientLimits& limits, std::promise<Exchange> done)
        : m_request(request), m_limits(limits), m_done(std::move(done)) {}

    void start(QNetworkAccessManager& manager, const Route& route) {
        QNetworkRequest outgoing = prepared(route);
        if (!m_request.bodyFile.isEmpty()) {
            m_body = std::make_unique<QFile>(m_request.bodyFile);
        } else if (m_request.method.startsWith('P') || !m_request.body.isEmpty()) { // POST, PUT, PATCH
            auto buffer = std::make_unique<QBuffer>();
            buffer->setData(m_request.body);
            m_body = std::move(buffer);
        }
        if (m_body && !m_body->open(QIODevice::ReadOnly)) {
            fail({ErrorKind::Failed, m_request.bodyFile + ": " + m_body->errorString()});
            return;
        }
        if (m_body && m_body->size() > 0) {
            outgoing.setHeader(QNetworkRequest::ContentLengthHeader, m_body->size());
            outgoing.setAttribute(QNetworkRequest::DoNotBufferUploadDataAttribute, true);
            if (!outgoing.hasRawHeader("Content-Type"))
                outgoing.setRawHeader("Content-Type", "application/octet-stream");
            if (!m_request.isRepeatable)
                m_body = std::make_unique<BodyOnce>(std::move(m_body));
        } else if (m_body) {
            outgoing.setRawHeader("Content-Length", "0");
            m_body.reset();
        }
        if (manager.proxy() != route.proxy)
            manager.setProxy(route.proxy);
        m_reply.reset(m_request.method == "HEAD"
                          ? manager.head(outgoing)
                          : manager.sendCustomRequest(outgoing, m_request.method, m_body.get()));
        watch();
    }

    void cancel() {
        QTimer::singleShot(m_request.outlastsCancel ? graceAfterCancel : std::chrono::seconds(0), this,
                           [this] {
                               fail({ErrorKind::Canceled, Text::tr("Canceled.")});
                           });
    }

private:
    QNetworkRequest prepared(const Route& route) const {
        static const QByteArray agent = "Penstock/" + QCoreApplication::applicationVersion().toUtf8();
        QNetworkRequest outgoing(m_request.url);
        outgoing.setAttribute(QNetworkRequest::RedirectPolicyAttribute,
                              QNetworkRequest::ManualRedirectPolicy);
        outgoing.setAttribute(QNetworkRequest::Http2AllowedAttribute, false);
        outgoing.setAttribute(QNetworkRequest::CookieLoadControlAttribute, QNetworkRequest::Manual);
        outgoing.setAttribute(QNetworkRequest::CookieSaveControlAttribute, QNetworkRequest::Manual);
        // Qt goes by the ratio, which repetitive JSON exceeds. The size is limited in take().
        outgoing.setDecompressedSafetyCheckThreshold(-1);
        outgoing.setRawHeader("User-Agent", agent);
        for (const auto& [name, value] : m_request.headers) {
            // Qt decompresses only what it asked for itself.
            if (name.compare("Accept-Encoding", Qt::CaseInsensitive) != 0 || value == "identity")
                outgoing.setRawHeader(name, value);
        }
        if (route.tls)
            outgoing.setSslConfiguration(*route.tls);
        return outgoing;
    }

    void watch() {
        if (m_request.replySink)
            m_reply->setReadBufferSize(4 * pieceBytes);
        m_silence.setSingleShot(true);
        m_silence.start(m_limits.silence);
        connect(&m_silence, &QTimer::timeout, this, [this] {
            fail({ErrorKind::Transient,
                  Text::tr("Nothing came for %1 s.").arg(double(m_limits.silence.count()) / 1000),
                  Text::tr("If the server is just slow, raise \"timeout\".")});
        });
        connect(m_reply.get(), &QNetworkReply::uploadProgress, this, [this] { m_silence.start(); });
        connect(m_reply.get(), &QNetworkReply::readyRead, this, [this] { take(); });
        connect(m_reply.get(), &QNetworkReply::finished, this, [this] { finish(); });
    }

    int status() const { return m_reply->attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt(); }

    void take() {
        if (m_isOver)
            return;
        m_silence.start();
        const bool isForSink = m_request.replySink && status() / 100 == 2;
        if (isForSink && m_passedOn == 0)
            passOn({}); // the body may be empty
        QByteArray& body = m_result.reply.body;
        while (!m_isOver) {
            const QByteArray piece =
                m_reply->read(std::clamp<qint64>(m_reply->bytesAvailable(), 4096, pieceBytes));
            if (piece.isEmpty())
                break;
            if (isForSink)
                passOn(piece);
            else
                body += piece;
            if (!m_isOver && body.size() > m_limits.replyBytes) {
                fail(
                    {ErrorKind::Failed,
                     Text::tr("The reply is larger than %1 MB.").arg(double(m_limits.replyBytes) / (1 << 20)),
                     Text::tr("Ask for smaller pages, or raise \"max_reply\".")});
            }
        }
    }

    void finish() {
        take();
        if (m_isOver)
            return;
        // Qt reports every status from 400 on as an error too, and a body that it would send again for a 307.
        const QNetworkReply::NetworkError error = m_reply->error();
        if (status() == 0 || status() == 407 || (error != QNetworkReply::NoError && status() < 300)) {
            fail(faultOf(*m_reply));
            return;
        }
        m_result.reply.status = status();
        m_result.reply.url = m_request.url;
        for (const auto& [name, value] : m_reply->rawHeaderPairs())
            m_result.reply.headers.emplace_back(name.toLower(), value);
        deliver();
    }

    void passOn(QByteArrayView bytes) {
        try {
            m_request.replySink(std::exchange(m_passedOn, m_passedOn + bytes.size()), bytes);
        } catch (const Error& error) {
            fail({error.kind(), error.message(), error.remedy()});
        }
    }

    void fail(Fault fault) {
        if (m_isOver)
            return;
        m_result = {.fault = std::move(fault)};
        deliver();
        if (m_reply)
            m_reply->abort();
    }

    void deliver() {
        m_isOver = true;
        m_silence.stop();
        m_done.set_value(std::move(m_result));
    }

    Request m_request;
    ClientLimits m_limits;
    std::promise<Exchange> m_done;
    Exchange m_result;
    bool m_isOver = false;
    QTimer m_silence;
    qint64 m_passedOn = 0;
    std::unique_ptr<QIODevice> m_body;
    std::unique_ptr<QNetworkReply> m_reply; ///< reads m_body
};

} // namespace

struct Transport::State : QThread {
    void run() override {
        QNetworkAccessManager own;
        manager = &own;
        exec();
        flight.reset();
    }

    template <typename Task>
    void post(Task task) {
        QMetaObject::invokeMethod(&inbox, std::move(task), Qt::QueuedConnection);
    }

    QObject inbox;
    // These are the thread's own.
    QNetworkAccessManager* manager = nullptr;
    std::unique_ptr<Flight> flight;
};

Transport::Transport() : m_state(std::make_unique<State>()) {
    m_state->inbox.moveToThread(m_state.get());
    m_state->start();
}

Transport::~Transport() {
    m_state->quit();
    m_state->wait();
}

Exchange Transport::exchange(const Request& request, const Route& route, const ClientLimits& limits,
                             const std::stop_token& stop) {
    throwIfCanceled(stop);
    State& state = *m_state;
    std::promise<Exchange> done;
    std::future<Exchange> result = done.get_future();
    state.post([&state, &request, &limits, &done, route] {
        const auto last =
            std::exchange(state.flight, std::make_unique<Flight>(request, limits, std::move(done)));
        state.flight->start(*state.manager, route);
    });
    const std::stop_callback onStop(stop, [&state] { state.post([&state] { state.flight->cancel(); }); });
    Exchange exchange = result.get();
    if (exchange.fault && exchange.fault->kind == ErrorKind::Canceled)
        throwIfCanceled(stop);
    return exchange;
}

} // namespace penstock::http
