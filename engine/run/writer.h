#pragma once

#include "engine/changelog/log_reader.h"
#include "engine/changelog/log_store.h"
#include "engine/run/sync_context.h"

namespace penstock {

/// Takes one object's logs to one destination, and keeps that run's counts.
class Writer {
public:
    struct Rules {
        QStringList hashed;
        DeleteMode deletes = DeleteMode::Flag;
        bool mayEmpty = false;
        bool isBuiltOn = false; ///< later logs will hold only changes
        bool approved = false;  ///< the log that is held may be published
    };

    Writer(SyncContext& context, DestinationEnd& destination, Landing landing, size_t run);

    /// Runs `work` unless the writer has stopped. What it throws stops the writer.
    void attempt(const std::function<void()>& work);
    bool isActive() const { return !m_error && !m_holdReason; }
    const std::optional<Error>& error() const { return m_error; }

    /// Throws Error if the table or the salt is not this pipeline's.
    void prepare(Rules rules);
    /// Why the table cannot be brought up to `head` from kept logs. Absent if it can; empty if it is new.
    std::optional<QString> whyReload(const LogStore& store, const LogPosition& head);

    void apply(LogInput& log);
    /// Applies the kept logs up to `head`.
    void catchUp(const LogStore& store, const LogPosition& head);

    const QString& object() const { return m_landing.object; }
    const QString& destination() const { return m_destination.name; }
    const LogPosition& position() const { return m_landing.position; }
    /// Whether a sweep found rows in the source that the table lacks.
    bool lacksRows() const { return m_missing > 0; }
    size_t run() const { return m_run; }

    /// Ends the run. `unlogged` has the rows that were read and known to be unchanged, or were rejected.
    void finish(const Counts& unlogged);

private:
    Load loadOf(LogInput& log);
    void note(const QString& text);
    const Hold* holdAtStart() const;
    void hold(const Hold& hold);

    SyncContext& m_context;
    DestinationEnd& m_destination;
    Landing m_landing;
    size_t m_run;
    Rules m_rules;
    QString m_salt;
    Counts m_counts;
    qint64 m_missing = 0;
    std::optional<Error> m_error;
    std::optional<Error> m_holdReason;
};

} // namespace penstock
