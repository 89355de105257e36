#include "engine/connectors/files/write/keys.h"

#include "engine/core/error.h"
#include "engine/core/row_codec.h"
#include "engine/core/value_text.h"

namespace penstock::files {
namespace {

constexpr size_t recentKeys = 4096;

/// Appends bytes that are equal when the values are, as 1.0 and 1.00 are.
void appendValue(std::string& bytes, const Type& type, const ColumnView& column, int64_t row) {
    const auto appendSized = [&](std::string_view value) {
        const auto size = quint32(value.size());
        bytes.append(reinterpret_cast<const char*>(&size), sizeof size).append(value);
    };
    bytes += column.isNull(row) ? '0' : '1';
    if (column.isNull(row))
        return;
    if (column.layout() == Layout::Fixed)
        bytes += column.bytes(row);
    else if (type.kind == Kind::Text && !type.array)
        appendSized(column.bytes(row));
    else
        appendSized(valueText(type, column, row));
}

/// The rows of batches that are gone over again, by a mark for each one's number.
class Marked {
public:
    explicit Marked(std::vector<bool> marks) : m_marks(std::move(marks)) {}

    void give(const Batch& batch, const Take& take) {
        const qint64 first = std::exchange(m_next, m_next + rowCount(batch));
        if (const Batch rows = filtered(batch, [&](int64_t row) { return bool(m_marks[first + row]); }))
            take(rows);
    }

private:
    std::vector<bool> m_marks;
    qint64 m_next = 0;
};

} // namespace

NumberedKeys::NumberedKeys(Fields key, const QString& folder, std::stop_token stop)
    : m_key(std::move(key)), m_stop(std::move(stop)), m_spool(folder, {}), m_groups(m_spool),
      m_recent(recentKeys) {}

void NumberedKeys::add(const Batch& keys, const RankOf& rankOf) {
    throwIfCanceled(m_stop);
    const std::vector<ColumnView> columns = viewsOf(keys);
    std::string bytes;
    for (int64_t row = 0, end = rowCount(keys); row < end; ++row) {
        bytes.clear();
        for (size_t i = 0; i < columns.size(); ++i)
            appendValue(bytes, m_key[i].type, columns[i], row);
        const size_t keySize = bytes.size();
        if (rankOf)
            appendRank(bytes, rankOf(row));
        const std::string_view key(bytes.data(), keySize);
        Recent& recent = m_recent[digestOf(key) % recentKeys];
        if (recent.keySize != keySize || !recent.bytes.starts_with(key)) {
            group(recent);
            recent.keySize = keySize;
            recent.first = m_count;
        }
        if (recent.first == m_count || bytes >= recent.bytes) {
            std::swap(recent.bytes, bytes);
            recent.last = m_count;
        }
        ++m_count;
    }
}

// An entry's digest holds the size of its key, so that forEachKey() can tell the key from the rank.
void NumberedKeys::group(const Recent& recent) {
    if (recent.bytes.empty())
        return;
    m_groups.add(recent.bytes, recent.keySize, recent.first, recent.keySize);
    if (recent.last != recent.first)
        m_groups.add(recent.bytes, recent.keySize, recent.last, recent.keySize);
}

void NumberedKeys::forEachKey(const std::function<void(qint64, qint64)>& take) {
    for (const Recent& recent : m_recent)
        group(recent);
    const auto keyOf = [](const KeyGroups::Entry& entry) {
        return std::pair(entry.head.hash, entry.key.substr(0, entry.head.digest));
    };
    m_groups.forEachPart(m_stop, [&](KeyGroups::Entries entries) {
        for (size_t first = 0, last = 0; last < entries.size(); ++last) {
            if (last + 1 == entries.size() || keyOf(entries[last]) != keyOf(entries[last + 1]))
                take(entries[std::exchange(first, last + 1)].head.tag, entries[last].head.tag);
        }
    });
}

std::vector<bool> NumberedKeys::lastOfEach() {
    std::vector<bool> isLast(m_count);
    forEachKey([&](qint64, qint64 last) { isLast[last] = true; });
    return isLast;
}

Rivals::Rivals(const QString& folder, const Changes& changes, std::stop_token stop)
    : m_changes(changes), m_keyColumns(positionsOf(changes.fields, changes.key)),
      m_rows(folder + "/rows", changes.fields, BatchFile::Life::Short),
      m_keys(pick(changes.fields, m_keyColumns), folder, std::move(stop)) {}

void Rivals::add(const Batch& rows) {
    m_rows.add(rows);
    const Batch keys = pick(rows, m_keyColumns);
    const int cursor = indexOf(m_changes.fields, m_changes.cursor);
    if (cursor < 0)
        return m_keys.add(keys);
    const ColumnView column = viewsOf(rows, {cursor}).front();
    m_keys.add(keys, [&](int64_t row) { return rankOf(m_changes.fields[cursor].type, column, row); });
}

void Rivals::forEachWinner(const Take& take) {
    Marked winners(m_keys.lastOfEach());
    m_rows.forEach([&](const Batch& batch) { winners.give(batch, take); });
}

void sortByFlag(const Fields& key, const std::vector<WrittenKeys>& all, BatchFile& live, BatchFile& flagged,
                const QString& folder, const std::stop_token& stop) {
    NumberedKeys numbered(key, folder, stop);
    for (const WrittenKeys& keys : all)
        keys.forEach([&](const Batch& batch) { numbered.add(batch); });
    Marked newest(numbered.lastOfEach());
    for (const WrittenKeys& keys : all) {
        BatchFile& file = keys.areFlagged ? flagged : live;
        keys.forEach(
            [&](const Batch& batch) { newest.give(batch, [&](const Batch& rows) { file.add(rows); }); });
    }
}

qint64 matchKeys(const Fields& key, const KeyMatch& match, const QString& folder,
                 const std::stop_token& stop) {
    NumberedKeys numbered(key, folder, stop);
    const Take add = [&](const Batch& batch) { numbered.add(batch); };
    match.upserts.forEach(add);
    const qint64 firstKnown = numbered.count();
    match.known(add);
    const qint64 firstListed = numbered.count();
    match.listed.forEach(add);

    const bool listsSurvivors = match.meaning == KeyStream::Survivors;
    qint64 missing = 0;
    std::vector<bool> isGone(firstListed);
    std::vector<bool> doesStay(firstListed);
    numbered.forEachKey([&](qint64 first, qint64 last) {
        const bool isListed = last >= firstListed;
        if (first >= firstListed)
            missing += listsSurvivors ? 1 : 0;
        else
            (first < firstKnown || isListed == listsSurvivors ? doesStay : isGone)[first] = true;
    });

    Marked gone(std::move(isGone));
    Marked staying(std::move(doesStay));
    const Take sort = [&](const Batch& batch) {
        gone.give(batch, match.gone);
        staying.give(batch, match.stays);
    };
    match.upserts.forEach(sort);
    match.known(sort);
    return missing;
}

} // namespace penstock::files
