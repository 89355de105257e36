#pragma once

#include "engine/run/engine.h"
#include "tests/support/sandbox.h"

namespace penstock::test {

/// A fresh source, destination and workspace, with a pipeline file between them.
class Rig {
public:
    /// Files go below `parent`, or the system's temporary folder.
    Rig(const QString& sourceType, const QString& destinationType, const QString& parent = {});

    const Sandbox& sandbox() const { return m_sandbox; }
    TestDatabase& source() { return *m_source; }
    TestDatabase& destination() { return *m_destination; }
    Engine& engine() { return *m_engine; }

    /// Moves on to an empty workspace, as on another machine.
    void newWorkspace();

    /// Writes the pipeline file (see pipelineText) and returns its path. Each name has its own file.
    QString setPipeline(const QString& yaml);
    const QString& pipelinePath() const { return m_pipelinePath; }
    Plan plan() const;

    /// Syncs, and throws unless the counts add up and the history tells the same as the result.
    Sync sync(const SyncOptions& options = quickRetries());
    /// sync(), which must succeed.
    Sync syncWell(const SyncOptions& options = quickRetries());
    /// Throws like sync() does.
    void checkRecord(const Sync& sync);

    /// The destination's tables, Penstock's own apart; "schema.table" outside the default schema.
    QStringList landedTables();
    /// The destination's rows that are not flagged. None if the table is not there.
    QStringList liveRows(const QString& columns, const QString& table);
    /// Throws unless the table's live rows equal the source's.
    void expectMirror(const QString& columns, const QString& table);

    static SyncOptions quickRetries();

private:
    Sandbox m_sandbox;
    std::unique_ptr<TestDatabase> m_source;
    std::unique_ptr<TestDatabase> m_destination;
    std::unique_ptr<Workspace> m_workspace;
    std::unique_ptr<Engine> m_engine;
    QString m_pipelinePath;
    int m_workspaces = 0;
};

/// The status, counts, notes and errors of a sync, for a failure message.
QString describe(const Sync& sync);
/// The texts of the sync's own error and those of its runs.
QString errorsOf(const Sync& sync);

const QStringList& stepNames();
Step stepNamed(const QString& name);

/// A port on loopback that nothing listens on.
QString closedPort();

/// SQL that every source understands: a table with one column, `i`, that counts from `first` to `last`.
QString series(int first, int last);

} // namespace penstock::test
