#pragma once

#include "engine/connectors/ranges.h"
#include "engine/run/read/kept_parts.h"
#include "engine/run/read/read_slots.h"

namespace penstock {

/// Reads all rows of an object: in ranges side by side, where its source can cut it. The result is what one
/// connection would see now, also where parts of an interrupted read are used. So cursors, indexes and
/// positions in a source's log need not know.
class RangeRead {
public:
    enum class Purpose {
        Comparison, ///< few of the rows will be logged
        Refresh,    ///< a snapshot like that of every sync
        Load,       ///< a snapshot that is worth resuming
    };

    RangeRead(Recorder& recorder, ReadSlots& readSlots, Purpose purpose);
    ~RangeRead();

    /// Source::read(). Call stop() before the source is used again or goes away.
    BatchStream read(Source& source, const ReadRequest& request);
    void stop();
    /// ChangeFeed::readWhole().
    FeedPosition read(ChangeFeed& feed, const QString& object, const ChangeFeed::TakeRows& take);

    /// Once the snapshot is on record: removes the parts. Returns notes for the run.
    QStringList finish();

private:
    class Readers;

    bool wantsParts() const;
    JoinRanges joiner();

    Recorder& m_recorder;
    ReadSlots& m_slots;
    const Purpose m_purpose;
    KeptParts m_parts;
    std::atomic<qint64> m_resumedRows = 0;
    std::unique_ptr<Readers> m_readers;
};

} // namespace penstock
