#include "engine/connectors/sending/ledger.h"

#include "engine/connectors/sending/concealment.h"
#include "engine/core/whole_object.h"

#include <QJsonDocument>

namespace penstock::sending {
namespace {

constexpr int plainVersion = 1;
constexpr int encryptedVersion = 2;
constexpr qsizetype digestBytes = 16;
constexpr size_t mostDueBytes = 16 << 20;
constexpr size_t rowsPerStatement = 64;

// A row that is due to be deleted has an empty digest.
constexpr auto tables = R"(
    PRAGMA journal_mode = WAL;
    BEGIN;
    CREATE TABLE state (json TEXT);
    CREATE TABLE sent (id BLOB PRIMARY KEY, key, digest, rank, nonce, is_confirmed) WITHOUT ROWID;
    PRAGMA user_version = %1;
    COMMIT)";

constexpr auto staging = R"(
    PRAGMA secure_delete = ON;
    PRAGMA temp_store = FILE;
    PRAGMA temp.page_size = 16384;
    PRAGMA cache_size = -16000;
    PRAGMA temp.cache_size = -8000;
    CREATE TEMP TABLE staged (number INTEGER PRIMARY KEY, id BLOB UNIQUE, key, digest, rank, is_deleted, json);
    CREATE TEMP TABLE listed (id BLOB PRIMARY KEY) WITHOUT ROWID;
    CREATE TEMP TABLE gone (number INTEGER PRIMARY KEY, id BLOB UNIQUE);
    CREATE TEMP TABLE changed (number INTEGER PRIMARY KEY, is_new);
    BEGIN)";

QByteArray bytesAt(sqlite3_stmt* statement, int column) {
    return QByteArrayView(sqlite::bytesOf(sqlite3_column_value(statement, column))).toByteArray();
}

std::string textAt(sqlite3_stmt* statement, int column) {
    return std::string(sqlite::bytesOf(sqlite3_column_value(statement, column)));
}

void bindBytes(sqlite3_stmt* statement, int position, QByteArrayView value) {
    sqlite3_bind_blob64(statement, position, value.isEmpty() ? "" : value.data(), value.size(),
                        SQLITE_STATIC);
}

} // namespace

Ledger::Ledger(const QString& path, const QByteArray& secret, const std::stop_token& stop)
    : m_database(path, stop, sqlite::Access::Write), m_isEncrypted(!secret.isEmpty()) {
    const int version = m_database.query("PRAGMA user_version").rows[0][0].value_or(QString()).toInt();
    if (version > encryptedVersion) {
        throw Error(ErrorKind::Failed, Text::tr("The record of what was sent is from a newer Penstock."),
                    Text::tr("Upgrade Penstock."), path);
    }
    if (version == 0)
        m_database.execute(QString(tables).arg(plainVersion));
    if (m_isEncrypted)
        addConcealment(m_database, secret);
    if (m_isEncrypted || version == encryptedVersion)
        encrypt(path, version);
}

void Ledger::encrypt(const QString& path, int version) {
    if (version < encryptedVersion) {
        m_database.execute(QString(R"(
            PRAGMA secure_delete = ON;
            BEGIN;
            UPDATE sent SET id = hide(id), key = hide(key), digest = hide(digest), rank = hide(rank);
            CREATE TABLE proof AS SELECT hide(x'00') AS zero;
            PRAGMA user_version = %1;
            COMMIT;
            VACUUM;
            PRAGMA wal_checkpoint(TRUNCATE))")
                               .arg(encryptedVersion));
    } else if (!m_isEncrypted || count("proof WHERE zero = hide(x'00')") == 0) {
        throw Error(ErrorKind::Failed, Text::tr("The record of what was sent is encrypted with another key."),
                    Text::tr("Bring back the workspace's key, or remove this file to send all rows again."),
                    path);
    }
}

QString Ledger::sql(QString statements) const {
    return m_isEncrypted ? statements : statements.replace("hide(", "(").replace("show(", "(");
}

Ledger::State Ledger::state() {
    const Grid rows = m_database.query("SELECT json FROM state");
    const QJsonObject json =
        QJsonDocument::fromJson(rows.rows.empty() ? QByteArray()
                                                  : rows.rows[0][0].value_or(QString()).toUtf8())
            .object();
    return {{json["sequence"].toInteger(), json["log"].toString()},
            json["key"].toVariant().toStringList(),
            json["requests"].toString(),
            json["cursor"].toString(),
            json["resync"].toString()};
}

void Ledger::save() {
    const QJsonObject json{{"sequence", m_state.position.sequence},
                           {"log", m_state.position.id},
                           {"key", QJsonArray::fromStringList(m_state.key)},
                           {"requests", m_state.requests},
                           {"cursor", m_state.cursor},
                           {"resync", m_state.resync}};
    m_database.execute("DELETE FROM state");
    run(m_database.prepare("INSERT INTO state VALUES (CAST(? AS TEXT))"), {QJsonDocument(json).toJson()});
}

