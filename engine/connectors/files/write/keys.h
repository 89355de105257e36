#pragma once

#include "engine/connectors/files/write/batch_file.h"
#include "engine/core/changes.h"
#include "engine/core/column_view.h"

#include <stop_token>

// What a database would do with joins. Memory stays flat by going over the files several times, each
// time for a share of the keys.

namespace penstock::files {

using Take = std::function<void(const Batch&)>;

/// Keeps rows whose key may repeat, until it is known which of them count.
class Rivals {
public:
    Rivals(const QString& folder, const Changes& changes);

    void add(const Batch& rows);
    /// Gives the rows that no other with the same key beats, by a higher cursor or by coming later.
    void forEachWinner(const Take& take, const std::stop_token& stop);

private:
    std::vector<bool> beaten(const std::stop_token& stop);

    Fields m_key;
    std::vector<int> m_deciding; ///< the key's columns, and then any cursor
    Fields m_decidingFields;
    BatchFile m_rows;
    BatchFile m_claims; ///< only those columns
};

struct KeyMatch {
    /// Gives the keys that have been written and not deleted. They may repeat.
    std::function<void(const Take&)> known;
    qint64 knownCount = 0;
    BatchFile& upserts; ///< the keys of this log's rows
    BatchFile& listed;  ///< its second stream
    KeyStream meaning = KeyStream::Deletes;
    Take gone;
    Take stays; ///< known keys and upserts, each once
};

/// Sorts keys into those that are gone and those that stay. Returns the number of survivors that are neither
/// known nor upserts.
qint64 matchKeys(const Fields& key, const KeyMatch& match, const std::stop_token& stop);

/// Keys whose rows were written as live, or as flagged.
struct WrittenKeys {
    std::function<void(const Take&)> forEach;
    bool areFlagged = false;
};

/// Gives each key once, by how it was last written. `all` are oldest first, and have about `count` keys.
void sortByFlag(const Fields& key, const std::vector<WrittenKeys>& all, qint64 count, BatchFile& live,
                BatchFile& flagged, const std::stop_token& stop);

} // namespace penstock::files
