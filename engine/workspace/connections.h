#pragma once

#include "engine/plan/plan.h"

namespace penstock {

class Database;
class Secrets;

struct SavedConnection {
    QString name;
    QString type;
    Settings settings; ///< the connector's keys, and "schema" as a default for destinations
};

/// An endpoint that is ready to open.
struct ResolvedEndpoint {
    const Connector* connector = nullptr;
    Settings settings;
    QString schema; ///< the saved connection's, if any

    QString location() const { return connector->location(settings); }
};

/// What a path in a setting means: it is relative to `folder`, or with `~/` to the user's home. One that
/// begins with a variable is left as it is.
QString absolutePath(const QString& path, const QString& folder);

/// Named connections, which pipelines share.
class Connections {
public:
    Connections(Database& database, Secrets& secrets) : m_database(database), m_secrets(secrets) {}

    std::vector<SavedConnection> list() const;
    std::optional<SavedConnection> find(const QString& name) const;
    /// Throws Error (Invalid) with a suggestion if there is none of that name.
    SavedConnection require(const QString& name) const;
    /// Throws Error (Invalid) if save() would refuse it.
    static void validate(const SavedConnection& connection);
    /// Adds or replaces it. Secrets given in clear go to the keychain, and paths are made absolute.
    void save(SavedConnection connection);
    /// Like a replacement, this deletes the keychain entries that no other connection or pipeline names.
    void remove(const QString& name);

    /// Merges in the saved connection, fills in variables and secrets, and makes paths absolute
    /// against `folder`. Throws Error (Invalid) if something is missing or the connector lacks the role.
    ResolvedEndpoint resolve(const Endpoint& endpoint, Role role, const QString& folder) const;

private:
    void releaseSecrets(const std::optional<SavedConnection>& former);

    Database& m_database;
    Secrets& m_secrets;
};

} // namespace penstock
