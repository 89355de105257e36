#pragma once

#include "engine/connectors/destination.h"
#include "engine/connectors/sqlite/database.h"

#include <span>

namespace penstock::sending {

/// What has been sent of one object, in a SQLite file: each key, and a digest of its last request or message.
/// That is noted before it goes and confirmed after, so that a crash can only have it sent again.
/// One thread uses it at a time. Every call throws Error.
class Ledger {
public:
    struct State {
        LogPosition position;
        QStringList key;
        QString requests; ///< Route::form
        QString cursor;   ///< its name and type, without which the rows' ranks mean nothing
        QString resync;   ///< the id of the log for which all rows were last made due
    };

    /// A row on its way in.
    struct Row {
        QByteArray id;   ///< of equal rows without a key, the same
        std::string key; ///< as a JSON object
        std::string values;
        QByteArray digest;
        std::string rank; ///< of its cursor; the higher in byte order wins
        bool isDeleted = false;
    };

    /// A change to be sent.
    struct Due {
        qint64 number = 0;
        QByteArray id;
        std::string json; ///< the row, or the key of a deleted one
        QByteArray nonce; ///< the same until the request is confirmed or refused
        Diff::Change change = Diff::Change::Insert;
        std::string key;
    };

    struct Totals {
        qint64 inserts = 0;
        qint64 updates = 0;
        qint64 deletes = 0;
        qint64 remaining = 0;
        qint64 missing = 0;
    };

    /// Makes the file if it is missing. With an empty path, it is an empty one that is not kept. With a
    /// `secret`, all that it has of rows is encrypted from then on.
    Ledger(const QString& path, const QByteArray& secret, const std::stop_token& stop);

    State state();
    bool hasConfirmed();

    // A load goes through these in order. Nothing is kept before announce().
    void begin(const State& next, bool isResync);
    void stage(std::span<const Row> rows);
    void list(std::span<const QByteArray> ids);
    Totals compare(const Load& load);
    /// The next deletes or upserts after that number: up to `rows`, or fewer if they are large.
    std::vector<Due> due(bool deletes, qint64 after, qint64 rows);
    /// Without `sendsDeletes`, deleted rows are just forgotten.
    void announce(bool sendsDeletes);
    /// `rows` follow each other in what due() gave.
    void confirm(std::span<const Due> rows);
    void refuse(const Due& due);
    void finish(const LogPosition& position, const QString& requests);

    /// A row without a key is numbered, by how many equal ones have come. This gives the end of its Row::id.
    static QByteArray withoutNumber(const QByteArray& id);

    /// In place of all those steps, for a load whose rows need not be remembered. Forgets any others.
    void pass(const LogPosition& position, const QString& requests);
    sqlite::Database& database() { return m_database; }

private:
    using Bind = std::function<void(sqlite3_stmt* statement, int firstParameter, size_t row)>;

    /// `start` has %1 for its rows, which go many at a time. `row` is one, as in "(?, ?)".
    void insert(const QString& start, const QString& row, size_t count, const Bind& bind);
    void run(const sqlite::Database::Statement& statement, std::initializer_list<QByteArrayView> values);
    qint64 count(const QString& rows);
    void save();
    void encrypt(const QString& path, int version);
    /// `statements` without their calls of hide() and show(), unless the ledger is encrypted.
    QString sql(QString statements) const;

    sqlite::Database m_database;
    const bool m_isEncrypted;
    State m_state;
    sqlite::Database::Statement m_confirm;
    sqlite::Database::Statement m_forget;
};

} // namespace penstock::sending
