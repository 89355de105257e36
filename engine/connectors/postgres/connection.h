#pragma once

#include "engine/connectors/connector.h"
#include "engine/connectors/socket_breaker.h"
#include "engine/connectors/ssh/tunnel.h"
#include "engine/core/grid.h"

#include <libpq-fe.h>

namespace penstock::postgres {

/// Sessions of this name never write, so a reader need not wait for their transactions.
constexpr auto readerApplication = "Penstock reader";

/// A libpq connection whose waits all end at once when `stop` is requested. Every call throws Error.
class Connection {
public:
    using Result = std::unique_ptr<PGresult, decltype(&PQclear)>;

    enum class Protocol { Plain, Replication };

    Connection(const Settings& settings, Role role, std::stop_token stop,
               Protocol protocol = Protocol::Plain);
    ~Connection();

    /// Any number of statements; the result is the last one's.
    Result run(const QString& sql);
    /// Refuses more than one statement, so it is the call for SQL with users' text in it.
    Result runOne(const QString& sql);
    /// runOne() for each, in one round trip. None may be a COPY.
    std::vector<Result> runEach(const QStringList& statements);
    /// Leaves one statement for the next call, with which it shares a round trip if that is runEach().
    void defer(const QString& statement) { m_deferred << statement; }
    /// Sends it now, and leaves the wait for its answer to the next call.
    void dispatch(const QString& sql);
    Grid query(const QString& sql) { return toGrid(run(sql).get()); }
    static Grid toGrid(const PGresult* result);

    /// Before COPY TO STDOUT: readies the server for rows this wide.
    void expectColumns(size_t columns);
    /// After COPY TO STDOUT: passes the next message to `take`. Returns false after the last.
    template <class Take>
    bool receive(Take&& take) {
        char* data = nullptr;
        const int size = PQgetCopyData(m_connection.get(), &data, 0);
        if (size < 0) {
            finishCopy();
            return false;
        }
        const std::unique_ptr<char, decltype(&PQfreemem)> owner(data, PQfreemem);
        take(std::string_view(data, size));
        return true;
    }

    /// After COPY FROM STDIN.
    void send(std::string_view bytes);
    /// Returns the rows that the server took.
    qint64 endSending();

    /// Whether every answer so far has taken longer than one from a server nearby.
    bool isFar() const { return m_isFar; }

    /// For other calls of libpq, after one of those above, and to own their results. A null one counts as a
    /// lost connection.
    PGconn* handle() const { return m_connection.get(); }
    Result checked(PGresult* result);

private:
    void openTunnel(const ssh::Server& server, QMap<QString, QString>& parameters);
    void connect(const QMap<QString, QString>& parameters, const QString& location);
    void takeDispatched();
    void settle();
    Result finishCopy();

    std::stop_token m_stop;
    std::optional<ssh::Tunnel> m_tunnel;
    std::unique_ptr<PGconn, decltype(&PQfinish)> m_connection{nullptr, PQfinish};
    std::unique_ptr<PGcancelConn, decltype(&PQcancelFinish)> m_cancel{nullptr, PQcancelFinish};
    std::optional<SocketBreaker> m_breaker;
    QStringList m_deferred;
    bool m_hasDispatched = false;
    bool m_isFar = true;
    size_t m_readyColumns = 50;
};

} // namespace penstock::postgres
