#pragma once

#include "engine/connectors/connector.h"

#include <QDate>
#include <QMap>
#include <QStringList>

#include <chrono>
#include <optional>
#include <vector>

namespace penstock {

/// A system as the user wrote it: `${NAME}` and `${keychain:NAME}` are still in the values.
struct Endpoint {
    QString type;       ///< empty if `connection` is set
    QString connection; ///< a saved connection, whose settings `settings` override
    Settings settings;

    bool operator==(const Endpoint&) const = default;
};

enum class Backoff { Linear, Exponential };

/// How a passing fault is waited out.
struct Retry {
    Backoff backoff = Backoff::Exponential;
    int times = 3;
    std::chrono::seconds wait{1}; ///< before the first retry

    bool operator==(const Retry&) const = default;
};

struct DestinationPlan {
    QString name; ///< unique in its pipeline; defaults to the connection's name or the type
    Endpoint endpoint;
    QString schema;
    QString tablePrefix;
    QString salt;       ///< generated if empty
    bool adopt = false; ///< take over existing tables that this pipeline did not make

    int batchSize = 0;          ///< the most rows that are sent at once; 0: as they were read
    std::optional<Retry> retry; ///< absent: the pipeline's

    bool operator==(const DestinationPlan&) const = default;
};

enum class SyncMode { Full, Incremental, Compare };
enum class FieldMode { Replicate, Hash, Skip };
enum class DeleteMode { Flag, Remove, Ignore };
enum class NewFields { Sync, Block };
enum class OnError { Fail, DeadLetter };

struct ObjectPlan {
    QString name;
    SyncMode sync = SyncMode::Full;
    QString cursor;
    std::optional<QStringList> key; ///< absent: the primary key; empty: none
    std::chrono::seconds lookback{0};
    QString where;
    QString deletedFlag;
    /// How often an object with a cursor is checked for deletes. Zero is always; absent is off.
    std::optional<std::chrono::seconds> sweep = std::chrono::hours(24);
    DeleteMode deletes = DeleteMode::Flag;
    bool mayEmpty = false; ///< emptied by design, so a mass delete is not held
    QStringList observe;   ///< compare only: the fields whose changes count; empty is all
    QMap<QString, FieldMode> fields;
    /// What defines it, by the keys of Connector::objectSettings. Empty for an object from a catalog.
    Settings settings;
    /// For a defined object: the types that the user chose for fields, such as "text" or "decimal(12,2)".
    QMap<QString, QString> types;

    bool operator==(const ObjectPlan&) const = default;
};

struct Schedule {
    bool manual = false;
    std::chrono::seconds interval = std::chrono::minutes(15); ///< used if `cron` is empty
    QString cron;
    QString timeZone; ///< an IANA name; empty is the machine's

    bool operator==(const Schedule&) const = default;
};

/// How a pipeline's own change logs are protected and how long they are kept.
struct LogSettings {
    bool encrypt = false; ///< also those that hold no field to be hashed
    bool sign = false;
    std::chrono::seconds keep = std::chrono::hours(7 * 24);
    qint64 maxBytes = qint64(2) << 30;

    bool operator==(const LogSettings&) const = default;
};

enum class TriggerEvent { Success, SuccessWithData, Completion, Error };

/// Starts another job when a sync has ended.
struct Trigger {
    QString job;
    TriggerEvent on = TriggerEvent::Success;
    std::chrono::seconds delay{0};

    bool operator==(const Trigger&) const = default;
};

/// A pipeline: what the wizard edits, the file holds and the engine runs.
struct Plan {
    QString path; ///< the absolute path of its file; empty until it is saved
    QString name;
    Endpoint source;
    std::vector<DestinationPlan> destinations;
    Schedule schedule;
    QDate startDate;
    int concurrency = 4;
    NewFields newFields = NewFields::Sync;
    OnError onError = OnError::Fail;
    std::optional<std::vector<ObjectPlan>> objects; ///< absent: every table, in full sync

    bool enabled = true; ///< a Writer that is not loads nothing, and no logs are kept for it
    bool review = false; ///< every change is held until the user approves it
    Retry retry;
    LogSettings logs;
    std::vector<Trigger> triggers;
    QString failureUrl; ///< told of each failed sync

    bool operator==(const Plan&) const = default;
};

enum class JobKind {
    Direct,  ///< reads its source and fills its destinations
    Reader,  ///< only reads, into change logs
    Writer,  ///< fills its destinations from another job's change logs
    Webhook, ///< a Writer whose change logs are made of what is posted to it
};

JobKind jobKind(const Plan& plan);
/// The job whose change logs a pipeline's destinations take: a Writer's source job, or else its own name.
QString logOwner(const Plan& plan);

} // namespace penstock
