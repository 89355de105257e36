#pragma once

#include "engine/run/object_runs.h"
#include "engine/run/read/recorder.h"

namespace penstock {

class FeedSync;
class ReadSlots;

/// What a run of an object in this mode usually does.
SyncKind kindOf(SyncMode mode);

/// How the logs of an object that a pipeline reads itself are written.
WriteRules ownRules(const ObjectPlan& planned, const QStringList& hashed);

/// Decides how to read one object, and joins its reader to its writers.
class ObjectSync {
public:
    ObjectSync(ObjectRuns& runs, FeedSync& feed, ReadSlots& readSlots)
        : m_runs(runs), m_feed(feed), m_slots(readSlots), m_context(runs.context), m_planned(runs.planned),
          m_state(runs.logs.state) {}

    void run(SourceEnd& source, const ObjectInfo& info);

private:
    bool retriesFromLogs();
    void syncTable(SourceEnd& source, const ReadPlan& plan);
    void syncChanges(SourceEnd& source, const ReadPlan& plan);
    void syncDefined(Source& source, const QString& location);
    bool isResync() const;
    bool readsAllForSteps() const;
    const Mending* mending() const;
    std::optional<QString> whyWhole(const QString& whyReload);
    /// Runs one read, and takes its log to every writer.
    void record(const ReadPlan& plan, const std::function<void(Recorder&, const Recorder::Follow&)>& read);
    void startRead(const std::optional<QString>& whyWhole);
    void endRead(const ReadPlan& plan, const Recorder& recorder);

    // api_sync.cpp
    void syncApi(SourceEnd& source);
    bool isSweepDue() const;
    ScanRequest apiRequest(bool isWhole);
    void readApi(Source& source, const QString& location, const QMap<QString, QString>& digests,
                 const std::optional<QString>& whyWhole);
    /// For a scan without news.
    void passOver(const Scan& scan, const ObjectPlan& scanned, bool wasWhole);
    /// Throws TableReader::NeedsWhole unless changes can build on the rows that are logged.
    void requireContinuity(const ReadPlan& plan) const;
    void compareScan(Recorder& recorder, Scan& scan, bool isSnapshot, const Recorder::Follow& follow);

    ObjectRuns& m_runs;
    FeedSync& m_feed;
    ReadSlots& m_slots;
    SyncContext& m_context;
    const ObjectPlan& m_planned;
    ReaderState& m_state;
};

} // namespace penstock
