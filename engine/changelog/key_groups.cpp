#include "engine/changelog/key_groups.h"

#include "engine/core/row_codec.h"

#include <algorithm>

namespace penstock {
namespace {

constexpr size_t partsMemoryBytes = size_t(16) << 20;

} // namespace

void KeyGroups::Entry::appendTo(std::string& bytes) const {
    bytes.append(reinterpret_cast<const char*>(&head), sizeof head).append(key);
}

std::vector<KeyGroups::Entry> KeyGroups::Entry::parse(std::string_view bytes) {
    std::vector<Entry> entries;
    while (bytes.size() >= sizeof(Head)) {
        Entry& entry = entries.emplace_back();
        std::memcpy(&entry.head, bytes.data(), sizeof(Head));
        entry.key = bytes.substr(sizeof(Head), entry.head.keySize);
        bytes.remove_prefix(sizeof(Head) + entry.key.size());
    }
    return entries;
}

void KeyGroups::add(std::string_view key, uint64_t digest, int64_t tag, size_t hashed) {
    const Entry entry{{digestOf(key.substr(0, hashed)), digest, tag, key.size()}, key};
    entry.appendTo(m_parts[entry.head.hash % partCount].entries);
    m_bytesInParts += sizeof(Entry::Head) + key.size();
    if (m_bytesInParts < partsMemoryBytes)
        return;
    for (Part& part : m_parts) {
        part.spooled.push_back(m_spool.add(part.entries));
        part.entries.clear();
    }
    m_bytesInParts = 0;
}

void KeyGroups::forEachPart(const std::stop_token& stop, const std::function<void(Entries)>& take) {
    for (Part& part : m_parts) {
        throwIfCanceled(stop);
        std::string bytes = std::move(part.entries);
        for (const size_t number : part.spooled)
            bytes += viewOf(m_spool.read(number));
        std::vector<Entry> entries = Entry::parse(bytes);
        std::ranges::sort(entries, [](const Entry& a, const Entry& b) {
            return std::tie(a.head.hash, a.key, a.head.tag) < std::tie(b.head.hash, b.key, b.head.tag);
        });
        take(entries);
    }
}

void KeyGroups::forEachKey(const std::stop_token& stop, const std::function<void(Entries)>& take) {
    forEachPart(stop, [&](Entries rest) {
        while (!rest.empty()) {
            const Entries group = firstKeyOf(rest);
            take(group);
            rest = rest.subspan(group.size());
        }
    });
}

KeyGroups::Entries KeyGroups::firstKeyOf(Entries entries) {
    return {entries.begin(), std::ranges::find_if(entries, [&](const Entry& entry) {
                return entry.order() != entries.front().order();
            })};
}

} // namespace penstock
