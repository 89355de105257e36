#include "tests/support/test_database.h"

#include <QUuid>

#include <libpq-fe.h>

#include <stdexcept>

namespace penstock::test {
namespace {

constexpr Oid booleanOid = 16;

QString serverSetting(const char* variable) {
    if (qEnvironmentVariableIsEmpty(variable))
        throw std::runtime_error(
            "This test needs PostgreSQL: run it by ./dev test or scripts/with-postgres.sh.");
    return qEnvironmentVariable(variable);
}

class PostgresDatabase : public TestDatabase {
public:
    PostgresDatabase(const QString& name, bool owned) : m_name(name), m_owned(owned) {
        const QString url = PostgresServer::url(name) +
                            "?sslmode=disable&application_name=test&options=-cTimeZone%3DUTC"
                            "%20-cclient_min_messages%3Derror&password=" +
                            PostgresServer::password();
        m_connection.reset(PQconnectdb(qUtf8Printable(url)));
        if (PQstatus(m_connection.get()) != CONNECTION_OK)
            throw std::runtime_error(PQerrorMessage(m_connection.get()));
    }

    ~PostgresDatabase() override {
        m_connection.reset();
        if (m_owned)
            PQclear(
                PQexec(server().m_connection.get(), qPrintable("DROP DATABASE " + m_name + " WITH (FORCE)")));
    }

    static PostgresDatabase& server() {
        static PostgresDatabase maintenance("postgres", false);
        return maintenance;
    }

    Endpoint endpoint() const override {
        return {.type = "postgres",
                .settings = {{"url", PostgresServer::url(m_name)},
                             {"password", PostgresServer::passwordReference}}};
    }

    void execute(const QString& sql) override { query(sql); }

    Grid query(const QString& sql) override {
        const std::unique_ptr<PGresult, decltype(&PQclear)> owner(
            PQexec(m_connection.get(), qUtf8Printable(sql)), &PQclear);
        const PGresult* result = owner.get();
        if (PQresultStatus(result) != PGRES_TUPLES_OK && PQresultStatus(result) != PGRES_COMMAND_OK)
            throw std::runtime_error(PQerrorMessage(m_connection.get()));

        Grid grid;
        for (int column = 0; column < PQnfields(result); ++column)
            grid.columns << QString::fromUtf8(PQfname(result, column));
        for (int row = 0; row < PQntuples(result); ++row) {
            Grid::Row& cells = grid.rows.emplace_back();
            for (int column = 0; column < PQnfields(result); ++column) {
                QString text = QString::fromUtf8(PQgetvalue(result, row, column));
                if (PQftype(result, column) == booleanOid)
                    text = text == "t" ? "true" : "false";
                cells.push_back(PQgetisnull(result, row, column) ? std::nullopt : std::optional(text));
            }
        }
        return grid;
    }

    std::unique_ptr<TestDatabase> session() const override {
        return std::make_unique<PostgresDatabase>(m_name, false);
    }

private:
    QString m_name;
    bool m_owned;
    std::unique_ptr<PGconn, decltype(&PQfinish)> m_connection{nullptr, &PQfinish};
};

} // namespace

QString PostgresServer::url(const QString& database, const QString& role) {
    return QString("postgresql://%1@127.0.0.1:%2/%3")
        .arg(role, serverSetting("PENSTOCK_TEST_PG_PORT"), database);
}

QString PostgresServer::password() {
    return serverSetting("PENSTOCK_TEST_PG_PASSWORD");
}

QString PostgresServer::certificate() {
    return serverSetting("PENSTOCK_TEST_PG_CERTIFICATE");
}

std::unique_ptr<TestDatabase> createPostgres() {
    const QString name = "test_" + QUuid::createUuid().toString(QUuid::Id128).left(12);
    PostgresDatabase::server().execute("CREATE DATABASE " + name);
    return std::make_unique<PostgresDatabase>(name, true);
}

} // namespace penstock::test
