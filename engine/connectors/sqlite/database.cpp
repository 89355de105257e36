#include "engine/connectors/sqlite/database.h"

#include "engine/connectors/checks.h"

namespace penstock::sqlite {

Database::Database(const QString& path, std::stop_token stop) : m_path(path), m_stop(std::move(stop)) {
    requireFile(path);
    sqlite3* opened = nullptr;
    const int status = sqlite3_open_v2(path.toUtf8().constData(), &opened,
                                       SQLITE_OPEN_READONLY | SQLITE_OPEN_NOMUTEX, nullptr);
    m_handle.reset(opened);
    if (status != SQLITE_OK)
        fail();
    allowQuotedStrings(true);
    const auto canceled = [](void* token) {
        return int(static_cast<std::stop_token*>(token)->stop_requested());
    };
    sqlite3_progress_handler(opened, 10'000, canceled, &m_stop);
    sqlite3_busy_handler(
        opened,
        [](void* token, int tries) {
            sqlite3_sleep(20);
            return int(tries < 250 && !static_cast<std::stop_token*>(token)->stop_requested());
        },
        &m_stop);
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
    const int status = sqlite3_step(statement);
    if (status != SQLITE_ROW && status != SQLITE_DONE)
        fail();
    return status == SQLITE_ROW;
}

Grid Database::query(const QString& sql) {
    const Statement statement = prepare(sql);
    Grid grid;
    while (step(statement.get())) {
        Grid::Row& row = grid.rows.emplace_back(sqlite3_column_count(statement.get()));
        for (size_t i = 0; i < row.size(); ++i) {
            if (const auto* text = sqlite3_column_text(statement.get(), int(i)))
                row[i] = QString::fromUtf8(reinterpret_cast<const char*>(text));
        }
    }
    return grid;
}

void Database::fail() {
    throwIfCanceled(m_stop);
    const QString message = QString::fromUtf8(sqlite3_errmsg(handle()));
    switch (sqlite3_errcode(handle())) {
    case SQLITE_BUSY:
    case SQLITE_LOCKED:
        throw Error(ErrorKind::Transient, message,
                    Text::tr("Another program is writing to the file. Sync again when it is done."), m_path);
    case SQLITE_ERROR:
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

} // namespace penstock::sqlite
