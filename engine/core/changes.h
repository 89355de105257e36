#pragma once

#include "engine/core/schema.h"

namespace penstock {

/// A place in an object's series of change logs.
struct LogPosition {
    qint64 sequence = 0; ///< 0: before the first
    QString id;          ///< random, so that equal numbers from another workspace or a backup are told apart

    bool operator==(const LogPosition&) const = default;
};

/// What the keys in a log's second stream are.
enum class KeyStream {
    None,
    Deletes,
    Survivors, ///< every key that the source has, so all others are deleted
};

/// How a log's rows are to be understood.
struct Changes {
    Fields fields;
    QStringList key;
    bool keyIsUnique = false; ///< the source enforces it
    QString cursor;           ///< of rows with one key, the highest wins; then the last
    bool keepsNewer = false;  ///< also against the rows that are there already
    QString deletedFlag;
    QStringList skipped;
    bool snapshot = false; ///< the upserts are the whole object
    bool partial =
        false; ///< a snapshot whose absent rows are not deletes, as when files have been cleared away
    bool resync = false; ///< the user asked for it, so columns may be retyped
    KeyStream keyStream = KeyStream::None;
};

} // namespace penstock
