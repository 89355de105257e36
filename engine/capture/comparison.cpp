#include "engine/capture/comparison.h"

#include "engine/core/arrow_status.h"

#include <QFile>
#include <QFileInfo>

#include <arrow/array/data.h>
#include <arrow/compute/api_vector.h>
#include <arrow/datum.h>
#include <arrow/record_batch.h>

#include <algorithm>

namespace penstock {
namespace {

constexpr size_t partsMemoryBytes = size_t(16) << 20;
constexpr int64_t deletesPerBatch = 16'384;
constexpr int64_t removedRow = -1;

BlockSeal sealOf(const QString& path, const QByteArray& secret) {
    return {secret, QFileInfo(path).fileName().toUtf8()};
}

} // namespace

/// An index is one block per part, each a list of these in order.
struct Comparison::Entry {
    struct Head {
        uint64_t hash;
        uint64_t digest;
        int64_t row;
        uint64_t keySize;
    };

    Head head;
    std::string_view key;

    auto order() const { return std::tie(head.hash, key); }

    void appendTo(std::string& bytes) const {
        bytes.append(reinterpret_cast<const char*>(&head), sizeof head).append(key);
    }

    static std::vector<Entry> parse(std::string_view bytes) {
        std::vector<Entry> entries;
        while (bytes.size() >= sizeof(Head)) {
            Entry& entry = entries.emplace_back();
            std::memcpy(&entry.head, bytes.data(), sizeof(Head));
            entry.key = bytes.substr(sizeof(Head), entry.head.keySize);
            bytes.remove_prefix(sizeof(Head) + entry.key.size());
        }
        return entries;
    }
};

Comparison::Comparison(Setup setup)
    : m_setup(std::move(setup)), m_keyColumns(positionsOf(m_setup.fields, m_setup.key)),
      m_observedColumns(positionsOf(m_setup.fields,
                                    m_setup.observed.isEmpty() ? namesOf(m_setup.fields) : m_setup.observed)),
      m_seed(seedOf(pick(m_setup.fields, m_observedColumns))),
      m_spool(QFileInfo(m_setup.newIndex).path(), m_setup.secret), m_index(m_setup.newIndex),
      m_deleteBuilder(pick(m_setup.fields, m_keyColumns)) {}

void Comparison::note(std::string_view key, uint64_t digest, int64_t row) {
    const Entry entry{{digestOf(key), digest, row, key.size()}, key};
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

void Comparison::add(const Batch& rows) {
    const auto first = int64_t(m_changed.size());
    const std::vector<ColumnView> key = viewsOf(rows, m_keyColumns);
    const std::vector<ColumnView> observed = viewsOf(rows, m_observedColumns);
    for (int64_t row = 0, count = rowCount(rows); row < count; ++row) {
        const uint64_t digest = digestOf(m_encoder.encode(observed, row), m_seed);
        note(m_encoder.encode(key, row), digest, first + row);
    }
    m_changed.resize(first + rowCount(rows));
    if (!m_setup.oldIndex.isEmpty())
        m_rows.push_back({m_spool.add(rows), first, rowCount(rows)});
}

void Comparison::remove(const Batch& batch, const std::vector<int>& columns) {
    const std::vector<ColumnView> key = viewsOf(batch, columns);
    for (int64_t row = 0; row < rowCount(batch); ++row)
        note(m_encoder.encode(key, row), 0, removedRow);
}

void Comparison::noteDelete(std::string_view key) {
    decodeRow(key, m_deleteBuilder, m_keyColumns.size());
    if (m_deleteBuilder.rows() >= deletesPerBatch)
        m_deletes.push_back(m_spool.add(m_deleteBuilder.finish()));
}

std::string Comparison::comparePart(const std::vector<Entry>& old, const std::vector<Entry>& read,
                                    bool complete) {
    std::string index;
    const auto unread = [&](const Entry& entry) { complete ? noteDelete(entry.key) : entry.appendTo(index); };
    auto before = old.begin();
    for (auto first = read.begin(); first != read.end();) {
        for (; before != old.end() && before->order() < first->order(); ++before)
            unread(*before);
        const Entry* known = before != old.end() && before->order() == first->order() ? &*before++ : nullptr;

        // Rows that share a key change together.
        const auto last = std::find_if(first, read.end(),
                                       [&](const Entry& entry) { return entry.order() != first->order(); });
        Entry merged{{first->head.hash, 0, 0, first->key.size()}, first->key};
        bool isLive = false;
        for (auto entry = first; entry != last; ++entry) {
            merged.head.digest += entry->head.digest;
            isLive = isLive || entry->head.row != removedRow;
        }
        const bool changed = known == nullptr || known->head.digest != merged.head.digest;
        for (; first != last; ++first) {
            if (changed && first->head.row != removedRow)
                m_changed[first->head.row] = true;
        }
        if (isLive)
            merged.appendTo(index);
        else if (known != nullptr)
            noteDelete(merged.key);
    }
    std::for_each(before, old.end(), unread);
    return index;
}

bool Comparison::compare(bool complete, const std::stop_token& stop) {
    QFile oldIndex(m_setup.oldIndex);
    if (!m_setup.oldIndex.isEmpty())
        openFile(oldIndex, {}, QIODevice::ReadOnly);
    openFile(m_index, QFileInfo(m_setup.newIndex).path(), QIODevice::WriteOnly);
    const BlockSeal oldSeal = sealOf(m_setup.oldIndex, m_setup.secret);
    const BlockSeal newSeal = sealOf(m_setup.newIndex, m_setup.secret);

    for (Part& part : m_parts) {
        throwIfCanceled(stop);
        std::string bytes = std::move(part.entries);
        for (const size_t number : part.spooled)
            bytes += viewOf(m_spool.read(number));
        std::vector<Entry> read = Entry::parse(bytes);
        std::ranges::sort(read, [](const Entry& a, const Entry& b) { return a.order() < b.order(); });
        const QByteArray old = oldIndex.isOpen() ? readBlock(oldIndex, oldSeal) : QByteArray();
        writeBlock(m_index, comparePart(Entry::parse(viewOf(old)), read, complete), newSeal);
    }
    if (const Batch rest = m_deleteBuilder.finish())
        m_deletes.push_back(m_spool.add(rest));
    return !m_deletes.empty() || std::find(m_changed.begin(), m_changed.end(), true) != m_changed.end();
}

void Comparison::forEachUpsert(const std::function<void(const Batch&)>& take) {
    for (const auto& [number, first, count] : m_rows) {
        const auto begin = m_changed.begin() + first;
        if (std::find(begin, begin + count, true) == begin + count)
            continue;
        ColumnBuilder wanted(arrow::boolean());
        for (int64_t row = 0; row < count; ++row)
            wanted.appendBoolean(begin[row]);
        take(must(arrow::compute::Filter(m_spool.readBatch(number, m_setup.fields), wanted.finish()))
                 .record_batch());
    }
}

void Comparison::forEachDelete(const std::function<void(const Batch&)>& take) {
    for (const size_t number : m_deletes)
        take(m_spool.readBatch(number, pick(m_setup.fields, m_keyColumns)));
}

void Comparison::commit() {
    if (!m_index.commit())
        throw writeError(m_index);
}

} // namespace penstock
