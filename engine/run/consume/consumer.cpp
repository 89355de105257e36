#include "engine/run/consume/consumer.h"

#include "engine/changelog/log_store.h"
#include "engine/plan/validation.h"
#include "engine/run/consume/group.h"
#include "engine/run/consume/leftovers.h"
#include "engine/run/queue_routes.h"
#include "engine/workspace/files.h"

#include <algorithm>
#include <thread>

namespace penstock {
namespace {

using namespace std::chrono_literals;

constexpr size_t mostBytes = size_t(16) << 20;
constexpr auto idleWait = 100ms;
constexpr auto quietWait = 20ms;
constexpr auto aheadWait = 2ms;
/// A broker that goes quiet after as many messages as last time is waiting for their acknowledgement.
constexpr size_t leastWindow = 10;

/// While a destination is away its logs pile up, so they are made fewer and larger.
std::chrono::milliseconds waitAfter(size_t keptLogs) {
    constexpr qint64 usualLogs = 3000;
    return std::clamp<std::chrono::milliseconds>((qint64(keptLogs) - usualLogs) * 10ms, 0ms, 20s);
}

size_t bytesOf(const queue::Message& message) {
    const auto sizeOf = [](const std::optional<std::string>& text) { return text ? text->size() : 0; };
    size_t bytes = sizeOf(message.body) + sizeOf(message.key);
    for (const queue::Message::Header& header : message.headers)
        bytes += sizeof header + header.name.size() + sizeOf(header.value);
    return bytes;
}

} // namespace

ResolvedEndpoint queueOf(Workspace& workspace, const Plan& plan) {
    ResolvedEndpoint source = SourceEnd(workspace, plan, {}).endpoint;
    if (const QString problem = objectsProblem(plan, *source.connector); !problem.isEmpty())
        throw Error(ErrorKind::Invalid, problem, {}, plan.path);
    checkRoutes(workspace.connections(), plan);
    requireShareable(workspace, plan);
    return source;
}

std::unique_ptr<QLockFile> Consumer::claim(Workspace& workspace, const QString& pipeline,
                                           const QString& object) {
    // Not the lock of its syncs, since consuming must not wait for destinations.
    return takeLock(privateFolder(workspace.home(), "consumers") + '/' +
                        fileNameFor(pipeline + '/' + object) + ".lock",
                    0);
}

Consumer::Consumer(Workspace& workspace, const Plan& plan, const ObjectPlan& object,
                   const SyncOptions& options, bool stays)
    : m_workspace(workspace), m_plan(plan), m_object(object), m_options(options),
      m_source(queueOf(workspace, plan)), m_batching(queue::batchingOf(object.settings)),
      m_commitsLate(!plan.destinations.empty() && namesGroup(workspace, plan)), m_stays(stays),
      m_inbox(workspace, plan, object, options, m_source.connector->queue->hasOffsets),
      m_wait(m_batching.wait) {
    if (m_commitsLate && m_stays)
        requireLoading(workspace, plan, object, m_inbox.state());
    const queue::SubscribeRequest request{object.settings,
                                          identityOf(plan.name, m_inbox.pipelineId(), object.name),
                                          m_inbox.progress(), m_batching.size};
    interruptibly([&] {
        m_subscription = m_source.connector->queue->subscribe(m_source.settings, request, m_stop.get_token());
    });
    m_inbox.remember(m_subscription->progress());
}

void Consumer::interruptibly(const std::function<void()>& work) {
    const std::stop_callback forward(m_options.stop, [this] { m_stop.request_stop(); });
    throwIfCanceled(m_options.stop);
    work();
}

bool Consumer::isFull(const Pile& pile) const {
    return std::ssize(pile.messages) >= m_batching.size || pile.bytes >= mostBytes;
}

bool Consumer::hasAll(bool drains) {
    return drains && m_source.connector->queue->hasOffsets && m_subscription->isDrained();
}

void Consumer::receive(Pile& pile, std::chrono::milliseconds wait) {
    const size_t before = pile.messages.size();
    interruptibly([&] { m_subscription->receive(pile.messages, size_t(m_batching.size) - before, wait); });
    for (const queue::Message& message : std::span(pile.messages).subspan(before))
        pile.bytes += bytesOf(message);
    m_received += qint64(pile.messages.size() - before);
}

void Consumer::receiveAhead(bool drains, const std::stop_token& stored) {
    try {
        while (!stored.stop_requested() && !m_options.stop.stop_requested() && !isFull(m_ahead) &&
               !hasAll(drains))
            receive(m_ahead, aheadWait);
    } catch (...) {
        m_lostConnection = std::current_exception();
    }
}

Taken Consumer::step(bool drains) {
    throwIfCanceled(m_options.stop);
    if (m_inbox.hasParked())
        return storing([&] { return m_inbox.takeParked(); });
    if (m_hasFailed)
        return storeAgain();
    const size_t before = m_pile.messages.size();
    if (before > 0 && (isFull(m_pile) || hasAll(drains)))
        return store(drains);
    receive(m_pile, before == 0 && !drains ? idleWait : quietWait);
    if (m_pile.messages.empty())
        return {};
    if (before == 0)
        m_due = Clock::now() + m_wait;

    const bool isQuiet = m_pile.messages.size() == before;
    const bool isStalled =
        isQuiet &&
        (drains || (!m_source.connector->queue->hasOffsets && before == m_lastSize && before >= leastWindow));
    return isFull(m_pile) || Clock::now() >= m_due || isStalled ? store(drains) : Taken();
}

bool Consumer::holdsOn() const {
    if (!m_hasFailed || !m_source.connector->queue->countsDeliveries)
        return false;
    const std::optional<PipelineEntry> pipeline = m_workspace.pipelines().find(m_plan.name);
    return pipeline && pipeline->id == m_inbox.pipelineId();
}

// A later message may bring the field that a step lacks.
Taken Consumer::storeAgain() {
    try {
        if (!m_lostConnection && !isFull(m_pile))
            receive(m_pile, quietWait);
    } catch (const Error&) {
        throwIfCanceled(m_options.stop);
        m_lostConnection = std::current_exception();
    }
    return store(false);
}

Taken Consumer::storing(const std::function<Taken()>& work) {
    m_hasFailed = true;
    Taken taken = work();
    m_hasFailed = false;
    return taken;
}

Taken Consumer::store(bool drains) {
    const QJsonObject progress = m_subscription->progress();
    const Clock::time_point started = Clock::now();
    // Offsets can acknowledge this batch without the next. One that holdsOn() could not store it again, since
    // the progress would by then cover both.
    const queue::Platform& platform = *m_source.connector->queue;
    const bool looksAhead = platform.hasOffsets && !platform.countsDeliveries && isFull(m_pile);
    Taken taken = storing([&] {
        std::jthread ahead;
        if (looksAhead)
            ahead = std::jthread([&](const std::stop_token& stored) { receiveAhead(drains, stored); });
        return m_inbox.store(m_pile.messages, progress);
    });
    if (m_lostConnection)
        std::rethrow_exception(m_lostConnection);
    if (!m_commitsLate)
        m_subscription->acknowledge(progress);
    m_lastSize = m_pile.messages.size();
    m_pile.messages.clear();
    m_pile.bytes = 0;
    if (looksAhead)
        std::swap(m_pile, m_ahead);
    m_due = started + m_wait;
    if (++m_batches % 50 == 0) {
        const LogStore logs(m_workspace.pipelines().logFolder(m_plan.name), m_object.name);
        m_wait = std::max(m_batching.wait, waitAfter(logs.list().size()));
    }
    return taken;
}

void Consumer::commit() {
    if (!m_commitsLate)
        return;
    const ReaderState state = m_inbox.state();
    m_subscription->acknowledge(m_inbox.progressIn(publishedProgress(m_workspace, m_plan, m_object, state)));
    if (m_stays)
        requireLoading(m_workspace, m_plan, m_object, state);
}

bool Consumer::isDrained() {
    bool drained = false;
    interruptibly(
        [&] { drained = m_pile.messages.empty() && !m_inbox.hasParked() && m_subscription->isDrained(); });
    return drained;
}

std::optional<qint64> Consumer::lag() {
    std::optional<qint64> waiting;
    interruptibly([&] { waiting = m_subscription->lag(); });
    return waiting ? std::optional(*waiting + std::ssize(m_pile.messages)) : std::nullopt;
}

QStringList Consumer::takeWarnings() {
    QStringList warnings = m_subscription->takeWarnings();
    for (const QString& warning : warnings)
        m_workspace.pipelines().audit(m_plan.name, m_object.name + ": " + warning);
    return warnings;
}

} // namespace penstock
