#include "ui/session/pipeline_state.h"

#include "engine/plan/object_rules.h"
#include "engine/run/dead_letters.h"
#include "engine/script/pipeline_file.h"
#include "ui/kit/format.h"

#include <QFileInfo>
#include <QHash>

#include <algorithm>
#include <numeric>

namespace penstock::ui {
namespace {

constexpr size_t recentSyncs = 60;
/// A consumer gets through those in half a minute, which is too short a time for a note to be seen.
constexpr size_t olderWithNotes = 10;
constexpr qint64 briefSyncMilliseconds = 3000;

/// Reads only the syncs that are new or were still running, since each may hold thousands of runs.
std::vector<SyncSummary> readRecent(History& history, const QString& name,
                                    const std::vector<SyncSummary>& known) {
    qint64 settled = known.empty() ? 0 : known.front().sync.id - 1;
    for (const SyncSummary& summary : known)
        if (summary.sync.status == Status::Running)
            settled = summary.sync.id - 1;

    std::vector<SyncSummary> recent;
    for (qint64 before = 0; recent.size() < recentSyncs;) {
        std::vector<Sync> page = history.syncs(name, 1, before);
        if (page.empty() || page.front().id <= settled)
            break;
        SyncSummary summary{std::move(page.front())};
        Totals totals;
        for (const Run& run : std::exchange(summary.sync.runs, {})) {
            totals.add(run);
            for (const QString& note : run.notes)
                summary.notes << run.object + ": " + note;
        }
        summary.counts = totals.counts();
        before = summary.sync.id;
        recent.push_back(std::move(summary));
    }
    for (const SyncSummary& summary : known)
        if (summary.sync.id <= settled &&
            recent.size() < recentSyncs + (summary.notes.isEmpty() ? 0 : olderWithNotes))
            recent.push_back(summary);
    return recent;
}

void dropRetired(std::vector<Run>& runs, const Plan& plan) {
    // A file may spell an object with its schema or in another case than the history does.
    QHash<QString, const ObjectPlan*> objects;
    for (size_t i = 0; plan.objects && i < plan.objects->size(); ++i) {
        const ObjectPlan& object = (*plan.objects)[i];
        objects[object.name.toLower()] = &object;
        if (const QString last = object.name.section('.', -1).toLower(); !objects.contains(last))
            objects[last] = &object;
    }
    const qint64 newest = runs.empty() ? 0 : std::ranges::max(runs, {}, &Run::syncId).syncId;
    std::erase_if(runs, [&](const Run& run) {
        const ObjectPlan* object = objects.value(run.object.toLower());
        if (plan.objects && object == nullptr) // the script's own steps have a run that is no object's
            return plan.steps.empty() || !run.destination.isEmpty() || run.syncId != newest;
        QStringList destinations;
        for (const DestinationPlan& destination : plan.destinations)
            if (object == nullptr || !object->writes || writeOf(*object, destination.name))
                destinations << destination.name;
        return destinations.isEmpty() ? !run.destination.isEmpty() : !destinations.contains(run.destination);
    });
}

/// The engine tells what the last sync blocked; the plan may have settled some of it since.
QMap<QString, QStringList> undecided(QMap<QString, QStringList> blocked, const Plan& plan) {
    if (!plan.objects)
        return plan.newFields == NewFields::Block ? blocked : QMap<QString, QStringList>();
    // Where other fields are protected, one that looks personal is blocked whatever the setting.
    const auto waits = [&](const QString& field) {
        return plan.newFields == NewFields::Block || looksPersonal({field, {Kind::Text}});
    };
    QMap<QString, QStringList> open;
    for (const ObjectPlan& object : *plan.objects)
        for (const QString& field : blocked.value(object.name))
            if (waits(field) && !object.fields.keys().contains(field, Qt::CaseInsensitive))
                open[object.name] << field;
    return open;
}

bool isBrisk(const PipelineState& state, const std::vector<Flow>& flows) {
    return state.isConsuming() ||
           (state.plan && jobKind(*state.plan) == JobKind::Writer && !state.entry.paused &&
            std::ranges::count(flows, logOwner(*state.plan), &Flow::pipeline) > 0);
}

void hideBriefSync(History& history, PipelineState& state) {
    const SyncSummary* last = state.lastSync();
    state.hidesSync = last != nullptr && last->sync.status == Status::Running &&
                      last->sync.started.msecsTo(QDateTime::currentDateTimeUtc()) < briefSyncMilliseconds;
    if (state.hidesSync)
        state.recent.erase(state.recent.cbegin() + (last - state.recent.data()));
    const qint64 shown = state.lastSync() != nullptr ? state.lastSync()->sync.id : 0;
    if (std::ranges::none_of(state.latest, [shown](const Run& run) { return run.syncId > shown; }))
        return;
    const std::vector<Sync> before = history.syncs(state.entry.name, 1, shown + 1);
    state.latest = before.empty() ? std::vector<Run>() : before.front().runs;
}

PipelinePtr readPipeline(Engine& engine, const PipelineEntry& entry, const PipelinePtr& previous,
                         const std::vector<Flow>& flows, bool whole) {
    Workspace& workspace = engine.workspace();
    auto state = std::make_shared<PipelineState>();
    state->entry = entry;
    state->revision = workspace.history().revision(entry.name);
    state->fileTime = QFileInfo(entry.path).lastModified();
    state->holds = workspace.pipelines().holds(entry.name);

    std::ranges::copy_if(flows, std::back_inserter(state->flows),
                         [&](const Flow& flow) { return flow.pipeline == entry.name; });

    const bool sameFile =
        previous && previous->entry.path == entry.path && previous->fileTime == state->fileTime;
    if (!whole && sameFile && previous->revision == state->revision &&
        previous->entry.paused == entry.paused && previous->entry.hasRun == entry.hasRun &&
        previous->holds == state->holds && previous->flows == state->flows && !previous->hidesSync &&
        previous->isBrisk == isBrisk(*previous, flows) &&
        (!previous->plan || previous->links == ship::linksOf(workspace, *previous->plan)) &&
        (!previous->running || workspace.pipelines().isRunning(entry.name)))
        return previous;

    state->recent =
        readRecent(workspace.history(), entry.name, previous ? previous->recent : std::vector<SyncSummary>());
    state->latest = workspace.history().latestRuns(entry.name);
    try {
        state->plan = sameFile && previous->plan ? previous->plan : loadPipeline(entry.path);
        state->isBrisk = isBrisk(*state, flows);
        if (state->isBrisk)
            hideBriefSync(workspace.history(), *state);
        dropRetired(state->latest, *state->plan);
        state->blocked = undecided(engine.blockedFields(*state->plan), *state->plan);
        state->deadLetters = countDeadLetters(workspace, *state->plan);
        state->links = ship::linksOf(workspace, *state->plan);
    } catch (const Error& error) {
        state->planError = error;
    }
    const SyncSummary* last = state->lastSync();
    state->running = last != nullptr && last->sync.status == Status::Running &&
                     workspace.pipelines().isRunning(entry.name);
    return state;
}

} // namespace

const SyncSummary* PipelineState::lastSync() const {
    const auto found = std::ranges::find_if(
        recent, [](const SyncSummary& summary) { return summary.sync.status != Status::Skipped; });
    return found == recent.end() ? nullptr : &*found;
}

std::optional<Error> PipelineState::syncError() const {
    const SyncSummary* last = lastSync();
    return last != nullptr && last->sync.status == Status::Failed ? last->sync.error : std::nullopt;
}

bool PipelineState::isScript() const {
    return isScriptPath(entry.path);
}

bool PipelineState::isConsuming() const {
    return plan && consumes(jobKind(*plan)) && plan->enabled && !plan->schedule.manual && !entry.paused;
}

QDateTime PipelineState::lastLoad() const {
    const auto found = std::ranges::find_if(recent, [](const SyncSummary& summary) {
        return summary.counts.loaded + summary.counts.deleted > 0 && summary.sync.finished.isValid();
    });
    return found == recent.end() ? QDateTime() : found->sync.finished;
}

bool PipelineState::hasOwnLogs() const {
    return plan && !isHeadless() && jobKind(*plan) != JobKind::Writer &&
           (!plan->objects || std::ranges::any_of(*plan->objects, &ObjectPlan::keepsLogs));
}

qint64 PipelineState::deadLetterCount() const {
    return std::accumulate(deadLetters.begin(), deadLetters.end(), qint64(0));
}

Cell PipelineState::activity() const {
    constexpr size_t most = 20;
    Cell cell;
    qint64 rows = 0;
    for (const SyncSummary& summary : recent) {
        if (summary.sync.status == Status::Skipped || cell.bars.size() == most)
            continue;
        cell.bars.insert(cell.bars.begin(), {double(summary.counts.loaded), barTone(summary.sync.status)});
        rows += summary.counts.loaded;
    }
    if (!cell.bars.empty())
        cell.text =
            Text::tr("%1 loaded in the last %Ln sync(s)", nullptr, int(cell.bars.size())).arg(rowsText(rows));
    return cell;
}

Snapshot readSnapshot(Engine& engine, const Snapshot& previous, bool whole) {
    Snapshot snapshot{.connections = engine.workspace().connections().list()};
    const std::vector<Flow> flows = Flows(engine.workspace().database()).current();
    for (const PipelineEntry& entry : engine.workspace().pipelines().list()) {
        const auto known = std::ranges::find(previous.pipelines, entry.id,
                                             [](const PipelinePtr& state) { return state->entry.id; });
        snapshot.pipelines.push_back(
            readPipeline(engine, entry, known == previous.pipelines.end() ? nullptr : *known, flows, whole));
    }
    return snapshot;
}

std::optional<Error> firstError(const Sync& sync) {
    if (sync.error)
        return sync.error;
    for (const Run& run : sync.runs)
        if (run.status != Status::Succeeded && run.error)
            return run.error->place().startsWith(run.object) ? *run.error : run.error->within(run.object);
    return std::nullopt;
}

std::vector<Endpoint> sourcesOf(const Plan& plan) {
    std::vector<Endpoint> sources;
    if (jobKind(plan) != JobKind::Headless)
        sources.push_back(plan.source);
    for (size_t i = 0; plan.objects && i < plan.objects->size(); ++i)
        if (const auto& own = (*plan.objects)[i].source;
            own && std::ranges::find(sources, *own) == sources.end())
            sources.push_back(*own);
    return sources;
}

QString folderOf(const Plan& plan) {
    return plan.path.isEmpty() ? QString() : QFileInfo(plan.path).path();
}

void Totals::add(const Run& run) {
    m_counts.extracted = std::max(m_counts.extracted, m_extracted[run.destination] += run.counts.extracted);
    m_counts.loaded += run.counts.loaded;
    m_counts.unchanged += run.counts.unchanged;
    m_counts.deleted += run.counts.deleted;
    m_counts.rejected = std::max(m_counts.rejected, m_rejected[run.destination] += run.counts.rejected);
}

} // namespace penstock::ui
