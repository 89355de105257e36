#pragma once

#include "engine/workspace/connections.h"
#include "engine/workspace/history.h"
#include "engine/workspace/pipelines.h"
#include "engine/workspace/secrets.h"

#include <memory>

namespace penstock {

/// Everything Penstock keeps for a user, in a folder that only they can read. Any thread may call its
/// parts, and several processes may share it. Making one does no I/O; nearly every other call does.
class Workspace {
public:
    /// `PENSTOCK_HOME`, or the user's application data folder.
    static QString defaultHome();

    explicit Workspace(const QString& home = defaultHome());
    ~Workspace();

    const QString& home() const { return m_home; }
    /// For the stores that are made where they are needed, such as Deliveries.
    Database& database() { return *m_database; }
    Secrets& secrets() { return m_secrets; }
    Connections& connections() { return m_connections; }
    Pipelines& pipelines() { return m_pipelines; }
    History& history() { return m_history; }

private:
    QString m_home;
    std::unique_ptr<Database> m_database;
    Secrets m_secrets;
    Connections m_connections;
    Pipelines m_pipelines;
    History m_history;
};

} // namespace penstock
