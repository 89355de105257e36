#pragma once

#include "engine/changelog/key_groups.h"
#include "engine/core/row_codec.h"
#include "engine/core/save_file.h"

namespace penstock {

/// Finds inserts, updates and deletes by comparing a read with an index of each key's digest.
///
/// The index has one block for each part of KeyGroups, so memory stays flat.
/// Meanwhile the rows wait in a spool, from which only the changed ones are taken.
class Comparison {
public:
    struct Setup {
        Fields fields;
        QStringList key;
        QStringList observed; ///< empty: all fields
        QString oldIndex;     ///< a path; empty if there is none, and the rows then need not be kept
        QString newIndex;
        QByteArray secret; ///< encrypts the index and the spool, if set
        bool takesInserts = true;
        bool takesUpdates = true;
    };

    explicit Comparison(Setup setup);

    void add(const Batch& rows);
    /// Keys that are known to be gone. `columns` are the key's, within `batch`.
    void remove(const Batch& batch, const std::vector<int>& columns);

    /// Keys whose rows are not known, and so are neither changed nor deleted.
    void spare(const Batch& keys);

    /// If the read was `complete`, keys that it lacked are deleted. Returns whether anything changed.
    bool compare(bool complete, const std::stop_token& stop);
    void forEachUpsert(const std::function<void(const Batch&)>& take);
    void forEachDelete(const std::function<void(const Batch&)>& take);
    /// Puts the new index in place.
    void commit();

private:
    using Entry = KeyGroups::Entry;
    struct SpooledRows {
        size_t number;
        int64_t first;
        int64_t count;
    };

    std::string comparePart(const std::vector<Entry>& old, KeyGroups::Entries read, bool complete);
    void noteDelete(std::string_view key);

    Setup m_setup;
    std::vector<int> m_keyColumns;
    std::vector<int> m_observedColumns;
    uint64_t m_seed;
    Spool m_spool;
    SaveFile m_index;
    RowEncoder m_encoder;
    KeyGroups m_groups{m_spool};
    std::vector<SpooledRows> m_rows;
    std::vector<bool> m_changed;
    bool m_isIndexChanged = false;
    BatchBuilder m_deleteBuilder;
    std::vector<size_t> m_deletes;
};

} // namespace penstock
