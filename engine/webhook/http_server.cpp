#include "engine/webhook/http_server.h"

#include "engine/connectors/webhook/tls.h"
#include "engine/core/byte_size.h"

#include <QAbstractHttpServer>
#include <QHttpServerRequest>
#include <QJsonDocument>
#include <QRegularExpression>
#include <QSslServer>
#include <QTimer>

namespace penstock::webhook {
namespace {

/// How long a sender may go on after its answer. Closing at once would reset the connection, and lose that.
constexpr std::chrono::seconds lingering{2};

// QHttpServerResponder needs a whole request, and some are answered before their end.
QByteArray bytesOf(const Answer& answer) {
    const QByteArray body = !answer.text.isEmpty()
                                ? answer.text
                                : QJsonDocument(answer.body).toJson(QJsonDocument::Compact) + '\n';
    QByteArray head = "HTTP/1.1 " + QByteArray::number(answer.status) +
                      " \r\nConnection: close\r\nContent-Type: " + answer.type +
                      "\r\nContent-Length: " + QByteArray::number(body.size()) + "\r\n";
    for (const auto [name, value] : answer.headers.asKeyValueRange())
        head += name + ": " + value + "\r\n";
    return head + "\r\n" + body;
}

Answer tooLarge(qint64 maxBody) {
    return refusal(413, Text::tr("The body is larger than the limit of %1.").arg(formatSize(maxBody)));
}

/// Qt's parser keeps whatever it is sent, for as long as that takes. This sees each piece before it does.
class Gate : public QObject {
public:
    Gate(QTcpSocket& socket, QObject& parser, qint64 maxBody, const ConnectionLimits& limits)
        : QObject(&socket), m_socket(socket), m_parser(parser), m_maxBody(maxBody), m_limits(limits) {
        setObjectName("gate");
        connect(&socket, &QTcpSocket::readyRead, this, [this] { m_isAnswered ? drain() : inspect(); });
        for (QTimer* timer : {&m_silence, &m_deadline}) {
            timer->callOnTimeout(this, [this] {
                m_isAnswered ? m_socket.abort()
                             : answer(refusal(408, Text::tr("The request took too long to arrive.")));
            });
        }
        m_silence.start(limits.silence);
        m_deadline.start(limits.request);
    }

    static Gate& of(QTcpSocket& socket) { return dynamic_cast<Gate&>(*socket.findChild<QObject*>("gate")); }

    void answer(const Answer& answer) {
        m_isAnswered = true;
        disconnect(&m_socket, &QTcpSocket::readyRead, &m_parser, nullptr);
        m_socket.write(bytesOf(answer));
        m_silence.stop();
        m_deadline.start(lingering);
        drain();
    }

    /// Qt's parser takes a malformed chunk for the last one, and would pass on the body up to there.
    bool isCutShort() const {
        static const QRegularExpression lastChunk(R"(\n0+\r\n\r\n\z)");
        return m_isChunked && (m_socket.bytesAvailable() > 0 || !m_tail.contains(lastChunk));
    }

    void finish(const Answer& last) {
        answer(last);
        m_socket.disconnectFromHost();
    }

private:
    void drain() {
        if (m_socket.isTransactionStarted())
            m_socket.commitTransaction();
        m_socket.skip(m_socket.bytesAvailable());
    }

    void inspect() {
        m_silence.start();
        m_received += m_socket.bytesAvailable();
        if (!m_hasHead)
            inspectHead();
        if (m_isChunked) {
            constexpr qsizetype enough = 32;
            m_tail = (m_tail + QString::fromLatin1(m_socket.peek(m_socket.bytesAvailable()).right(enough)))
                         .right(enough);
        }
        // A body in chunks has no length to go by, and the chunks' own sizes take some room.
        if (!m_isAnswered && m_received > m_limits.headBytes + m_maxBody + m_maxBody / 8)
            answer(tooLarge(m_maxBody));
    }

