#include "engine/capture/journals.h"

#include "engine/changelog/key_groups.h"
#include "engine/core/random_key.h"

#include <algorithm>

namespace penstock {
namespace {

constexpr size_t mostBlockBytes = size_t(1) << 20;
constexpr size_t leastBlockBytes = size_t(8) << 10;
constexpr size_t sharedBytes = size_t(16) << 20;

struct Sizes {
    uint32_t key;
    uint32_t note;
};

} // namespace

QByteArray passingKey() {
    return randomKey();
}

class Journals::SpooledJournal : public Journal {
public:
    explicit SpooledJournal(Journals& shared) : m_shared(shared) {}

    void add(std::string_view key, std::string_view note) override {
        const Sizes sizes{uint32_t(key.size()), uint32_t(note.size())};
        m_open.append(reinterpret_cast<const char*>(&sizes), sizeof sizes).append(key).append(note);
        ++m_count;
        if (m_open.size() < std::clamp(sharedBytes / m_shared.m_made, leastBlockBytes, mostBlockBytes))
            return;
        const std::scoped_lock lock(m_shared.m_mutex);
        m_blocks.push_back(m_shared.m_spool.add(m_open));
        m_open.clear();
    }

    void keepLast() override {
        Spool spool(m_shared.m_folder, passingKey());
        KeyGroups groups(spool);
        for (int64_t number = 0; const std::optional<Entry> entry = next(); ++number)
            groups.add(entry->key, 0, number);
        m_isLast.resize(m_count);
        groups.forEachKey(m_shared.m_stop,
                          [&](KeyGroups::Entries entries) { m_isLast[entries.back().head.tag] = true; });
        m_nextBlock = m_given = 0;
    }

    std::optional<Entry> next() override {
        while (m_given < m_count) {
            if (m_rest.empty())
                loadBlock();
            Sizes sizes{};
            std::memcpy(&sizes, m_rest.data(), sizeof sizes);
            const Entry entry{m_rest.substr(sizeof sizes, sizes.key),
                              m_rest.substr(sizeof sizes + sizes.key, sizes.note)};
            m_rest.remove_prefix(sizeof sizes + sizes.key + sizes.note);
            if (const size_t number = m_given++; m_isLast.empty() || m_isLast[number])
                return entry;
        }
        m_loaded.clear();
        return std::nullopt;
    }

private:
    void loadBlock() {
        throwIfCanceled(m_shared.m_stop);
        if (m_nextBlock == m_blocks.size()) {
            m_rest = m_open;
            return;
        }
        const std::scoped_lock lock(m_shared.m_mutex);
        m_loaded = m_shared.m_spool.read(m_blocks[m_nextBlock++]);
        m_rest = viewOf(m_loaded);
    }

    Journals& m_shared;
    std::vector<size_t> m_blocks;
    std::string m_open; ///< the last block
    size_t m_count = 0;
    std::vector<bool> m_isLast;

    size_t m_nextBlock = 0;
    size_t m_given = 0;
    QByteArray m_loaded;
    std::string_view m_rest;
};

Journals::Journals(const QString& folder, std::stop_token stop)
    : m_folder(folder), m_stop(std::move(stop)), m_spool(folder, passingKey()) {}

std::unique_ptr<Journal> Journals::make() {
    ++m_made;
    return std::make_unique<SpooledJournal>(*this);
}

} // namespace penstock
