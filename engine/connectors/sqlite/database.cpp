#include "engine/connectors/sqlite/database.h"

#include "engine/connectors/checks.h"
#include "engine/core/moments.h"
#include "engine/core/remedies.h"
#include "engine/core/sql_text.h"
#include "engine/core/value_text.h"

#include <map>
#include <mutex>

namespace penstock::sqlite {
namespace {

std::atomic_int& holdersOf(const QString& path) {
    static std::mutex mutex;
    static std::map<QString, std::atomic_int> files;
    const std::scoped_lock lock(mutex);
    return files[fileLocation({{"path", path}})];
}

/// Text that is no moment comes after all that is, so it passes a lower bound.
int compareMoments(void* /*unused*/, int leftSize, const void* left, int rightSize, const void* right) {
    const auto placeOf = [](const void* data, int size) {
        const std::string_view text(static_cast<const char*>(data), size);
        const std::optional<Moment> moment = parseMoment(text);
        return std::tuple(!moment, moment ? moment->micros : 0, moment ? std::string_view() : text);
    };
    const auto order = placeOf(left, leftSize) <=> placeOf(right, rightSize);
    return int(std::is_gt(order)) - int(std::is_lt(order));
}

} // namespace

Database::Database(const QString& path, std::stop_token stop, Access access)
    : m_path(path), m_stop(std::move(stop)), m_access(access), m_holders(holdersOf(path)) {
    if (access != Access::Write)
        requireFile(path);
    const int mode = access == Access::Read    ? SQLITE_OPEN_READONLY
                     : access == Access::Query ? SQLITE_OPEN_READWRITE
                                               : SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE;
    sqlite3* opened = nullptr;
    const int status =
        sqlite3_open_v2(path.toUtf8().constData(), &opened, mode | SQLITE_OPEN_NOMUTEX, nullptr);
    m_handle.reset(opened);
    if (status != SQLITE_OK)
        fail();
    allowQuotedStrings(true);
    sqlite3_create_collation(opened, momentCollation, SQLITE_UTF8, nullptr, compareMoments);
    const auto canceled = [](void* token) {
        return int(static_cast<std::stop_token*>(token)->stop_requested());
    };
    sqlite3_progress_handler(opened, 10'000, canceled, &m_stop);
    sqlite3_busy_handler(
        opened, [](void* self, int tries) { return int(static_cast<Database*>(self)->keepsWaiting(tries)); },
        this);
}

Database::~Database() {
    m_handle.reset();
    noteLock(false);
}

bool Database::keepsWaiting(int tries) {
    if (tries == 0 || m_holders > int(m_holdsLock))
        m_patience.setRemainingTime(std::chrono::seconds(m_access == Access::Write ? 60 : 5));
    sqlite3_sleep(std::min(tries + 1, 10));
    return !m_patience.hasExpired() && !m_stop.stop_requested();
}

void Database::noteLock(bool held) {
    if (std::exchange(m_holdsLock, held) != held)
        m_holders += held ? 1 : -1;
}

void Database::allowQuotedStrings(bool allow) {
    sqlite3_db_config(handle(), SQLITE_DBCONFIG_DQS_DML, int(allow), nullptr);
}

Database::Statement Database::prepare(const QString& sql) {
    const QByteArray text = sql.toUtf8();
    sqlite3_stmt* statement = nullptr;
    const char* rest = nullptr;
    if (sqlite3_prepare_v2(handle(), text.constData(), -1, &statement, &rest) != SQLITE_OK)
        fail();
    Statement owner(statement, sqlite3_finalize);
    if (*rest != '\0')
        throw Error(ErrorKind::Failed, Text::tr("The filter holds more than one statement."),
                    Text::tr("Write only a condition."));
    return owner;
}

bool Database::step(sqlite3_stmt* statement) {
    const bool starts = sqlite3_stmt_busy(statement) == 0;
    const int status = sqlite3_step(statement);
    if (starts || status != SQLITE_ROW)
        noteLock(sqlite3_txn_state(handle(), "main") != SQLITE_TXN_NONE);
    if (status != SQLITE_ROW && status != SQLITE_DONE)
        fail();
    return status == SQLITE_ROW;
}

Grid Database::query(const QString& sql) {
    const Statement statement = prepare(sql);
    Grid grid;
    for (int i = 0; i < sqlite3_column_count(statement.get()); ++i)
        grid.columns << QString::fromUtf8(sqlite3_column_name(statement.get(), i));
    while (step(statement.get())) {
        Grid::Row& row = grid.rows.emplace_back(sqlite3_column_count(statement.get()));
        for (size_t i = 0; i < row.size(); ++i) {
            sqlite3_value* value = sqlite3_column_value(statement.get(), int(i));
            if (const int type = sqlite3_value_type(value); type != SQLITE_NULL) {
                const QByteArray text = QByteArray::fromStdString(textOf(value));
                row[i] = QString::fromUtf8(QByteArrayView(type == SQLITE_BLOB ? text.toHex() : text));
            }
        }
    }
    return grid;
}

qint64 Database::execute(const QString& sql) {
    const QByteArray text = sql.toUtf8();
    const qint64 before = sqlite3_total_changes64(handle());
    for (const char* rest = text.constData(); *rest != '\0';) {
        sqlite3_stmt* statement = nullptr;
        if (sqlite3_prepare_v2(handle(), rest, -1, &statement, &rest) != SQLITE_OK)
            fail();
        const Statement owner(statement, sqlite3_finalize);
        while (statement != nullptr && step(statement)) {
        }
    }
    return sqlite3_total_changes64(handle()) == before ? 0 : sqlite3_changes64(handle());
}

void Database::fail() {
    throwIfCanceled(m_stop);
    const QString message = QString::fromUtf8(sqlite3_errmsg(handle()));
    switch (sqlite3_errcode(handle())) {
    case SQLITE_BUSY:
    case SQLITE_LOCKED:
        throw Error(ErrorKind::Transient, message,
                    Text::tr("Another program has the file locked. Sync again when it is done."), m_path);
    case SQLITE_FULL:
    case SQLITE_IOERR:
        throw Error(ErrorKind::Failed, message,
                    Text::tr("Check that there is space on the file's disk and in the temporary folder."),
                    m_path);
    case SQLITE_CANTOPEN:
    case SQLITE_READONLY:
        throw Error(ErrorKind::Failed, message,
                    Text::tr("Check that the folder exists and that you may use the file."), m_path);
    case SQLITE_CONSTRAINT:
    case SQLITE_MISMATCH:
    case SQLITE_TOOBIG: throw Error(ErrorKind::Refused, message, mendTheRow());
    case SQLITE_ERROR:
        if (message.contains("drop column"))
            throw Error(
                ErrorKind::Failed, message,
                Text::tr(
                    "To change a column's type, SQLite makes it anew. Drop the views, indexes and triggers that use it, sync, and create them again."));
        if (m_access != Access::Read)
            throw Error(ErrorKind::Failed, message,
                        Text::tr("Check the names and the SQL in the filter or query."));
        throw Error(
            ErrorKind::Failed, message,
            Text::tr(
                "Check the names and the SQL in any filter or view. What needs an application's own function or collation cannot be read."));
    default:
        throw Error(
            ErrorKind::Failed, message,
            Text::tr("Check that this is a SQLite database, and that it is neither damaged nor encrypted."),
            m_path);
    }
}

std::string_view bytesOf(sqlite3_value* value) {
    const void* data =
        sqlite3_value_type(value) == SQLITE_BLOB ? sqlite3_value_blob(value) : sqlite3_value_text(value);
    return {static_cast<const char*>(data), size_t(sqlite3_value_bytes(value))};
}

std::string textOf(sqlite3_value* value) {
    return sqlite3_value_type(value) == SQLITE_FLOAT ? floatText(sqlite3_value_double(value))
                                                     : std::string(bytesOf(value));
}

} // namespace penstock::sqlite