bool Ledger::hasConfirmed() {
    return count("(SELECT 1 FROM sent WHERE is_confirmed LIMIT 1)") > 0;
}

void Ledger::run(const sqlite::Database::Statement& statement, std::initializer_list<QByteArrayView> values) {
    sqlite3_reset(statement.get());
    int position = 0;
    for (const QByteArrayView value : values)
        bindBytes(statement.get(), ++position, value);
    m_database.step(statement.get());
}

qint64 Ledger::count(const QString& rows) {
    return m_database.query("SELECT count(*) FROM " + rows).rows[0][0].value_or(QString()).toLongLong();
}

void Ledger::begin(const State& next, bool isResync) {
    m_state = state();
    m_database.execute(staging);
    // Deleting by the former key could hit the rows that stay.
    if (std::exchange(m_state.key, next.key) != next.key)
        m_database.execute("DELETE FROM sent");
    if (std::exchange(m_state.cursor, next.cursor) != next.cursor)
        m_database.execute("UPDATE sent SET rank = x''");
    if (isResync && std::exchange(m_state.resync, next.position.id) != next.position.id)
        m_database.execute("UPDATE sent SET is_confirmed = 0, nonce = randomblob(16)");
    m_confirm = m_database.prepare(R"(
        UPDATE sent SET is_confirmed = 1
        WHERE id IN (SELECT id FROM changed CROSS JOIN staged USING (number) WHERE number BETWEEN ? AND ?))");
    m_forget =
        m_database.prepare("DELETE FROM sent WHERE id IN (SELECT id FROM gone WHERE number BETWEEN ? AND ?)");
}

void Ledger::insert(const QString& start, const QString& row, size_t count, const Bind& bind) {
    const int width = int(row.count('?'));
    size_t next = 0;
    for (const size_t size : {std::min(count, rowsPerStatement), count % rowsPerStatement}) {
        if (size == 0 || next == count)
            continue;
        const auto statement =
            m_database.prepare(sql(start).arg(QStringList(qsizetype(size), sql(row)).join(',')));
        while (count - next >= size) {
            for (int i = 0; i < int(size); ++i)
                bind(statement.get(), 1 + i * width, next++);
            m_database.step(statement.get());
            sqlite3_reset(statement.get());
        }
    }
}

// A row without a key gets its id in compare(), and has what that is made of in place of a key until then.
void Ledger::stage(std::span<const Row> rows) {
    const bool hasKey = !m_state.key.isEmpty();
    insert(R"(INSERT OR FAIL INTO staged (id, key, digest, rank, is_deleted, json) VALUES %1
              ON CONFLICT (id) DO UPDATE SET key = excluded.key, digest = excluded.digest, rank = excluded.rank,
                  is_deleted = excluded.is_deleted, json = excluded.json
              WHERE show(excluded.rank) >= show(rank))",
           "(hide(?),hide(?),hide(?),hide(?),?,hide(?))", rows.size(),
           [&](sqlite3_stmt* statement, int first, size_t number) {
               const Row& row = rows[number];
               if (hasKey)
                   bindBytes(statement, first, row.id);
               bindBytes(statement, first + 1, hasKey ? QByteArrayView(row.key) : QByteArrayView(row.id));
               bindBytes(statement, first + 2, row.digest);
               bindBytes(statement, first + 3, row.rank);
               sqlite3_bind_int(statement, first + 4, int(row.isDeleted));
               bindBytes(statement, first + 5, row.values);
           });
}

// The id of a key starts with a digit or a colon.
QByteArray Ledger::withoutNumber(const QByteArray& id) {
    return id.startsWith('#') ? id.right(digestBytes) : id;
}

void Ledger::list(std::span<const QByteArray> ids) {
    insert(
        "INSERT OR IGNORE INTO listed VALUES %1", "(hide(?))", ids.size(),
        [&](sqlite3_stmt* statement, int first, size_t number) { bindBytes(statement, first, ids[number]); });
}

