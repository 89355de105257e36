#pragma once

#include "engine/schedule/agent_seat.h"
#include "engine/schedule/timetable.h"
#include "engine/workspace/records.h"

#include <QObject>

#include <chrono>
#include <functional>
#include <memory>

namespace penstock {

class Engine;
struct SyncOptions;

/// Runs a workspace's pipelines for the window and the agent: on their schedules, when they are triggered or
/// have new change logs to write, and on demand. It also serves the webhooks. While another process is the
/// workspace's agent, it leaves all that to the agent, except what it is asked to run.
/// Call it from the thread it lives in, where its signals arrive too. It does no I/O on that thread.
class Scheduler : public QObject {
    Q_OBJECT

public:
    using Clock = std::function<QDateTime()>;
    /// Called on a worker, with the pipeline as its file has it then, and options that report and cancel.
    using Work = std::function<Sync(const Plan&, SyncOptions)>;

    /// `clock` is also read by workers; an empty one is the system's.
    explicit Scheduler(Engine& engine, QObject* parent = nullptr, Clock clock = {});
    /// Cancels what is running and waits for it.
    ~Scheduler() override;

    /// Begins to start jobs by itself, and to listen. A pipeline that is overdue, or has never synced, syncs
    /// once now. Syncs on demand work without this.
    void start(std::chrono::milliseconds pollInterval = std::chrono::seconds(2));
    /// Before start(): makes this the workspace's agent, as soon as no other is, for as long as it lives.
    /// `address` is where it serves health and metrics.
    void beAgent(const QString& address = {});
    /// Stops all that start() began, and cancels what is running, which stays due. idle() follows if anything
    /// was.
    void stop();
    /// Looks for new, edited, paused and removed pipelines now, rather than at the next poll.
    void refresh();

    /// Each of these ends in one syncFinished(), whose status is Skipped if the pipeline is already
    /// running. They also work for a paused pipeline. A syncNow() just after the schedule began a sync joins
    /// that one.
    void syncNow(const QString& name);
    void resync(const QString& name, const QString& object);
    /// Publishes what is held; for all objects if `object` is empty.
    void approve(const QString& name, const QString& object = {});
    /// Any other work on a pipeline, such as a review, a replay or an undo. What it throws fails the sync.
    void perform(const QString& name, const Work& work);

    /// In whichever process it runs.
    void cancel(const QString& name);
    /// Those of this scheduler.
    void cancelAll();

    /// Whether this scheduler is running any pipeline, or that one. Other processes do not count.
    bool isBusy() const;
    bool isBusy(const QString& name) const;
    /// Invalid if the pipeline is paused, manual or unknown, or before start().
    QDateTime nextSync(const QString& name) const;
    const QMap<QString, QDateTime>& nextSyncs() const;

    /// The pipelines, as the last poll found them.
    const QMap<QString, Timetable::Job>& pipelines() const;
    /// The agent that this scheduler leaves its work to, as the last poll found it.
    const std::optional<AgentInfo>& agent() const;

    /// Where a webhook listens, such as "http://127.0.0.1:8080". Empty if it does not.
    QString webhookAddress(const QString& name) const;
    /// Why an enabled webhook does not listen. It keeps trying.
    QString webhookError(const QString& name) const;

Q_SIGNALS:
    void syncStarted(const QString& name);
    void runChanged(const penstock::Run& run);
    /// Also for a sync that was skipped or could not start. isBusy() is already up to date.
    void syncFinished(const penstock::Sync& sync);
    /// The workspace has been read, and what was due is about to start.
    void polled();
    void agentChanged();
    /// The last running sync has finished.
    void idle();
    /// webhookAddress() or webhookError() has changed.
    void webhookChanged(const QString& name);
    /// A fault that is no sync's: a refused payload, a trigger or a failure call that did not work.
    /// What `isKept` is also in Flows or among the dead letters.
    void warned(const QString& name, const QString& text, bool isKept);
    /// The workspace could not be read. It is tried again at the next poll.
    void workspaceFailed(const QString& text);

private:
    class Private;
    std::unique_ptr<Private> m_private;
};

} // namespace penstock
