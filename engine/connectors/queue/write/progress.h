#pragma once

#include "engine/connectors/destination.h"
#include "engine/connectors/sqlite/database.h"

namespace penstock::queue {

/// The rows of one unfinished load that the broker has taken, so that the next try passes over them. They are
/// known by their ids and not by their number, since that try may hold more logs, or lack refused rows.
class Progress {
public:
    static constexpr qsizetype idBytes = 16;

    /// `ledger` is the object's.
    Progress(sqlite::Database& ledger, const LogPosition& from, const LogPosition& to);

    /// Whether an earlier try has sent it.
    bool has(const QByteArray& id);
    /// `ids` lie back to back.
    void add(QByteArrayView ids);
    /// Once the position is saved.
    void clear();

private:
    sqlite::Database& m_database;
    const bool m_advances;
    const QString m_load;
    sqlite::Database::Statement m_add;
    sqlite::Database::Statement m_find; ///< null if there was no earlier try
};

} // namespace penstock::queue