Ledger::Totals Ledger::compare(const Load& load) {
    const Changes& changes = load.changes;
    if (m_state.key.isEmpty()) {
        m_database.execute(sql(R"(
            UPDATE staged SET id = hide(CAST('#' || copy || '#' || show(key) AS BLOB)), key = hide(CAST('{}' AS BLOB))
            FROM (SELECT number AS place, row_number() OVER (PARTITION BY key ORDER BY number) AS copy FROM staged)
            WHERE number = place)"));
    }
    const QString isOlder = changes.keepsNewer ? sql("show(staged.rank) < show(sent.rank)") : "0";
    m_database.execute(QString(R"(
        INSERT INTO changed SELECT number, sent.id IS NULL FROM staged LEFT JOIN sent USING (id)
        WHERE NOT is_deleted AND (sent.id IS NULL OR NOT (%1 OR (is_confirmed AND sent.digest = staged.digest)));
        INSERT INTO gone SELECT NULL, id FROM staged JOIN sent USING (id) WHERE is_deleted AND NOT %1 ORDER BY number;
        UPDATE sent SET rank = staged.rank FROM staged
        WHERE sent.id = staged.id AND sent.rank <> staged.rank AND NOT %1)")
                           .arg(isOlder));
    const bool spares = changes.keyStream == KeyStream::Survivors;
    const QString absent =
        "INSERT INTO gone SELECT NULL, id FROM sent WHERE id NOT IN (SELECT id FROM staged)";
    if (load.deletion != Deletion::Ignore || changes.key.isEmpty()) {
        if (spares)
            m_database.execute(absent + " AND id NOT IN listed");
        else if (holdsWholeObject(changes))
            m_database.execute(absent);
        else if (changes.keyStream == KeyStream::Deletes)
            m_database.execute(absent + " AND id IN listed");
    }
    Totals totals{count("changed WHERE is_new"), count("changed WHERE NOT is_new"), count("gone")};
    if (totals.deletes > 0)
        totals.remaining = count("sent") + totals.inserts - totals.deletes;
    // A row that its flag deleted is a survivor too, and is not kept here.
    if (spares && changes.deletedFlag.isEmpty())
        totals.missing =
            count("listed WHERE id NOT IN (SELECT id FROM sent) AND id NOT IN (SELECT id FROM staged)");
    return totals;
}

std::vector<Ledger::Due> Ledger::due(bool deletes, qint64 after, qint64 rows) {
    const QString from =
        deletes
            ? "show(key), nonce, 0, show(key) FROM gone CROSS JOIN sent USING (id)"
            : "show(json), nonce, is_new, show(staged.key) FROM changed CROSS JOIN staged USING (number) LEFT JOIN sent USING (id)";
    const auto statement = m_database.prepare(
        sql("SELECT number, show(id), " + from + " WHERE number > %1 ORDER BY number LIMIT %2")
            .arg(after)
            .arg(rows));
    std::vector<Due> found;
    sqlite3_stmt* row = statement.get();
    for (size_t bytes = 0; bytes < mostDueBytes && m_database.step(row); bytes += found.back().json.size()) {
        const Diff::Change upsert =
            sqlite3_column_int(row, 4) != 0 ? Diff::Change::Insert : Diff::Change::Update;
        found.push_back({sqlite3_column_int64(row, 0), bytesAt(row, 1), textAt(row, 2), bytesAt(row, 3),
                         deletes ? Diff::Change::Delete : upsert, textAt(row, 5)});
    }
    return found;
}

void Ledger::announce(bool sendsDeletes) {
    m_database.execute(R"(
        INSERT INTO sent SELECT id, key, digest, rank, randomblob(16), 0 FROM changed CROSS JOIN staged USING (number) WHERE 1
        ON CONFLICT DO UPDATE SET key = excluded.key, digest = excluded.digest, is_confirmed = 0,
            nonce = iif(digest = excluded.digest, nonce, excluded.nonce))");
    m_database.execute(sendsDeletes
                           ? R"(UPDATE sent SET digest = x'', is_confirmed = 0, nonce = randomblob(16)
                                         WHERE id IN (SELECT id FROM gone) AND digest <> x'')"
                           : "DELETE FROM sent WHERE id IN (SELECT id FROM gone); DELETE FROM gone");
    save();
    // A confirmation that a power cut loses only has its request sent again.
    m_database.execute("COMMIT; PRAGMA synchronous = NORMAL");
}

void Ledger::confirm(std::span<const Due> rows) {
    sqlite3_stmt* statement = (rows.front().change == Diff::Change::Delete ? m_forget : m_confirm).get();
    sqlite3_reset(statement);
    sqlite3_bind_int64(statement, 1, rows.front().number);
    sqlite3_bind_int64(statement, 2, rows.back().number);
    m_database.step(statement);
}

// An API may answer a key that it has seen with the same refusal for ever.
void Ledger::refuse(const Due& due) {
    run(m_database.prepare(sql("UPDATE sent SET nonce = randomblob(16) WHERE id = hide(?)")), {due.id});
}

void Ledger::finish(const LogPosition& position, const QString& requests) {
    m_state.position = position;
    m_state.requests = requests;
    m_database.execute("PRAGMA synchronous = FULL; BEGIN");
    save();
    m_database.execute("COMMIT");
}

void Ledger::pass(const LogPosition& position, const QString& requests) {
    if (!state().key.isEmpty())
        m_database.execute("DELETE FROM sent");
    m_state = {};
    finish(position, requests);
}

} // namespace penstock::sending
