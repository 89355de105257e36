#pragma once

#include "engine/run/recorder.h"
#include "engine/run/writer.h"

#include <deque>

namespace penstock {

/// What a run of an object in this mode usually does.
SyncKind kindOf(SyncMode mode);

/// One object's part of a sync: decides how to read it, and joins its reader to its writers.
/// Failures end up in the runs; nothing is thrown.
class ObjectSync {
public:
    ObjectSync(SyncContext& context, QString object, const ObjectPlan& planned, ReaderState& state);

    void addWriter(DestinationEnd& destination, const Landing& landing, size_t run);

    void run(SourceEnd& source, const ObjectInfo& info);
    /// Publishes what is held, and the logs that waited behind it.
    void approve();

    const std::deque<Writer>& writers() const { return m_writers; }

private:
    void guarded(const std::function<void()>& work);
    void prepareWriters(const QStringList& hashed, bool approved);
    void syncTable(SourceEnd& source, const ReadPlan& plan);
    void syncChanges(SourceEnd& source, const ReadPlan& plan);
    void syncDefined(Source& source, const QString& location);
    bool isResync() const;
    std::optional<QString> whyWhole(const QString& whyReload);
    /// Runs one read, and takes its log to every writer.
    void record(const ReadPlan& plan, const std::function<void(Recorder&, const Recorder::Follow&)>& read);
    void catchUp();
    void requireReload(const QString& reason);
    void startRead(const std::optional<QString>& whyWhole);
    void endRead(const ReadPlan& plan);
    std::vector<Writer*> activeWriters();
    void changeRuns(const std::function<void(Run&)>& edit);

    SyncContext& m_context;
    const QString m_object;
    const ObjectPlan& m_planned;
    ReaderState& m_state;
    const LogStore m_store;
    std::deque<Writer> m_writers;
    std::vector<size_t> m_reading; ///< the runs that the current read is for
    Counts m_unlogged;
};

} // namespace penstock
