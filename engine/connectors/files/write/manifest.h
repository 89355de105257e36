#pragma once

#include "engine/connectors/destination.h"
#include "engine/connectors/files/place/place.h"
#include "engine/connectors/sql/table_state.h"

namespace penstock::files {

/// All that is known of one object's files. Storing it is the commit: whatever it lists as still to do is
/// then done, by this run or the next.
struct Manifest {
    struct File {
        QString path;
        qint64 size = 0;
        QString staged; ///< where it lies until it is published
    };

    QString pipeline;
    QString object;
    QString table;
    QString layout;
    sql::TableState state;
    qint64 sequence = 0;
    qint64 number = 0;       ///< {sequence} of the latest files; it grows even where logs start over
    qint64 liveRows = 0;     ///< at least
    bool hasChanges = false; ///< several files may have the same key
    std::vector<File> files;
    QStringList keyFiles; ///< the keys that are not deleted, to find deletes with

    /// While files are being published: those to remove, the position before, and what the load came to.
    struct Unfinished {
        QStringList obsolete;
        LogPosition from;
        LoadResult result;
    };
    std::optional<Unfinished> unfinished;

    LogPosition position() const { return {sequence, state.logId}; }
};

QJsonObject toJson(const Manifest& manifest);
/// Throws Error if it is damaged or of a newer format.
Manifest manifestFromJson(const QJsonObject& json);

constexpr auto manifestSuffix = ".state";

/// One object's manifest and working files in a place.
class ManifestStore {
public:
    /// `scratch` is a folder on this machine.
    ManifestStore(Place& place, QString path, QString scratch);

    /// Empty if there is none.
    QJsonObject readJson();
    /// A new path for a staged file or a key file.
    QString newPath(const QString& suffix);

    /// The sizes of those of the manifest's files that are there, by their published paths.
    QMap<QString, qint64> present(const Manifest& manifest);

    void write(const Manifest& manifest);
    /// Publishes the staged files and removes the obsolete ones. Any part of it may have been done before.
    void finish(Manifest& manifest);
    /// Removes the working files that `manifest` does not name.
    void tidy(const Manifest& manifest);

private:
    Place& m_place;
    QString m_path;
    QString m_folder;
    QString m_scratch;
};

Error nameTaken(const QString& path);

} // namespace penstock::files
