#include "engine/connectors/files/write/keys.h"

#include "engine/core/error.h"
#include "engine/core/rank.h"
#include "engine/core/take_rows.h"
#include "engine/core/value_text.h"

#include <QHash>

#include <xxhash.h>

#include <algorithm>
#include <numeric>

namespace penstock::files {
namespace {

constexpr qint64 keysPerPass = 1'000'000;

using Digest = std::pair<quint64, quint64>;

/// One share of all keys.
class Pass {
public:
    Pass(const Fields& key, qint64 keys, const std::stop_token& stop)
        : m_key(key), m_count(keys / keysPerPass + 1), m_stop(stop) {}

    bool next() { return ++m_number < m_count; }

    /// Calls `visit(row, digest)` for the rows of this share. `keys` has only the key's columns.
    template <class Visit>
    void forEach(const Batch& keys, Visit visit) {
        throwIfCanceled(m_stop);
        const std::vector<ColumnView> columns = viewsOf(keys);
        for (int32_t row = 0, end = int32_t(rowCount(keys)); row < end; ++row) {
            const Digest digest = digestOf(columns, row);
            if (qint64(digest.first % m_count) == m_number)
                visit(row, digest);
        }
    }

private:
    Digest digestOf(const std::vector<ColumnView>& columns, int64_t row) {
        m_bytes.clear();
        for (size_t i = 0; i < columns.size(); ++i) {
            const Type& type = m_key[i].type;
            const size_t start = m_bytes.size();
            if (columns[i].isNull(row))
                m_bytes += '0';
            else if (!type.array && (columns[i].layout() == Layout::Fixed || type.kind == Kind::Text))
                m_bytes.append("1").append(columns[i].bytes(row));
            else
                m_bytes.append("1").append(valueText(type, columns[i], row));
            const size_t size = m_bytes.size() - start;
            m_bytes.append(reinterpret_cast<const char*>(&size), sizeof size);
        }
        const XXH128_hash_t hash = XXH3_128bits(m_bytes.data(), m_bytes.size());
        return {hash.low64, hash.high64};
    }

    const Fields& m_key;
    qint64 m_count;
    qint64 m_number = -1;
    const std::stop_token& m_stop;
    std::string m_bytes;
};

/// Finds the keys that come more than once, and a few that do not, in a few bytes for each. Most keys come
/// once, and need no entry in a hash table.
class Repeats {
public:
    explicit Repeats(qint64 keys) : m_once(size_t(keys) * bitsPerKey + 1), m_twice(m_once.size()) {}

    void add(const Digest& digest) {
        const size_t bit = digest.second % m_once.size();
        m_twice[bit] = m_once[bit];
        m_once[bit] = true;
    }
    bool mayHave(const Digest& digest) const { return m_twice[digest.second % m_twice.size()]; }

private:
    static constexpr size_t bitsPerKey = 16;

