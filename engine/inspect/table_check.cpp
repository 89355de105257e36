#include "engine/inspect/table_check.h"

#include "engine/connectors/deleted_flag.h"
#include "engine/connectors/sql/staging.h"
#include "engine/core/value_text.h"
#include "engine/transform/concealed.h"
#include "engine/transform/hashing.h"

#include <algorithm>

namespace penstock {

using Change = Diff::Change;

TableCheck::TableCheck(DestinationEnd& destination, Landing landing, Expectation expected,
                       const QString& folder, const VerifyOptions& options)
    : m_destination(destination), m_landing(std::move(landing)), m_expected(std::move(expected)),
      m_options(options), m_landedFields(hashedFields(m_expected.changes.fields, m_expected.hashed)),
      m_source(std::make_unique<Tally>(folder)), m_table(std::make_unique<Tally>(folder)) {
    if (m_landing.refusal)
        throw Error(*m_landing.refusal);
    if (!m_expected.hashed.isEmpty()) {
        m_salt = destination.salt();
        if (const QStringList& used = m_landing.saltFingerprints;
            !used.isEmpty() && !used.contains(saltFingerprint(m_salt)))
            throw Error(ErrorKind::Failed,
                        Text::tr("The table's hashed fields were made with a different salt."),
                        Text::tr("Give that salt as this destination's \"salt\"."));
    }
    LiveRows live;
    destination.connections.use([&](Destination& connection) { live = open(connection); });
    const Changes& changes = m_expected.changes;
    m_form.emplace(m_landedFields, changes.key, live);
    m_hasTable = !live.fields.empty();
    const int cursor = indexOf(m_landedFields, changes.cursor);
    m_rules = {.hasKey = !changes.key.isEmpty(),
               .keysRepeat = !changes.keyIsUnique,
               .lastWins = cursor >= 0 && ranksExactly(m_landedFields[cursor].type),
               .tableHasVersions = live.hasVersions,
               .allowsExtraRows = m_expected.deletes == DeleteMode::Ignore,
               .extraRowsAreUnknown = m_expected.past && m_expected.past->keepsAllKeys,
               .unknownMayBeNewer = m_expected.past && m_expected.past->mayOverrule,
               .listed = size_t(options.listedRows)};
}

LiveRows TableCheck::open(Destination& destination) const {
    destination.onlyRead();
    return destination.liveRows(m_landing, namesOf(m_landedFields),
                                m_expected.hashed + concealedNames(m_landedFields));
}

void TableCheck::forEachOfTable(const TakeRows& take) {
    if (!m_hasTable)
        return;
    m_destination.connections.use([&](Destination& connection) {
        const auto* database = dynamic_cast<const sql::HasDialect*>(&connection);
        m_dropsCopies = connection.merges() && database != nullptr && !database->dialect().indexesKey;
        const BatchStream rows = open(connection).read();
        while (const Batch batch = rows.next()) {
            throwIfCanceled(m_options.stop);
            take(rows.fields, batch);
        }
    });
}

Batch TableCheck::landed(const Fields& fields, const Batch& batch) const {
    return hashed(streamOf(fields, {batch}), m_expected.hashed, m_salt).next();
}

void TableCheck::addSource(const Batch& batch) {
    const Changes& changes = m_expected.changes;
    const Batch rows = landed(changes.fields, batch);
    const Batch formed = m_form->ofSource(m_landedFields, rows);
    const auto [keys, digests] = m_form->digestsOf(formed);
    if (m_expected.past) {
        for (const uint64_t origin : m_form->digestsOf(formed, m_expected.past->origin))
            m_origins.insert(origin);
    }
    const std::vector<ColumnView> columns = viewsOf(rows);
    const int flag = m_rules.allowsExtraRows ? -1 : indexOf(m_landedFields, changes.deletedFlag);
    const int cursor = m_rules.keysRepeat ? indexOf(m_landedFields, changes.cursor) : -1;
    for (int64_t row = 0; row < std::ssize(keys); ++row) {
        const bool isGone = flag >= 0 && saysDeleted(m_landedFields[flag].type, columns[flag], row);
        if (!isGone || m_rules.hasKey)
            m_source->add({keys[row], isGone ? Tally::deleted : digests[row],
                           cursor < 0 ? 0 : shortRankOf(m_landedFields[cursor].type, columns[cursor], row)});
    }
    m_rows += std::ssize(keys);
}

std::vector<Tally::Entry> TableCheck::entriesOfTable(const Fields& fields, const Batch& batch,
                                                     const Batch& rows) const {
    const auto [keys, digests] = m_form->digestsOf(rows);
    std::vector<Tally::Entry> entries(keys.size());
    for (size_t row = 0; row < keys.size(); ++row)
        entries[row] = {keys[row], digests[row], 0};
    if (m_expected.past) {
        const std::vector<uint64_t> origins = m_form->digestsOf(rows, m_expected.past->origin);
        for (size_t row = 0; row < keys.size(); ++row) {
            if (!m_origins.contains(origins[row]))
                entries[row].digest = Tally::unknown;
        }
    }
    if (m_rules.tableHasVersions) {
        const int last = int(fields.size()) - 1;
        const std::vector<ColumnView> added = viewsOf(batch, {last - 1, last});
        for (int64_t row = 0; row < std::ssize(entries); ++row) {
            if (!added[0].isNull(row) && added[0].boolean(row))
                entries[row].digest = Tally::deleted;
            entries[row].rank = shortRankOf(fields.back().type, added[1], row);
        }
    }
    return entries;
}

void TableCheck::readTable(const std::stop_token& stop) {
    forEachOfTable([&](const Fields& fields, const Batch& batch) {
        throwIfCanceled(stop);
        for (const Tally::Entry& entry : entriesOfTable(fields, batch, m_form->ofTable(fields, batch))) {
            if (m_rules.hasKey || entry.digest != Tally::deleted)
                m_table->add(entry);
        }
    });
}

void TableCheck::compare() {
    m_matching = match(*m_source, *m_table, m_rules, m_options.stop);
    m_source.reset();
    m_table.reset();
    std::ranges::sort(m_matching.mismatches, {}, &Mismatch::key);
    if (m_options.listedRows == 0)
        return;
    for (const Mismatch& mismatch : m_matching.mismatches) {
        if (mismatch.change == Change::Delete)
            m_awaited.insert({mismatch.key, mismatch.before}, -1);
        else
            m_wanted.insert(mismatch.after, mismatch);
    }
}

bool TableCheck::hasRoomFor(Change change) {
    return m_listedCounts.at(size_t(change))++ < m_options.listedRows;
}

void TableCheck::listSource(const Batch& batch) {
    const Batch rows = m_form->ofSource(m_landedFields, landed(m_expected.changes.fields, batch));
    const std::vector<uint64_t> digests = m_form->digestsOf(rows).rows;
    const std::vector<ColumnView> columns = viewsOf(rows);
    for (int64_t row = 0; row < std::ssize(digests); ++row) {
        if (!m_wanted.contains(digests[row]))
            continue;
        const Mismatch mismatch = m_wanted.take(digests[row]);
        if (!hasRoomFor(mismatch.change))
            continue;
        if (mismatch.change == Change::Update)
            m_awaited.insert({mismatch.key, mismatch.before}, std::ssize(m_listed));
        m_listed.push_back({.change = mismatch.change, .after = cellsOf(m_form->fields(), columns, row)});
    }
}

void TableCheck::listTable() {
    m_wanted.clear();
    if (m_awaited.isEmpty())
        return;
    forEachOfTable([&](const Fields& fields, const Batch& batch) {
        const Batch rows = m_form->ofTable(fields, batch);
        const std::vector<Tally::Entry> entries = entriesOfTable(fields, batch, rows);
        const std::vector<ColumnView> columns = viewsOf(rows);
        for (int64_t row = 0; row < std::ssize(entries); ++row) {
            const std::pair identity(entries[row].key, entries[row].digest);
            if (!m_awaited.contains(identity))
                continue;
            if (const qsizetype update = m_awaited.take(identity); update >= 0)
                m_listed[update].before = cellsOf(m_form->fields(), columns, row);
            else if (hasRoomFor(Change::Delete))
                m_listed.push_back({Change::Delete, cellsOf(m_form->fields(), columns, row)});
        }
    });
    m_awaited.clear();
    // Someone else has changed such a row since the first pass.
    std::erase_if(m_listed,
                  [](const Diff::Row& row) { return row.change == Change::Update && row.before.empty(); });
    std::ranges::stable_sort(m_listed, {}, &Diff::Row::change);
}

Verdict TableCheck::verdict() const {
    const auto [inserts, updates, deletes] = m_matching.counts;
    Verdict verdict{
        .destination = m_destination.name,
        .rows = m_rows,
        .diff = {namesOf(m_form->fields()), m_expected.changes.key, inserts, updates, deletes, m_listed},
        .notes = m_form->notes(),
        .isComplete = m_form->isComplete(),
        .isMisshapen = m_form->isMisshapen(),
        .canRepair = m_matching.copies == 0 || m_dropsCopies};
    if (m_rules.allowsExtraRows && m_matching.extra > 0)
        verdict.notes << Text::tr(
                             "Rows that only the table has, which is right since deletes are ignored: %1.")
                             .arg(m_matching.extra);
    if (!verdict.canRepair)
        verdict.notes
            << Text::tr(
                   "Rows that repeat a key in the table: %1. A repair cannot tell them apart: delete them there, or drop the table and sync.")
                   .arg(m_matching.copies);
    return verdict;
}

bool TableCheck::needsWholeRead() const {
    return !m_rules.hasKey || m_expected.past || m_form->isMisshapen() || !m_matching.hasAll ||
           (m_matching.copies > 0 && m_dropsCopies);
}

void TableCheck::markDiffering(const Fields& fields, const Batch& batch, std::vector<bool>& marks) const {
    // Only the key is needed, and the other fields may have been retyped since.
    const std::vector<int> key = positionsOf(fields, m_expected.changes.key);
    const Fields keyFields = pick(fields, key);
    const Batch rows =
        m_form->ofSource(hashedFields(keyFields, m_expected.hashed), landed(keyFields, pick(batch, key)));
    const std::vector<uint64_t> keys = m_form->digestsOf(rows).keys;
    for (size_t row = 0; row < keys.size(); ++row) {
        if (std::ranges::binary_search(m_matching.mismatches, keys[row], {}, &Mismatch::key))
            marks[row] = true;
    }
}

} // namespace penstock
