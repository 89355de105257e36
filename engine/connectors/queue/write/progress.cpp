#include "engine/connectors/queue/write/progress.h"

namespace penstock::queue {
namespace {

bool step(sqlite::Database& database, const sqlite::Database::Statement& statement, QByteArrayView bytes) {
    sqlite3_bind_blob64(statement.get(), 1, bytes.data(), bytes.size(), SQLITE_STATIC);
    const bool hasRow = database.step(statement.get());
    sqlite3_reset(statement.get());
    return hasRow;
}

} // namespace

// A replay, or dead letters that are sent again, may come between two tries of a load that advances.
Progress::Progress(sqlite::Database& ledger, const LogPosition& from, const LogPosition& to)
    : m_database(ledger), m_advances(from != to),
      m_load("x'" + ((m_advances ? "after " : "at ") + from.id).toUtf8().toHex() + "'") {
    // What a power cut loses here is only sent again.
    m_database.execute("PRAGMA synchronous = NORMAL; CREATE TABLE IF NOT EXISTS progress (load, ids)");
    m_add = m_database.prepare(QString("INSERT INTO progress VALUES (%1, ?)").arg(m_load));
    if (m_database.query(QString("SELECT 1 FROM progress WHERE load = %1 LIMIT 1").arg(m_load)).rows.empty())
        return;
    m_database.execute(QString(R"(
        PRAGMA temp_store = FILE;
        CREATE TEMP TABLE taken (id BLOB PRIMARY KEY) WITHOUT ROWID)"));
    const auto stretches =
        m_database.prepare(QString("SELECT ids FROM progress WHERE load = %1").arg(m_load));
    const auto split = m_database.prepare(QString(R"(
        WITH RECURSIVE starts (at) AS (SELECT 1 UNION ALL SELECT at + %1 FROM starts WHERE at + %1 < length(?1))
        INSERT OR IGNORE INTO taken SELECT substr(?1, at, %1) FROM starts)")
                                              .arg(idBytes));
    while (m_database.step(stretches.get()))
        step(m_database, split, sqlite::bytesOf(sqlite3_column_value(stretches.get(), 0)));
    m_find = m_database.prepare("SELECT 1 FROM taken WHERE id = ?");
}

bool Progress::has(const QByteArray& id) {
    return m_find && step(m_database, m_find, id);
}

void Progress::add(QByteArrayView ids) {
    step(m_database, m_add, ids);
}

void Progress::clear() {
    m_database.execute(QString("PRAGMA synchronous = NORMAL; DELETE FROM progress") +
                       (m_advances ? QString() : " WHERE load = " + m_load));
}

} // namespace penstock::queue
