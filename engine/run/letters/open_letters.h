#pragma once

#include "engine/core/stream_of.h"
#include "engine/run/letters/letter_box.h"
#include "engine/run/write/loading.h"

#include <QHash>
#include <QSet>

namespace penstock {

/// The dead letters of one table, through one load: those that it outdates go, and its own are added.
class OpenLetters {
public:
    /// The letters that a load leaves.
    struct Fresh {
        QSet<QByteArray> keys;
        /// Gives each with its key, reason, place and row.
        std::function<void(const std::function<void(Letter)>&)> forEach;
    };

    /// Removes letters that hold a field in clear which `load` protects. Without letters, it is one query.
    OpenLetters(const LoadSite& site, const Load& load);

    /// Whether the object's rows may lie in the workspace only encrypted.
    bool encrypts();
    bool isEmpty() const { return m_open.isEmpty(); }
    bool has(const QByteArray& key) const { return m_open.contains(key); }
    /// Whether the key's letter is a newer version than this row, where the load keeps newer versions.
    bool outranks(const QByteArray& key, const Batch& batch, int64_t row);

    /// `load`, with streams that note which letters it outdates.
    Load watching(Load load);
    /// Applies what is left of a watched load, and brings the letters up to date with it.
    LoadResult publish(Load load, const Fresh& fresh = {});

private:
    struct Open {
        qint64 id = 0;
        bool isUpserted = false;
        bool isListed = false; ///< in the load's stream of keys
    };

    bool isExposed(const Letter& letter) const;
    bool isOutdated(const Open& open) const;
    void add(const Load& load, const Fresh& fresh);
    void close(const Fresh& fresh);
    qint64 lackingAmong(const Load& load, const std::vector<Batch>& keys);

    const LoadSite& m_site;
    LetterBox m_box;
    const Changes m_changes;
    const QStringList m_hashed;
    const Deletion m_deletion;
    std::optional<bool> m_encrypts;
    QHash<QByteArray, Open> m_open;
    std::vector<qint64> m_unmatchable; ///< made under another key or salt
};

/// Calls Destination::load() on one of the site's connections.
LoadResult applyLoad(const LoadSite& site, const Load& load);
/// Lists the keys of refused rows after the load's own, to spare or delete them as `meaning` says. Own keys
/// that mean something else are left out.
void addKeys(Load& load, KeyStream meaning, std::function<Batch()> more);
/// `load` as a trial of other rows and keys. It deletes nothing by their absence, and is never held.
Load trialOf(Load load, BatchStream upserts, KeyStream meaning = KeyStream::None, BatchStream keys = {});

} // namespace penstock
