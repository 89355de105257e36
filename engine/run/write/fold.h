#pragma once

#include "engine/changelog/key_groups.h"
#include "engine/changelog/log_reader.h"
#include "engine/changelog/log_store.h"
#include "engine/core/row_codec.h"

namespace penstock {

/// The net effect of a series of change logs, as one set of upserts and keys.
///
/// Making it reads only keys, and decides for each which rows are its last. Memory is two bits a row.
class Fold {
public:
    /// What becomes of a row that a later log deletes.
    enum class Deleted {
        Dropped,
        Marked, ///< it stays among the upserts, with true in one more field after the last
        Kept,   ///< deletes do not count
    };

    struct Setup {
        std::vector<LogFile> logs; ///< in order, with their headers
        /// The logs after those, which are to be taken back. The keys are then those that only they brought,
        /// and the fields that only they have are NULL.
        std::vector<LogFile> undone;
        bool onlyUndoneRows = false; ///< where those logs name all rows that they changed, leave the rest out
        Deleted deleted = Deleted::Dropped;
        std::function<std::unique_ptr<LogReader>(const QString& path)> open;
        /// Changes columns, never rows. Optional.
        std::function<BatchStream(BatchStream)> prepare;
        QString scratchFolder;
        QByteArray secret; ///< encrypts what is spilled, if set
        std::stop_token stop;
    };

    /// Throws Error if a log is damaged.
    explicit Fold(Setup setup);

    /// Its fields are those of the last log, prepared, and wide enough for all.
    const Changes& changes() const { return m_changes; }
    bool marksDeleted() const { return m_marksDeleted; }
    qint64 upsertCount() const { return m_upsertCount; }
    qint64 keyCount() const { return m_keyCount; }

    /// Each call starts anew. The streams must not outlive this object.
    BatchStream upserts();
    BatchStream keys();

private:
    struct Rows {
        std::vector<qint64> batchEnds;
        std::vector<bool> isLast;
        std::vector<bool> isDeleted;
    };

    BatchStream prepared(BatchStream stream) const;
    void findShape();
    void noteKeys(KeyGroups& groups, const LogFile& file, qint64 number);
    void decide(KeyGroups::Entries entries);
    bool isDeleted(KeyGroups::Entries entries, qint64 lastUpsert) const;
    void addKey(std::string_view key);
    BatchStream upsertsOf(size_t number);

    Setup m_setup;
    Changes m_changes;
    Fields m_keyFields;
    bool m_isLimited = false;
    std::vector<qint64>
        m_listingsAfter; ///< for each log, and before the first: later ones that list all keys
    std::vector<Rows> m_rows;
    Spool m_spool;
    std::optional<BatchBuilder> m_keyBuilder;
    std::vector<size_t> m_keyBatches;
    bool m_marksDeleted = false;
    qint64 m_upsertCount = 0;
    qint64 m_keyCount = 0;
};

} // namespace penstock
