#pragma once

#include "engine/changelog/spool.h"

#include <array>
#include <span>

namespace penstock {

/// Brings together what is noted about each key, in any order and in flat memory: keys are split by hash
/// into parts, which wait in a spool, and one part at a time is sorted.
class KeyGroups {
public:
    /// Comparison indexes store these bytes.
    struct Entry {
        struct Head {
            uint64_t hash;
            uint64_t digest;
            int64_t tag;
            uint64_t keySize;
        };

        Head head;
        std::string_view key;

        auto order() const { return std::tie(head.hash, key); }
        void appendTo(std::string& bytes) const;
        static std::vector<Entry> parse(std::string_view bytes);
    };
    using Entries = std::span<const Entry>;

    explicit KeyGroups(Spool& spool) : m_spool(spool) {}

    /// Keys that differ only after their first `hashed` bytes come next to each other.
    void add(std::string_view key, uint64_t digest, int64_t tag, size_t hashed = std::string_view::npos);

    /// Each of these may be called once. Entries come by order(), and those of one key by their tags.
    void forEachPart(const std::stop_token& stop, const std::function<void(Entries)>& take);
    void forEachKey(const std::stop_token& stop, const std::function<void(Entries)>& take);

    /// The entries at the front that share a key.
    static Entries firstKeyOf(Entries entries);

private:
    struct Part {
        std::string entries;
        std::vector<size_t> spooled;
    };
    static constexpr size_t partCount = 256;

    Spool& m_spool;
    std::array<Part, partCount> m_parts;
    size_t m_bytesInParts = 0;
};

} // namespace penstock
