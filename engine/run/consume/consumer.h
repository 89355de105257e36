#pragma once

#include "engine/connectors/queue/platform.h"
#include "engine/connectors/queue/read/settings.h"
#include "engine/run/consume/inbox.h"
#include "engine/run/endpoints.h"

namespace penstock {

/// The source of a job that consumes. Throws Error (Invalid) if it is no queue, or the objects do not suit
/// it.
ResolvedEndpoint queueOf(Workspace& workspace, const Plan& plan);

/// Takes one object's messages from its broker in batches, and acknowledges each once it is stored, or in a
/// group once it is published. Every call throws Error, and it is then thrown away unless it holdsOn().
/// Only the thread that made it may call it.
class Consumer {
public:
    /// The right to consume an object, which one process has at a time. Null if it is taken.
    static std::unique_ptr<QLockFile> claim(Workspace& workspace, const QString& pipeline,
                                            const QString& object);

    /// One that `stays` throws, here and in commit(), while its group is better off without it.
    Consumer(Workspace& workspace, const Plan& plan, const ObjectPlan& object, const SyncOptions& options,
             bool stays);

    /// Waits a moment for messages, and stores the batch if it is due. A consumer that `drains` does not wait
    /// for a batch to fill.
    Taken step(bool drains);
    /// Whether, after step() has thrown, it is to be called again. To subscribe anew for each try would have
    /// the broker drop messages that only could not be stored.
    bool holdsOn() const;
    /// Whether all that waited at the start is stored.
    bool isDrained();
    /// In a group: acknowledges what the destinations have by now.
    void commit();
    bool commitsLate() const { return m_commitsLate; }

    qint64 received() const { return m_received; }
    /// The messages that are not stored yet, if the broker tells.
    std::optional<qint64> lag();
    /// They are in the audit log too.
    QStringList takeWarnings();

private:
    using Clock = std::chrono::steady_clock;

    /// Messages that are not stored yet.
    struct Pile {
        std::vector<queue::Message> messages;
        size_t bytes = 0;
    };

    bool isFull(const Pile& pile) const;
    /// Whether a drain has received all that it is to, where the broker can tell before they are
    /// acknowledged.
    bool hasAll(bool drains);
    void receive(Pile& pile, std::chrono::milliseconds wait);
    void receiveAhead(bool drains, const std::stop_token& stored);
    Taken store(bool drains);
    Taken storeAgain();
    Taken storing(const std::function<Taken()>& work);
    /// Only what may wait for long is given up at a stop: a batch that is stored is also acknowledged.
    void interruptibly(const std::function<void()>& work);

    Workspace& m_workspace;
    const Plan& m_plan;
    const ObjectPlan& m_object;
    const SyncOptions& m_options;
    const ResolvedEndpoint m_source;
    const queue::Batching m_batching;
    const bool m_commitsLate; ///< if this machine is lost, so are the logs that it has not loaded
    const bool m_stays;
    Inbox m_inbox;
    std::stop_source m_stop;
    std::unique_ptr<queue::Subscription> m_subscription;

    Pile m_pile;
    Pile m_ahead; ///< what comes while m_pile is being stored
    size_t m_lastSize = 0;
    Clock::time_point m_due;
    std::chrono::milliseconds m_wait;
    qint64 m_received = 0;
    qint64 m_batches = 0;
    bool m_hasFailed = false;            ///< in storing
    std::exception_ptr m_lostConnection; ///< since then, or while receiving ahead
};

} // namespace penstock
