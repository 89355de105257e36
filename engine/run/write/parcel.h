#pragma once

#include "engine/connectors/destination.h"
#include "engine/run/stepping/step_services.h"
#include "engine/run/write/object_logs.h"

namespace penstock {

/// What a pipeline does with one object's logged rows on their way into a table.
struct WriteRules {
    QStringList hashed;
    QStringList skipped;
    std::optional<QStringList> taken; ///< if set, a log's other fields are left out
    DeleteMode deletes = DeleteMode::Flag;
    bool mayEmpty = false;
    bool isBuiltOn = false; ///< later logs will hold only changes
    QStringList inClear;    ///< columns that steps may make of hashed fields
};

/// Logged changes, ready for one destination.
struct Parcel {
    struct Totals {
        qint64 upserts = 0;
        qint64 keys = 0;
        qint64 logged =
            0; ///< the upserts in its logs, superseded ones included; with steps, those that they give
        qint64 rejected = 0;     ///< of those, by a check
        bool hasStopped = false; ///< its steps found no rows
    };

    Load load; ///< without its streams
    qint64 firstSequence = 0;
    bool isUndo = false;
    bool isOld = false;     ///< an earlier log, replayed alone
    bool isRebuilt = false; ///< made from all of the object's rows, as one snapshot
    /// Gives a copy of `load` its streams, from their first rows.
    std::function<void(Load&)> open;
    /// Waits until the log is sealed.
    std::function<Totals()> totals;
};

/// Makes parcels for one destination. It must outlive them.
class Packer {
public:
    /// Throws Error if the table, or the salt of the tables beside it, is not this pipeline's.
    Packer(const ObjectLogs& logs, WriteRules rules, WritePlan write, DestinationEnd& destination,
           const Landing& landing, const StepServices& services, Note note, std::stop_token stop);

    const WritePlan& write() const { return m_write; }
    bool merges() const { return m_merges; }
    /// See needsAllRows().
    bool rebuilds() const;

    /// Of a log that is still being written. If it is opened again, it is read from its file.
    Parcel ofLive(LogInput& log) const;
    /// The net effect of kept logs. Without `keepsDeleted`, rows that they both bring and delete are left
    /// out. Throws Error (Refused) if one is damaged.
    Parcel ofKept(const std::vector<LogFile>& logs, bool keepsDeleted = true) const;
    /// What takes a table that has `undone` back to where `before` leaves it.
    Parcel ofUndo(const std::vector<LogFile>& before, const std::vector<LogFile>& undone) const;

private:
    BatchStream early(BatchStream stream) const;
    Parcel finished(Parcel parcel) const;
    Load loadOf(Changes changes, const LogPosition& position) const;
    Parcel ofOne(const LogHeader& header, std::function<std::shared_ptr<LogInput>()> open) const;
    Parcel ofFold(const std::vector<LogFile>& logs, const std::vector<LogFile>& undone,
                  bool keepsDeleted) const;

    const ObjectLogs& m_logs;
    WriteRules m_rules;
    WritePlan m_write;
    const StepServices& m_services;
    Note m_note;
    QString m_salt;
    bool m_merges;
    std::stop_token m_stop;
};

/// Throws Error if tables beside that one were hashed with another salt.
void requireSalt(const Landing& landing, const QString& fingerprint);

/// `stream` with the rules' fields left out and hashed.
BatchStream protectedBy(const WriteRules& rules, const QString& salt, BatchStream stream);

} // namespace penstock
