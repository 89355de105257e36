#pragma once

#include "engine/changelog/spool.h"
#include "engine/core/diff.h"

#include <array>
#include <stop_token>

namespace penstock {

/// The digests of one side's rows, in flat memory. They are split by key into parts, each with a sum, so
/// that only parts whose sums differ need to be read back from the spool.
class Tally {
public:
    struct Entry {
        uint64_t key;
        uint64_t digest; ///< of all the row's values, or one of the two below
        int64_t rank;    ///< of the rows of one key, the highest counts
    };

    /// The row says that its key is deleted.
    static constexpr uint64_t deleted = 0;
    /// What the row should hold is no longer known.
    static constexpr uint64_t unknown = 1;
    static constexpr size_t partCount = 256;

    /// `folder` takes the spool.
    explicit Tally(const QString& folder) : m_spool(folder, {}) {}

    void add(const Entry& entry) {
        Part& part = m_parts[entry.key % partCount];
        part.sum += entry.digest;
        part.entries.push_back(entry);
        if (part.entries.size() == entriesPerBlock) [[unlikely]]
            spill(part);
    }

    uint64_t sumOf(size_t part) const { return m_parts[part].sum; }
    /// By key and rank, and else in the order that they came in.
    std::vector<Entry> sorted(size_t part);

private:
    struct Part {
        uint64_t sum = 0;
        std::vector<Entry> entries;
        std::vector<size_t> spooled;
    };
    static constexpr size_t entriesPerBlock = 1024;

    void spill(Part& part);

    Spool m_spool;
    std::array<Part, partCount> m_parts;
};

/// How the rows of two tallies are paired.
struct MatchRules {
    bool hasKey = true;      ///< without one, an entry's key is its digest
    bool keysRepeat = false; ///< in the source
    bool lastWins = false;   ///< of those with the highest rank; otherwise any of them is right
    bool tableHasVersions = false;
    bool allowsExtraRows = false;
    bool extraRowsAreUnknown = false;
    bool unknownMayBeNewer = false; ///< than the source's row of its key
    size_t listed = 0;              ///< the mismatches of each kind that are kept, however many there are
};

struct Mismatch {
    Diff::Change change;
    uint64_t key;
    uint64_t before; ///< the digest of the table's row
    uint64_t after;  ///< and of the source's
};

struct Matching {
    std::array<qint64, 3> counts{}; ///< by Diff::Change
    std::vector<Mismatch> mismatches;
    bool hasAll = true; ///< `mismatches` has every one
    qint64 extra = 0;   ///< rows whose key the source lacks, allowed or not
    qint64 copies = 0;  ///< deletes that are further copies of a right row
    qint64 unknown = 0; ///< rows that could not be judged
};

Matching match(Tally& source, Tally& table, const MatchRules& rules, const std::stop_token& stop);

} // namespace penstock
