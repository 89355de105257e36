#include "engine/run/read/feed_sync.h"

#include "engine/run/feeds.h"
#include "engine/run/read/dropped_keys.h"
#include "engine/run/read/feed_claim.h"
#include "engine/run/read/range_read.h"
#include "engine/run/read/table_reader.h"
#include "engine/workspace/database.h"

namespace penstock {
namespace {

constexpr auto positionKey = "feed";

FeedPosition positionOf(const ReaderState& state) {
    return state.reload.isEmpty() ? state.progress[positionKey].toObject() : FeedPosition();
}

} // namespace

FeedSync::FeedSync(OpenJob& job, ReadContext& context) : m_job(job), m_context(context) {}

FeedSync::~FeedSync() = default;

void FeedSync::add(const ObjectPlan& planned, const ObjectInfo& info) {
    if (planned.sync != SyncMode::Log)
        return;
    const auto known = m_job.states.find(info.name);
    const ReaderState state = known == m_job.states.end() ? ReaderState() : known->second;
    try {
        const ReadPlan plan(m_job.plan, planned, info, state, m_job.sources.main().location,
                            &m_context.services);
        FeedObject object{plan.wholeRequest(), plan.skipped};
        object.request.batchRows = m_context.options.batchRows;
        if (m_context.options.resync.isEmpty() && plan.whyReload(state).isEmpty())
            object.position = positionOf(state);
        if (!object.request.key.isEmpty())
            m_setup.objects[info.name] = object;
    } catch (const Error&) { // its run will meet the same, and report it
    }
}

void FeedSync::start() {
    const SourceEnd& source = m_job.sources.main();
    const std::stop_token& stop = m_context.options.stop;
    const bool isUsed = usesLogSync(m_job.plan);
    try {
        FeedClaim claim(m_job.workspace, m_job.plan.name);
        if (claim.exists() && !claim.isOn(source)) {
            audit(m_notes.emplace_back(
                claim.leftBehind(Text::tr("The pipeline has another source now.")).text()));
            claim.forget();
        }
        if (!isUsed) {
            if (claim.exists())
                claim.release(source, stop);
            return;
        }
        m_feed = source.endpoint.connector->openFeed(source.endpoint.settings, stop);
        claim.stake(source, *m_feed);
        m_setup.owner = claim.owner();
        m_journals.emplace(m_context.logFolder, stop);
        m_setup.newJournal = [this] { return m_journals.value().make(); };
        const QMap<QString, FeedPosition> all = positions();
        for (const auto [object, position] : all.asKeyValueRange()) {
            if (!m_setup.objects.contains(object))
                m_setup.resting.push_back(position);
        }
        for (const QString& note : m_feed->follow(m_setup))
            audit(m_notes.emplace_back(note));
    } catch (const Error& error) {
        m_error = error;
        if (!isUsed) // the next sync tries again
            audit(m_notes.emplace_back(error.text()));
    }
}

void FeedSync::finish() {
    if (!m_feed || m_error)
        return;
    try {
        // A saved state is otherwise safe from a kill, but not from a power cut.
        m_job.workspace.database().rows("PRAGMA wal_checkpoint(PASSIVE)");
        const QList<FeedPosition> all = positions().values();
        m_feed->confirm({all.begin(), all.end()});
    } catch (const Error& error) { // nothing is lost, and the next sync confirms
        if (error.kind() != ErrorKind::Canceled)
            audit(
                Text::tr("The source could not be told how far its log has been read. %1").arg(error.text()));
    }
}

QMap<QString, FeedPosition> FeedSync::positions() const {
    QMap<QString, FeedPosition> found;
    for (const auto& [object, state] : m_job.states) {
        const std::optional<ObjectPlan> planned = m_job.plannedFor(object);
        // Its name in the plan may have been respelled since the state was saved.
        const bool isPlanned =
            m_setup.objects.contains(object) || (planned && planned->sync == SyncMode::Log);
        if (isPlanned && !positionOf(state).isEmpty())
            found[object] = positionOf(state);
    }
    return found;
}

void FeedSync::audit(const QString& text) const {
    m_job.workspace.pipelines().audit(m_job.plan.name, text);
}

ChangeFeed& FeedSync::feedFor(const ReadPlan& plan) const {
    if (m_error)
        throw Error(*m_error);
    if (plan.wholeRequest().key.isEmpty())
        throw Error(ErrorKind::Failed,
                    Text::tr("A log sync needs a key that is made of the source's fields, and not by steps."),
                    Text::tr("Choose another key, or use compare sync."));
    if (!m_setup.objects.contains(plan.info.name))
        throw Error(ErrorKind::Transient, Text::tr("The object could not be described when the sync began."),
                    Text::tr("Sync again."));
    return *m_feed;
}

void FeedSync::readWhole(Recorder& recorder, RangeRead& ranges, bool resync, const Recorder::Follow& follow) {
    const ReadPlan& plan = recorder.plan();
    ReaderState& next = recorder.next();
    next.watermark = next.deletesWatermark = {};
    next.index.clear();
    next.sweptAt = QDateTime::currentDateTimeUtc();
    const FeedPosition position = ranges.read(feedFor(plan), plan.info.name, [&](const BatchStream& read) {
        const BatchStream rows = recorder.stepped(read);
        recorder.start({.fields = rows.fields, .snapshot = true, .resync = resync}, follow);
        recorder.forEach(rows, [&](const Batch& batch) { recorder.add(batch); });
        while (recorder.hasStopped() && read.next()) { // the feed's connection is to be used again
        }
    });
    if (recorder.hasStopped())
        return;
    next.progress = {{positionKey, position}};
    recorder.endRead();
    recorder.seal();
    recorder.save();
    removeIndexes(recorder.store(), {});
}

void FeedSync::readChanges(Recorder& recorder) {
    const ReadPlan& plan = recorder.plan();
    const bool takesDeletes = plan.object.deletes != DeleteMode::Ignore;
    bool hasDeletes = false;
    const auto take = [&](const BatchStream& upserts, const BatchStream& deletes) {
        std::optional<DroppedKeys> dropped;
        if (takesDeletes && dropsRows(plan.object.steps))
            dropped.emplace(recorder);
        const BatchStream rows = recorder.stepped(dropped ? dropped->watch(upserts) : upserts);
        if (plan.hasSteps())
            checkTypes(plan, rows.fields, recorder.state().fields);
        recorder.start(
            {.fields = rows.fields, .keyStream = takesDeletes ? KeyStream::Deletes : KeyStream::None});
        recorder.forEach(rows, [&](const Batch& batch) {
            recorder.add(batch);
            if (dropped)
                dropped->keep(pick(batch, positionsOf(rows.fields, plan.key)));
        });
        while (upserts.next()) { // steps may have stopped early
        }
        const auto logDeletes = [&](const Batch& keys) {
            recorder.log().addKeys(keys);
            hasDeletes = true;
        };
        const BatchStream keys = recorder.steppedKeys(deletes);
        while (const Batch batch = takesDeletes ? keys.next() : nullptr)
            logDeletes(batch);
        if (dropped)
            dropped->forEach(logDeletes);
    };
    try {
        recorder.next().progress = {{positionKey, feedFor(plan).readChanges(plan.info.name, take)}};
    } catch (const ChangeFeed::NeedsWhole& needed) {
        throw TableReader::NeedsWhole{needed.reason};
    }
    recorder.endRead();
    if (recorder.rowsRead() > 0 || hasDeletes ||
        toJson(recorder.next().fields) != toJson(recorder.state().fields))
        recorder.seal();
    recorder.save();
}

QStringList FeedSync::takeNotes() {
    return m_hasGivenNotes.test_and_set() ? QStringList() : m_notes;
}

QString FeedSync::cursorText(const ReaderState& state) const {
    return m_feed ? m_feed->positionText(positionOf(state)) : QString();
}

} // namespace penstock
