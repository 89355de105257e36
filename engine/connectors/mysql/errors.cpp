#include "engine/connectors/mysql/errors.h"

#include "engine/core/remedies.h"

#include <errmsg.h>
#include <mysqld_error.h>

namespace penstock::mysql {
namespace {

// MySQL's own, which MariaDB's header lacks.
constexpr unsigned tlsRequired = 3159;
constexpr unsigned checkFailed = 3819;

struct Advice {
    ErrorKind kind;
    QString remedy;
};

bool isFromClient(unsigned code) {
    return (code >= CR_MIN_ERROR && code <= CR_MAX_ERROR) || (code >= CER_MIN_ERROR && code <= CER_MAX_ERROR);
}

Advice passing() {
    return {ErrorKind::Transient,
            Text::tr("Check that the server is running and can be reached, then sync again.")};
}

Advice refusing() {
    return {ErrorKind::Refused, mendTheRow()};
}

Advice adviceFor(unsigned code, const QString& state) {
    switch (code) {
    case ER_ACCESS_DENIED_ERROR:
    case ER_ACCESS_DENIED_NO_PASSWORD_ERROR:
    case ER_HOST_NOT_PRIVILEGED:
        return {
            ErrorKind::Failed,
            Text::tr(
                "Check the user name and the password, and that the user may connect from this machine.")};
    case ER_HOST_IS_BLOCKED:
        return {ErrorKind::Failed, Text::tr("Ask the server's administrator to unblock this machine.")};
    case tlsRequired: return {ErrorKind::Failed, Text::tr("Remove \"tls: off\".")};
    case ER_BAD_DB_ERROR:
        return {ErrorKind::Failed, Text::tr("Check the database name at the end of the URL.")};
    case ER_DBACCESS_DENIED_ERROR:
    case ER_TABLEACCESS_DENIED_ERROR:
    case ER_COLUMNACCESS_DENIED_ERROR:
    case ER_SPECIFIC_ACCESS_DENIED_ERROR:
        return {
            ErrorKind::Failed,
            Text::tr("Check the name, and ask the server's administrator to grant this user the privilege.")};
    case ER_DISK_FULL:
    case ER_RECORD_FILE_FULL:
        return {ErrorKind::Failed, Text::tr("Free some space on the server's disk, then sync again.")};
    case ER_CON_COUNT_ERROR:
    case ER_TOO_MANY_USER_CONNECTIONS:
    case ER_USER_LIMIT_REACHED:
        return {ErrorKind::Transient,
                Text::tr("Lower the pipeline's concurrency, or allow more connections.")};
    case ER_LOCK_WAIT_TIMEOUT:
        return {ErrorKind::Transient,
                Text::tr("Another session has the table locked. End it, or sync again later.")};
    case ER_LOCK_DEADLOCK:
    case ER_TABLE_DEF_CHANGED: return {ErrorKind::Transient, Text::tr("Sync again.")};
    case ER_QUERY_INTERRUPTED:
    case ER_CONNECTION_KILLED: return passing();
    case ER_OPTION_PREVENTS_STATEMENT:
    case ER_CANT_EXECUTE_IN_READ_ONLY_TRANSACTION:
        return {ErrorKind::Failed,
                Text::tr("A filter or query may only read, and a destination must not be read-only.")};
    case ER_NET_PACKET_TOO_LARGE:
    case ER_WARN_ALLOWED_PACKET_OVERFLOWED:
        return {ErrorKind::Failed, Text::tr("Raise the server's max_allowed_packet.")};
    case ER_TOO_BIG_ROWSIZE:
    case ER_TOO_MANY_FIELDS: return {ErrorKind::Failed, Text::tr("Skip some of the object's fields.")};
    case checkFailed:
    case WARN_DATA_TRUNCATED:
    case ER_TRUNCATED_WRONG_VALUE_FOR_FIELD:
    case ER_SIGNAL_EXCEPTION: return refusing();
    case ER_NON_UNIQ_ERROR:
        return adviceFor(0, "42"); // an ambiguous name, which has the state of a constraint
    default: break;
    }
    if (isFromClient(code) || state.startsWith("08"))
        return passing();
    if (state.startsWith("22") || state.startsWith("23"))
        return refusing();
    if (state.startsWith("42"))
        return {ErrorKind::Failed, Text::tr("Check the names and the SQL in the filter or query.")};
    return {ErrorKind::Failed, Text::tr("The server's log may say more.")};
}

} // namespace

Error untrusted(const QString& message, const QString& location) {
    return {
        ErrorKind::Failed, message,
        Text::tr(
            "Give the certificate of the server's authority as \"ca_file\". On a network that you trust, \"tls: encrypt\" or \"tls: off\" connects without that check."),
        location};
}

Error connectError(MYSQL* mysql, const QString& location) {
    const unsigned code = mysql_errno(mysql);
    const QString message = QString::fromUtf8(mysql_error(mysql));
    if (code == CR_SSL_CONNECTION_ERROR)
        return untrusted(message, location);
    if (code == CR_PLUGIN_NOT_ALLOWED || code == CR_AUTH_PLUGIN_CANNOT_LOAD)
        return {
            ErrorKind::Failed, message,
            Text::tr(
                "Use an account that signs in by password. One that sends it as it is needs \"tls: verify\"."),
            location};
    if (isFromClient(code))
        return {ErrorKind::Transient, message,
                Text::tr("Check the host and the port, and that the server is running."), location};
    const Advice advice = adviceFor(code, mysql_sqlstate(mysql));
    return {advice.kind, message, advice.remedy, location};
}

Error statementError(unsigned code, const QString& state, const QString& message) {
    const Advice advice = adviceFor(code, state);
    return {advice.kind,
            isFromClient(code) ? Text::tr("The connection to MySQL was lost: %1").arg(message) : message,
            advice.remedy};
}

Error refusal(const QString& message) {
    return {ErrorKind::Refused, message, refusing().remedy};
}

} // namespace penstock::mysql
