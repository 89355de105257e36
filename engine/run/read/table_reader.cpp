#include "engine/run/read/table_reader.h"

#include "engine/capture/comparison.h"
#include "engine/run/read/deletes_read.h"
#include "engine/run/read/range_read.h"

#include <QDir>
#include <QScopeGuard>

namespace penstock {
namespace {

TableReader::NeedsWhole retyped(const Field& field) {
    return {Text::tr("Read whole, because the type of \"%1\" changed.").arg(field.name)};
}

} // namespace

TableReader::TableReader(Recorder& recorder, ConnectionPool<Source>& connections, RangeRead* ranges)
    : m_recorder(recorder), m_connections(connections), m_ranges(ranges),
      m_options(recorder.context().options), m_plan(recorder.plan()), m_state(recorder.state()),
      m_next(recorder.next()) {}

TableReader::~TableReader() = default;

void TableReader::readWhole(bool resync, const Recorder::Follow& follow) {
    m_next.watermark = m_next.deletesWatermark = {};
    m_next.index.clear();
    m_next.sweptAt = QDateTime::currentDateTimeUtc();
    m_connections.use([&](Source& source) {
        ReadRequest request = m_plan.wholeRequest();
        if (!resync)
            request.previous = m_state.readFields();
        const auto stopping = qScopeGuard([this] { stopRanges(); });
        const BatchStream rows = open(source, request, true);
        m_recorder.start({.fields = rows.fields, .snapshot = true, .resync = resync}, follow);
        forEach(rows, true);
        readDeletes(source, false); // a snapshot has those deletes already
        source.end();
    });
    if (m_recorder.hasStopped())
        return;
    m_recorder.endRead();
    if (m_comparison)
        m_comparison->compare(true, m_options.stop);
    finish(true);
}

qint64 TableReader::readChanges() {
    const ObjectPlan& object = m_plan.object;
    const bool compares = object.sync == SyncMode::Compare;
    const bool findsDeletes = object.deletes != DeleteMode::Ignore;
    const bool sweeps = findsDeletes && (object.cursor.isEmpty() || sweepIsDue(object, m_state));
    if (sweeps && !object.cursor.isEmpty())
        m_next.sweptAt = QDateTime::currentDateTimeUtc();
    // A row that an update took out of the filter is as good as deleted, if no other can have its key.
    const bool findsLeavers =
        findsDeletes && !sweeps && !object.where.isEmpty() && m_plan.hasSourceKey() && !m_plan.hasSteps();
    bool hasDeletes = false;

    m_connections.use([&](Source& source) {
        ReadRequest request = m_plan.requestFrom(compares && sweeps ? m_plan.start : nextBound());
        request.previous = m_state.readFields();
        const auto stopping = qScopeGuard([this] { stopRanges(); });
        const BatchStream rows = open(source, request, false);
        const KeyStream keys = compares || findsLeavers        ? KeyStream::Deletes
                               : sweeps                        ? KeyStream::Survivors
                               : object.deletesQuery.isEmpty() ? KeyStream::None
                                                               : KeyStream::Deletes;
        m_recorder.start({.fields = rows.fields, .keyStream = keys});
        forEach(rows, !compares);
        if (findsLeavers) {
            request.invertWhere = true;
            readKeys(source, request);
        } else if (keys == KeyStream::Survivors) {
            readKeys(source, m_plan.wholeRequest());
        }
        hasDeletes = readDeletes(source, findsDeletes && !sweeps);
        source.end();
    });
    if (m_recorder.hasStopped() && sweeps)
        return 0;
    m_recorder.endRead();

    if (m_tracker && m_tracker->hasFallen())
        throw CursorFell();
    bool hasNews = (hasDeletes && !compares) || toJson(m_next.fields) != toJson(m_state.fields);
    if (compares) {
        if (hasNews || hasDeletes || sweeps || !m_tracker || m_tracker->foundNews())
            hasNews = m_comparison->compare(sweeps, m_options.stop) || hasNews;
        m_comparison->forEachUpsert([&](const Batch& batch) { m_recorder.add(batch); });
        m_comparison->forEachDelete([&](const Batch& batch) { m_recorder.log().addKeys(batch); });
    } else {
        hasNews = hasNews || sweeps || m_tracker.value().foundNews();
    }
    finish(hasNews);
    return m_recorder.rowsRead() - (hasNews ? m_recorder.log().header().upserts : 0);
}

qint64 TableReader::readChosen(const Mending& mending) {
    const bool sweeps = mending.findsDeletes && m_plan.object.deletes != DeleteMode::Ignore;
    m_connections.use([&](Source& source) {
        ReadRequest request = m_plan.wholeRequest();
        request.previous = m_state.readFields();
        request.batchRows = m_options.batchRows;
        source.begin();
        const BatchStream rows = source.read(request);
        checkTypes(m_plan, rows.fields, m_state.fields);
        m_recorder.start(
            {.fields = rows.fields, .keyStream = sweeps ? KeyStream::Survivors : KeyStream::None});
        m_recorder.forEach(rows, [&](const Batch& batch) {
            if (const Batch chosen = mending.choose(rows.fields, batch))
                m_recorder.add(chosen);
        });
        if (sweeps)
            readKeys(source, m_plan.wholeRequest());
        source.end();
    });
    m_recorder.endRead();
    if (m_plan.object.sync == SyncMode::Compare)
        m_next.reload = Text::tr("Read whole, to bring the comparison index up to date after a repair.");
    finish(true);
    return m_recorder.rowsRead() - m_recorder.log().header().upserts;
}

BatchStream TableReader::open(Source& source, const ReadRequest& wanted, bool snapshot) {
    const ObjectPlan& object = m_plan.object;
    const bool tracks = object.sync != SyncMode::Full && !object.cursor.isEmpty();
    if (tracks || !object.deletesCursor.isEmpty())
        m_horizon = source.beginWithHorizon();
    else
        source.begin();
    ReadRequest request = wanted;
    request.batchRows = m_options.batchRows;
    // The rows at the watermark are read again each time.
    const bool readsAll = snapshot || (object.sync == SyncMode::Compare && m_next.sweptAt != m_state.sweptAt);
    BatchStream rows =
        m_ranges != nullptr && (readsAll || !tracks) ? m_ranges->read(source, request) : source.read(request);

    if (!snapshot)
        checkTypes(m_plan, rows.fields, m_state.readFields());

    if (tracks) {
        const Field& cursor = rows.fields.at(indexOf(rows.fields, object.cursor));
        if (object.lookback.count() > 0 && !cursorIsMoment(cursor.type))
            throw Error(ErrorKind::Failed,
                        Text::tr("A lookback needs a date or time as the cursor, and \"%1\" is a number.")
                            .arg(cursor.name),
                        Text::tr("Remove the lookback, or choose another cursor."));
        m_tracker.emplace(cursor, m_horizon, m_next.watermark);
        m_tracker->startStream(rows.fields);
        rows.next = [this, next = rows.next] { // before any step can change or drop the cursor
            Batch batch = next();
            if (batch)
                m_tracker->add(batch);
            return batch;
        };
    }
    rows = m_recorder.stepped(rows, request.bound,
                              [this, readsAll] { return !readsAll && m_tracker && !m_tracker->foundNews(); });
    if (!snapshot && m_plan.hasSteps())
        checkTypes(m_plan, rows.fields, m_state.fields);
    if (object.sync == SyncMode::Compare) {
        QStringList observed = object.observe;
        if (!observed.isEmpty() && !object.deletedFlag.isEmpty())
            observed << object.deletedFlag;
        observed.removeIf([&](const QString& name) { return indexOf(rows.fields, name) < 0; });
        const QDir folder(m_recorder.store().folder());
        m_comparison = std::make_unique<Comparison>(Comparison::Setup{
            rows.fields, m_plan.key, observed, snapshot ? QString() : folder.filePath(m_state.index),
            folder.filePath(indexName()), m_recorder.key(), object.capturesInserts, object.capturesUpdates});
    }
    return rows;
}

void TableReader::stopRanges() {
    if (m_ranges != nullptr)
        m_ranges->stop();
}

QString TableReader::indexName() const {
    return QString::number(m_recorder.sequence()) + ".index";
}

void checkTypes(const ReadPlan& plan, const Fields& now, const Fields& before) {
    for (const Field& field : now) {
        const int position = indexOf(before, field.name);
        if (position < 0 || before[position].type == field.type)
            continue;
        const Type& old = before[position].type;
        const bool isIndexed = plan.object.sync == SyncMode::Compare && plan.key.contains(field.name);
        // The same value may now have another text and so another hash, or the change may have converted it.
        const bool isConverted =
            old.kind != field.type.kind && !(isInteger(old.kind) && isInteger(field.type.kind)) &&
            (plan.hashed.contains(field.name) || !field.type.inferred || !widen(old, field.type));
        if (isIndexed || isConverted)
            throw retyped(field);
    }
}

void TableReader::forEach(const BatchStream& rows, bool logs) {
    m_recorder.forEach(rows, [&](const Batch& batch) {
        if (logs)
            m_recorder.add(batch);
        if (m_comparison)
            m_comparison->add(batch);
    });
    stopRanges();
    if (!m_comparison || !m_recorder.sparesKeys())
        return;
    const BatchStream rejected = m_recorder.steps()->rejectedKeys();
    while (const Batch keys = rejected.next())
        m_comparison->spare(keys);
}

void TableReader::readKeys(Source& source, ReadRequest request) {
    QStringList names = m_plan.key;
    if (request.invertWhere && !names.contains(m_plan.object.cursor))
        names << m_plan.object.cursor;
    request.fields = pick(m_plan.fields, positionsOf(m_plan.fields, names));
    request.previous = m_next.fields;
    request.batchRows = m_options.batchRows;
    const BatchStream keys = source.read(request);
    for (const Field& field : keys.fields) {
        if (field.type != m_next.fields.at(indexOf(m_next.fields, field.name)).type)
            throw retyped(field);
    }

    const std::vector<int> columns = positionsOf(keys.fields, m_plan.key);
    if (request.invertWhere)
        m_tracker.value().startStream(keys.fields);
    while (const Batch batch = keys.next()) {
        throwIfCanceled(m_options.stop);
        if (request.invertWhere)
            m_tracker.value().add(batch);
        addDeletes(batch, columns);
    }
}

void TableReader::addDeletes(const Batch& batch, const std::vector<int>& columns) {
    if (m_comparison)
        m_comparison->remove(batch, columns);
    else
        m_recorder.log().addKeys(pick(batch, columns));
}

// Returns whether it found any that are not logged yet.
bool TableReader::readDeletes(Source& source, bool logs) {
    const ObjectPlan& object = m_plan.object;
    if (object.deletesQuery.isEmpty() || object.sync == SyncMode::Full ||
        (!logs && object.deletesCursor.isEmpty()))
        return false;
    try {
        DeletesRead read(source, m_plan, m_horizon, m_next.deletesWatermark, m_options.batchRows);
        const BatchStream keys = m_recorder.steppedKeys(read.keys());
        const std::vector<int> columns = positionsOf(keys.fields, m_plan.key);
        while (const Batch batch = keys.next()) {
            throwIfCanceled(m_options.stop);
            if (logs)
                addDeletes(batch, columns);
        }
        m_next.deletesWatermark = read.watermark();
        return logs && read.foundNews();
    } catch (const Error& error) {
        throw error.within(Text::tr("the query for deleted rows"));
    }
}

std::optional<CursorBound> TableReader::nextBound() const {
    const Watermark& watermark = m_state.watermark;
    if (!watermark.safe)
        return m_plan.start;
    const qint64 lookback =
        watermark.isMoment ? std::chrono::microseconds(m_plan.object.lookback).count() : 0;
    const CursorBound bound{m_plan.object.cursor, watermark.isMoment, *watermark.safe - lookback};
    return m_plan.start && watermark.isMoment && m_plan.start->from > bound.from ? m_plan.start : bound;
}

bool sweepIsDue(const ObjectPlan& object, const ReaderState& state) {
    const std::optional<std::chrono::seconds> every = object.sweep;
    const qint64 since = state.sweptAt.secsTo(QDateTime::currentDateTimeUtc());
    return every && (since >= every->count() || since < 0); // the clock may have been set back
}

void TableReader::finish(bool hasNews) {
    if (hasNews)
        m_recorder.seal();
    if (hasNews && m_comparison) {
        m_comparison->commit();
        m_next.index = indexName();
    }
    if (m_tracker)
        m_next.watermark = m_tracker->result();
    const bool hasNewIndex = m_next.index != m_state.index;
    m_recorder.save();
    if (hasNewIndex)
        removeIndexes(m_recorder.store(), m_next.index);
}

void removeIndexes(const LogStore& store, const QString& kept) {
    QDir folder(store.folder());
    for (const QString& name : folder.entryList({"*.index"})) {
        if (name != kept)
            folder.remove(name);
    }
}

} // namespace penstock
