#pragma once

#include "engine/capture/journals.h"
#include "engine/run/open_job.h"
#include "engine/run/read/recorder.h"

#include <atomic>

namespace penstock {

class RangeRead;

/// The source's change feed for one attempt at a sync, shared by all objects in log mode.
class FeedSync {
public:
    FeedSync(OpenJob& job, ReadContext& context);
    ~FeedSync();

    /// Announces an object that this attempt may read. Others than those in log mode are passed over.
    void add(const ObjectPlan& planned, const ObjectInfo& info);
    /// Before the reads. What fails here fails only the objects in log mode, when they are read.
    void start();
    /// After them: lets the source forget what all objects have on record.
    void finish();

    /// These may run side by side for different objects. The second throws TableReader::NeedsWhole.
    void readWhole(Recorder& recorder, RangeRead& ranges, bool resync, const Recorder::Follow& follow);
    void readChanges(Recorder& recorder);

    /// What start() did to the source or left in it, for the first object that asks.
    QStringList takeNotes();
    QString cursorText(const ReaderState& state) const;

private:
    ChangeFeed& feedFor(const ReadPlan& plan) const;
    /// Of the pipeline's objects in log mode, by their names.
    QMap<QString, FeedPosition> positions() const;
    void audit(const QString& text) const;

    OpenJob& m_job;
    ReadContext& m_context;
    FeedSetup m_setup;
    std::optional<Journals> m_journals;
    std::unique_ptr<ChangeFeed> m_feed;
    std::optional<Error> m_error;
    QStringList m_notes;
    std::atomic_flag m_hasGivenNotes;
};

} // namespace penstock
