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
    bool deadLetters = false;   ///< sets refused rows aside, whatever Plan::onError says

    bool operator==(const DestinationPlan&) const = default;
};

enum class SyncMode { Full, Incremental, Compare, Log };
enum class FieldMode { Replicate, Hash, Skip };
enum class DeleteMode { Flag, Remove, Ignore };
enum class NewFields { Sync, Block };
enum class OnError { Fail, DeadLetter };

/// One thing that is done to rows, or beside them. Its SQL is DuckDB's, except where it goes to `endpoint`,
/// and may have variables.
struct StepPlan {
    enum class Kind {
        Add,        ///< `pairs`: a column, new or not, and its expression
        Drop,       ///< `columns`
        Rename,     ///< `pairs`: the old name and the new
        Filter,     ///< `sql`: the condition of the rows that stay
        Cast,       ///< `pairs`: a column and its type. With `only`, just these stay, in this order.
        Hash,       ///< `columns`; `text` is the salt, if it is not the usual one
        Mask,       ///< `columns`, but for `keepFirst` and `keepLast` characters
        ExpandJson, ///< `columns`: the one with the document; `pairs`: a new column and its path
        ExpandXml,  ///< likewise
        Lookup,     ///< adds the columns of `sql` on `endpoint`; `pairs`: a column here, and its equal there
        Check,      ///< `sql`: what must be true of each row; `onFailure`; `text` names the rule
        Sql,        ///< `sql`: a query over the table "data"
        Exec,       ///< `sql`: statements for `endpoint`
        Print,      ///< `sql`: an expression
        StopIfEmpty,
        Sink, ///< saves the rows in the table `text` of `endpoint`, merged on `columns` if there are any
        Call, ///< makes the request `settings` to `endpoint` for each row; `pairs`: a new column and its path
    };
    enum class OnFailure { Fail, Warn, Reject };

    Kind kind = Kind::Add;
    bool isAfter = false; ///< in an After block: it sees all rows at once, not a page at a time
    QStringList columns;
    std::vector<std::pair<QString, QString>> pairs;
    QString sql;
    QString text;
    Endpoint endpoint;
    Settings settings;
    bool only = false;
    int keepFirst = 0;
    int keepLast = 0;
    OnFailure onFailure = OnFailure::Fail;

    bool operator==(const StepPlan&) const = default;
};

using Steps = std::vector<StepPlan>;

/// How one object goes into one destination.
struct WritePlan {
    QString destination;
    QString table; ///< empty: named after the object
    Steps steps;
    Steps afterwards;               ///< Exec and Print, once a load has been published
    std::optional<QStringList> key; ///< absent: the log's, under the names that the steps give it
    bool upserts = true;
    std::optional<DeleteMode> deletes; ///< absent: the object's
    bool drifts = true;                ///< the table may gain columns, and its columns widen
    /// The user's own statements, which get each load's changes as @upserts and @deletes.
    QString upsertSql;
    QString deleteSql;

    bool operator==(const WritePlan&) const = default;
};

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

    std::optional<Endpoint> source; ///< absent: the pipeline's
    QString from;                   ///< the source's table, if the object is not named after it
    QString query;                  ///< what is read in place of a table, in the source's SQL
    QString deletesQuery;           ///< gives the keys of deleted rows
    QString deletesCursor;          ///< one more column of that query, for a watermark of its own
    /// Between reading and capturing. `key`, `observe` and `deletedFlag` name fields that come out of them.
    Steps steps;
    bool capturesInserts = true; ///< these two for compare only
    bool capturesUpdates = true;
    bool keepsLogs = true;
    Steps writeSteps; ///< on the way into each destination, if there are no `writes`
    std::optional<std::vector<WritePlan>> writes; ///< absent: into every destination; each at most once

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
    Settings ship; ///< the store through which they go to a Writer elsewhere; empty if they stay here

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

/// What `@name` stands for in a pipeline's SQL.
struct Variable {
    std::optional<QString> value; ///< absent: the environment or the command line must give it
    QString environment;          ///< the environment variable that goes before `value`, if it is set
    bool isNumber = false;

    bool operator==(const Variable&) const = default;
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

    bool enabled = true;      ///< a Writer that is not loads nothing, and no logs are kept for it
    bool review = false;      ///< every change is held until the user approves it
    bool passthrough = false; ///< a queue's messages go on as they are, and become no rows
    Retry retry;
    LogSettings logs;
    std::vector<Trigger> triggers;
    QString failureUrl; ///< told of each failed sync

    QMap<QString, Variable> variables;     ///< by their names, in lower case and without the @
    Steps steps;                           ///< run first, on one row; all that a Headless job does
    qint64 stepMemory = qint64(256) << 20; ///< beyond which an After block spills to disk
    QString script;                        ///< the text that it was compiled from; empty for YAML

    bool operator==(const Plan&) const = default;
};

enum class JobKind {
    Direct,      ///< reads its source and fills its destinations
    Reader,      ///< only reads, into change logs
    Writer,      ///< fills its destinations from another job's change logs
    Webhook,     ///< a Writer whose change logs are made of what is posted to it
    Headless,    ///< has only Plan::steps, and no source
    Consumer,    ///< a Writer whose change logs are made of a queue's messages
    Passthrough, ///< a Consumer that passes them on to other queues
};

JobKind jobKind(const Plan& plan);
/// Whether it takes messages from a queue.
bool consumes(JobKind kind);
/// Whether its rows come to it once, so that its source cannot be read again.
bool isFed(JobKind kind);
/// How the object goes into that destination. Absent if it does not.
std::optional<WritePlan> writeOf(const ObjectPlan& object, const QString& destination);
/// The job whose change logs a pipeline's destinations take: a Writer's source job, or else its own name.
QString logOwner(const Plan& plan);

} // namespace penstock
