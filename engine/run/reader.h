#pragma once

#include "engine/changelog/live_log.h"
#include "engine/changelog/log_store.h"
#include "engine/run/read_plan.h"
#include "engine/run/sync_context.h"

namespace penstock {

class Comparison;
class LogWriter;

/// Reads one object once, into at most one change log, and saves the state that goes with it.
class Reader {
public:
    /// Thrown by readChanges() when only a whole read can be right.
    struct NeedsWhole {
        QString reason;
    };

    /// Thrown by readChanges() when the stored cursor must be forgotten.
    struct CursorFell {};

    /// `sequence` is for the log. `onRows` is told the rows read so far.
    Reader(SyncContext& context, SourceEnd& source, const ReadPlan& plan, ReaderState& state, qint64 sequence,
           std::function<void(qint64)> onRows);
    ~Reader();

    /// Writes a snapshot. `follow` is called before the first row, to start the writers; if they all
    /// leave, the read ends and nothing is saved.
    void readWhole(bool resync, const std::function<void(const std::shared_ptr<LiveLog>&)>& follow);

    /// Logs what changed since the last read, if anything did. Returns the rows read but not logged.
    qint64 readChanges();

private:
    BatchStream open(Source& source, const ReadRequest& request, bool snapshot);
    QString indexName() const;
    void startLog(const Fields& fields, bool snapshot, bool resync, KeyStream keyStream);
    void forEach(const BatchStream& rows, const std::function<void(const Batch&)>& take);
    void readKeys(Source& source, ReadRequest request);
    std::optional<CursorBound> nextBound() const;
    bool sweepIsDue() const;
    void checkTypes(const Fields& now, const Fields& before) const;
    void seal();
    void save();

    SyncContext& m_context;
    SourceEnd& m_source;
    const ReadPlan& m_plan;
    ReaderState& m_state;
    ReaderState m_next;
    const qint64 m_sequence;
    const std::function<void(qint64)> m_onRows;
    const LogStore m_store;
    const QByteArray m_key;
    qint64 m_rows = 0;
    std::optional<CursorTracker> m_tracker;
    std::unique_ptr<Comparison> m_comparison;
    std::unique_ptr<LogWriter> m_log;
};

} // namespace penstock
