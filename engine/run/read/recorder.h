#pragma once

#include "engine/changelog/live_log.h"
#include "engine/changelog/log_store.h"
#include "engine/changelog/log_writer.h"
#include "engine/run/read/read_context.h"
#include "engine/run/read/read_plan.h"
#include "engine/run/stepping/stepped_rows.h"

namespace penstock {

/// Puts one read on record: at most one change log, and then the state that goes with it.
class Recorder {
public:
    /// Starts writers on a log that is still being written.
    using Follow = std::function<void(const std::shared_ptr<LiveLog>&)>;

    /// `sequence` is for the log. `onRows` is told the rows read so far.
    Recorder(
        ReadContext& context, const ReadPlan& plan, ReaderState& state, qint64 sequence,
        std::function<void(qint64)> onRows, Note onNote = [](const QString&) {});
    /// Followers of a log that was not saved are sent away.
    ~Recorder();

    ReadContext& context() const { return m_context; }
    const ReadPlan& plan() const { return m_plan; }
    const LogStore& store() const { return m_store; }
    /// Of the object's logs and other files; empty unless they are encrypted.
    const QByteArray& key() const { return m_keys.secret; }
    qint64 sequence() const { return m_sequence; }
    qint64 rowsRead() const { return m_rows; }

    /// The header of the log that was sealed, if one was.
    std::optional<LogHeader> sealed() const;

    const ReaderState& state() const { return m_state; }
    /// What save() will store.
    ReaderState& next() { return m_next; }

    /// The rows that were read from `bound` on, after the object's steps. Call it once.
    BatchStream stepped(const BatchStream& rows, const std::optional<CursorBound>& bound = {},
                        std::function<bool()> isOld = {});
    /// Null without steps.
    SteppedRows* steps() { return m_steps ? &*m_steps : nullptr; }
    /// Keys as the source has them, as they are logged. Throws Error if the steps need more to make those.
    BatchStream steppedKeys(const BatchStream& keys) const;
    /// Whether a snapshot has to list the keys of rejected rows, so that they do not count as deleted.
    bool sparesKeys() const { return !m_plan.key.isEmpty() && rejectsRows(m_plan.object.steps); }
    bool hasStopped() const { return m_steps && m_steps->hasStopped(); }
    qint64 rejected() const { return m_steps ? m_steps->rejected() : 0; }

    /// `changes` has the fields and what kind of log it is; the rest is from the plan.
    void start(Changes changes, const Follow& follow = {});
    LogWriter& log() { return *m_log; }
    QString logPath() const { return m_store.pathFor(m_log->header()); }

    /// Passes each batch to `take`, and counts it.
    void forEach(const BatchStream& rows, const std::function<void(const Batch&)>& take);
    /// Logs the rows. Throws if the log had followers and they have all left.
    void add(const Batch& upserts);
    void endRead();
    void seal();
    void save();

private:
    void logSparedKeys();

    ReadContext& m_context;
    const ReadPlan& m_plan;
    ReaderState& m_state;
    const QStringList m_hashedByWriters;
    ReaderState m_next;
    const qint64 m_sequence;
    const std::function<void(qint64)> m_onRows;
    const Note m_onNote;
    const LogStore m_store;
    const LogKeys m_keys;
    qint64 m_rows = 0;
    std::optional<SteppedRows> m_steps;
    std::optional<LogWriter> m_log;
    std::shared_ptr<LiveLog> m_live;
};

} // namespace penstock
