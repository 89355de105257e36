#pragma once

#include "engine/run/engine.h"
#include "engine/schedule/scheduler.h"
#include "ui/kit/cell_model.h"
#include "ui/kit/job.h"
#include "ui/queues/flow_view.h"
#include "ui/session/pipeline_state.h"
#include "ui/session/preferences.h"

#include <QHash>
#include <QSet>
#include <QTimer>

namespace penstock::ui {

/// The engine, and an always recent copy of the workspace that widgets can read without waiting.
/// It must outlive every widget that uses it.
class Session : public QObject {
    Q_OBJECT
public:
    explicit Session(const QString& home = Workspace::defaultHome());
    ~Session() override;

    Preferences& preferences() { return m_preferences; }
    /// For workers only.
    Engine* engine() { return &m_engine; }
    Scheduler& scheduler() { return m_scheduler; }
    const QString& home() const { return m_workspace.home(); }

    /// False until the workspace has been read once.
    bool isLoaded() const { return m_loaded; }
    const std::vector<PipelinePtr>& pipelines() const { return m_snapshot.pipelines; }
    /// Null if there is none.
    PipelinePtr pipeline(const QString& name) const;
    QStringList pipelineNames() const;
    /// The Writers whose source job is `name`.
    QStringList writersOf(const QString& name) const;
    const std::vector<SavedConnection>& connections() const { return m_snapshot.connections; }

    /// The endpoint with its saved connection's type and settings filled in.
    Endpoint merged(const Endpoint& endpoint) const;
    /// Null if the endpoint has none, or names a connection that is gone.
    const Connector* connectorOf(const Endpoint& endpoint) const {
        return findConnector(merged(endpoint).type);
    }
    /// Whether the source's objects are patterns that the user defines, as with files.
    bool definesObjects(const Plan& plan) const;
    /// Whether they are HTTP requests that the user defines, rather than only those of a manifest.
    bool definesRequests(const Plan& plan) const;
    /// Whether any of its destinations is a queue, and whether any is not.
    bool sendsMessages(const Plan& plan) const;
    bool fillsTables(const Plan& plan) const;
    /// With its paths made absolute against `folder`, so that it means the same in any file.
    Endpoint anchored(Endpoint endpoint, const QString& folder) const;
    /// The same for a whole plan, which then belongs to no file.
    Plan anchored(Plan plan) const;
    /// The connector's icon and label, or the saved connection's name; the location is the detail.
    Cell describe(const Endpoint& endpoint) const;
    /// The same for a plan's source, of which a script may have several, or none.
    Cell describeSource(const Plan& plan) const;

    /// The run as it is now: syncs of this process report more often than the history is written.
    const Run& live(const Run& stored) const;
    /// The runs of the pipeline's last sync, as they are now.
    std::vector<const Run*> lastRuns(const PipelineState& state) const;
    bool isRunning(const PipelineState& state) const;
    /// Whether this process runs a sync other than those that go on all the time; see PipelineState::isBrisk.
    bool isSyncing() const;
    Trend trend(const QString& name) const { return m_trends.value(name); }
    Cell health(const PipelineState& state) const;
    QString nextSyncText(const PipelineState& state) const;

    /// Leaves it to the agent if one runs, so that quitting does not interrupt it.
    void syncNow(const QString& name);

    /// Reads the workspace now instead of at the next poll.
    void refresh();
    /// Runs `work` on a worker, then `done` once the copy shows its effect.
    void change(QObject* owner, const std::function<void(Engine&)>& work, const std::function<void()>& done,
                const ErrorHandler& failed);

Q_SIGNALS:
    void changed();
    /// Time has passed or rows have moved: once a second, and more often during a sync.
    void ticked();
    void failed(const penstock::Error& error);

private:
    void read();
    void watchOthers();
    bool isBrisk(const QString& name) const;
    void setPace();
    void followFlows();

    Workspace m_workspace;
    Engine m_engine{m_workspace};
    Scheduler m_scheduler{m_engine};
    Preferences m_preferences{m_workspace.home()};
    Snapshot m_snapshot;
    bool m_loaded = false;
    bool m_stale = false;
    bool m_changedHere = false;                   ///< the next read trusts nothing of the last
    std::vector<std::function<void()>> m_waiting; ///< for the next read that starts
    QHash<QString, QHash<qint64, Run>> m_live;
    QHash<QString, Trend> m_trends;
    QSet<QString> m_disconnected; ///< consumers, until they are back

    Job m_reading;
    QTimer m_poll;
    QTimer m_tick;
    QTimer m_second;
};

} // namespace penstock::ui
