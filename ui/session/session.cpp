#include "ui/session/session.h"

#include "engine/agent/hand_over.h"
#include "engine/plan/api_objects.h"
#include "engine/plan/references.h"
#include "ui/kit/format.h"
#include "ui/queues/queue_rules.h"
#include "ui/shipping/link_parts.h"
#include "ui/transform/step_rules.h"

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

Endpoint Session::merged(const Endpoint& endpoint) const {
    const auto saved = std::ranges::find(connections(), endpoint.connection, &SavedConnection::name);
    if (saved == connections().end())
        return endpoint;
    Endpoint whole{saved->type, endpoint.connection, saved->settings};
    whole.settings.insert(endpoint.settings);
    return whole;
}

bool Session::definesObjects(const Plan& plan) const {
    const Connector* connector = connectorOf(plan.source);
    return connector != nullptr && connector->supply == Supply::Read && !connector->objectSettings.empty() &&
           !isApi(connector) && !connector->queue;
}

bool Session::sendsMessages(const Plan& plan) const {
    return std::ranges::any_of(plan.destinations, [this](const DestinationPlan& each) {
        return isQueue(connectorOf(each.endpoint));
    });
}

bool Session::fillsTables(const Plan& plan) const {
    return std::ranges::any_of(plan.destinations, [this](const DestinationPlan& each) {
        return !isQueue(connectorOf(each.endpoint));
    });
}

bool Session::definesRequests(const Plan& plan) const {
    const Connector* connector = connectorOf(plan.source);
    return isApi(connector) && !connector->objectSettings.empty() &&
           (merged(plan.source).settings["manifest"].isEmpty() ||
            (plan.objects && std::ranges::any_of(*plan.objects, definesRequest)));
}

Endpoint Session::anchored(Endpoint endpoint, const QString& folder) const {
    if (const Connector* connector = connectorOf(endpoint))
        for (const Setting& setting : connector->settings)
            if ((setting.input == Setting::Input::File || setting.input == Setting::Input::Folder) &&
                endpoint.settings.contains(setting.key))
                endpoint.settings[setting.key] = absolutePath(endpoint.settings[setting.key], folder);
    return endpoint;
}

Plan Session::anchored(Plan plan) const {
    const QString folder = folderOf(plan);
    forEachEndpoint(plan, [&](Endpoint& endpoint) { endpoint = anchored(endpoint, folder); });
    plan.path.clear();
    return plan;
}

Cell Session::describeSource(const Plan& plan) const {
    if (jobKind(plan) == JobKind::Headless)
        return {tr("No source"), kindCell(JobKind::Headless).icon, Tone::Accent};
    QStringList names;
    for (const Endpoint& source : sourcesOf(plan))
        names << describe(source).text;
    Cell cell = describe(plan.source);
    cell.text = names.join(", ");
    return cell;
}

Cell Session::describe(const Endpoint& endpoint) const {
    const Endpoint whole = merged(endpoint);
    const Connector* connector = findConnector(whole.type);
    if (connector == nullptr)
        return {.text = endpoint.connection, .icon = "question-circle", .detail = tr("Unknown connection")};
    if (connector->type == shippedType)
        return {whole.settings.value("job", connector->label), connector->icon, Tone::Accent,
                tr("Its shipped change logs")};
    if (connector->supply == Supply::Logs)
        return {whole.settings["job"], connector->icon, Tone::Accent, tr("Its change logs")};
    if (connector->supply == Supply::Posted)
        return {connector->label, connector->icon, Tone::Accent, tr("Port %1").arg(whole.settings["port"])};
    Cell cell{endpoint.connection.isEmpty() ? connector->label : endpoint.connection, connector->icon,
              Tone::Accent};
    for (const Setting& setting : connector->settings)
        if (setting.input != Setting::Input::Secret && cell.detail.isEmpty())
            cell.detail = withoutClearSecrets(setting.key, whole.settings.value(setting.key));
    return cell;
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

Cell Session::health(const PipelineState& state) const {
    if (state.planError)
        return {.text = tr("Invalid file"),
                .icon = "x-circle-fill",
                .tone = Tone::Danger,
                .tip = state.planError->text()};
    if (isRunning(state)) {
        for (const Run& run : state.latest)
            if (isActive(live(run).status) && live(run).retryAt.isValid())
                return statusCell(live(run));
        if (!state.isConsuming())
            return {tr("Syncing"), "arrow-repeat", Tone::Accent};
    }
    if (state.isDisabled())
        return {tr("Disabled"), "slash-circle", Tone::Muted};
    if (const QString error = m_scheduler.webhookError(state.entry.name); !error.isEmpty())
        return {.text = tr("Not listening"), .icon = "x-circle-fill", .tone = Tone::Danger, .tip = error};
    if (!state.holds.empty())
        return {tr("Needs approval"), "exclamation-octagon-fill", Tone::Danger};
    const Flow flow = totalOf(state.flows);
    if (state.isConsuming() && !flow.error.isEmpty())
        return flowCell(flow);

    std::optional<Error> error = state.syncError();
    for (const Run& run : state.latest)
        if (run.status == Status::Failed && run.error && (!error || error->kind() == ErrorKind::Transient))
            error = run.error->within(run.object);
    if (error && error->kind() == ErrorKind::Transient && m_scheduler.nextSync(state.entry.name).isValid())
        return {.text = tr("Will retry"),
                .icon = "exclamation-triangle-fill",
                .tone = Tone::Warning,
                .tip = error->text()};
    if (error)
        return {.text = tr("Failing"), .icon = "x-circle-fill", .tone = Tone::Danger, .tip = error->text()};

    if (const std::optional<Cell> trouble = linkTrouble(state))
        return {.text = trouble->text, .icon = trouble->icon, .tone = trouble->tone, .tip = trouble->detail};

    const SyncSummary* last = state.lastSync();
    if (state.entry.paused)
        return {tr("Paused"), "pause-circle-fill", Tone::Muted};
    if (state.isConsuming())
        return state.flows.empty() ? Cell{tr("Connecting…"), "hourglass-split"} : flowCell(flow);
    if (last == nullptr)
        return {tr("Not synced yet"), "circle", Tone::Muted};
    if (last->sync.status == Status::Running)
        return {tr("Interrupted"), "exclamation-triangle-fill", Tone::Warning};
    if (last->sync.status == Status::Canceled)
        return statusCell(Status::Canceled);
    return {tr("Healthy"), "check-circle-fill", Tone::Success};
}

QString Session::nextSyncText(const PipelineState& state) const {
    if (state.isDisabled())
        return tr("Disabled");
    if (state.entry.paused)
        return tr("Paused");
    if (state.plan && state.plan->schedule.manual)
        return tr("Manual");
    if (state.isBrisk)
        return tr("Continuously");
    const QDateTime next = m_scheduler.nextSync(state.entry.name);
    if (!next.isValid())
        return "–";
    return next > QDateTime::currentDateTimeUtc() ? relativeText(next) : tr("Due");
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
