#pragma once

#include "engine/run/reader.h"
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
    void sync(SourceEnd& source, const ReadPlan& plan);
    std::optional<QString> whyWhole(const ReadPlan& plan);
    void syncWhole(SourceEnd& source, const ReadPlan& plan, const QString& reason);
    void syncChanges(SourceEnd& source, const ReadPlan& plan);
    void catchUp();
    void requireReload(const QString& reason);
    Reader readerFor(SourceEnd& source, const ReadPlan& plan);
    void startRead();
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
    qint64 m_unlogged = 0;
};

} // namespace penstock
