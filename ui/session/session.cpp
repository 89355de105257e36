#include "ui/session/session.h"

#include "engine/agent/hand_over.h"
#include "ui/kit/format.h"

#include <QPointer>

#include <algorithm>

namespace penstock::ui {
namespace {

using namespace std::chrono_literals;

constexpr auto pollInterval = 1s;
constexpr auto watchingInterval = 300ms; ///< while another process syncs
constexpr auto busyTick = 200ms;
constexpr auto idleTick = 1s;

bool same(const Snapshot& a, const Snapshot& b) {
    return a.pipelines == b.pipelines &&
           std::ranges::equal(a.connections, b.connections, [](const auto& x, const auto& y) {
               return x.name == y.name && x.type == y.type && x.settings == y.settings;
           });
}

} // namespace

Session::Session(const QString& home) : m_workspace(home) {
    connect(&m_poll, &QTimer::timeout, this, [this] {
        if (!m_reading.running())
            read();
    });
    connect(&m_second, &QTimer::timeout, this, &Session::followFlows);
    connect(&m_tick, &QTimer::timeout, this, &Session::ticked);
    connect(&m_scheduler, &Scheduler::syncStarted, this, [this](const QString& name) {
        m_live.remove(name);
        setPace();
        if (!isBrisk(name))
            Q_EMIT changed();
    });
    connect(&m_scheduler, &Scheduler::runChanged, this, [this](const Run& run) {
        if (isBrisk(run.pipeline)) // the next poll is soon enough
            return;
        if (!m_live.contains(run.pipeline))
            refresh();
        m_live[run.pipeline].insert(run.id, run);
    });
    connect(&m_scheduler, &Scheduler::syncFinished, this, [this](const Sync& sync) {
        setPace();
        if (isBrisk(sync.pipeline))
            return;
        m_waiting.emplace_back([this] { Q_EMIT changed(); });
        refresh();
    });
    connect(&m_scheduler, &Scheduler::webhookChanged, this, &Session::changed);
    connect(&m_scheduler, &Scheduler::agentChanged, this, &Session::changed);
    connect(&m_scheduler, &Scheduler::workspaceFailed, this, [this](const QString& text) {
        Q_EMIT failed({ErrorKind::Failed, text});
    });
    m_poll.start(pollInterval);
    m_tick.start(idleTick);
    m_second.start(1s);
    read();
}

Session::~Session() {
    m_scheduler.stop();
    m_reading.cancel();
    Job::waitForAll();
}

PipelinePtr Session::pipeline(const QString& name) const {
    const auto found =
        std::ranges::find(pipelines(), name, [](const PipelinePtr& state) { return state->entry.name; });
    return found == pipelines().end() ? nullptr : *found;
}

QStringList Session::pipelineNames() const {
    QStringList names;
    for (const PipelinePtr& state : pipelines())
        names << state->entry.name;
    return names;
}

QStringList Session::writersOf(const QString& name) const {
    QStringList names;
    for (const PipelinePtr& state : pipelines())
        if (state->plan && jobKind(*state->plan) == JobKind::Writer && logOwner(*state->plan) == name)
            names << state->entry.name;
    return names;
}

const Run& Session::live(const Run& stored) const {
    if (const auto runs = m_live.constFind(stored.pipeline); isActive(stored.status) && runs != m_live.cend())
        if (const auto run = runs->constFind(stored.id); run != runs->cend())
            return *run;
    return stored;
}

std::vector<const Run*> Session::lastRuns(const PipelineState& state) const {
    std::vector<const Run*> runs;
    if (const SyncSummary* last = state.lastSync())
        for (const Run& run : state.latest)
            if (run.syncId == last->sync.id)
                runs.push_back(&live(run));
    return runs;
}

bool Session::isRunning(const PipelineState& state) const {
    return state.running || (!state.isBrisk && m_scheduler.isBusy(state.entry.name));
}

bool Session::isBrisk(const QString& name) const {
    const PipelinePtr state = pipeline(name);
    return state && state->isBrisk;
}

bool Session::isSyncing() const {
    const auto isBusy = [this](const PipelinePtr& state) { return m_scheduler.isBusy(state->entry.name); };
    const auto isShown = [&](const PipelinePtr& state) { return isBusy(state) && !state->isBrisk; };
    // The copy may not have a new pipeline yet.
    return std::ranges::any_of(pipelines(), isShown) ||
           (m_scheduler.isBusy() && std::ranges::none_of(pipelines(), isBusy));
}

void Session::setPace() {
    const std::chrono::milliseconds interval = isSyncing() ? busyTick : idleTick;
    if (m_tick.intervalAsDuration() != interval) // a timer that is started again and again never fires
        m_tick.start(interval);
}

void Session::followFlows() {
    QHash<QString, Trend> trends;
    for (const PipelinePtr& state : pipelines()) {
        const QString& name = state->entry.name;
        if (!state->isConsuming() || state->flows.empty())
            continue;
        const Flow total = totalOf(state->flows);
        (trends[name] = m_trends.take(name)).add(total);
        // A sync that failed for want of the broker would stay the last word until a message came.
        if (!total.error.isEmpty())
            m_disconnected << name;
        else if (m_disconnected.remove(name) && health(*state).tone != Tone::Success &&
                 !m_scheduler.isBusy(name))
            syncNow(name);
    }
    m_trends = std::move(trends);
}

void Session::syncNow(const QString& name) {
    if (!m_scheduler.agent()) {
        m_scheduler.syncNow(name);
        return;
    }
    Job::once(this).start(
        [engine = engine(), name](const std::stop_token&) { return handOver(*engine, name); },
        [this, name](bool isTaken) {
            if (isTaken)
                m_poll.start(watchingInterval);
            else
                m_scheduler.syncNow(name);
        },
        [this](const Error& error) { Q_EMIT failed(error); });
}

void Session::watchOthers() {
    const bool isWatching = std::ranges::any_of(pipelines(), [this](const PipelinePtr& state) {
        return state->running && !m_scheduler.isBusy(state->entry.name);
    });
    m_poll.setInterval(isWatching ? watchingInterval : pollInterval);
}

void Session::refresh() {
    m_stale = true;
    if (!m_reading.running())
        read();
}

void Session::change(QObject* owner, const std::function<void(Engine&)>& work,
                     const std::function<void()>& done, const ErrorHandler& failed) {
    const QPointer<QObject> asker(owner);
    Job::once(this).start([engine = engine(), work](const std::stop_token&) { work(*engine); },
                          [this, asker, done] {
                              m_waiting.emplace_back([asker, done] {
                                  if (asker && done)
                                      done();
                              });
                              m_changedHere = true;
                              refresh();
                              m_scheduler.refresh();
                          },
                          [asker, failed](const Error& error) {
                              if (asker)
                                  failed(error);
                          });
}

void Session::read() {
    m_stale = false;
    const auto finish = [this, waiting = std::exchange(m_waiting, {})] {
        for (const auto& done : waiting)
            done();
        if (m_stale && !m_reading.running())
            read();
    };
    m_reading.start([engine = engine(), previous = m_snapshot, whole = std::exchange(m_changedHere, false)](
                        const std::stop_token&) { return readSnapshot(*engine, previous, whole); },
                    [this, finish](Snapshot snapshot) {
                        if (!m_loaded || !same(snapshot, m_snapshot)) {
                            m_snapshot = std::move(snapshot);
                            m_loaded = true;
                            Q_EMIT changed();
                            if (m_scheduler.agent())
                                m_scheduler.refresh(); // the agent's syncs move the next times
                        }
                        watchOthers();
                        finish();
                    },
                    [this, finish](const Error& error) {
                        Q_EMIT failed(error);
                        finish();
                    });
}

} // namespace penstock::ui