    std::vector<bool> m_once;
    std::vector<bool> m_twice;
};

std::vector<int> decidingColumns(const Changes& changes) {
    std::vector<int> columns = positionsOf(changes.fields, changes.key);
    if (const int cursor = indexOf(changes.fields, changes.cursor); cursor >= 0)
        columns.push_back(cursor);
    return columns;
}

} // namespace

Rivals::Rivals(const QString& folder, const Changes& changes)
    : m_key(pick(changes.fields, positionsOf(changes.fields, changes.key))),
      m_deciding(decidingColumns(changes)), m_decidingFields(pick(changes.fields, m_deciding)),
      m_rows(folder + "/rows", changes.fields, BatchFile::Life::Short),
      m_claims(folder + "/claims", m_decidingFields, BatchFile::Life::Short) {}

void Rivals::add(const Batch& rows) {
    m_rows.add(rows);
    m_claims.add(pick(rows, m_deciding));
}

std::vector<bool> Rivals::beaten(const std::stop_token& stop) {
    std::vector<int> keyColumns(m_key.size());
    std::iota(keyColumns.begin(), keyColumns.end(), 0);
    const bool hasCursor = m_deciding.size() > m_key.size();
    const qint64 count = m_claims.rowsAdded();
    std::vector<bool> result(count);
    for (Pass pass(m_key, count * 2, stop); pass.next();) { // its entries are twice the size
        Repeats repeats(std::min(count, keysPerPass / 2));
        m_claims.forEach([&](const Batch& batch) {
            pass.forEach(pick(batch, keyColumns),
                         [&](int32_t, const Digest& digest) { repeats.add(digest); });
        });
        QHash<Digest, std::pair<Rank, qint64>> best;
        qint64 first = 0;
        m_claims.forEach([&](const Batch& batch) {
            const std::vector<ColumnView> columns = viewsOf(batch);
            pass.forEach(pick(batch, keyColumns), [&](int32_t row, const Digest& digest) {
                if (!repeats.mayHave(digest))
                    return;
                std::pair entry(hasCursor ? rankOf(m_decidingFields.back().type, columns.back(), row)
                                          : Rank(),
                                first + row);
                const auto rival = best.find(digest);
                if (rival == best.end())
                    best.insert(digest, entry);
                else
                    result[entry.first < rival->first ? entry.second : std::exchange(*rival, entry).second] =
                        true;
            });
            first += rowCount(batch);
        });
    }
    return result;
}

void Rivals::forEachWinner(const Take& take, const std::stop_token& stop) {
    const std::vector<bool> isBeaten = beaten(stop);
    qint64 number = 0;
    m_rows.forEach([&](const Batch& batch) {
        std::vector<int32_t> winners;
        for (int32_t row = 0; row < rowCount(batch); ++row) {
            if (!isBeaten[number++])
                winners.push_back(row);
        }
        if (const Batch taken = takeRows(batch, winners))
            take(taken);
    });
}

void sortByFlag(const Fields& key, const std::vector<WrittenKeys>& all, qint64 count, BatchFile& live,
                BatchFile& flagged, const std::stop_token& stop) {
    for (Pass pass(key, count, stop); pass.next();) {
        QHash<Digest, bool> seen;
        std::for_each(all.rbegin(), all.rend(), [&](const WrittenKeys& keys) {
            keys.forEach([&](const Batch& batch) {
                std::vector<int32_t> rows;
                pass.forEach(batch, [&](int32_t row, const Digest& digest) {
                    if (!std::exchange(seen[digest], true))
                        rows.push_back(row);
                });
                if (const Batch taken = takeRows(batch, rows))
                    (keys.areFlagged ? flagged : live).add(taken);
            });
        });
    }
}

qint64 matchKeys(const Fields& key, const KeyMatch& match, const std::stop_token& stop) {
    enum : quint8 { Listed = 1, Seen = 2 };
    const bool listsSurvivors = match.meaning == KeyStream::Survivors;
    qint64 missing = 0;
    const qint64 keys = std::max(match.knownCount + match.upserts.rowsAdded(), match.listed.rowsAdded());
    for (Pass pass(key, keys, stop); pass.next();) {
        QHash<Digest, quint8> marks;
        const auto sort = [&](const Batch& batch, bool isUpsert) {
            std::vector<int32_t> gone;
            std::vector<int32_t> stays;
            pass.forEach(batch, [&](int32_t row, const Digest& digest) {
                const quint8 mark = std::exchange(marks[digest], Seen);
                if (mark != Seen)
                    (isUpsert || (mark == Listed) == listsSurvivors ? stays : gone).push_back(row);
            });
            if (const Batch taken = takeRows(batch, gone))
                match.gone(taken);
            if (const Batch taken = takeRows(batch, stays))
                match.stays(taken);
        };
        match.listed.forEach([&](const Batch& batch) {
            pass.forEach(batch, [&](int32_t, const Digest& digest) { marks[digest] = Listed; });
        });
        match.upserts.forEach([&](const Batch& batch) { sort(batch, true); });
        match.known([&](const Batch& batch) { sort(batch, false); });
        missing += listsSurvivors ? std::count(marks.cbegin(), marks.cend(), Listed) : 0;
    }
    return missing;
}

} // namespace penstock::files
