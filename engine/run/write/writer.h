#pragma once

#include "engine/run/write/loading.h"
#include "engine/run/write/parcel.h"

namespace penstock {

/// Takes one object's logs to one destination, and keeps that run's counts.
class Writer {
public:
    Writer(SyncContext& context, ObjectLogs& logs, DestinationEnd& destination, Landing landing, size_t run);

    /// Runs `work` unless the writer has stopped. What it throws stops the writer.
    void attempt(const std::function<void()>& work);
    bool isActive() const { return !m_error && !m_holdReason; }

    /// Throws Error if the table or the salt is not this pipeline's.
    void prepare(const WriteRules& rules, const ObjectPlan& planned);
    const Packer& packer() const { return m_packer.value(); }
    /// Packer::ofKept(), for the table as it is now.
    Parcel parcelOf(const std::vector<LogFile>& logs, bool keepsDeleted = true) const;
    /// Whether its changes wait to be reviewed, so that it takes no log before the seal.
    bool reviews() const;
    bool followsLive() const { return !reviews() && !packer().rebuilds(); }

    /// Why the table cannot be brought up to date from kept logs. Absent if it can; empty if it is new.
    std::optional<QString> whyReload();
    bool isIntact();

    /// Applies the logs that lead on from where the table is, or holds them.
    void catchUp() { take(pending(m_logs.state.position)); }
    std::vector<LogFile> pending(const LogPosition& to, const std::optional<LogPosition>& from = {});
    void take(const std::vector<LogFile>& logs);
    /// Publishes what is held. A hold for its deletes is followed by the logs that waited behind it.
    void approve();
    /// One load. It is held if it deletes too much.
    void apply(Parcel parcel);
    /// A load of the caller's own making.
    void visit(const std::function<Counts(const LoadSite&)>& work);

    /// If its rows were refused, sees to it that the next sync has others.
    void giveUpIfRefused();

    const QString& destination() const { return m_destination.name; }

    const LogPosition& position() const { return m_landing.position; }
    const Hold* hold() const;
    /// Whether a sweep found rows in the source that the table lacks.
    bool lacksRows() const { return m_missing > 0; }
    size_t run() const { return m_run; }
    void note(const QString& text);

    /// Ends the run. `unlogged` has the rows that were read and known to be unchanged, or were rejected.
    void finish(const Counts& unlogged);

private:
    Load open(const Parcel& parcel, const std::function<void()>& onCommit);
    Parcel pack(const std::vector<LogFile>& logs);
    void applyInOrder(const std::vector<LogFile>& logs);
    void applyTogether(const std::vector<LogFile>& logs);
    void stopAt(const Hold& held);

    SyncContext& m_context;
    ObjectLogs& m_logs;
    DestinationEnd& m_destination;
    Landing m_landing;
    size_t m_run;
    std::optional<Packer> m_packer;

    bool m_isApproved = false;
    bool m_lacksLogs = false;
    Counts m_counts;
    qint64 m_missing = 0;
    std::optional<Error> m_error;
    std::optional<Error> m_holdReason;
};

} // namespace penstock
