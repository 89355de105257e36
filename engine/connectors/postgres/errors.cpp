#include "engine/connectors/postgres/errors.h"

#include "engine/core/remedies.h"

#include <QRegularExpression>

namespace penstock::postgres {
namespace {

struct Advice {
    ErrorKind kind;
    QString remedy;
};

Advice adviceFor(const QString& state) {
    const auto is = [&](const char* prefix) { return state.startsWith(prefix); };
    if (is("28P01"))
        return {ErrorKind::Failed, Text::tr("Check the user name and the password.")};
    if (is("28"))
        return {ErrorKind::Failed,
                Text::tr("Check the user name, and that the server's pg_hba.conf lets this machine in.")};
    if (is("3D000"))
        return {ErrorKind::Failed, Text::tr("Check the database name at the end of the URL.")};
    if (is("53100"))
        return {ErrorKind::Failed, Text::tr("Free some space on the server's disk, then sync again.")};
    if (is("53300"))
        return {ErrorKind::Transient,
                Text::tr("Lower the pipeline's concurrency, or allow more connections.")};
    if (is("55P03"))
        return {ErrorKind::Transient,
                Text::tr("Another session has the table locked. End it, or sync again later.")};
    if (is("08") || is("25P03") || is("57P") || is("40") || is("53"))
        return {ErrorKind::Transient,
                Text::tr("Check that the server is running and can be reached, then sync again.")};
    if (is("42501"))
        return {
            ErrorKind::Failed,
            Text::tr(
                "Ask the database's owner to grant this user the privilege. A table with row security needs BYPASSRLS, or a view to read from.")};
    if (is("25006"))
        return {ErrorKind::Failed,
                Text::tr("A filter or query may only read, and a destination must not be read-only.")};
    if (is("0A000") || is("2BP01"))
        return {ErrorKind::Failed,
                Text::tr("If a view depends on the column, drop the view, sync, and create it again.")};
    if (is("22") || is("23") || is("54") || is("P0001") || is("P0004")) // the last two: RAISE and ASSERT
        return {ErrorKind::Refused, mendTheRow()};
    if (is("42"))
        return {ErrorKind::Failed, Text::tr("Check the names and the SQL in the filter or query.")};
    return {ErrorKind::Failed, Text::tr("The server's log may say more.")};
}

QString firstLine(const PGconn* connection) {
    return QString::fromUtf8(PQerrorMessage(connection)).section('\n', 0, 0);
}

} // namespace

Error connectError(const PGconn* connection, const QString& location) {
    // The code has a digit, unlike the FATAL before it.
    static const QRegularExpression fromServer(R"(:\s+(?=[A-Z]*\d)([0-9A-Z]{5}): ([^\n]*))");
    const QString text = QString::fromUtf8(PQerrorMessage(connection));
    if (const auto match = fromServer.match(text); match.hasMatch()) {
        const Advice advice = adviceFor(match.captured(1));
        return {advice.kind, match.captured(2), advice.remedy, location};
    }
    if (PQconnectionNeedsPassword(connection) != 0)
        return {ErrorKind::Failed, Text::tr("The server asks for a password, and none was given."),
                Text::tr("Set \"password\"."), location};
    const QString message = firstLine(connection);
    if (message.contains("certificate") || message.contains("support SSL"))
        return {
            ErrorKind::Failed, message,
            Text::tr(
                "Give the certificate of the server's authority as \"ca_file\". On a network that you trust, \"tls: encrypt\" or \"tls: off\" connects without that check."),
            location};
    return {ErrorKind::Transient, message,
            Text::tr("Check the host and the port, and that the server is running."), location};
}

Error statementError(const PGconn* connection, const PGresult* result) {
    const auto field = [&](char code) { return QString::fromUtf8(PQresultErrorField(result, code)); };
    if (field(PG_DIAG_SQLSTATE).isEmpty()) {
        const Advice advice = adviceFor("08");
        return {advice.kind, Text::tr("The connection to PostgreSQL was lost: %1").arg(firstLine(connection)),
                advice.remedy};
    }
    // Two tables that are created at once may want one name for their row or array types.
    const bool lostRace = field(PG_DIAG_SCHEMA_NAME) == "pg_catalog" && field(PG_DIAG_SQLSTATE) == "23505";
    const Advice advice =
        lostRace ? Advice{ErrorKind::Transient, Text::tr("Sync again.")} : adviceFor(field(PG_DIAG_SQLSTATE));
    QString message = field(PG_DIAG_MESSAGE_PRIMARY);
    if (const QString detail = field(PG_DIAG_MESSAGE_DETAIL); !detail.isEmpty())
        message += " (" + detail.left(300) + ')';
    static const QRegularExpression inCopy(R"(COPY .*, line (\d+), column (.*))");
    const auto place = inCopy.match(field(PG_DIAG_CONTEXT));
    return {advice.kind, message, advice.remedy,
            place.hasMatch() ? Text::tr("column %1").arg(place.captured(2)) + ", " +
                                   Text::tr("row %1").arg(place.captured(1))
                             : QString()};
}

} // namespace penstock::postgres
