#pragma once

#include "engine/run/endpoints.h"
#include "engine/run/read/recorder.h"

namespace penstock {

class Comparison;
class RangeRead;

/// Reads one object of a catalog once: whole, by its cursor, or by comparison.
class TableReader {
public:
    /// Thrown by readChanges() when only a whole read can be right.
    struct NeedsWhole {
        QString reason;
    };
    /// Thrown by readChanges() when the stored cursor must be forgotten.
    struct CursorFell {};

    /// Without `ranges`, all rows come over one connection.
    TableReader(Recorder& recorder, ConnectionPool<Source>& connections, RangeRead* ranges = nullptr);
    ~TableReader();

    void readWhole(bool resync, const Recorder::Follow& follow);
    /// Logs what changed since the last read, if anything did. Returns the rows read but not logged.
    qint64 readChanges();
    /// Logs the chosen rows, and leaves the cursor where it is. Returns the same.
    qint64 readChosen(const Mending& mending);

private:
    BatchStream open(Source& source, const ReadRequest& wanted, bool snapshot);
    void stopRanges();
    QString indexName() const;
    void forEach(const BatchStream& rows, bool logs);
    void readKeys(Source& source, ReadRequest request);
    void addDeletes(const Batch& batch, const std::vector<int>& columns);
    bool readDeletes(Source& source, bool logs);
    std::optional<CursorBound> nextBound() const;

    void finish(bool hasNews);

    Recorder& m_recorder;
    ConnectionPool<Source>& m_connections;
    RangeRead* m_ranges;
    const SyncOptions& m_options;
    const ReadPlan& m_plan;
    const ReaderState& m_state;
    ReaderState& m_next;
    Horizon m_horizon;
    std::optional<CursorTracker> m_tracker;
    std::unique_ptr<Comparison> m_comparison;
};

/// Throws TableReader::NeedsWhole if a change of type may make old rows or the old position mean something
/// else.
void checkTypes(const ReadPlan& plan, const Fields& now, const Fields& before);

/// Removes an object's comparison indexes, but for the one of that name.
void removeIndexes(const LogStore& store, const QString& kept);

/// Whether an object with a cursor is to be checked for deletes now.
bool sweepIsDue(const ObjectPlan& object, const ReaderState& state);

} // namespace penstock