    void inspectHead() {
        constexpr auto options = QRegularExpression::CaseInsensitiveOption;
        static const QRegularExpression end(R"(\S\h*\r?\n\r?\n)");
        static const QRegularExpression length(R"(\ncontent-length:\h*(\d+))", options);
        static const QRegularExpression expectation(R"(\nexpect:\h*100-continue)", options);
        static const QRegularExpression chunks(R"(\ntransfer-encoding:.*chunked)", options);
        m_head += QString::fromLatin1(m_socket.peek(m_limits.headBytes - m_head.size()));
        const qsizetype size = end.match(m_head).capturedEnd();
        if (size < 0) {
            if (m_head.size() >= m_limits.headBytes)
                answer(refusal(431, Text::tr("The headers are larger than the limit of %1.")
                                        .arg(formatSize(m_limits.headBytes))));
            return;
        }
        m_hasHead = true;
        m_head.truncate(size);
        m_isChunked = m_head.contains(chunks);
        if (length.match(m_head).captured(1).toDouble() > double(m_maxBody))
            answer(tooLarge(m_maxBody));
        else if (m_head.contains(expectation))
            m_socket.write("HTTP/1.1 100 Continue\r\n\r\n");
    }

    QTcpSocket& m_socket;
    QObject& m_parser;
    const qint64 m_maxBody;
    const ConnectionLimits m_limits;
    QTimer m_silence;
    QTimer m_deadline;
    QString m_head;
    QString m_tail;
    qint64 m_received = 0;
    bool m_hasHead = false;
    bool m_isChunked = false;
    bool m_isAnswered = false;
};

/// A listener whose connections each pass a Gate, and are closed at once if there are too many.
template <class Base>
class Listener : public Base {
public:
    Listener(QObject& parser, qint64 maxBody, const ConnectionLimits& limits)
        : Base(&parser), m_maxBody(maxBody), m_limits(limits) {}

    QTcpSocket* nextPendingConnection() override {
        QTcpSocket* socket = Base::nextPendingConnection();
        if (socket != nullptr)
            new Gate(*socket, *this->parent(), m_maxBody, m_limits);
        return socket;
    }

protected:
    void incomingConnection(qintptr descriptor) override {
        const auto sockets = this->template findChildren<QTcpSocket*>(Qt::FindDirectChildrenOnly);
        if (sockets.size() < m_limits.connections)
            return Base::incomingConnection(descriptor);
        QTcpSocket().setSocketDescriptor(descriptor); // which closes it
    }

private:
    const qint64 m_maxBody;
    const ConnectionLimits m_limits;
};

class Parser : public QAbstractHttpServer {
public:
    Parser(qint64 maxBody, HttpServer::Handler handler) : m_maxBody(maxBody), m_handler(std::move(handler)) {}

protected:
    bool handleRequest(const QHttpServerRequest& parsed, QTcpSocket* socket) override {
        Request request{
            parsed.method() == QHttpServerRequest::Method::Post, parsed.url().path(), {}, parsed.body()};
        for (const auto& [name, value] : parsed.headers())
            request.headers[name.toLower()] = value;
        Gate& gate = Gate::of(*socket);
        if (gate.isCutShort())
            gate.answer(refusal(400, Text::tr("The body's chunks are malformed, or have trailers.")));
        else
            gate.finish(request.body.size() > m_maxBody ? tooLarge(m_maxBody) : m_handler(request));
        return true;
    }

    void missingHandler(const QHttpServerRequest&, QTcpSocket*) override {}

private:
    const qint64 m_maxBody;
    const HttpServer::Handler m_handler;
};

} // namespace

HttpServer::HttpServer(const Options& options, Handler handler, const ConnectionLimits& limits) {
    auto parser = std::make_unique<Parser>(options.maxBody, std::move(handler));
    QTcpServer* listener = nullptr;
    if (options.certificate.isEmpty()) {
        listener = new Listener<QTcpServer>(*parser, options.maxBody, limits);
    } else {
        auto* secure = new Listener<QSslServer>(*parser, options.maxBody, limits);
        secure->setSslConfiguration(tlsConfiguration(options));
        listener = secure;
    }
    if (!listener->listen(QHostAddress(options.host), quint16(options.port))) {
        throw Error(ErrorKind::Failed, Text::tr("Penstock cannot listen: %1.").arg(listener->errorString()),
                    Text::tr("Choose another \"port\" or \"host\", or end the program that has it."),
                    options.address(options.port));
    }
    parser->bind(listener);
    m_port = listener->serverPort();
    m_server = std::move(parser);
}

HttpServer::~HttpServer() = default;

} // namespace penstock::webhook
