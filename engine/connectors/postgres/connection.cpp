#include "engine/connectors/postgres/connection.h"

#include "engine/connectors/postgres/address.h"
#include "engine/connectors/postgres/errors.h"
#include "engine/connectors/ssh/tunnel_settings.h"

#include <QDeadlineTimer>

namespace penstock::postgres {
namespace {

constexpr std::chrono::milliseconds farAway(5);

} // namespace

Connection::Connection(const Settings& settings, Role role, std::stop_token stop, Protocol protocol)
    : m_stop(std::move(stop)) {
    QMap<QString, QString> parameters = parametersFor(settings);
    parameters["application_name"] = role == Role::Source ? readerApplication : "Penstock writer";
    if (protocol == Protocol::Replication)
        parameters["replication"] = "database";
    if (const std::optional<ssh::Server> server = ssh::tunnelServer(settings))
        openTunnel(*server, parameters);
    connect(parameters, locationOf(settings));

    m_cancel.reset(PQcancelCreate(m_connection.get()));
    m_breaker.emplace(PQsocket(m_connection.get()), m_stop);

    // The time zone stays the server's, as views and filters may depend on it. With row security off,
    // a table that would be read in part is an error.
    QString setup =
        "SET DateStyle = ISO; SET IntervalStyle = postgres; SET extra_float_digits = 3; "
        "SET standard_conforming_strings = on; SET statement_timeout = 0; SET lock_timeout = '60s'; "
        "SET idle_in_transaction_session_timeout = 0; SET row_security = off; SET jit = off; "
        // Older servers lack these.
        "SELECT set_config(name, '0', false) FROM unnest(ARRAY['idle_session_timeout', 'transaction_timeout']) name "
        "WHERE current_setting(name, true) <> '0'";
    if (role == Role::Source)
        setup += "; SET synchronize_seqscans = off";
    else // merging a large table with the default of 4 MB takes twice as long
        setup +=
            "; SELECT set_config('work_mem', '64MB', false) WHERE pg_size_bytes(current_setting('work_mem')) < 64 << 20"
            // The default is for spinning disks, and makes a merge of a few rows scan the whole table.
            "; SELECT set_config('random_page_cost', '1.1', false) WHERE current_setting('random_page_cost') = '4'";
    if (role == Role::Source && protocol == Protocol::Plain)
        m_deferred = ("BEGIN; " + setup + "; COMMIT").split("; ");
    else
        run(setup);
}

Connection::~Connection() {
    PGconn* connection = m_connection.get();
    if (m_hasDispatched) // a socket that is closed unread is reset, which the server would log
        PQconsumeInput(connection);
    // The server would otherwise finish its statement first.
    const PGTransactionStatusType status = PQtransactionStatus(connection);
    if (m_stop.stop_requested() && (status == PQTRANS_ACTIVE || status == PQTRANS_UNKNOWN))
        PQcancelBlocking(m_cancel.get());
}

// libpq connects to "hostaddr", and still holds the certificate against "host".
void Connection::openTunnel(const ssh::Server& server, QMap<QString, QString>& parameters) {
    const QString host = parameters.value("hostaddr", parameters.value("host"));
    if (host.isEmpty() || host.contains(',') || host.contains('/'))
        throw Error(ErrorKind::Invalid, Text::tr("An SSH tunnel leads to one host and port."),
                    Text::tr("Name them in the URL as the SSH server sees them, such as localhost:5432."));
    m_tunnel.emplace(server, host, parameters.value("port", qEnvironmentVariable("PGPORT", "5432")).toInt(),
                     m_stop);
    parameters["host"] = parameters.value("host", host);
    parameters["hostaddr"] = ssh::Tunnel::localHost;
    parameters["port"] = QString::number(m_tunnel->localPort());
}

void Connection::connect(const QMap<QString, QString>& parameters, const QString& location) {
    QByteArrayList storage;
    std::vector<const char*> keys;
    std::vector<const char*> values;
    for (const auto [key, value] : parameters.asKeyValueRange()) {
        keys.push_back(storage.emplace_back(key.toUtf8()).constData());
        values.push_back(storage.emplace_back(value.toUtf8()).constData());
    }
    keys.push_back(nullptr);
    values.push_back(nullptr);
    m_connection.reset(PQconnectStartParams(keys.data(), values.data(), 0));
    PGconn* connection = m_connection.get();
    if (connection == nullptr)
        throw std::bad_alloc();
    PQsetErrorVerbosity(connection, PQERRORS_VERBOSE);
    PQsetNoticeProcessor(
        connection, [](void*, const char*) {}, nullptr);

    // libpq leaves connect_timeout to callers that poll.
    const int seconds = parameters["connect_timeout"].toInt();
    const QDeadlineTimer deadline(seconds > 0 ? qint64(seconds) * 1000 : -1);
    for (auto state = PGRES_POLLING_WRITING; state != PGRES_POLLING_OK;) {
        throwIfCanceled(m_stop);
        if (PQstatus(connection) == CONNECTION_BAD)
            throw connectError(connection, location);
        if (deadline.hasExpired())
            throw Error(
                ErrorKind::Transient, Text::tr("The server did not answer within %1 seconds.").arg(seconds),
                Text::tr("Check the host and the port, and any firewall or VPN on the way."), location);
        const bool reads = state == PGRES_POLLING_READING;
        if (PQsocketPoll(PQsocket(connection), int(reads), int(!reads), PQgetCurrentTimeUSec() + 100'000) !=
            0)
            state = PQconnectPoll(connection);
    }
    PQsetErrorVerbosity(connection, PQERRORS_DEFAULT);
}

Connection::Result Connection::checked(PGresult* result) {
    Result owner(result, PQclear);
    const ExecStatusType status = PQresultStatus(result);
    if (status == PGRES_FATAL_ERROR || status == PGRES_BAD_RESPONSE) {
        throwIfCanceled(m_stop);
        throw statementError(m_connection.get(), result);
    }
    return owner;
}

Connection::Result Connection::run(const QString& sql) {
    settle();
    const QDeadlineTimer near(farAway);
    Result result = checked(PQexec(m_connection.get(), sql.toUtf8().constData()));
    m_isFar = m_isFar && near.hasExpired();
    return result;
}

// The server takes a kilobyte for each value that it sends, and frees them all after each row. With many
// columns its glibc may then return that memory to the kernel, and fault it in again, row after row. glibc
// keeps twice the largest block that it has freed (mallopt(3)), so one large value prevents that.
void Connection::expectColumns(size_t columns) {
    if (columns <= m_readyColumns)
        return;
    run(QString("SELECT octet_length(repeat(repeat('x', 4096), %1))").arg(columns));
    m_readyColumns = columns;
}

Connection::Result Connection::runOne(const QString& sql) {
    settle();
    return checked(
        PQexecParams(m_connection.get(), sql.toUtf8().constData(), 0, nullptr, nullptr, nullptr, nullptr, 0));
}

std::vector<Connection::Result> Connection::runEach(const QStringList& statements) {
    takeDispatched();
    PGconn* connection = m_connection.get();
    const auto require = [&](int status) {
        if (status != 1)
            checked(nullptr);
    };
    const QStringList all = std::exchange(m_deferred, {}) + statements;
    require(PQenterPipelineMode(connection));
    for (qsizetype i = 0; i < all.size(); ++i) {
        require(PQsendQueryParams(connection, all[i].toUtf8().constData(), 0, nullptr, nullptr, nullptr,
                                  nullptr, 0));
        if (i == 0) // mostly a BEGIN, whose answer shows the distance
            require(PQsendFlushRequest(connection));
    }
    const QDeadlineTimer near(farAway);
    require(PQpipelineSync(connection));

    // A null follows each result. The server skips the statements after one that fails.
    std::vector<Result> results;
    for (qsizetype i = 0; i < all.size(); ++i) {
        results.emplace_back(PQgetResult(connection), PQclear);
        m_isFar = m_isFar && near.hasExpired();
        PQclear(PQgetResult(connection));
    }
    PQclear(PQgetResult(connection)); // that of the pipeline's end
    const int hasLeft = PQexitPipelineMode(connection);
    for (Result& result : results)
        result = checked(result.release());
    require(hasLeft);
    results.erase(results.begin(), results.end() - statements.size());
    return results;
}

void Connection::dispatch(const QString& sql) {
    settle();
    if (PQsendQuery(m_connection.get(), sql.toUtf8().constData()) != 1)
        checked(nullptr);
    m_hasDispatched = true;
}

void Connection::takeDispatched() {
    if (!std::exchange(m_hasDispatched, false))
        return;
    while (PGresult* next = PQgetResult(m_connection.get()))
        checked(next);
}

void Connection::settle() {
    takeDispatched();
    if (!m_deferred.isEmpty())
        runEach({});
}

Grid Connection::toGrid(const PGresult* result) {
    Grid grid;
    for (int column = 0; column < PQnfields(result); ++column)
        grid.columns << QString::fromUtf8(PQfname(result, column));
    grid.rows.resize(PQntuples(result), Grid::Row(PQnfields(result)));
    for (int row = 0; row < PQntuples(result); ++row) {
        for (int column = 0; column < PQnfields(result); ++column) {
            if (PQgetisnull(result, row, column) == 0)
                grid.rows[row][column] = QString::fromUtf8(PQgetvalue(result, row, column));
        }
    }
    return grid;
}

Connection::Result Connection::finishCopy() {
    Result result = checked(PQgetResult(m_connection.get()));
    if (PQresultStatus(result.get()) != PGRES_COMMAND_OK)
        checked(nullptr);
    while (PGresult* next = PQgetResult(m_connection.get()))
        checked(next);
    return result;
}

void Connection::send(std::string_view bytes) {
    if (PQputCopyData(m_connection.get(), bytes.data(), int(bytes.size())) != 1) {
        finishCopy(); // has the server's reason, if it gave one
        checked(nullptr);
    }
}

qint64 Connection::endSending() {
    PQputCopyEnd(m_connection.get(), nullptr);
    return QByteArray(PQcmdTuples(finishCopy().get())).toLongLong();
}

} // namespace penstock::postgres
