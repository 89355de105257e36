#pragma once

#include "engine/core/changes.h"

#include <QJsonObject>
#include <QMap>

namespace penstock {

class Database;

/// A moment at which a destination had all of a consumer's logs.
struct Publication {
    LogPosition position;
    QJsonObject progress; ///< the reader's, then
};

/// What a member of a consumer group has brought to its destinations, and so may tell the group.
class Publications {
public:
    explicit Publications(Database& database) : m_database(database) {}

    /// The latest, by destination.
    QMap<QString, Publication> of(const QString& pipeline, const QString& object) const;
    /// Changes nothing if it is at that log already.
    void note(const QString& pipeline, const QString& object, const QString& destination,
              const Publication& publication);

private:
    Database& m_database;
};

} // namespace penstock
