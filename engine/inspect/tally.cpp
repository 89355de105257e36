#include "engine/inspect/tally.h"

#include <algorithm>
#include <span>

namespace penstock {
namespace {

using Entry = Tally::Entry;
using Entries = std::span<const Entry>;
using Change = Diff::Change;

constexpr size_t mostMismatches = 250'000;

/// Takes the entries of `key` from the front of `entries`.
Entries takeKey(Entries& entries, uint64_t key) {
    size_t count = 0;
    while (count < entries.size() && entries[count].key == key)
        ++count;
    return std::exchange(entries, entries.subspan(count)).first(count);
}

Entries highest(Entries entries) {
    while (!entries.empty() && entries.front().rank != entries.back().rank)
        entries = entries.subspan(1);
    return entries;
}

class Matcher {
public:
    explicit Matcher(const MatchRules& rules) : m_rules(rules) {}

    void matchPart(Entries source, Entries table) {
        while (!source.empty() || !table.empty()) {
            const uint64_t key = source.empty()  ? table[0].key
                                 : table.empty() ? source[0].key
                                                 : std::min(source[0].key, table[0].key);
            const Entries wanted = takeKey(source, key);
            const Entries found = takeKey(table, key);
            m_rules.hasKey ? matchKey(key, wanted, found) : matchCopies(key, wanted.size(), found.size());
        }
    }

    Matching take() { return std::move(m_result); }

private:
    void add(const Mismatch& mismatch) {
        const auto earlier = size_t(m_result.counts.at(size_t(mismatch.change))++);
        if (m_result.mismatches.size() < mostMismatches || earlier < m_rules.listed)
            m_result.mismatches.push_back(mismatch);
        else
            m_result.hasAll = false;
    }

    void matchCopies(uint64_t digest, size_t wanted, size_t found) {
        for (size_t i = std::min(wanted, found); i < std::max(wanted, found); ++i)
            add({wanted > found ? Change::Insert : Change::Delete, digest, digest, digest});
    }

    void matchKey(uint64_t key, Entries wanted, Entries found) {
        wanted = m_rules.lastWins && !wanted.empty() ? wanted.last(1) : highest(wanted);
        if (m_rules.tableHasVersions)
            found = highest(found);
        while (!found.empty() && found.back().digest == Tally::deleted)
            found = found.first(found.size() - 1);
        const auto isWanted = [&](uint64_t digest) {
            return std::ranges::find(wanted, digest, &Entry::digest) != wanted.end();
        };
        if (found.empty()) {
            if (!wanted.empty() && !isWanted(Tally::deleted))
                add({Change::Insert, key, 0, wanted.back().digest});
            return;
        }
        const bool isUnknown = found.back().digest == Tally::unknown;
        if (wanted.empty() ? isUnknown || m_rules.extraRowsAreUnknown
                           : isUnknown && m_rules.unknownMayBeNewer) {
            m_result.unknown += wanted.empty() && m_rules.allowsExtraRows ? 0 : std::ssize(found);
            return;
        }
        if (wanted.empty()) {
            m_result.extra += std::ssize(found);
            if (m_rules.allowsExtraRows)
                return;
        }

        // One of the table's rows stands for the key, and any other is one too many.
        auto kept = std::ranges::find_if(found, isWanted, &Entry::digest);
        if (kept == found.end() && !wanted.empty() && wanted.back().digest != Tally::deleted) {
            kept = found.begin();
            add({Change::Update, key, kept->digest, wanted.back().digest});
        }
        for (auto row = found.begin(); row != found.end(); ++row) {
            if (row == kept)
                continue;
            add({Change::Delete, key, row->digest, 0});
            m_result.copies += kept != found.end() ? 1 : 0;
        }
    }

    const MatchRules& m_rules;
    Matching m_result;
};

} // namespace

void Tally::spill(Part& part) {
    part.spooled.push_back(m_spool.add(
        {reinterpret_cast<const char*>(part.entries.data()), part.entries.size() * sizeof(Entry)}));
    part.entries.clear();
}

std::vector<Entry> Tally::sorted(size_t part) {
    const auto& [sum, latest, spooled] = m_parts.at(part);
    std::vector<Entry> entries(spooled.size() * entriesPerBlock);
    for (size_t i = 0; i < spooled.size(); ++i)
        std::memcpy(&entries[i * entriesPerBlock], m_spool.read(spooled[i]).constData(),
                    entriesPerBlock * sizeof(Entry));
    entries.insert(entries.end(), latest.begin(), latest.end());
    std::ranges::stable_sort(entries, {},
                             [](const Entry& entry) { return std::pair(entry.key, entry.rank); });
    return entries;
}

Matching match(Tally& source, Tally& table, const MatchRules& rules, const std::stop_token& stop) {
    Matcher matcher(rules);
    const bool everyEntryCounts = !rules.hasKey || (!rules.keysRepeat && !rules.tableHasVersions);
    for (size_t part = 0; part < Tally::partCount; ++part) {
        throwIfCanceled(stop);
        if (!everyEntryCounts || source.sumOf(part) != table.sumOf(part))
            matcher.matchPart(source.sorted(part), table.sorted(part));
    }
    return matcher.take();
}

} // namespace penstock
