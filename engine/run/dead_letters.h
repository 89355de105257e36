#pragma once

#include "engine/run/engine.h"

namespace penstock {

/// A row that was set aside, with `on_error: dead_letter`.
struct DeadLetter {
    qint64 id = 0; ///< 0 for a file's row that could not be read, which can only be mended in its file
    QString object;
    QString destination; ///< empty for a row or message that could not be read
    QDateTime time;
    QString reason;
    QString place; ///< the column and key, or the file and line
    QStringList columns;
    Grid::Row cells;    ///< hashed fields have their hashes
    QStringList locked; ///< the columns that cannot be edited: the key's and the hashed ones
};

/// A dead letter to send again, with new values for some columns. An absent value is NULL.
struct Resend {
    qint64 id = 0;
    QMap<QString, std::optional<QString>> edits;
};

/// Oldest first; of all objects if `object` is empty. One goes by itself when a newer version of its row
/// comes.
std::vector<DeadLetter> deadLetters(Workspace& workspace, const Plan& plan, const QString& object,
                                    qint64 offset, int limit);
/// By object.
QMap<QString, qint64> countDeadLetters(Workspace& workspace, const Plan& plan);

/// The ids of those that can be sent again: their object has a key, and the pipeline their destination.
std::vector<qint64> resendableLetters(Workspace& workspace, const Plan& plan);
/// Throws like Engine::sync(), also for an edit that is no value of its column's type. A row that is refused
/// again stays, with the new reason.
Sync resendDeadLetters(Workspace& workspace, const Plan& plan, const std::vector<Resend>& letters,
                       const SyncOptions& options = {});
void dropDeadLetters(Workspace& workspace, const Plan& plan, const std::vector<qint64>& ids);

} // namespace penstock
