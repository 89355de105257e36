#pragma once

#include "engine/connectors/files/write/keys.h"
#include "engine/connectors/files/write/parts.h"

namespace penstock::files {

/// Turns one log into staged files and the manifest that would publish them.
class FileLoad {
public:
    /// `before` has nothing unfinished. For an object that is new, it has only the names.
    FileLoad(const Site& site, const Tenant& tenant, const Load& load, Manifest before);

    /// Ends with Load::beforeCommit, unless the result is held.
    LoadResult stage();
    Manifest& manifest() { return m_next; }

private:
    void claimFiles();
    void planColumns();
    void checkDrift();
    void checkCarryOver() const;
    void stageUpserts(Parts& parts);
    void addRows(Parts& parts, const Batch& batch);
    void stageDeletes(Parts& parts);
    /// Takes the files of keys out of the manifest.
    std::vector<WrittenKeys> takeKnownKeys();
    void recount();
    void keepKeys(BatchFile& keys, BatchFile& flagged);
    bool holds();
    void listFiles(const std::vector<Manifest::File>& added);

    const Site& m_site;
    const Tenant& m_tenant;
    const Load& m_load;
    const Changes& m_changes;
    Manifest m_before;
    Manifest m_next;
    bool m_isOurs = false;
    bool m_replaces = false; ///< the earlier files go
    std::vector<int> m_keyColumns;
    Fields m_keyFields;
    std::optional<BatchFile> m_keys;        ///< of the rows written, if a later log may need them
    std::optional<BatchFile> m_flaggedKeys; ///< those of them that are flagged
    qint64 m_upsertsSeen = 0;
    qint64 m_keysSeen = 0;
    qint64 m_flagged = 0;
    qint64 m_live = 0; ///< rows written that are not flagged
    LoadResult m_result;
};

/// Whether the files are this pipeline's. The name alone is not enough: someone else's may have it too.
bool belongsTo(const Manifest& manifest, const Tenant& tenant);

Error needsWholeObject();

} // namespace penstock::files
