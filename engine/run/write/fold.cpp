#include "engine/run/write/fold.h"

#include "engine/changelog/spooled_stream.h"
#include "engine/connectors/destination.h"
#include "engine/core/whole_object.h"
#include "engine/transform/conform.h"

#include <algorithm>

namespace penstock {
namespace {

// An entry's digest says which of these it is. Its tag is its log's number and then its row.
enum Event : uint64_t { Upserted, Listed, UndoneUpsert, UndoneKey };
constexpr int rowBits = 40;
constexpr int64_t keysPerBatch = 16'384;

qint64 logOf(const KeyGroups::Entry& entry) {
    return entry.head.tag >> rowBits;
}

qint64 rowOf(const KeyGroups::Entry& entry) {
    return entry.head.tag & ((qint64(1) << rowBits) - 1);
}

// No source's field can have this name.
Field markField() {
    return {QChar(0) + QString(deletedColumn), {Kind::Boolean}};
}

bool isWhole(const LogFile& log) {
    return holdsWholeObject(log.header.changes);
}

bool listsAllKeys(const LogFile& log) {
    return isWhole(log) || log.header.changes.keyStream == KeyStream::Survivors;
}

/// Widens `fields` to hold `others` too, unless one of them cannot be.
bool widenFor(Fields& fields, const Fields& others) {
    Fields wider = fields;
    for (const Field& other : others) {
        const int position = indexOf(wider, other.name);
        if (position < 0)
            continue;
        const std::optional<Type> common = commonType(other.type, wider[position].type);
        if (!common)
            return false;
        wider[position].type = *common;
        wider[position].nullable = wider[position].nullable || other.nullable;
    }
    fields = wider;
    return true;
}

} // namespace

Fold::Fold(Setup setup) : m_setup(std::move(setup)), m_spool(m_setup.scratchFolder, m_setup.secret) {
    findShape();
    const std::vector<LogFile>& logs = m_setup.logs;
    m_rows.resize(logs.size());
    if (m_keyFields.empty()) {
        m_upsertCount = logs.empty() ? 0 : logs.back().header.upserts;
        return;
    }
    m_listingsAfter.resize(logs.size() + 1);
    for (size_t i = logs.size(); i > 0; --i)
        m_listingsAfter[i - 1] = m_listingsAfter[i] + (listsAllKeys(logs[i - 1]) ? 1 : 0);

    Spool spilled(m_setup.scratchFolder, m_setup.secret);
    KeyGroups groups(spilled);
    qint64 number = 0;
    for (const std::vector<LogFile>* series : {&m_setup.logs, &m_setup.undone}) {
        for (const LogFile& file : *series)
            noteKeys(groups, file, number++);
    }
    m_keyBuilder.emplace(m_keyFields);
    groups.forEachKey(m_setup.stop, [&](KeyGroups::Entries entries) { decide(entries); });
    if (const Batch rest = m_keyBuilder->finish())
        m_keyBatches.push_back(m_spool.add(rest));
}

BatchStream Fold::prepared(BatchStream stream) const {
    return m_setup.prepare ? m_setup.prepare(std::move(stream)) : stream;
}

void Fold::findShape() {
    std::vector<LogFile>& logs = m_setup.logs;
    std::vector<LogFile>& undone = m_setup.undone;
    const auto fieldsOf = [&](const LogFile& log) { return prepared({log.header.changes.fields}).fields; };
    const LogFile last = logs.empty() ? undone.back() : logs.back();
    m_changes = last.header.changes;
    m_changes.fields = fieldsOf(last);

    // Under another key, or a type that had to be reloaded, nothing of the earlier logs is left.
    const auto stays = std::find_if(logs.rbegin(), logs.rend(), [&](const LogFile& log) {
        const bool sameKey = !m_changes.key.isEmpty() && log.header.changes.key == m_changes.key;
        return log.sequence != last.sequence && !(sameKey && widenFor(m_changes.fields, fieldsOf(log)));
    });
    logs.erase(logs.begin(), stays.base());

    const auto any = [&](const std::vector<LogFile>& series, bool Changes::*flag, bool value = true) {
        return std::ranges::any_of(series,
                                   [&](const LogFile& log) { return log.header.changes.*flag == value; });
    };
    const bool hasWhole = std::ranges::any_of(logs, isWhole);
    m_changes.snapshot = any(logs, &Changes::snapshot);
    m_changes.partial = m_changes.snapshot && !hasWhole;
    m_changes.resync = any(logs, &Changes::resync) || any(undone, &Changes::resync);
    m_changes.keyIsUnique = !any(logs, &Changes::keyIsUnique, false) && !any(logs, &Changes::keepsNewer);
    m_changes.keepsNewer = !any(logs, &Changes::keepsNewer, false);
    const bool sparesKeys =
        std::ranges::any_of(logs, [](const LogFile& log) { return isWhole(log) && log.header.keys > 0; });
    m_changes.keyStream = (hasWhole && !sparesKeys) || m_changes.key.isEmpty() ? KeyStream::None
                          : std::ranges::any_of(logs, listsAllKeys)            ? KeyStream::Survivors
                                                                               : KeyStream::Deletes;

    if (!undone.empty()) {
        m_isLimited = m_setup.onlyUndoneRows && std::ranges::none_of(undone, listsAllKeys) &&
                      !any(undone, &Changes::snapshot);
        m_changes.snapshot = !m_isLimited;
        m_changes.partial = m_changes.keepsNewer = false;
        m_changes.keyStream = m_changes.key.isEmpty() ? KeyStream::None : KeyStream::Deletes;
    }
    std::erase_if(undone, [&](const LogFile& log) {
        if (log.header.changes.key != m_changes.key || !widenFor(m_changes.fields, fieldsOf(log)))
            return true;
        for (const Field& field : fieldsOf(log)) {
            if (indexOf(m_changes.fields, field.name) < 0)
                m_changes.fields.push_back(field);
        }
        return false;
    });
    m_keyFields = pick(m_changes.fields, positionsOf(m_changes.fields, m_changes.key));
}

void Fold::noteKeys(KeyGroups& groups, const LogFile& file, qint64 number) {
    const bool isUndone = number >= std::ssize(m_rows);
    const std::unique_ptr<LogReader> log = m_setup.open(file.path);
    const Changes& changes = file.header.changes;
    const std::vector<int> positions = positionsOf(changes.fields, changes.key);
    RowEncoder encoder;
    const auto note = [&](Event event, const std::function<Batch()>& next) {
        const BatchStream keys = conformed(prepared({pick(changes.fields, positions), next}), m_keyFields);
        std::vector<qint64> ends;
        for (qint64 first = 0; const Batch batch = keys.next(); first = ends.back()) {
            throwIfCanceled(m_setup.stop);
            const std::vector<ColumnView> columns = viewsOf(batch);
            for (int64_t row = 0, rows = rowCount(batch); row < rows; ++row)
                groups.add(encoder.encode(columns, row), event, (number << rowBits) + first + row);
            ends.push_back(first + rowCount(batch));
        }
        return ends;
    };
    log->onlyFields(positions);
    const std::vector<qint64> ends =
        note(isUndone ? UndoneUpsert : Upserted, [&] { return log->nextUpserts(); });
    if (!isUndone) {
        const std::vector<bool> none(ends.empty() ? 0 : ends.back());
        m_rows[number] = {ends, none, none};
    }
    if (!isUndone || m_isLimited)
        note(isUndone ? UndoneKey : Listed, [&] { return log->nextKeys(); });
}

bool Fold::isDeleted(KeyGroups::Entries entries, qint64 lastUpsert) const {
    qint64 survived = 0;
    qint64 counted = lastUpsert;
    for (const KeyGroups::Entry& entry : entries) {
        if (entry.head.digest != Listed || logOf(entry) <= counted)
            continue;
        counted = logOf(entry);
        if (m_setup.logs[counted].header.changes.keyStream == KeyStream::Deletes)
            return true;
        ++survived;
    }
    return survived < m_listingsAfter[lastUpsert + 1];
}

void Fold::decide(KeyGroups::Entries entries) {
    const auto has = [&](Event event) {
        return std::ranges::any_of(entries,
                                   [&](const KeyGroups::Entry& entry) { return entry.head.digest == event; });
    };
    if (m_isLimited && !has(UndoneUpsert) && !has(UndoneKey))
        return;
    qint64 lastUpsert = -1;
    for (const KeyGroups::Entry& entry : entries)
        lastUpsert = entry.head.digest == Upserted ? logOf(entry) : lastUpsert;
    const bool deleted = m_setup.deleted != Deleted::Kept && isDeleted(entries, lastUpsert);
    const bool hasRow = lastUpsert >= 0 && (!deleted || m_setup.deleted == Deleted::Marked);

    // The destination picks among a key's rows in one log, and among those that a log is not to overrule.
    qint64 from = lastUpsert;
    for (auto entry = entries.rbegin(); hasRow && entry != entries.rend(); ++entry) {
        if (entry->head.digest != Upserted)
            continue;
        if (logOf(*entry) < from && !m_setup.logs[from].header.changes.keepsNewer)
            break;
        from = logOf(*entry);
        m_rows[from].isLast[rowOf(*entry)] = true;
        m_rows[from].isDeleted[rowOf(*entry)] = deleted;
        m_marksDeleted = m_marksDeleted || deleted;
        ++m_upsertCount;
    }

    const bool isListed = !m_setup.undone.empty()                       ? has(UndoneUpsert) && !hasRow
                          : m_changes.keyStream == KeyStream::Survivors ? !deleted
                                                                        : deleted;
    if (isListed && m_changes.keyStream != KeyStream::None)
        addKey(entries.front().key);
}

void Fold::addKey(std::string_view key) {
    BatchBuilder& builder = m_keyBuilder.value();
    decodeRow(key, builder, m_keyFields.size());
    ++m_keyCount;
    if (builder.rows() >= keysPerBatch)
        m_keyBatches.push_back(m_spool.add(builder.finish()));
}

BatchStream Fold::upsertsOf(size_t number) {
    const LogFile& file = m_setup.logs[number];
    const Rows& rows = m_rows[number];
    const auto marks = std::make_shared<ColumnBuilder>(arrowType({Kind::Boolean}));
    const auto lastRows = [this, &rows, marks, log = std::shared_ptr(m_setup.open(file.path)),
                           next = size_t(0)]() mutable {
        if (m_keyFields.empty())
            return log->nextUpserts();
        Batch batch;
        for (; !batch && next < rows.batchEnds.size(); ++next) {
            const qint64 first = next == 0 ? 0 : rows.batchEnds[next - 1];
            const auto end = rows.isLast.begin() + rows.batchEnds[next];
            if (std::find(rows.isLast.begin() + first, end, true) == end) {
                log->skipUpserts(1);
                continue;
            }
            batch = filtered(log->nextUpserts(), [&](int64_t row) {
                if (m_marksDeleted && rows.isLast[first + row])
                    marks->appendBoolean(rows.isDeleted[first + row]);
                return rows.isLast[first + row];
            });
        }
        return batch;
    };
    BatchStream stream = conformed(prepared({file.header.changes.fields, lastRows}), m_changes.fields);
    if (!m_marksDeleted)
        return stream;
    Fields fields = stream.fields;
    fields.push_back(markField());
    return {fields, [stream, fields, marks] {
                const Batch batch = stream.next();
                return batch ? withColumn(batch, fields, int(fields.size()) - 1, *marks) : nullptr;
            }};
}

BatchStream Fold::upserts() {
    Fields fields = m_changes.fields;
    if (m_marksDeleted)
        fields.push_back(markField());
    return {fields, [this, number = size_t(0), stream = BatchStream()]() mutable {
                Batch batch = stream.next ? stream.next() : nullptr;
                for (; !batch && number < m_rows.size(); ++number) {
                    if (m_keyFields.empty() || std::ranges::count(m_rows[number].isLast, true) > 0) {
                        stream = upsertsOf(number);
                        batch = stream.next();
                    }
                }
                return batch;
            }};
}

BatchStream Fold::keys() {
    return spooledStream(m_spool, m_keyFields, m_keyBatches);
}

} // namespace penstock
