#pragma once

#include "engine/changelog/key_groups.h"
#include "engine/connectors/files/write/batch_file.h"
#include "engine/core/changes.h"
#include "engine/core/rank.h"

#include <stop_token>

// What a database would do with joins. Memory holds less than a byte for each row: the keys are grouped in a
// scratch `folder`, and the rows are then gone over again.

namespace penstock::files {

using Take = std::function<void(const Batch&)>;

/// Numbers keys from 0 as they come, and finds those that are alike.
class NumberedKeys {
public:
    using RankOf = std::function<Rank(int64_t row)>;

    NumberedKeys(Fields key, const QString& folder, std::stop_token stop);

    /// `keys` has only the key's columns.
    void add(const Batch& keys, const RankOf& rankOf = {});
    qint64 count() const { return m_count; }

    /// Call one of these, once. The last of a key is the last of its highest rank; with ranks, `first` says
    /// nothing.
    void forEachKey(const std::function<void(qint64 first, qint64 last)>& take);
    std::vector<bool> lastOfEach();

private:
    /// A key's entries are all sorted together, so those of one that comes very often are merged beforehand.
    struct Recent {
        std::string bytes; ///< of the key, and then of its highest rank
        size_t keySize = 0;
        qint64 first = 0;
        qint64 last = 0;
    };

    void group(const Recent& recent);

    Fields m_key;
    std::stop_token m_stop;
    Spool m_spool;
    KeyGroups m_groups;
    std::vector<Recent> m_recent;
    qint64 m_count = 0;
};

/// Keeps rows whose key may repeat, until it is known which of them count.
class Rivals {
public:
    Rivals(const QString& folder, const Changes& changes, std::stop_token stop);

    void add(const Batch& rows);
    /// Gives the rows that no other with the same key beats, by a higher cursor or by coming later.
    void forEachWinner(const Take& take);

private:
    const Changes& m_changes;
    std::vector<int> m_keyColumns;
    BatchFile m_rows;
    NumberedKeys m_keys;
};

struct KeyMatch {
    /// Gives the keys that have been written and not deleted. They may repeat.
    std::function<void(const Take&)> known;
    BatchFile& upserts; ///< the keys of this log's rows
    BatchFile& listed;  ///< its second stream
    KeyStream meaning = KeyStream::Deletes;
    Take gone;
    Take stays; ///< known keys and upserts, each once
};

/// Sorts keys into those that are gone and those that stay. Returns the number of survivors that are neither
/// known nor upserts.
qint64 matchKeys(const Fields& key, const KeyMatch& match, const QString& folder,
                 const std::stop_token& stop);

/// Keys whose rows were written as live, or as flagged.
struct WrittenKeys {
    std::function<void(const Take&)> forEach;
    bool areFlagged = false;
};

/// Gives each key once, by how it was last written. `all` are oldest first.
void sortByFlag(const Fields& key, const std::vector<WrittenKeys>& all, BatchFile& live, BatchFile& flagged,
                const QString& folder, const std::stop_token& stop);

} // namespace penstock::files
