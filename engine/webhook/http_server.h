#pragma once

#include "engine/connectors/webhook/settings.h"
#include "engine/webhook/messages.h"

class QObject;

namespace penstock::webhook {

struct ConnectionLimits {
    int connections = 64;
    qint64 headBytes = 16 << 10;
    std::chrono::milliseconds silence = std::chrono::seconds(10);
    std::chrono::milliseconds request = std::chrono::seconds(60);
};

/// Takes one request on each connection, within limits of size and time. It lives in the thread that made it,
/// which needs an event loop.
class HttpServer {
public:
    using Handler = std::function<Answer(const Request&)>;

    /// Listens. Throws Error if it cannot. `handler` must not throw.
    HttpServer(const Options& options, Handler handler, const ConnectionLimits& limits = {});
    ~HttpServer();

    int port() const { return m_port; }

private:
    std::unique_ptr<QObject> m_server;
    int m_port = 0;
};

} // namespace penstock::webhook
