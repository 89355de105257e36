#pragma once

#include "engine/run/write/writer.h"

#include <deque>

namespace penstock {

/// What a sync's read of one object came to. It outlasts a retry, which then need not read again.
struct Reading {
    bool isDone = false;
    Counts unlogged; ///< the rows that were known to be unchanged, or were rejected
    Counts logged;
};

/// One object's runs in a sync: one for each writer, or a Reader's only one.
class ObjectRuns {
public:
    ObjectRuns(SyncContext& inSync, const QString& object, const ObjectPlan& asPlanned, ReaderState& state,
               Reading& soFar)
        : context(inSync), planned(asPlanned), logs(context.workspace, context.plan, object, state),
          reading(soFar) {}

    void addWriter(DestinationEnd& destination, const Landing& landing, size_t run);
    void addReadersRun(size_t run);

    /// Starts the runs, does the work and ends them. Failures end up in the runs; nothing is thrown.
    void perform(const std::function<void()>& work);
    /// The same for work that brings the tables up to date, so that what they refuse is given up.
    void deliver(const std::function<void()>& work);

    void prepareWriters(const WriteRules& rules);
    /// For each writer that has not stopped, side by side.
    void eachWriter(const std::function<void(Writer&)>& work);
    void catchUp();
    bool lacksRows() const;

    const std::deque<Writer>& writers() const { return m_writers; }
    std::vector<Writer*> activeWriters();
    /// Whether anything is left that a read would serve.
    bool isWanted() { return m_readersRun || !activeWriters().empty(); }

    /// From now on changeRuns() leaves out the writers that have stopped.
    void dropStopped();
    void changeRuns(const std::function<void(Run&)>& edit);

    SyncContext& context;
    const ObjectPlan& planned;
    ObjectLogs logs;
    Reading& reading;
    /// For a consumer: called once its logs have gone as far as they can.
    std::function<void()> onFollowed;

private:
    void attempt(const std::function<void()>& work);

    std::deque<Writer> m_writers;
    std::optional<size_t> m_readersRun;
    std::optional<Error> m_error;
    std::vector<size_t> m_runs;
};

/// The reason for a snapshot where ObjectRuns::lacksRows().
QString lackingRows();

} // namespace penstock
