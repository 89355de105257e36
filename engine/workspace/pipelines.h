#pragma once

#include "engine/plan/plan.h"
#include "engine/workspace/records.h"

#include <QJsonObject>
#include <QLockFile>

#include <memory>

namespace penstock {

class Connections;
class Database;

struct PipelineEntry {
    QString name;
    QString id; ///< random and fixed; tells this pipeline from one of its name in another workspace
    QString path;
    bool paused = false;
    bool hasRun = false;            ///< something was published, so start date, schema and prefix are locked
    QStringList filledDestinations; ///< those whose schema and prefix are locked
};

/// The pipelines that a workspace knows, by name, and what is kept for each between syncs.
class Pipelines {
public:
    Pipelines(Database& database, const Connections& connections, QString home)
        : m_database(database), m_connections(connections), m_home(std::move(home)) {}

    std::vector<PipelineEntry> list() const;
    std::optional<PipelineEntry> find(const QString& name) const;
    /// Throws Error (Invalid) with a suggestion if there is none of that name.
    PipelineEntry require(const QString& name) const;

    /// The Writers whose source job is `name`.
    std::vector<PipelineEntry> writersOf(const QString& name) const;
    /// Loads the job of that name: the workspace's, or else NAME.yaml beside the file of `namedBy`.
    Plan planOf(const QString& name, const Plan& namedBy = {}) const;

    /// Registers `plan`, or notes what changed since it was last seen, in the audit log. Throws Error
    /// (Invalid) if a locked setting changed, or if the name belongs to another file with another source.
    /// Writes nothing if nothing changed.
    PipelineEntry admit(const Plan& plan);
    /// admit() and savePlan(). A plan without a path is a new one: it gets a path in the workspace, and
    /// its name must be free.
    void save(Plan& plan);
    /// Forgets the pipeline with its history, state and change logs. Destinations are left alone, and so
    /// is a file outside the workspace. Throws Error (Busy) while it runs.
    void remove(const QString& name);
    void setPaused(const QString& name, bool paused);
    /// Locks the start date, and the schema and prefix of that destination, or of all if none is given.
    void markRun(const QString& name, const QString& destination = {});

    /// Held for the length of a sync; freed if the process dies. Throws Error (Busy) if it is taken.
    std::unique_ptr<QLockFile> lock(const QString& name) const;
    bool isRunning(const QString& name) const;

    /// The folder of the pipeline's change logs; it may not exist yet.
    QString logFolder(const QString& name) const;

    /// The reader's state of each object. Only the reader knows what is in it.
    QMap<QString, QJsonObject> readerStates(const QString& name) const;
    void saveReaderState(const QString& name, const QString& object, const QJsonObject& state);

    std::vector<Hold> holds(const QString& name) const;
    /// Replaces any hold of the same object and destination.
    void hold(const QString& name, const Hold& hold);
    void release(const QString& name, const QString& object, const QString& destination);

    void audit(const QString& name, const QString& text);
    /// Newest first.
    std::vector<AuditEntry> auditLog(const QString& name) const;

private:
    QString lockPath(const QString& name) const;

    Database& m_database;
    const Connections& m_connections;
    QString m_home;
};

} // namespace penstock
