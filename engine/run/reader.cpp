#include "engine/run/reader.h"

#include "engine/capture/comparison.h"
#include "engine/changelog/log_writer.h"

#include <QDir>
#include <QUuid>

namespace penstock {

Reader::Reader(SyncContext& context, SourceEnd& source, const ReadPlan& plan, ReaderState& state,
               qint64 sequence, std::function<void(qint64)> onRows)
    : m_context(context), m_source(source), m_plan(plan), m_state(state), m_next(state), m_sequence(sequence),
      m_onRows(std::move(onRows)), m_store(context.logFolder, plan.info.name),
      m_key(plan.encrypts ? context.logKey() : QByteArray()) {
    m_next.plannedName = plan.plannedName;
    m_next.settings = plan.settings;
    m_next.hashed = plan.hashed;
    m_next.skipped = plan.skipped;
    m_next.blocked = plan.blocked;
    m_next.present = namesOf(plan.info.fields);
    m_next.primaryKey = plan.info.primaryKey;
    m_next.known += namesOf(plan.fields) + plan.skipped;
    m_next.known.removeDuplicates();
    m_next.isGone = false;
}

Reader::~Reader() = default;

void Reader::readWhole(bool resync, const std::function<void(const std::shared_ptr<LiveLog>&)>& follow) {
    if (m_plan.protectsMore(m_state))
        m_store.clear();
    m_next.watermark = {};
    m_next.reload.clear();
    m_next.index.clear();
    m_next.lastSnapshot = m_sequence;
    m_next.sweptAt = QDateTime::currentDateTimeUtc();

    std::shared_ptr<LiveLog> live;
    try {
        m_source.connections.use([&](Source& source) {
            ReadRequest request = m_plan.wholeRequest();
            if (!resync)
                request.previous = m_state.fields;
            const BatchStream rows = open(source, request, true);
            startLog(rows.fields, true, resync, KeyStream::None);
            live = std::make_shared<LiveLog>(m_log->header(), m_store.pathFor(m_log->header()), m_key);
            follow(live);
            forEach(rows, [&](const Batch& batch) {
                if (!live->push(batch))
                    throw Error(ErrorKind::Canceled, Text::tr("No destination takes the rows."));
                m_log->addUpserts(batch);
            });
            source.end();
        });
        m_context.reach(Step::ReadDone, m_plan.info.name);
        live->endRows();
        if (m_comparison)
            m_comparison->compare(true, m_context.options.stop);
        seal();
        save();
        live->seal(m_log->header());
    } catch (const std::exception&) {
        if (live)
            live->abandon(currentError());
        throw;
    }
}

qint64 Reader::readChanges() {
    const ObjectPlan& object = m_plan.object;
    const bool compares = object.sync == SyncMode::Compare;
    const bool findsDeletes = object.deletes != DeleteMode::Ignore;
    const bool sweeps = findsDeletes && (object.cursor.isEmpty() || sweepIsDue());
    if (sweeps && !object.cursor.isEmpty())
        m_next.sweptAt = QDateTime::currentDateTimeUtc();
    // A row that an update took out of the filter is as good as deleted, if no other can have its key.
    const bool findsLeavers =
        findsDeletes && !sweeps && !object.where.isEmpty() && m_plan.key == m_plan.info.primaryKey;

    m_source.connections.use([&](Source& source) {
        ReadRequest request = m_plan.wholeRequest();
        request.previous = m_state.fields;
        if (!(compares && sweeps))
            request.bound = nextBound();
        const BatchStream rows = open(source, request, false);
        const KeyStream keys = compares || findsLeavers ? KeyStream::Deletes
                               : sweeps                 ? KeyStream::Survivors
                                                        : KeyStream::None;
        startLog(rows.fields, false, false, keys);
        forEach(rows, [&](const Batch& batch) {
            if (!compares)
                m_log->addUpserts(batch);
        });
        if (findsLeavers) {
            request.invertWhere = true;
            readKeys(source, request);
        } else if (keys == KeyStream::Survivors) {
            readKeys(source, m_plan.wholeRequest());
        }
        source.end();
    });
    m_context.reach(Step::ReadDone, m_plan.info.name);

    if (m_tracker && m_tracker->hasFallen())
        throw CursorFell();
    bool hasNews = toJson(m_next.fields) != toJson(m_state.fields);
    if (compares) {
        if (hasNews || sweeps || !m_tracker || m_tracker->foundNews())
            hasNews = m_comparison->compare(sweeps, m_context.options.stop) || hasNews;
        m_comparison->forEachUpsert([&](const Batch& batch) { m_log->addUpserts(batch); });
        m_comparison->forEachDelete([&](const Batch& batch) { m_log->addKeys(batch); });
    } else {
        hasNews = hasNews || sweeps || m_tracker.value().foundNews();
    }
    if (hasNews)
        seal();
    save();
    return m_rows - (hasNews ? m_log->header().upserts : 0);
}

BatchStream Reader::open(Source& source, const ReadRequest& wanted, bool snapshot) {
    const ObjectPlan& object = m_plan.object;
    const bool tracks = object.sync != SyncMode::Full && !object.cursor.isEmpty();
    Horizon horizon;
    if (tracks)
        horizon = source.beginWithHorizon();
    else
        source.begin();
    ReadRequest request = wanted;
    request.batchRows = m_context.options.batchRows;
    BatchStream rows = source.read(request);
    m_next.fields = rows.fields;
    if (!snapshot)
        checkTypes(rows.fields, m_state.fields);

    if (tracks) {
        const Field& cursor = rows.fields.at(indexOf(rows.fields, object.cursor));
        if (object.lookback.count() > 0 && !cursorIsMoment(cursor.type))
            throw Error(ErrorKind::Failed,
                        Text::tr("A lookback needs a date or time as the cursor, and \"%1\" is a number.")
                            .arg(cursor.name),
                        Text::tr("Remove the lookback, or choose another cursor."));
        m_tracker.emplace(cursor, std::move(horizon), m_next.watermark);
        m_tracker->startStream(rows.fields);
    }
    if (object.sync == SyncMode::Compare) {
        QStringList observed = object.observe;
        if (!observed.isEmpty() && !object.deletedFlag.isEmpty())
            observed << object.deletedFlag;
        observed.removeIf([&](const QString& name) { return indexOf(rows.fields, name) < 0; });
        const QDir folder(m_store.folder());
        m_comparison = std::make_unique<Comparison>(Comparison::Setup{
            rows.fields, m_plan.key, observed, snapshot ? QString() : folder.filePath(m_state.index),
            folder.filePath(indexName()), m_key});
    }
    return rows;
}

QString Reader::indexName() const {
    return QString::number(m_sequence) + ".index";
}

// A change of type may make old rows or the old position mean something else.
void Reader::checkTypes(const Fields& now, const Fields& before) const {
    for (const Field& field : now) {
        const int position = indexOf(before, field.name);
        if (position < 0 || before[position].type == field.type)
            continue;
        const Type& old = before[position].type;
        const bool isIndexed = m_plan.object.sync == SyncMode::Compare && m_plan.key.contains(field.name);
        // The same value may now have another text and so another hash, or the change may have converted it.
        const bool isConverted =
            old.kind != field.type.kind && !(isInteger(old.kind) && isInteger(field.type.kind)) &&
            (m_plan.hashed.contains(field.name) || !field.type.inferred || !widen(old, field.type));
        if (isIndexed || isConverted)
            throw NeedsWhole{Text::tr("Read whole, because the type of \"%1\" changed.").arg(field.name)};
    }
}

void Reader::startLog(const Fields& fields, bool snapshot, bool resync, KeyStream keyStream) {
    const LogHeader header{.pipeline = m_context.plan.name,
                           .object = m_plan.info.name,
                           .position = {m_sequence, QUuid::createUuid().toString(QUuid::WithoutBraces)},
                           .previousId = m_state.position.id,
                           .time = QDateTime::currentDateTimeUtc(),
                           .changes = {.fields = fields,
                                       .key = m_plan.key,
                                       .keyIsUnique = m_plan.keyIsUnique(),
                                       .cursor = m_plan.object.cursor,
                                       .deletedFlag = m_plan.object.deletedFlag,
                                       .skipped = m_plan.skipped,
                                       .snapshot = snapshot,
                                       .resync = resync,
                                       .keyStream = keyStream}};
    m_log = std::make_unique<LogWriter>(m_store.pathFor(header), header, m_key);
}

void Reader::forEach(const BatchStream& rows, const std::function<void(const Batch&)>& take) {
    while (const Batch batch = rows.next()) {
        throwIfCanceled(m_context.options.stop);
        take(batch);
        if (m_tracker)
            m_tracker->add(batch);
        if (m_comparison)
            m_comparison->add(batch);
        m_rows += rowCount(batch);
        m_onRows(m_rows);
        m_context.reach(Step::BatchRead, m_plan.info.name);
    }
}

void Reader::readKeys(Source& source, ReadRequest request) {
    QStringList names = m_plan.key;
    if (request.invertWhere && !names.contains(m_plan.object.cursor))
        names << m_plan.object.cursor;
    request.fields = pick(m_plan.fields, positionsOf(m_plan.fields, names));
    request.previous = m_next.fields;
    request.batchRows = m_context.options.batchRows;
    const BatchStream keys = source.read(request);
    for (const Field& field : keys.fields) {
        if (field.type != m_next.fields.at(indexOf(m_next.fields, field.name)).type)
            throw NeedsWhole{Text::tr("Read whole, because the type of \"%1\" changed.").arg(field.name)};
    }

    const std::vector<int> columns = positionsOf(keys.fields, m_plan.key);
    if (request.invertWhere)
        m_tracker.value().startStream(keys.fields);
    while (const Batch batch = keys.next()) {
        throwIfCanceled(m_context.options.stop);
        if (request.invertWhere)
            m_tracker.value().add(batch);
        if (m_comparison)
            m_comparison->remove(batch, columns);
        else
            m_log->addKeys(pick(batch, columns));
    }
}

std::optional<CursorBound> Reader::nextBound() const {
    const Watermark& watermark = m_state.watermark;
    if (!watermark.safe)
        return m_plan.start;
    const qint64 lookback =
        watermark.isMoment ? std::chrono::microseconds(m_plan.object.lookback).count() : 0;
    const CursorBound bound{m_plan.object.cursor, watermark.isMoment, *watermark.safe - lookback};
    return m_plan.start && watermark.isMoment && m_plan.start->from > bound.from ? m_plan.start : bound;
}

bool Reader::sweepIsDue() const {
    const std::optional<std::chrono::seconds> every = m_plan.object.sweep;
    const qint64 since = m_state.sweptAt.secsTo(QDateTime::currentDateTimeUtc());
    return every && (since >= every->count() || since < 0); // the clock may have been set back
}

void Reader::seal() {
    throwIfCanceled(m_context.options.stop);
    m_store.removeAfter(m_state.position.sequence);
    m_log->seal();
    m_context.wroteLogs = true;
    m_next.position = m_log->header().position;
    if (m_comparison) {
        m_comparison->commit();
        m_next.index = indexName();
    }
    m_context.reach(Step::LogSealed, m_plan.info.name);
}

void Reader::save() {
    if (m_tracker)
        m_next.watermark = m_tracker->result();
    const QJsonObject json = toJson(m_next);
    if (json != toJson(m_state))
        m_context.workspace.pipelines().saveReaderState(m_context.plan.name, m_plan.info.name, json);
    if (m_next.index != m_state.index) {
        QDir folder(m_store.folder());
        for (const QString& name : folder.entryList({"*.index"})) {
            if (name != m_next.index)
                folder.remove(name);
        }
    }
    m_state = m_next;
    m_context.reach(Step::StateSaved, m_plan.info.name);
}

} // namespace penstock
