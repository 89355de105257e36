#include "engine/capture/comparison.h"

#include <QFile>
#include <QFileInfo>

#include <algorithm>

namespace penstock {
namespace {

constexpr int64_t deletesPerBatch = 16'384;
constexpr int64_t sparedRow = -1;
constexpr int64_t removedRow = -2;

BlockSeal sealOf(const QString& path, const QByteArray& secret) {
    return {secret, QFileInfo(path).fileName().toUtf8()};
}

} // namespace

Comparison::Comparison(Setup setup)
    : m_setup(std::move(setup)), m_keyColumns(positionsOf(m_setup.fields, m_setup.key)),
      m_observedColumns(positionsOf(m_setup.fields,
                                    m_setup.observed.isEmpty() ? namesOf(m_setup.fields) : m_setup.observed)),
      m_seed(seedOf(pick(m_setup.fields, m_observedColumns))),
      m_spool(QFileInfo(m_setup.newIndex).path(), m_setup.secret), m_index(m_setup.newIndex),
      m_deleteBuilder(pick(m_setup.fields, m_keyColumns)) {}

void Comparison::add(const Batch& rows) {
    const auto first = int64_t(m_changed.size());
    const std::vector<ColumnView> key = viewsOf(rows, m_keyColumns);
    const std::vector<ColumnView> observed = viewsOf(rows, m_observedColumns);
    for (int64_t row = 0, count = rowCount(rows); row < count; ++row) {
        const uint64_t digest = digestOf(m_encoder.encode(observed, row), m_seed);
        m_groups.add(m_encoder.encode(key, row), digest, first + row);
    }
    m_changed.resize(first + rowCount(rows));
    if (!m_setup.oldIndex.isEmpty())
        m_rows.push_back({m_spool.add(rows), first, rowCount(rows)});
}

void Comparison::remove(const Batch& batch, const std::vector<int>& columns) {
    const std::vector<ColumnView> key = viewsOf(batch, columns);
    for (int64_t row = 0; row < rowCount(batch); ++row)
        m_groups.add(m_encoder.encode(key, row), 0, removedRow);
}

void Comparison::spare(const Batch& keys) {
    const std::vector<ColumnView> key = viewsOf(keys);
    for (int64_t row = 0; row < rowCount(keys); ++row)
        m_groups.add(m_encoder.encode(key, row), 0, sparedRow);
}

void Comparison::noteDelete(std::string_view key) {
    decodeRow(key, m_deleteBuilder, m_keyColumns.size());
    if (m_deleteBuilder.rows() >= deletesPerBatch)
        m_deletes.push_back(m_spool.add(m_deleteBuilder.finish()));
}

std::string Comparison::comparePart(const std::vector<Entry>& old, KeyGroups::Entries read, bool complete) {
    std::string index;
    const auto unread = [&](const Entry& entry) { complete ? noteDelete(entry.key) : entry.appendTo(index); };
    auto before = old.begin();
    while (!read.empty()) {
        const KeyGroups::Entries rows = KeyGroups::firstKeyOf(read); // they change together
        read = read.subspan(rows.size());
        const Entry& first = rows.front();
        for (; before != old.end() && before->order() < first.order(); ++before)
            unread(*before);
        const Entry* known = before != old.end() && before->order() == first.order() ? &*before++ : nullptr;

        Entry merged{{first.head.hash, 0, 0, first.key.size()}, first.key};
        for (const Entry& entry : rows)
            merged.head.digest += entry.head.digest;
        const bool isLive = rows.back().head.tag != removedRow;
        if (rows.back().head.tag == sparedRow && known != nullptr)
            merged.head.digest = known->head.digest;
        const bool changed = known == nullptr || known->head.digest != merged.head.digest;
        m_isIndexChanged = m_isIndexChanged || (changed && isLive);
        for (const Entry& entry : rows) {
            if (changed && entry.head.tag >= 0 &&
                (known == nullptr ? m_setup.takesInserts : m_setup.takesUpdates))
                m_changed[entry.head.tag] = true;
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

    m_groups.forEachPart(stop, [&](KeyGroups::Entries read) {
        const QByteArray old = oldIndex.isOpen() ? readBlock(oldIndex, oldSeal) : QByteArray();
        writeBlock(m_index, comparePart(Entry::parse(viewOf(old)), read, complete), newSeal);
    });
    if (const Batch rest = m_deleteBuilder.finish())
        m_deletes.push_back(m_spool.add(rest));
    return !m_deletes.empty() || m_isIndexChanged;
}

void Comparison::forEachUpsert(const std::function<void(const Batch&)>& take) {
    for (const auto& [number, first, count] : m_rows) {
        const auto begin = m_changed.begin() + first;
        if (std::find(begin, begin + count, true) != begin + count)
            take(filtered(m_spool.readBatch(number, m_setup.fields),
                          [&](int64_t row) { return bool(begin[row]); }));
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
