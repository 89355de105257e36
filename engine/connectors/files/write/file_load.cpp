#include "engine/connectors/files/write/file_load.h"

#include "engine/connectors/deleted_flag.h"
#include "engine/connectors/files/place/paths.h"
#include "engine/connectors/sql/drift.h"
#include "engine/connectors/sql/names.h"
#include "engine/connectors/sql/staging.h"
#include "engine/core/remedies.h"
#include "engine/core/take_rows.h"

#include <QRegularExpression>

#include <algorithm>

namespace penstock::files {
namespace {

constexpr auto flaggedSuffix = "_flagged.keys";

} // namespace

bool belongsTo(const Manifest& manifest, const Tenant& tenant) {
    const sql::TableState& state = manifest.state;
    return manifest.pipeline == tenant.pipeline && state.prefix == tenant.tablePrefix &&
           (state.pipelineId == tenant.pipelineId || state.source == tenant.source);
}

Error needsWholeObject() {
    return {ErrorKind::Refused,
            Text::tr("The files have changed in a way that needs all of the object's rows."),
            syncForSnapshot()};
}

FileLoad::FileLoad(const Site& site, const Tenant& tenant, const Load& load, Manifest before)
    : m_site(site), m_tenant(tenant), m_load(load), m_changes(load.changes), m_before(std::move(before)),
      m_isOurs(belongsTo(m_before, tenant)), m_keyColumns(positionsOf(m_changes.fields, m_changes.key)),
      m_keyFields(pick(m_changes.fields, m_keyColumns)) {}

LoadResult FileLoad::stage() {
    if (m_changes.snapshot)
        claimFiles();
    const bool sameKey = !m_changes.key.isEmpty() && m_changes.key == m_before.state.key;
    const bool absentRowsStay = m_changes.partial || m_load.deletion == Deletion::Ignore;
    m_replaces = m_changes.snapshot && !(m_isOurs && sameKey && absentRowsStay && !m_before.files.empty());
    if (!m_replaces && (!m_isOurs || !sameKey))
        throw needsWholeObject();

    m_next = m_replaces ? Manifest{.object = m_before.object, .table = m_before.table} : m_before;
    m_next.pipeline = m_tenant.pipeline;
    m_next.layout = m_site.options.layout();
    m_next.sequence = m_load.position.sequence;
    m_next.number = std::max(m_next.sequence, m_before.number + 1);
    m_next.state = {.pipelineId = m_tenant.pipelineId,
                    .source = m_tenant.source,
                    .prefix = m_tenant.tablePrefix,
                    .logId = m_load.position.id,
                    .columns = m_next.state.columns,
                    .key = m_changes.key,
                    .saltFingerprint = m_load.saltFingerprint};
    m_next.state.isNamed = m_tenant.tables.contains(m_next.object);
    if (m_isOurs && !m_before.files.empty())
        checkDrift();
    if (!m_replaces)
        checkCarryOver();
    planColumns();

    Parts parts(m_site, m_tenant, m_next, m_load);
    stageUpserts(parts);
    stageDeletes(parts);
    const std::vector<Manifest::File> added = parts.finish(m_replaces, m_result.notes);
    m_load.onStaged();
    if (m_load.isTrial)
        return m_result;
    if (holds())
        return {.deleted = m_result.deleted, .held = true, .liveRows = m_result.liveRows};
    listFiles(added);
    m_load.beforeCommit(m_upsertsSeen, m_keysSeen);
    return m_result;
}

// Files that are gone need no keeping, and files that look like the object's would double its rows.
void FileLoad::claimFiles() {
    const QMap<QString, qint64> present = m_site.store.present(m_before);
    std::erase_if(m_before.files, [&](const Manifest::File& file) { return !present.contains(file.path); });
    for (Manifest::File& file : m_before.files)
        file.size = present[file.path];
    if (m_before.files.empty() && !m_site.options.ignoresMissing)
        m_before.liveRows = 0;
    if (m_isOurs)
        return;

    const auto wildcard = [&](bool partitioned) {
        return wildcardOf(m_site.options, m_tenant, m_before.table, partitioned);
    };
    const QString deepest = wildcard(true);
    const QString folder = parentOf(deepest.left(deepest.indexOf(QRegularExpression(R"([*\[])"))));
    const auto flat = QRegularExpression::fromWildcard(wildcard(false), Qt::CaseSensitive);
    const auto deep = QRegularExpression::fromWildcard(deepest, Qt::CaseSensitive);
    for (const FileEntry& entry : m_site.place.list(folder, int(deepest.mid(folder.size() + 1).count('/')))) {
        if (present.contains(entry.path) || (!entry.path.contains(flat) && !entry.path.contains(deep)))
            continue;
        if (!m_tenant.adopt)
            throw nameTaken(entry.path);
        m_before.files.push_back({entry.path});
    }
    if (!m_before.files.empty())
        m_result.notes << Text::tr("The existing files were adopted and replaced.");
}

void FileLoad::checkDrift() {
    for (const Field& field : m_changes.fields) {
        const sql::Column* column = m_before.state.find(field.name);
        if (column == nullptr) {
            sql::requireDrift(m_load, field.name, true);
            continue;
        }
        const Type& held = column->type;
        const std::optional<Type> wide = widen(held, field.type);
        const bool fits =
            wide && wide->kind == held.kind && wide->precision == held.precision && wide->scale == held.scale;
        if (!fits && !held.isBlank && column->hashed == m_load.hashed.contains(field.name))
            sql::requireDrift(m_load, field.name, false);
    }
}

// Whether the earlier files may stay beside the new ones.
void FileLoad::checkCarryOver() const {
    if (!m_changes.snapshot && m_before.layout != m_next.layout)
        throw needsWholeObject();
    for (const sql::Column& column : m_before.state.columns) {
        const int position = indexOf(m_changes.fields, column.field);
        const bool isExposed = m_changes.skipped.contains(column.field) ||
                               (position >= 0 && column.hashed != m_load.hashed.contains(column.field));
        if (isExposed && m_changes.snapshot)
            throw Error(
                ErrorKind::Failed,
                Text::tr(
                    "Whether \"%1\" is hashed or skipped has changed, but the earlier files cannot be replaced, as they may have rows that the source no longer has.")
                    .arg(column.field),
                Text::tr(
                    "Move the object's files out of the destination, then sync again. Unless deletes are ignored, a re-sync replaces them too."));
        if (isExposed)
            throw needsWholeObject();
        const Type& type = position < 0 ? column.type : m_changes.fields[position].type;
        if (!m_changes.snapshot && !widen(column.type, type) && !(column.type.inferred && type.inferred))
            throw Error(ErrorKind::Refused,
                        Text::tr("The source's type is now %1, but the earlier files have %2.")
                            .arg(typeLabel(type), typeLabel(column.type)),
                        syncForSnapshot(), Text::tr("column %1").arg(column.field));
    }
}

void FileLoad::planColumns() {
    const OutputFormat& format = m_site.options.format;
    sql::Names names(format.dialect);
    for (const char* name : {deletedColumn, runColumn, syncedColumn, sequenceColumn})
        names.reserve(name);
    bool differs = false;
    for (sql::Column& column : m_next.state.columns) {
        names.reserve(column.name);
        const bool retired = indexOf(m_changes.fields, column.field) < 0;
        differs = std::exchange(column.retired, retired) != retired || differs;
    }
    // Names that need no change go first, so that a changed one cannot take theirs.
    for (const bool mayChange : {false, true}) {
        for (const Field& field : m_changes.fields) {
            if (sql::Column* column = m_next.state.find(field.name)) {
                differs = differs || column->type != field.type;
                column->type = field.type;
                continue;
            }
            const QString valid = format.validName != nullptr ? format.validName(field.name) : field.name;
            if (!mayChange && (valid != field.name || !names.isFree(valid)))
                continue;
            const QString name = names.take(valid);
            m_next.state.columns.push_back(
                {field.name, name, field.type, m_load.hashed.contains(field.name)});
            differs = true;
            if (name != field.name && m_before.state.find(field.name) == nullptr)
                m_result.notes
                    << Text::tr("The field \"%1\" lands in the column \"%2\".").arg(field.name, name);
        }
    }
    if (differs && !m_replaces)
        m_result.notes << Text::tr(
            "The columns have changed, and earlier files keep theirs. Read the files by column name, or re-sync the object to write them alike.");
}

void FileLoad::stageUpserts(Parts& parts) {
    if (!m_keyFields.empty() && m_load.deletion != Deletion::Ignore && (m_load.keepWitness || !m_replaces)) {
        m_keys.emplace(m_site.scratch + "/upserts", m_keyFields);
        m_flaggedKeys.emplace(m_site.scratch + "/flagged", m_keyFields);
    }
    std::optional<Rivals> rivals;
    if (!m_keyFields.empty() && !m_changes.keyIsUnique)
        rivals.emplace(m_site.scratch, m_changes, m_site.stop);
    while (const Batch batch = m_load.upserts.next()) {
        sql::refuseUnfit(m_site.options.format.dialect, m_changes.fields, m_changes.key, batch,
                         m_upsertsSeen);
        m_upsertsSeen += rowCount(batch);
        if (rivals)
            rivals->add(batch);
        else
            addRows(parts, batch);
    }
    if (!rivals)
        return;
    rivals->forEachWinner([&](const Batch& batch) { addRows(parts, batch); });
    if (const qint64 rows = m_upsertsSeen - m_live - m_flagged; rows > 0)
        m_result.notes << Text::tr("Rows left out because a later row has the same key: %1.").arg(rows);
}

void FileLoad::addRows(Parts& parts, const Batch& batch) {
    std::vector<bool> deleted(rowCount(batch));
    std::vector<int32_t> live;
    const int flag =
        m_load.deletion == Deletion::Ignore ? -1 : indexOf(m_changes.fields, m_changes.deletedFlag);
    if (flag >= 0) {
        const ColumnView column = viewsOf(batch, {flag}).front();
        for (int32_t row = 0; row < std::ssize(deleted); ++row) {
            deleted[row] = saysDeleted(m_changes.fields[flag].type, column, row);
            if (!deleted[row])
                live.push_back(row);
        }
    }
    const qint64 liveCount = flag >= 0 ? std::ssize(live) : rowCount(batch);
    m_live += liveCount;
    m_flagged += rowCount(batch) - liveCount;

    if (m_flaggedKeys && liveCount < rowCount(batch))
        m_flaggedKeys->add(
            filtered(pick(batch, m_keyColumns), [&](int64_t row) { return bool(deleted[row]); }));

    Batch rows = batch;
    if (flag >= 0 && m_replaces && m_load.deletion == Deletion::Remove) { // no earlier row needs overruling
        rows = takeRows(batch, live);
        deleted.assign(live.size(), false);
    }
    if (m_keys)
        m_keys->add(pick(batch, m_keyColumns));
    if (rows)
        parts.add(rows, deleted);
    m_result.loaded += std::ssize(deleted);
}

void FileLoad::stageDeletes(Parts& parts) {
    m_next.liveRows = m_replaces ? m_live : std::max(m_before.liveRows - m_flagged, m_live);
    m_result.deleted = m_replaces           ? std::max<qint64>(0, m_before.liveRows - m_live)
                       : m_changes.snapshot ? 0
                                            : std::min(m_flagged, m_before.liveRows);
    std::optional<BatchFile> listed;
    if (m_changes.keyStream != KeyStream::None) {
        listed.emplace(m_site.scratch + "/listed", m_keyFields);
        while (const Batch batch = m_load.keys.next())
            listed->add(batch);
        m_keysSeen = listed->rowsAdded();
    }
    if (!m_keys)
        return;
    if (!listed || (m_keysSeen == 0 && m_changes.keyStream == KeyStream::Deletes)) {
        if (!m_changes.snapshot && sql::isMassDelete(m_flagged, m_next.liveRows))
            return recount();
        return keepKeys(*m_keys, m_flaggedKeys.value());
    }

    const auto known = [all = takeKnownKeys()](const Take& take) {
        for (const WrittenKeys& keys : all)
            keys.forEach(take);
    };
    std::vector<int> columns;
    for (const Field& field : m_changes.fields)
        columns.push_back(indexOf(m_keyFields, field.name));
    qint64 newlyGone = 0;
    const auto gone = [&](const Batch& keys) {
        parts.add(arrange(m_changes.fields, keys, columns), std::vector(rowCount(keys), true));
        newlyGone += rowCount(keys);
    };
    BatchFile staying(m_site.scratch + "/staying", m_keyFields);
    const auto stays = [&](const Batch& keys) { staying.add(keys); };
    m_result.missing = matchKeys(m_keyFields, {known, *m_keys, *listed, m_changes.keyStream, gone, stays},
                                 m_site.scratch, m_site.stop);
    m_result.deleted += newlyGone;
    // Keys stay known when the source flags their rows, so with a flag they overstate what is live.
    m_next.liveRows =
        m_changes.deletedFlag.isEmpty() ? staying.rowsAdded() : std::max(m_next.liveRows - newlyGone, m_live);
    keepKeys(staying, m_flaggedKeys.value());
}

std::vector<WrittenKeys> FileLoad::takeKnownKeys() {
    std::vector<WrittenKeys> all;
    for (const QString& path : std::exchange(m_next.keyFiles, {})) {
        if (!m_site.place.stat(path))
            throw needsWholeObject();
        const QString fetched =
            m_site.place.fetch(path, m_site.scratch + "/known" + QString::number(all.size()));
        const auto forEach = [this, fetched](const Take& take) {
            BatchFile(fetched).forEach([&](const Batch& batch) {
                const Batch keys = castTo(m_keyFields, batch);
                if (!keys)
                    throw needsWholeObject();
                take(keys);
            });
        };
        all.push_back({forEach, path.endsWith(flaggedSuffix)});
    }
    return all;
}

// Each flagged row lowers the count of live rows, and an insert, which looks like an update, does not raise
// it. So the keys are counted before a load is held.
void FileLoad::recount() {
    const auto written = [](BatchFile& keys, bool areFlagged) {
        return WrittenKeys{[&keys](const Take& take) { keys.forEach(take); }, areFlagged};
    };
    BatchFile wereLive(m_site.scratch + "/were-live", m_keyFields);
    BatchFile wereFlagged(m_site.scratch + "/were-flagged", m_keyFields);
    sortByFlag(m_keyFields, takeKnownKeys(), wereLive, wereFlagged, m_site.scratch, m_site.stop);
    BatchFile live(m_site.scratch + "/now-live", m_keyFields);
    BatchFile flagged(m_site.scratch + "/now-flagged", m_keyFields);
    sortByFlag(m_keyFields,
               {written(wereLive, false), written(wereFlagged, true), written(m_keys.value(), false),
                written(m_flaggedKeys.value(), true)},
               live, flagged, m_site.scratch, m_site.stop);
    // A table whose keys were not kept has only its old count.
    m_result.deleted = std::min(m_flagged, std::max(m_before.liveRows, wereLive.rowsAdded()));
    m_next.liveRows = std::max(m_next.liveRows, live.rowsAdded());
    keepKeys(live, flagged);
}

// The flagged go last, since a later file overrules an earlier one.
void FileLoad::keepKeys(BatchFile& keys, BatchFile& flagged) {
    for (BatchFile* each : {&keys, &flagged}) {
        if (each->rowsAdded() == 0)
            continue;
        m_next.keyFiles << m_site.store.newPath(each == &flagged ? flaggedSuffix : ".keys");
        m_site.place.put(each->finish(), m_next.keyFiles.back());
    }
}

bool FileLoad::holds() {
    m_result.liveRows = m_result.deleted + m_next.liveRows;
    return sql::isMassDelete(m_result.deleted, m_next.liveRows) && !m_load.allowMassDelete;
}

void FileLoad::listFiles(const std::vector<Manifest::File>& added) {
    QStringList obsolete;
    for (size_t i = 0; m_replaces && i < m_before.files.size(); ++i)
        obsolete << m_before.files[i].path;
    for (const Manifest::File& file : added) {
        if (m_site.place.stat(file.path) && !obsolete.contains(file.path))
            throw nameTaken(file.path);
    }
    if (m_site.options.ignoresMissing && !m_replaces) { // or the list would grow for ever
        const QMap<QString, qint64> present = m_site.store.present(m_before);
        std::erase_if(m_next.files, [&](const Manifest::File& file) { return !present.contains(file.path); });
    }
    if (added.empty())
        return;
    m_next.hasChanges = !m_replaces;
    m_next.files.insert(m_next.files.end(), added.begin(), added.end());
    m_next.unfinished =
        Manifest::Unfinished{obsolete, m_isOurs ? m_before.position() : LogPosition(), m_result};
}

} // namespace penstock::files
