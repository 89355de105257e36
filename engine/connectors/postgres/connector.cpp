#include "engine/connectors/checks.h"
#include "engine/connectors/network.h"
#include "engine/connectors/postgres/address.h"
#include "engine/connectors/postgres/connection.h"
#include "engine/connectors/postgres/destination.h"
#include "engine/connectors/postgres/log/feed.h"
#include "engine/connectors/postgres/ranges.h"
#include "engine/connectors/postgres/source.h"
#include "engine/connectors/postgres/types.h"
#include "engine/connectors/ssh/tunnel_settings.h"

namespace penstock {
namespace {

void requireTrue(postgres::Connection& connection, const QString& condition, const QString& message,
                 const QString& remedy) {
    if (connection.query("SELECT " + condition).rows.at(0).at(0) != "t")
        throw Error(ErrorKind::Failed, message, remedy);
}

std::vector<Check> check(const Settings& settings, Role role, const std::stop_token& stop) {
    CheckList checks;
    std::optional<postgres::Connection> connection;
    ssh::checkConnecting(checks, settings, [&] { connection.emplace(settings, role, stop); });
    if (role == Role::Source) {
        checks.run(Text::tr("Read tables"), [&] {
            requireTrue(connection.value(), R"(EXISTS (
                SELECT FROM pg_class c JOIN pg_namespace n ON n.oid = c.relnamespace
                WHERE c.relkind IN ('r', 'p', 'v', 'm', 'f') AND n.nspname NOT IN ('pg_catalog', 'information_schema')
                  AND has_schema_privilege(n.oid, 'USAGE') AND has_any_column_privilege(c.oid, 'SELECT')))",
                        Text::tr("The database has no table or view that this user may read."),
                        Text::tr("Check the database name, and grant the user SELECT on the tables."));
        });
        checks.run(feedCheckName(), [&] { postgres::checkFeed(settings, stop); });
        return checks.result();
    }
    checks.run(Text::tr("Write tables"), [&] {
        requireTrue(connection.value(), "current_setting('transaction_read_only') = 'off'",
                    Text::tr("The server is read-only."), Text::tr("Connect to the primary server."));
        requireTrue(connection.value(), R"(has_database_privilege(current_database(), 'TEMPORARY')
                AND (has_database_privilege(current_database(), 'CREATE') OR EXISTS (
                    SELECT FROM pg_namespace WHERE nspname !~ '^pg_' AND has_schema_privilege(oid, 'CREATE'))))",
                    Text::tr("This user may not create tables."),
                    Text::tr("Grant the user CREATE on a schema, and TEMPORARY on the database."));
    });
    return checks.result();
}

} // namespace

Connector postgresConnector() {
    using Input = Setting::Input;
    return {
        .type = postgres::systemName,
        .label = "PostgreSQL",
        .summary = Text::tr("Tables and views on a PostgreSQL server"),
        .icon = "database",
        .guide = Text::tr(
            "Paste the server's URL; a password in it moves to its own field.\n\n"
            "**As a source**, the user needs `USAGE` on the schemas and `SELECT` on the tables. With `pg_read_all_stats` as well, incremental syncs re-read fewer rows.\n\n"
            "**For log sync**, the server needs `wal_level = logical`, and the user `REPLICATION`, `CREATE` on the database and ownership of the tables.\n\n"
            "**As a destination**, it needs `CREATE` on the schema, or on the database to make a new schema.\n\n"
            "A server on another machine must show a valid TLS certificate. If its authority is a private one, as with most cloud databases, download that certificate and choose it here."),
        .settings = ssh::withTunnelSettings(
            {{"url", Text::tr("URL"), Input::Text, true, Text::tr("The user, host, port and database."),
              "postgresql://app@db.example.com:5432/shop"},
             {"password", Text::tr("Password"), Input::Secret},
             {.key = "tls",
              .label = Text::tr("TLS"),
              .input = Input::Choice,
              .help = Text::tr(
                  "auto follows the URL's sslmode, and otherwise verifies every server that is not on this machine. encrypt does not check who the server is."),
              .choices = {"auto", "verify", "encrypt", "off"},
              .advanced = true},
             authoritySetting(),
             {.key = "parallel",
              .label = Text::tr("Connections per table"),
              .help = Text::tr(
                  "How many read one table side by side, within the pipeline's concurrency. auto goes by the table's size, the free cores and the distance."),
              .example = "auto",
              .advanced = true,
              .onlyFor = Role::Source}}),
        .conditions = {ssh::tunnelCondition()},
        .family = Family::Database,
        .recognise = postgres::recognise,
        .location = postgres::locationOf,
        .validate =
            [](const Settings& settings, Role) {
                ssh::tunnelServer(settings);
                postgres::parallelOf(settings);
            },
        .check = check,
        .openSource = postgres::openSource,
        .openDestination = postgres::openDestination,
        .openFeed = postgres::openFeed};
}

} // namespace penstock
